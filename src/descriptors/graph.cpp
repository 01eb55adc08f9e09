#include "descriptors/graph.h"

#include <algorithm>
#include <cmath>

#include "descriptors/distances.h"

namespace qsrr {

Degrees::Degrees(Context& context) : values(context.molecule().atoms.size()) {
  for (int i = 0; i < context.molecule().atom_count(); ++i) {
    values[i] = context.molecule().degree(i);
  }
}

ReciprocalDistanceSums::ReciprocalDistanceSums(Context& context)
    : values(context.molecule().atoms.size()) {
  const auto& distances = context.get<Distances>();
  for (int i = 0; i < distances.size; ++i) {
    for (int j = 0; j < i; ++j) {
      const double reciprocal = 1.0 / distances(i, j);
      values[i] += reciprocal;
      values[j] += reciprocal;
    }
  }
}

double randic_sum(const Molecule& molecule, const std::vector<double>& x) {
  const double sum = sum_over_bonds(molecule, x, [](double both) { return 1.0 / std::sqrt(both); });
  return std::isinf(sum) ? 0.0 : sum;
}

double balaban_factor(const Molecule& molecule) {
  return molecule.bond_count() / (cyclomatic_number(molecule) + 1.0);
}

double balaban_index(const Molecule& molecule, const std::vector<double>& x) {
  return balaban_factor(molecule) * randic_sum(molecule, x);
}

double entropy(const std::vector<double>& amounts) {
  const double total = sum_of(amounts);
  return sum_over(amounts, [total](double amount) {
    return amount > 0.0 ? amount / total * std::log2(total / amount) : 0.0;
  });
}

double class_entropy(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  std::vector<double> sizes;
  sizes.reserve(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i == 0 || values[i] != values[i - 1]) sizes.push_back(0.0);
    ++sizes.back();
  }
  return entropy(sizes);
}

// Adding zero turns -0 into 0.
double drop_noise(double value) { return std::rint(value * 1e10) / 1e10 + 0.0; }

}  // namespace qsrr
