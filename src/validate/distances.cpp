#include "validate/distances.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <queue>
#include <utility>

#include "kernels/distance.h"
#include "validate/compound_tree.h"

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

// `gap` is the squared distance to the nearest of the first `seen` taken compounds, hence an upper
// bound. It is brought up to date only while the compound could still be the farthest.
struct Waiting {
  double gap;
  Index compound;
  Index seen;

  bool operator<(const Waiting& other) const {
    return gap != other.gap ? gap < other.gap : compound > other.compound;
  }
};

// The compounds that Kennard and Stone's rule has taken, in order.
class TakenCompounds {
 public:
  TakenCompounds(MatrixView compounds, const Execution& execution)
      : compounds_(compounds),
        tree_(compounds, execution),
        most_scanned_(Index{4} << std::min<Index>(compounds.rows, 28)),
        place_(compounds.cols, -1),
        latest_(tree_.node_limit(), -1) {}

  const std::vector<Index>& order() const { return order_; }
  Index count() const { return static_cast<Index>(order_.size()); }

  void add(Index compound) {
    place_[compound] = count();
    for (Index node = tree_.leaf_of(compound); node > 0; node /= 2) latest_[node] = count();
    order_.push_back(compound);
  }

  // Narrows the gap until it is up to date, or else under that of `rival`.
  Waiting narrow(Waiting one, double rival) const {
    const auto meet = [&](Index other) {
      one.gap = std::min(one.gap, between(compounds_, one.compound, compounds_, other));
    };
    if (count() - one.seen <= most_scanned_) {
      while (one.seen < count() && one.gap >= rival) meet(order_[one.seen++]);
      return one;
    }
    const auto is_settled = [&](Index node, const auto& bound) {
      return latest_[node] < one.seen || bound() >= one.gap;
    };
    tree_.walk(compounds_.column(one.compound), is_settled, [&](Index other) {
      if (place_[other] >= one.seen) meet(other);
    });
    return {one.gap, one.compound, count()};
  }

 private:
  MatrixView compounds_;
  CompoundTree tree_;
  Index most_scanned_;  // in p descriptors, the tree pays only among many more than 2^p compounds
  std::vector<Index> order_;
  std::vector<Index> place_;   // of each compound in order_, or -1
  std::vector<Index> latest_;  // the last place within each node of the tree
};

}  // namespace

Neighbours nearest_neighbours(MatrixView references, MatrixView queries, Index count,
                              const Execution& execution) {
  Neighbours found{Matrix(count, queries.cols, kInfinity), Matrix(count, queries.cols)};
  const CompoundTree tree(references, execution);
  parallel_for(queries.cols, execution, [&](Index query, int) {
    double* distances = found.distances.column(query);
    double* indices = found.indices.column(query);
    const auto insert = [&](Index reference) {
      const std::pair entry{between(references, reference, queries, query),
                            static_cast<double>(reference)};
      const auto beats = [&](Index k) { return entry < std::pair{distances[k], indices[k]}; };
      Index place = count - 1;
      if (!beats(place)) return;
      for (; place > 0 && beats(place - 1); --place) {
        distances[place] = distances[place - 1];
        indices[place] = indices[place - 1];
      }
      distances[place] = entry.first;
      indices[place] = entry.second;
    };
    const auto is_too_far = [&](Index, const auto& bound) {
      return bound() > distances[count - 1];
    };
    tree.walk(queries.column(query), is_too_far, insert);
    for (Index k = 0; k < count; ++k) distances[k] = std::sqrt(distances[k]);
  });
  return found;
}

std::vector<Index> kennard_stone(MatrixView compounds, Index count, const Execution& execution) {
  const Pair start = farthest_pair(compounds, execution);
  TakenCompounds taken(compounds, execution);
  std::priority_queue<Waiting> queue;
  for (Index i = 0; i < compounds.cols; ++i) {
    if (i == start.first || i == start.second) {
      taken.add(i);
    } else {
      queue.push({kInfinity, i, 0});
    }
  }
  parallel_for(count - 2, {1, execution.poll}, [&](Index, int) {
    while (queue.top().seen < taken.count()) {
      const Waiting top = queue.top();
      queue.pop();
      queue.push(taken.narrow(top, queue.empty() ? 0.0 : queue.top().gap));
    }
    taken.add(queue.top().compound);
    queue.pop();
  });
  return taken.order();
}

}  // namespace qsrr
