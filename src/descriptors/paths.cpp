#include "descriptors/paths.h"

#include <algorithm>
#include <cmath>

#include "descriptors/distances.h"
#include "descriptors/graph.h"
#include "descriptors/path_walker.h"

namespace qsrr {
namespace {

struct Products {
  double bond_order = 1.0;
  double randic = 1.0;
  double balaban = 1.0;
};

std::vector<Products> bond_factors(Context& context) {
  const auto& degrees = context.get<Degrees>().values;
  const auto& sums = context.get<Distances>().sums;
  std::vector<Products> factors;
  factors.reserve(context.molecule().bonds.size());
  for (const Bond& bond : context.molecule().bonds) {
    factors.push_back({conventional_order(bond),
                       1.0 / std::sqrt(degrees[bond.begin] * degrees[bond.end]),
                       1.0 / std::sqrt(sums[bond.begin] * sums[bond.end])});
  }
  return factors;
}

// Products along a very long path would otherwise become subnormal, which is slow.
double unless_negligible(double product) { return product > 1e-100 ? product : 0.0; }

}  // namespace

PathCensus::PathCensus(Context& context, int longest)
    : counts(longest + 1), bond_order_products(longest + 1) {
  const std::vector<Products> factors = bond_factors(context);
  PathWalker walker(context.molecule());
  for (int start = 0; start < context.molecule().atom_count(); ++start) {
    walker.walk(start, Products{}, [&](Products& path, const Neighbor& step, int length) {
      path.bond_order *= factors[step.bond].bond_order;
      path.randic = unless_negligible(path.randic * factors[step.bond].randic);
      path.balaban = unless_negligible(path.balaban * factors[step.bond].balaban);
      // Each path is met from both of its ends.
      counts[length] += 0.5;
      bond_order_products[length] += 0.5 * path.bond_order;
      randic_products += 0.5 * path.randic;
      balaban_products += 0.5 * path.balaban;
      return length < longest;
    });
  }
}

Detours::Detours(Context& context)
    : pair_counts(context.molecule().atoms.size()), quotient_sums(pair_counts.size()) {
  const auto& distances = context.get<Distances>();
  PathWalker walker(context.molecule());
  std::vector<int> longest;
  for (int start = 0; start < distances.size; ++start) {
    longest.assign(distances.size, 0);
    walker.walk(start, NoState{}, [&](NoState&, const Neighbor& step, int length) {
      longest[step.atom] = std::max(longest[step.atom], length);
      return true;
    });
    for (int end = 0; end < distances.size; ++end) {
      if (end == start) continue;
      pair_counts[longest[end]] += 0.5;
      quotient_sums[start] += static_cast<double>(distances(start, end)) / longest[end];
    }
  }
}

}  // namespace qsrr
