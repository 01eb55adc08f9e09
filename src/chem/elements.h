#ifndef QSRR_CHEM_ELEMENTS_H
#define QSRR_CHEM_ELEMENTS_H

#include <string_view>

namespace qsrr {

inline constexpr int kElementCount = 118;

// Atomic numbers.
namespace element {
inline constexpr int H = 1, B = 5, C = 6, N = 7, O = 8, F = 9, Si = 14, P = 15, S = 16, Cl = 17,
                     As = 33, Se = 34, Br = 35, Te = 52, I = 53;
}  // namespace element

// Stands for an unspecified group, written `*` or `R`. It has no weight and no electrons.
inline constexpr int kWildcard = 0;

// The argument `z` is an atomic number up to kElementCount, or kWildcard.
std::string_view element_symbol(int z);
// The standard atomic weight, or the mass of a long-lived isotope.
double atomic_weight(int z);
// The row of the periodic table.
int element_period(int z);
// Electrons in the outer shell of a main-group element; 0 for the d and f blocks.
int valence_electrons(int z);
bool is_halogen(int z);
bool is_metal(int z);

// The atomic number, or 0 for a text that is no element's symbol. Letter case counts.
int find_element(std::string_view symbol);

}  // namespace qsrr

#endif
