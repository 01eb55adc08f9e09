#include "validate/distances.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "kernels/distance.h"

namespace qsrr {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

double between(MatrixView a, Index i, MatrixView b, Index j) {
  return squared_distance(a.column(i), b.column(j), a.rows);
}

struct Pair {
  double squared = -1.0;
  Index first = 0;
  Index second = 0;
};

// Two compounds are no farther apart than the sum of their distances from the origin, so only
// the outermost need comparing.
Pair farthest_pair(MatrixView compounds, const Execution& execution) {
  const std::vector<double> origin(compounds.rows, 0.0);
  std::vector<double> radius(compounds.cols);
  for (Index i = 0; i < compounds.cols; ++i) {
    radius[i] = std::sqrt(squared_distance(compounds.column(i), origin.data(), compounds.rows));
  }
  std::vector<Index> order(compounds.cols);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](Index a, Index b) { return radius[a] > radius[b]; });
  Pair best;
  parallel_for(compounds.cols, {1, execution.poll}, [&](Index a, int) {
    for (Index b = a + 1; b < compounds.cols; ++b) {
      const double reach = radius[order[a]] + radius[order[b]];
      if (reach * reach < best.squared) break;
      const double squared = between(compounds, order[a], compounds, order[b]);
      if (squared > best.squared) best = {squared, order[a], order[b]};
    }
  });
  return best;
}

}  // namespace

Neighbours nearest_neighbours(MatrixView references, MatrixView queries, Index count,
                              const Execution& execution) {
  Neighbours found{Matrix(count, queries.cols, kInfinity), Matrix(count, queries.cols)};
  parallel_for(queries.cols, execution, [&](Index query, int) {
    double* distances = found.distances.column(query);
    double* indices = found.indices.column(query);
    for (Index reference = 0; reference < references.cols; ++reference) {
      const double squared = between(references, reference, queries, query);
      if (squared >= distances[count - 1]) continue;
      Index place = count - 1;
      for (; place > 0 && distances[place - 1] > squared; --place) {
        distances[place] = distances[place - 1];
        indices[place] = indices[place - 1];
      }
      distances[place] = squared;
      indices[place] = static_cast<double>(reference);
    }
    for (Index k = 0; k < count; ++k) distances[k] = std::sqrt(distances[k]);
  });
  return found;
}

std::vector<Index> kennard_stone(MatrixView compounds, Index count, const Execution& execution) {
  const Pair start = farthest_pair(compounds, execution);
  std::vector<Index> taken;
  // gap[i] is the distance to the nearest of the first seen[i] taken compounds, hence an upper
  // bound. It is brought up to date only while i could still be the farthest.
  std::vector<double> gap(compounds.cols, kInfinity);
  std::vector<std::size_t> seen(compounds.cols, 0);
  const auto nearer = [&](Index a, Index b) { return gap[a] != gap[b] ? gap[a] < gap[b] : a > b; };
  std::vector<Index> heap;
  for (Index i = 0; i < compounds.cols; ++i) {
    (i == start.first || i == start.second ? taken : heap).push_back(i);
  }
  std::make_heap(heap.begin(), heap.end(), nearer);
  const auto take_if_farthest = [&]() {
    std::pop_heap(heap.begin(), heap.end(), nearer);
    const Index top = heap.back();
    const auto leads = [&]() { return heap.size() == 1 || !nearer(top, heap.front()); };
    while (seen[top] < taken.size() && leads()) {
      gap[top] = std::min(gap[top], between(compounds, top, compounds, taken[seen[top]++]));
    }
    if (!leads()) {
      std::push_heap(heap.begin(), heap.end(), nearer);
      return false;
    }
    taken.push_back(top);
    heap.pop_back();
    return true;
  };
  parallel_for(count - 2, {1, execution.poll}, [&](Index, int) {
    while (!take_if_farthest()) {
    }
  });
  return taken;
}

}  // namespace qsrr
