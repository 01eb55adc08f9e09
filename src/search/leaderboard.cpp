#include "search/leaderboard.h"

#include <algorithm>
#include <utility>

namespace qsrr {

void Leaderboard::offer(const Subset& subset, double loss) {
  if (loss == kNoLoss || loss > cutoff()) return;
  Ranked entry{loss, subset};
  for (Index& column : entry.columns) column = pool_.origin(column);
  std::sort(entry.columns.begin(), entry.columns.end());

  const std::lock_guard<std::mutex> lock(mutex_);
  const auto same = std::find_if(ranking_.begin(), ranking_.end(), [&](const Ranked& other) {
    return other.columns == entry.columns;
  });
  if (same != ranking_.end()) {
    // Taking the columns in another order can change the last digit.
    if (same->loss <= loss) return;
    ranking_.erase(same);
  }
  const auto place = std::upper_bound(ranking_.begin(), ranking_.end(), entry);
  ranking_.insert(place, std::move(entry));
  if (static_cast<Index>(ranking_.size()) > keep_) ranking_.pop_back();
  if (static_cast<Index>(ranking_.size()) == keep_) cutoff_ = ranking_.back().loss;
}

}  // namespace qsrr
