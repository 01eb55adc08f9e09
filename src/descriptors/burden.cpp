// Extreme eigenvalues of Burden's matrix as DRAGON 5 builds it: hydrogens included, an atomic
// property on the diagonal, the square root of the order for a bond, and 0.001 elsewhere.

#include <algorithm>
#include <cmath>

#include "chem/elements.h"
#include "descriptors/family.h"
#include "descriptors/graph.h"
#include "descriptors/spectrum.h"
#include "descriptors/weights.h"

namespace qsrr {
namespace {

constexpr int kKept = 8;
constexpr double kUnbonded = 0.001;

// The h hydrogens of an atom are interchangeable, so one row, for their normalised sum, stands for
// them all. Their h - 1 differences are eigenvectors already.
Matrix folded_matrix(const Molecule& molecule, Weight weight) {
  std::vector<double> diagonal = heavy_atom_weights(molecule, weight);
  std::vector<double> scales(diagonal.size(), 1.0);
  std::vector<int> parents;
  const double hydrogen = relative_weight(weight, element::H);
  for (int i = 0; i < molecule.atom_count(); ++i) {
    const int count = molecule.atoms[i].hydrogens;
    if (count == 0) continue;
    diagonal.push_back(hydrogen + kUnbonded * (count - 1));
    scales.push_back(std::sqrt(count));
    parents.push_back(i);
  }
  Matrix matrix = spectral_matrix(static_cast<Index>(diagonal.size()));
  for (Index j = 0; j < matrix.cols(); ++j) {
    matrix(j, j) = diagonal[j];
    for (Index i = j + 1; i < matrix.rows(); ++i) matrix(i, j) = kUnbonded * scales[i] * scales[j];
  }
  for (const Bond& bond : molecule.bonds) {
    matrix(bond.end, bond.begin) = std::sqrt(conventional_order(bond));
  }
  for (Index i = molecule.atom_count(); i < matrix.rows(); ++i) {
    matrix(i, parents[i - molecule.atom_count()]) = scales[i];
  }
  return matrix;
}

struct BurdenSpectra : Spectra {
  explicit BurdenSpectra(Context& context)
      : Spectra([&](int k) { return folded_matrix(context.molecule(), kPropertyWeights[k]); }) {}
};

void extreme_eigenvalues(Context& context, int k, double* out) {
  std::vector<double> values = context.get<BurdenSpectra>().eigenvalues(k);
  values.resize(total_atom_count(context.molecule()),
                relative_weight(kPropertyWeights[k], element::H) - kUnbonded);
  std::sort(values.begin(), values.end());
  for (std::size_t rank = 0; rank < std::min<std::size_t>(kKept, values.size()); ++rank) {
    out[rank] = drop_noise(std::max(values[values.size() - 1 - rank], 0.0));
    out[kKept + rank] = drop_noise(std::max(-values[rank], 0.0));
  }
}

}  // namespace

Family burden_family() {
  Family family("burden", 2, kHandbook);
  for (int k = 0; k < kBatchSize; ++k) {
    const Weight weight = kPropertyWeights[k];
    const std::string matrix =
        " eigenvalue # of the Burden matrix of bonds and " + weight_name(weight);
    std::vector<Label> labels =
        numbered("BEH" + weight_letter(weight) + "#", "Highest" + matrix, 1, kKept) +
        numbered("BEL" + weight_letter(weight) + "#", "Size of the most negative" + matrix, 1,
                 kKept);
    family.add(labels,
               [k](Context& context, double* out) { extreme_eigenvalues(context, k, out); });
  }
  return family;
}

}  // namespace qsrr
