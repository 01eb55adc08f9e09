#ifndef QSRR_SEARCH_ISLAND_H
#define QSRR_SEARCH_ISLAND_H

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "core/matrix.h"
#include "core/random.h"
#include "search/breeder.h"
#include "search/leaderboard.h"
#include "search/scorer.h"
#include "search/tableau.h"

namespace qsrr {

// How long a population may evolve at one size.
struct Effort {
  double work;
  Index patience;  // children in a row that do not improve on the best
};

// One population of the genetic search. It shares nothing with the others, so its course is fixed
// by its random stream, wherever and in however many turns it runs.
//
// A child comes from a Breeder. If its true loss earns it a place, it is polished: the swaps that
// least squares ranks first are scored, and it moves whenever one is better. The best member gets
// a last polish with every swap.
class Island {
 public:
  Island(const Problem& problem, Index most_size, Random random);

  // Starts on a size larger than the last, whose best members become the first parents.
  // `board` must outlive the steps, and receive offers from no one else.
  void begin(Index size, const Effort& effort, Leaderboard& board);
  // Makes one child or scores one swap. Returns false once the size is finished.
  bool step();
  double fraction_done() const;

 private:
  struct Member {
    Subset subset;
    double loss = kNoLoss;
    std::shared_ptr<const Response> guide;  // for LAD, its working response
  };
  struct Verdict {
    double loss;
    double cutoff;  // a missing loss says only that it is above this
  };

  double work() const { return scorer_.work() + tableau_.work() + overhead_; }
  double score(const Subset& subset, double cutoff);
  const Member& tournament();
  void follow(const Member& member);
  bool make_child();
  void breed();
  void begin_polish(const Subset& subset, double loss);
  void try_next_swap();
  void admit(Member member);

  Problem problem_;
  Random random_;
  Scorer scorer_;
  Tableau tableau_;
  Breeder breeder_;
  double overhead_ = 0.0;

  Index size_ = 0;
  Effort effort_{};
  Leaderboard* board_ = nullptr;
  double work_at_start_ = 0.0;
  std::vector<Member> ancestors_;
  std::vector<Member> population_;  // best first
  std::unordered_map<std::uint64_t, Verdict> verdicts_;
  std::shared_ptr<const Response> guide_;  // the one in the tableau
  Index births_ = 0;
  Index fruitless_ = 0;
  bool finishing_ = false;
  Member polished_;
  std::vector<Move> swaps_;  // still to try, the best last
};

}  // namespace qsrr

#endif
