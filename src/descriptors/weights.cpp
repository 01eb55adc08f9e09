#include "descriptors/weights.h"

#include <cmath>

#include "chem/elements.h"
#include "descriptors/context.h"

namespace qsrr {
namespace {

// By atomic number, each row marked with its first element; 0 where there is no value.
using Table = std::array<double, kElementCount>;

// Van der Waals radii in angstroms: those behind DRAGON 5's volumes for the elements that it
// covers (H, B to F, Al to Cl, Fe to Zn, Br, Sn, I), otherwise the CRC Handbook's.
constexpr Table kRadius = {
    1.17, 1.40, 1.82, 1.53, 1.62, 1.75, 1.55, 1.40, 1.30, 1.54,  // H
    2.27, 1.73, 2.06, 1.97, 1.85, 1.80, 1.75, 1.88, 2.75, 2.31,  // Na
    2.15, 2.11, 2.07, 2.06, 2.05, 2.14, 2.03, 1.60, 1.40, 2.09,  // Sc
    1.87, 2.11, 1.85, 1.90, 1.95, 2.02, 3.03, 2.49, 2.32, 2.23,  // Ga
    2.18, 2.17, 2.16, 2.13, 2.10, 2.10, 2.11, 2.18, 1.93, 2.22,  // Nb
    2.06, 2.06, 2.10, 2.16, 3.43, 2.68, 2.43, 2.42, 2.40, 2.39,  // Sb
    2.38, 2.36, 2.35, 2.34, 2.33, 2.31, 2.30, 2.29, 2.27, 2.26,  // Pm
    2.24, 2.23, 2.22, 2.18, 2.16, 2.16, 2.13, 2.13, 2.14, 2.23,  // Lu
    1.96, 2.02, 2.07, 1.97, 2.02, 2.20, 3.48, 2.83, 2.47, 2.45,  // Tl
    2.43, 2.41, 2.39, 2.43, 2.44, 2.45, 2.44, 2.45, 2.45, 2.45,  // Pa
    2.46, 2.46,                                                  // Md
};

// Sanderson's scale.
constexpr Table kElectronegativity = {
    2.59, 0.00, 0.89, 1.81, 2.28, 2.75, 3.19, 3.65, 4.00, 4.50,  // H
    0.56, 1.32, 1.71, 2.14, 2.52, 2.96, 3.48, 3.31, 0.45, 0.95,  // Na
    1.02, 1.09, 1.39, 1.66, 2.20, 2.20, 2.56, 1.94, 1.98, 2.23,  // Sc
    2.42, 2.62, 2.82, 3.01, 3.22, 2.91, 0.31, 0.72, 0.65, 0.90,  // Ga
    1.42, 1.15, 0.00, 0.00, 0.00, 0.00, 1.83, 1.98, 2.14, 2.30,  // Nb
    2.46, 2.62, 2.78, 2.34, 0.22, 0.68, 0.00, 0.00, 0.00, 0.00,  // Sb
    0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00,  // Pm
    0.00, 0.00, 0.00, 0.98, 0.00, 0.00, 0.00, 0.00, 0.00, 2.20,  // Lu
    2.25, 2.29, 2.34,                                            // Tl
};

// Static dipole polarizabilities in cubic angstroms, from the CRC Handbook.
constexpr Table kPolarizability = {
    0.67,  0.20,  24.30, 5.60,  3.03,  1.76,  1.10,  0.80,  0.56,  0.39,   // H
    23.60, 10.60, 6.80,  5.38,  3.63,  2.90,  2.18,  1.64,  43.40, 22.80,  // Na
    17.80, 14.60, 12.40, 11.60, 9.40,  8.40,  7.50,  6.80,  6.10,  7.10,   // Sc
    8.12,  6.07,  4.31,  3.77,  3.05,  2.48,  47.30, 27.60, 22.70, 17.90,  // Ga
    15.70, 12.80, 11.40, 9.60,  8.60,  4.80,  7.20,  7.20,  10.20, 7.70,   // Nb
    6.60,  5.50,  5.35,  4.04,  59.60, 39.70, 31.10, 29.60, 28.20, 31.40,  // Sb
    30.10, 28.80, 27.70, 23.50, 25.50, 24.50, 23.60, 22.70, 21.80, 21.00,  // Pm
    21.90, 16.20, 13.10, 11.10, 9.70,  8.50,  7.60,  6.50,  5.80,  5.70,   // Lu
    7.60,  6.80,  7.40,  6.80,  6.00,  5.30,  48.70, 38.30, 32.10, 32.10,  // Tl
    25.40, 27.40, 24.80, 24.50, 23.30, 23.00, 22.70, 20.50, 19.70, 23.80,  // Pa
    18.20, 17.50,                                                          // Md
};

double property(Weight weight, int element) {
  switch (weight) {
    case Weight::unit:
      return 1.0;
    case Weight::atomic_number:
      return element;
    case Weight::mass:
      return rounded_mass(element);
    case Weight::volume:
      return kRadius[element - 1] * kRadius[element - 1] * kRadius[element - 1];
    case Weight::electronegativity:
      return kElectronegativity[element - 1];
    case Weight::polarizability:
      return kPolarizability[element - 1];
  }
  return 0.0;
}

}  // namespace

std::string weight_letter(Weight weight) { return {"uZmvep"[static_cast<int>(weight)]}; }

std::string weight_name(Weight weight) {
  constexpr std::array<const char*, 6> names = {"unit weight",
                                                "atomic number",
                                                "atomic mass",
                                                "van der Waals volume",
                                                "Sanderson electronegativity",
                                                "polarizability"};
  return names[static_cast<int>(weight)];
}

double rounded_mass(int element) { return std::round(100.0 * atomic_weight(element)) / 100.0; }

double relative_weight(Weight weight, int element) {
  const double value = property(weight, element);
  if (value == 0.0) {
    throw Undefined("No " + weight_name(weight) + " is tabulated for " +
                    std::string(element_symbol(element)) + ".");
  }
  return value / property(weight, element::C);
}

std::vector<double> heavy_atom_weights(const Molecule& molecule, Weight weight) {
  std::vector<double> weights;
  weights.reserve(molecule.atoms.size());
  for (const Atom& atom : molecule.atoms) {
    weights.push_back(atom.element == element::C ? 1.0 : relative_weight(weight, atom.element));
  }
  return weights;
}

std::vector<double> all_atom_weights(const Molecule& molecule, Weight weight) {
  std::vector<double> weights = heavy_atom_weights(molecule, weight);
  weights.insert(weights.end(), molecule.hydrogen_count(), relative_weight(weight, element::H));
  return weights;
}

}  // namespace qsrr
