#include "chem/formula.h"

#include <cstdlib>
#include <map>

#include "chem/elements.h"

namespace qsrr {

std::string hill_formula(const Molecule& molecule) {
  std::map<std::string_view, int> counts{{"H", molecule.hydrogen_count()}};
  int charge = 0;
  for (const Atom& atom : molecule.atoms) {
    ++counts[element_symbol(atom.element)];
    charge += atom.charge;
  }
  std::string formula;
  const auto write = [&](std::string_view symbol, int count) {
    if (count > 0) formula += symbol;
    if (count > 1) formula += std::to_string(count);
  };
  for (const std::string_view symbol : {"C", "H"}) {
    write(symbol, counts[symbol]);
    counts.erase(symbol);
  }
  for (const auto& [symbol, count] : counts) write(symbol, count);
  write(charge > 0 ? "+" : "-", std::abs(charge));
  return formula;
}

}  // namespace qsrr
