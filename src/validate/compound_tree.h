#ifndef QSRR_VALIDATE_COMPOUND_TREE_H
#define QSRR_VALIDATE_COMPOUND_TREE_H

#include <vector>

#include "core/matrix.h"
#include "core/parallel.h"

namespace qsrr {

// A k-d tree of compounds, which are columns. In a few descriptors it spares a search most of
// the compounds; in many it spares none, and adds little.
//
// Nodes are numbered as in a heap: the root is 1, and node i has the children 2i and 2i + 1.
class CompoundTree {
 public:
  // Needs finite values.
  CompoundTree(MatrixView compounds, const Execution& execution);

  // Every node's number is below this.
  Index node_limit() const { return 2 * first_leaf_; }
  Index leaf_of(Index compound) const { return leaves_[compound]; }

  // Calls visit(compound) for each compound, those near `point` early, except in the nodes for
  // which skip(node, bound) holds. No compound of a node has a squared distance under bound().
  template <typename Skip, typename Visit>
  void walk(const double* point, const Skip& skip, const Visit& visit, Index node = 1) const {
    if (skip(node, [&] { return bound(point, node); })) return;
    const Node& here = nodes_[node];
    if (node >= first_leaf_) {
      for (Index i = here.begin; i < here.end; ++i) visit(order_[i]);
      return;
    }
    const Index nearer = 2 * node + (point[here.axis] < here.cut ? 0 : 1);
    walk(point, skip, visit, nearer);
    walk(point, skip, visit, nearer ^ 1);
  }

 private:
  struct Node {
    Index begin = 0;  // its range in order_
    Index end = 0;
    Index axis = 0;  // the descriptor that divides its children, and where
    double cut = 0.0;
  };

  void enclose(MatrixView compounds, Index node);
  void divide(MatrixView compounds, Index node);
  double bound(const double* point, Index node) const;

  Index first_leaf_ = 1;
  std::vector<Index> order_;
  std::vector<Index> leaves_;
  std::vector<Node> nodes_;
  Matrix lowest_;  // the corners of a box, a column for each node
  Matrix highest_;
};

}  // namespace qsrr

#endif
