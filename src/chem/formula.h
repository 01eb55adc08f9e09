#ifndef QSRR_CHEM_FORMULA_H
#define QSRR_CHEM_FORMULA_H

#include <string>

#include "chem/molecule.h"

namespace qsrr {

// The formula of all fragments: C, H, the other elements by symbol, then any net charge, as in
// "C10H16N+" or "HCl". Isotopes count as their element.
std::string hill_formula(const Molecule& molecule);

}  // namespace qsrr

#endif
