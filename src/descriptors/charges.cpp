// DRAGON takes partial charges from the input file. These are always Gasteiger and Marsili's, and
// so have names of their own.

#include <algorithm>
#include <cmath>

#include "chem/elements.h"
#include "descriptors/family.h"
#include "descriptors/principal_axes.h"
#include "geometry/vector3.h"

namespace qsrr {
namespace {

// Orbital electronegativity as a + b q + c q^2, for atoms with at least `pi_bonds`.
struct Orbital {
  int element;
  int pi_bonds;
  double a, b, c;

  double at(double charge) const { return a + charge * (b + charge * c); }
  // The cation's, by which a transfer from this atom is scaled; hydrogen's is a special value.
  double scale() const { return element == element::H ? 20.02 : at(1.0); }
};

// For each element, from the most pi bonds to the fewest.
constexpr Orbital kOrbitals[] = {
    {element::H, 0, 7.17, 6.24, -0.56},   {element::C, 2, 10.39, 9.45, 0.73},
    {element::C, 1, 8.79, 9.32, 1.51},    {element::C, 0, 7.98, 9.18, 1.88},
    {element::N, 2, 15.68, 11.70, -0.27}, {element::N, 1, 12.87, 11.15, 0.85},
    {element::N, 0, 11.54, 10.82, 1.36},  {element::O, 1, 17.07, 13.79, 0.47},
    {element::O, 0, 14.18, 12.92, 1.39},  {element::F, 0, 14.66, 13.85, 2.31},
    {element::Cl, 0, 11.00, 9.69, 1.35},  {element::Br, 0, 10.08, 8.47, 1.16},
    {element::I, 0, 9.90, 7.96, 0.96},    {element::S, 2, 12.00, 10.81, 1.20},
    {element::S, 1, 10.88, 9.49, 1.33},   {element::S, 0, 10.14, 9.13, 1.38},
    {element::P, 0, 8.90, 8.24, 0.96},    {element::Si, 0, 7.30, 6.567, 0.657},
    {element::B, 0, 6.42, 6.807, 1.322}};

const Orbital* find_orbital(int z, int pi_bonds) {
  for (const Orbital& orbital : kOrbitals) {
    if (orbital.element == z && orbital.pi_bonds <= pi_bonds) return &orbital;
  }
  throw Undefined("No Gasteiger parameters are tabulated for " + std::string(element_symbol(z)) +
                  ".");
}

// One for each atom, hydrogens last, by six damped rounds of transfer along the bonds.
class PartialCharges {
 public:
  explicit PartialCharges(Context& context) {
    const Molecule& molecule = context.molecule();
    for (int i = 0; i < molecule.atom_count(); ++i) {
      const Atom& atom = molecule.atoms[i];
      const int pi_bonds = molecule.valence(i) - molecule.degree(i) - atom.hydrogens;
      orbitals_.push_back(find_orbital(atom.element, std::max<int>(pi_bonds, atom.aromatic)));
      values.push_back(atom.charge);
    }
    for (int i = 0; i < molecule.atom_count(); ++i) share_among_oxygens(molecule, i);
    const std::vector<std::array<int, 2>> bonds = list_all_bonds(molecule);
    values.resize(molecule.atoms.size() + molecule.hydrogen_count(), 0.0);
    orbitals_.resize(values.size(), find_orbital(element::H, 0));

    std::vector<double> pulls(values.size());
    for (int round = 1; round <= 6; ++round) {
      for (std::size_t i = 0; i < values.size(); ++i) pulls[i] = orbitals_[i]->at(values[i]);
      for (const auto& [i, j] : bonds) {
        const double scale = orbitals_[pulls[i] < pulls[j] ? i : j]->scale();
        const double transfer = (pulls[j] - pulls[i]) / (scale * (1 << round));
        values[i] += transfer;
        values[j] -= transfer;
      }
    }
  }

  std::vector<double> values;

 private:
  // Resonance makes the bare oxygens of a nitro group or a carboxylate alike.
  void share_among_oxygens(const Molecule& molecule, int center) {
    std::vector<int> oxygens;
    double charge = 0.0;
    for (const Neighbor& step : molecule.neighbors(center)) {
      const Atom& atom = molecule.atoms[step.atom];
      if (atom.element != element::O || molecule.degree(step.atom) + atom.hydrogens > 1) continue;
      oxygens.push_back(step.atom);
      charge += atom.charge;
    }
    if (oxygens.size() < 2) return;
    for (const int oxygen : oxygens) {
      values[oxygen] = charge / static_cast<double>(oxygens.size());
      orbitals_[oxygen] = find_orbital(element::O, 1);
    }
  }

  std::vector<const Orbital*> orbitals_;
};

void compute_charge_sums(Context& context, double* out) {
  const std::vector<double>& charges = context.get<PartialCharges>().values;
  const auto [least, most] = std::minmax_element(charges.begin(), charges.end());
  double positive = 0.0, negative = 0.0, squares = 0.0;
  for (const double charge : charges) {
    (charge > 0.0 ? positive : negative) += charge;
    squares += charge * charge;
  }
  out[0] = *most;
  out[1] = *least;
  out[2] = positive;
  out[3] = negative;
  out[4] = (positive - negative) / static_cast<double>(charges.size());
  out[5] = squares;
  out[6] = positive > 0.0 ? *most / positive : 0.0;
  out[7] = negative < 0.0 ? *least / negative : 0.0;
  out[8] = *most - *least;
}

double dipole_moment(Context& context) {
  constexpr double kDebyes = 4.80320;  // in an elementary charge times an angstrom
  const std::vector<double>& charges = context.get<PartialCharges>().values;
  const std::vector<Point>& points = context.get<Conformer>().points;
  const Point center = weighted_center(points, all_atom_weights(context.molecule(), Weight::mass));
  Point moment{};
  for (std::size_t i = 0; i < points.size(); ++i) moment += charges[i] * (points[i] - center);
  return kDebyes * zero_if_cancelled(norm(moment));
}

void compute_topographic_indices(Context& context, double* out) {
  const std::vector<double>& charges = context.get<PartialCharges>().values;
  const Conformer& conformer = context.get<Conformer>();
  const auto term = [&](int i, int j) {
    return std::abs(charges[i] - charges[j]) /
           (conformer.distances(i, j) * conformer.distances(i, j));
  };
  for (int j = 0; j < conformer.size; ++j) {
    for (int i = 0; i < j; ++i) out[0] += term(i, j);
  }
  for (const auto& [i, j] : conformer.bonds) out[1] += term(i, j);
}

constexpr const char* kGasteiger = "Gasteiger and Marsili (1980), Tetrahedron 36, 3219";

}  // namespace

Family partial_charge_family() {
  Family family("partial_charge", 2, kGasteiger);
  family.add({{"ChargeMax", "most positive Gasteiger charge, hydrogens included"},
              {"ChargeMin", "most negative Gasteiger charge"},
              {"ChargePos", "sum of the positive Gasteiger charges"},
              {"ChargeNeg", "sum of the negative Gasteiger charges"},
              {"ChargeMeanAbs", "mean absolute Gasteiger charge"},
              {"ChargeSquares", "sum of the squared Gasteiger charges"},
              {"ChargeRelPos", "ChargeMax over ChargePos"},
              {"ChargeRelNeg", "ChargeMin over ChargeNeg"},
              {"ChargeRange", "ChargeMax minus ChargeMin"}},
             compute_charge_sums);
  return family;
}

Family charge_distribution_family() {
  Family family("charge_distribution", 3, kGasteiger);
  family.add("Dipole", "dipole moment of the Gasteiger charges about the centre of mass, in debyes",
             dipole_moment);
  family.add(
      {{"ChargeTopoAll",
        "sum over pairs of atoms of the difference in Gasteiger charge over squared distance"},
       {"ChargeTopoBonds",
        "sum over bonds of the difference in Gasteiger charge over squared length"}},
      compute_topographic_indices);
  return family;
}

}  // namespace qsrr
