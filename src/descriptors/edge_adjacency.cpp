// Estrada's indices of the matrix that marks which bonds share an atom, with a property of each
// bond on its diagonal.

#include <algorithm>
#include <array>
#include <cmath>

#include "chem/elements.h"
#include "descriptors/family.h"
#include "descriptors/graph.h"
#include "descriptors/spectrum.h"

namespace qsrr {
namespace {

constexpr int kHighest = 15;

// A bond from its lighter end.
struct BondType {
  BondType(const Molecule& molecule, const Bond& bond)
      : first(molecule.atoms[bond.begin].element <= molecule.atoms[bond.end].element ? bond.begin
                                                                                     : bond.end),
        second(bond.other(first)),
        lighter(molecule.atoms[first].element),
        heavier(molecule.atoms[second].element),
        order(conventional_order(bond)) {}

  int first;
  int second;
  int lighter;
  int heavier;
  double order;
};

// How many such bonds the lighter atom has, this one included.
int count_like_bonds(const Molecule& molecule, const BondType& type) {
  int count = 0;
  for (const Neighbor& neighbor : molecule.neighbors(type.first)) {
    if (molecule.atoms[neighbor.atom].element == type.heavier &&
        conventional_order(molecule.bonds[neighbor.bond]) == type.order) {
      ++count;
    }
  }
  return count;
}

// Carbons of different hybridisation, told by their coordination numbers, make a polar bond.
double carbon_carbon_dipole(const Molecule& molecule, const BondType& type) {
  const int a = coordination(molecule, type.first);
  const int b = coordination(molecule, type.second);
  if (a * b == 4 * 3) return 0.68;
  if (a * b == 4 * 2) return 1.48;
  return a * b == 3 * 2 ? 1.15 : 0.0;
}

// In debyes; 0 for a bond that DRAGON's table lacks.
double bond_dipole(const Molecule& molecule, const Bond& bond) {
  using namespace element;
  struct Entry {
    int lighter;
    int heavier;
    double order;
    double dipole;
  };
  static constexpr std::array<Entry, 13> table = {{{C, N, 1, 0.40},
                                                   {C, N, 2, 0.90},
                                                   {C, N, 3, 3.60},
                                                   {C, O, 1, 0.86},
                                                   {C, O, 2, 2.40},
                                                   {C, S, 1, 2.95},
                                                   {C, S, 2, 2.80},
                                                   {C, F, 1, 1.51},
                                                   {C, Br, 1, 1.48},
                                                   {C, I, 1, 1.29},
                                                   {N, O, 1, 3.20},
                                                   {N, O, 2, 2.00},
                                                   {O, S, 1, 2.90}}};
  const BondType type(molecule, bond);
  if (type.lighter == C && type.heavier == C) return carbon_carbon_dipole(molecule, type);
  if (type.lighter == C && type.heavier == Cl) {
    return std::array<double, 3>{1.56, 1.20,
                                 0.83}[std::min(count_like_bonds(molecule, type), 3) - 1];
  }
  for (const Entry& entry : table) {
    if (entry.lighter == type.lighter && entry.heavier == type.heavier &&
        entry.order == type.order) {
      return entry.dipole;
    }
  }
  return 0.0;
}

// Hueckel's parameter k; 1, as for two carbons, for a bond that DRAGON's table lacks.
double resonance_integral(const Molecule& molecule, const Bond& bond) {
  using namespace element;
  const BondType type(molecule, bond);
  if (type.lighter == B && type.heavier == C) return 0.7;
  if (type.lighter != C) return 1.0;
  switch (type.heavier) {
    case N:
      return 0.9;
    case O:
      if (type.order == 2.0) return 1.2;
      // DRAGON takes two like bonds to oxygen, as in an acetal, to be delocalised.
      return bond.aromatic || count_like_bonds(molecule, type) > 1 ? 1.0 : 0.8;
    case F:
    case S:
      return 0.7;
    case Cl:
      return 0.4;
    case Br:
      return 0.3;
    case I:
      return 0.1;
    default:
      return 1.0;
  }
}

enum Weighting : std::uint8_t { kUnweighted, kDipoles, kOrders, kResonance };

// Calls found(a, b), with a < b, for each pair of bonds that share an atom.
template <typename Found>
void find_adjacent_bonds(const Molecule& molecule, const Found& found) {
  for (int atom = 0; atom < molecule.atom_count(); ++atom) {
    for (const Neighbor& a : molecule.neighbors(atom)) {
      for (const Neighbor& b : molecule.neighbors(atom)) {
        if (a.bond < b.bond) found(a.bond, b.bond);
      }
    }
  }
}

Matrix edge_matrix(const Molecule& molecule, int weighting) {
  Matrix matrix = spectral_matrix(molecule.bond_count());
  find_adjacent_bonds(molecule, [&matrix](int a, int b) { matrix(b, a) = 1.0; });
  for (int i = 0; i < molecule.bond_count(); ++i) {
    const Bond& bond = molecule.bonds[i];
    if (weighting == kDipoles) matrix(i, i) = bond_dipole(molecule, bond);
    if (weighting == kOrders) matrix(i, i) = conventional_order(bond);
    if (weighting == kResonance) matrix(i, i) = resonance_integral(molecule, bond);
  }
  return matrix;
}

struct EdgeSpectra : Spectra {
  explicit EdgeSpectra(Context& context)
      : Spectra([&](int weighting) { return edge_matrix(context.molecule(), weighting); }) {}
};

// The sums of the eigenvalues' powers 1 to kHighest.
std::array<double, kHighest> spectral_moments(const std::vector<double>& spectrum) {
  std::array<double, kHighest> moments{};
  for (const double eigenvalue : spectrum) {
    double power = 1.0;
    for (double& moment : moments) moment += power *= eigenvalue;
  }
  return moments;
}

// No entry is negative, so a moment that is next to nothing is the rounding error of a zero.
double log_moment(double moment) { return moment < 1e-6 ? 0.0 : std::log1p(moment); }

void add_weighted(Family& family, const std::string& letter, const std::string& property,
                  Weighting weighting) {
  const std::string matrix = " of the bond adjacency matrix weighted by " + property;
  std::vector<Label> labels =
      numbered("ESpm##" + letter, "Log spectral moment #" + matrix, 1, kHighest) +
      numbered("EEig##" + letter, "Highest eigenvalue #" + matrix, 1, kHighest);
  family.add(labels, [weighting](Context& context, double* out) {
    const auto& spectrum = context.get<EdgeSpectra>().eigenvalues(weighting);
    for (const double moment : spectral_moments(spectrum)) *out++ = log_moment(moment);
    const auto kept = std::min<std::ptrdiff_t>(kHighest, context.molecule().bond_count());
    std::transform(spectrum.rbegin(), spectrum.rbegin() + kept, out, drop_noise);
  });
}

void unweighted_moments(Context& context, double* out) {
  const auto moments = spectral_moments(context.get<EdgeSpectra>().eigenvalues(kUnweighted));
  std::transform(moments.begin() + 1, moments.end(), out, log_moment);
}

void edge_connectivity(Context& context, double* out) {
  const Molecule& molecule = context.molecule();
  std::vector<double> factors;
  factors.reserve(molecule.bonds.size());
  for (const Bond& bond : molecule.bonds) {
    factors.push_back(
        ratio_or_zero(1.0, std::sqrt(molecule.degree(bond.begin) + molecule.degree(bond.end) - 2)));
  }
  out[0] = sum_of(factors);
  find_adjacent_bonds(molecule, [&](int a, int b) { out[1] += factors[a] * factors[b]; });
}

}  // namespace

Family edge_adjacency_family() {
  Family family("edge_adjacency", 2, kHandbook);
  family.add(
      numbered("EPS#", "Edge connectivity index of order #: a measure of molecular volume", 0, 1),
      edge_connectivity);
  family.add(numbered("ESpm##u", "Log spectral moment # of the bond adjacency matrix: branching", 2,
                      kHighest),
             unweighted_moments);
  add_weighted(family, "d", "bond dipole moments", kDipoles);
  add_weighted(family, "x", "bond orders", kOrders);
  add_weighted(family, "r", "resonance integrals", kResonance);
  return family;
}

}  // namespace qsrr
