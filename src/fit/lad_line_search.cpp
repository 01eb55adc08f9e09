#include "fit/lad_line_search.h"

#include <cmath>

#include "kernels/signs.h"

namespace qsrr {
namespace {

constexpr double kEverywhere = 1e280;
// A row that is flatter than this, relative to the step, would make the basis nearly singular.
constexpr double kLeastSlope = 1e-9;

}  // namespace

LadLineSearch::Crossings LadLineSearch::search(const LadLine& line, double& softness) {
  const double squared_length = line.length * line.length;
  const double wanted = 1.4 * line.descent + 3.0 * line.typical;
  double reach = softness > 0.0 ? softness * wanted / squared_length : kEverywhere;
  double found = collect(line, reach);
  for (int retry = 0; found < line.descent && reach < kEverywhere; ++retry) {
    reach = retry < 3 ? 3.0 * reach : kEverywhere;
    found = collect(line, reach);
  }
  const Index stop = weighted_quantile(crossings_.data(), count_, line.descent);
  if (stop == count_) {
    if (reach >= kEverywhere) return {nullptr, 0};
    softness = 0.0;
    return search(line, softness);
  }
  const bool overshot = reach >= kEverywhere || found > 4.0 * wanted;
  softness = squared_length * (overshot ? crossings_[stop].value / (line.descent + line.typical)
                                        : reach / (found + 0.5 * line.typical));
  return {crossings_.data(), stop + 1};
}

// Returns the rise of the derivative within reach.
double LadLineSearch::collect(const LadLine& line, double reach) {
  if (rows_.size() < line.residuals.size()) rows_.resize(line.residuals.size());
  count_ = find_sign_changes(line.residuals, line.slopes, reach, rows_.data());
  if (static_cast<Index>(crossings_.size()) < count_) crossings_.resize(count_ + 64);
  const double least = kLeastSlope * line.length;
  double total = 0.0;
  for (Index i = 0; i < count_; ++i) {
    const Index row = rows_[i];
    const double steepness = std::abs(line.slopes[row]);
    const double rise = steepness > least ? 2.0 * line.weights[row] * steepness : 0.0;
    crossings_[i] = {line.residuals[row] / line.slopes[row], rise, row};
    total += rise;
  }
  return total;
}

}  // namespace qsrr
