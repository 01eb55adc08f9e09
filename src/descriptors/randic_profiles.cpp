#include <cmath>

#include "descriptors/conformer.h"
#include "descriptors/family.h"

namespace qsrr {
namespace {

constexpr int kProfileOrders = 20;

// log(1 + the mean row sum of r^k / k!) among the heavy atoms with at most `most_neighbors`.
// Returns how many such atoms there are.
int compute_profile(Context& context, int most_neighbors, double* out) {
  const Molecule& molecule = context.molecule();
  const Matrix& distances = context.get<Conformer>().distances;
  std::vector<int> atoms;
  for (int j = 0; j < molecule.atom_count(); ++j) {
    if (molecule.degree(j) > most_neighbors) continue;
    for (const int i : atoms) {
      double power = 1.0;
      for (int k = 0; k < kProfileOrders; ++k) out[k] += power *= distances(i, j);
    }
    atoms.push_back(j);
  }
  const int count = static_cast<int>(atoms.size());
  double factorial = 1.0;
  for (int k = 0; k < kProfileOrders && count > 0; ++k) {
    factorial *= k + 1;
    out[k] = std::log1p(2.0 * out[k] / (count * factorial));
  }
  return count;
}

}  // namespace

Family randic_profiles_family() {
  Family family("randic_profiles", 3, "Randic (1995), J. Chem. Inf. Comput. Sci. 35, 373");
  family.add(numbered("DP##", "molecular profile of order #: scaled distances between heavy atoms",
                      1, kProfileOrders),
             [](Context& context, double* out) { compute_profile(context, kMaxNeighbors, out); });

  std::vector<Label> labels = numbered(
      "SP##", "shape profile of order #, over heavy atoms with at most two heavy neighbours", 1,
      kProfileOrders);
  labels.push_back({"SHP2", "SP02 divided by the number of atoms that it covers"});
  family.add(std::move(labels), [](Context& context, double* out) {
    const int count = compute_profile(context, 2, out);
    if (count > 0) out[kProfileOrders] = out[1] / count;
  });
  return family;
}

}  // namespace qsrr
