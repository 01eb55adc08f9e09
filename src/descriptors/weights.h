#ifndef QSRR_DESCRIPTORS_WEIGHTS_H
#define QSRR_DESCRIPTORS_WEIGHTS_H

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "chem/molecule.h"

namespace qsrr {

// The atomic properties by which descriptors are weighted.
enum class Weight : std::uint8_t {
  unit,
  atomic_number,
  mass,
  volume,
  electronegativity,
  polarizability
};

inline constexpr std::array<Weight, 4> kPropertyWeights = {
    Weight::mass, Weight::volume, Weight::electronegativity, Weight::polarizability};

// As in descriptor names: "u", "Z", "m", "v", "e" or "p".
std::string weight_letter(Weight weight);
// As in descriptions, such as "van der Waals volume".
std::string weight_name(Weight weight);

// The standard atomic weight to two decimals, as DRAGON has it.
double rounded_mass(int element);

// The element's property divided by carbon's. Throws Undefined where none has been published.
double relative_weight(Weight weight, int element);

// One for each atom of the hydrogen-depleted graph.
std::vector<double> heavy_atom_weights(const Molecule& molecule, Weight weight);
// The same followed by one for each hydrogen, in the order of Molecule::coordinates.
std::vector<double> all_atom_weights(const Molecule& molecule, Weight weight);

}  // namespace qsrr

#endif
