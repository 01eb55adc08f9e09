#ifndef QSRR_DESCRIPTORS_GRAPH_H
#define QSRR_DESCRIPTORS_GRAPH_H

// The small formulas of which many graph descriptors are made.

#include <vector>

#include "descriptors/context.h"

namespace qsrr {

// The number of non-hydrogen neighbours of each atom.
struct Degrees {
  explicit Degrees(Context& context);

  std::vector<double> values;
};

// For each atom, the sum of the reciprocal distances to the others.
struct ReciprocalDistanceSums {
  explicit ReciprocalDistanceSums(Context& context);

  std::vector<double> values;
};

// 1.5 for an aromatic bond.
inline double conventional_order(const Bond& bond) { return bond.aromatic ? 1.5 : bond.order; }

// The number of neighbours, hydrogens included.
inline int coordination(const Molecule& molecule, int atom) {
  return molecule.degree(atom) + molecule.atoms[atom].hydrogens;
}

inline int total_atom_count(const Molecule& molecule) {
  return molecule.atom_count() + molecule.hydrogen_count();
}

inline int cyclomatic_number(const Molecule& molecule) {
  return molecule.bond_count() - molecule.atom_count() + 1;
}

// DRAGON reports 0 for a mean over nothing, such as the paths of a length that does not occur.
inline double ratio_or_zero(double numerator, double denominator) {
  return denominator == 0.0 ? 0.0 : numerator / denominator;
}

template <typename Range, typename Term>
double sum_over(const Range& range, const Term& term) {
  double sum = 0.0;
  for (const auto& item : range) sum += term(item);
  return sum;
}

template <typename Range>
double sum_of(const Range& range) {
  return sum_over(range, [](double value) { return value; });
}

// The sum over bonds of term(x[begin] * x[end]).
template <typename Term>
double sum_over_bonds(const Molecule& molecule, const std::vector<double>& x, const Term& term) {
  return sum_over(molecule.bonds,
                  [&](const Bond& bond) { return term(x[bond.begin] * x[bond.end]); });
}

// The sum over bonds of 1 / sqrt(x[begin] * x[end]); 0 if any of the products is.
double randic_sum(const Molecule& molecule, const std::vector<double>& x);

// bonds / (rings + 1), by which Balaban evens out size and cyclicity.
double balaban_factor(const Molecule& molecule);

double balaban_index(const Molecule& molecule, const std::vector<double>& x);

// Shannon's entropy in bits of the shares that `amounts` have in their total.
double entropy(const std::vector<double>& amounts);

// The entropy of the partition into classes of equal value.
double class_entropy(std::vector<double> values);

// Rounds to ten decimals, so that values that are equal but for rounding become equal, and a
// column of zeros is not mistaken for a descriptor that varies.
double drop_noise(double value);

}  // namespace qsrr

#endif
