#ifndef QSRR_SEARCH_TABLEAU_H
#define QSRR_SEARCH_TABLEAU_H

#include <vector>

#include "core/matrix.h"
#include "search/pool.h"
#include "search/rules.h"

namespace qsrr {

// A change to a subset, and the residual sum of squares after it.
struct Move {
  static constexpr Index kNone = -1;

  double rss;
  Index slot;    // of the member that leaves, or kNone
  Index column;  // that enters, or kNone

  // Changes the subset as Tableau::apply() changes its own.
  void apply_to(Subset& subset) const;
};

// Which moves are wanted.
struct MoveQuery {
  Index count = 1;         // at most
  double below = kNoLoss;  // their residual sum of squares
  Index locked = 0;        // the first slots, whose members stay
};

// Least squares on a changing subset, from correlations alone (the sweep operator). It prices
// every addition, removal and swap without touching the rows, but loses digits to collinearity,
// so it only proposes subsets for a Scorer to judge.
class Tableau {
 public:
  // Starts from the forced columns. No move proposes a variance inflation above `most_vif`.
  Tableau(const Pool& pool, const Response& response, Index most_size, double most_vif);

  // Starts afresh with as many of the columns, in order, as can enter; forced ones always do.
  void assign(const Subset& subset);
  // `response` must outlive its use here.
  void set_response(const Response& response);

  bool can_add(Index column) const;
  void add(Index column);
  void drop(Index slot);  // the last member takes the slot
  void apply(const Move& move);

  // Best first.
  std::vector<Move> additions(const MoveQuery& query);
  std::vector<Move> swaps(const MoveQuery& query);
  std::vector<Move> removals(Index locked) const;

  const Subset& members() const { return members_; }
  Index size() const { return static_cast<Index>(members_.size()); }
  double rss() const { return rss_; }
  double vif(Index slot) const { return inverse_(slot, slot); }
  double work() const { return work_; }

 private:
  void clear();
  void collect(Index slot, const MoveQuery& query, std::vector<Move>& heap);
  bool keeps_vif(Index slot, Index column, double variance) const;
  MatrixView member_slopes() const { return {slopes_.data(), slopes_.rows(), size()}; }

  const Pool& pool_;
  const Response* response_;
  double most_vif_;
  double least_variance_;
  Subset members_;
  std::vector<bool> is_member_;
  Matrix slopes_;   // column s: each candidate's coefficient on the member in slot s
  Matrix inverse_;  // of the members' correlations
  std::vector<double> coefficients_;
  std::vector<double> variance_;
  std::vector<double> covariance_;
  double rss_ = 1.0;
  std::vector<double> factors_;
  std::vector<double> buffer_;
  double work_ = 0.0;
};

}  // namespace qsrr

#endif
