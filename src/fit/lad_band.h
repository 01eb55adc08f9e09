#ifndef QSRR_FIT_LAD_BAND_H
#define QSRR_FIT_LAD_BAND_H

#include <cstdint>
#include <functional>
#include <vector>

#include "core/matrix.h"
#include "core/parallel.h"
#include "fit/lad_plane.h"
#include "fit/lad_rows.h"
#include "fit/lad_simplex.h"
#include "fit/lad_survey.h"

namespace qsrr {

// A few rows of a tall problem, to be solved while the rest keep the sides that the last survey
// found them on.
class LadBand {
 public:
  // `survey` must outlive the band.
  LadBand(const LadSurvey& survey, const Matrix& to_coefficients);

  // Each of these chooses rows by the last survey, and takes the surveyed plane as the origin.
  // Those within the radius, with the pull of the others or with none.
  void take_window(const LadPlane& origin, double radius, bool pulled);
  // A sample that holds `share` of those within the radius, and ever fewer beyond. Each stands for
  // the rows not drawn, and the pull at the origin is exact.
  void take_sample(const LadPlane& origin, double radius, double share);
  // Adds rows to a window.
  void widen(const std::vector<Index>& rows);

  // Returns the best plane, looking no further from the origin than `fence` along any axis.
  LadPlane solve(double fence);
  // The same for a window, but moving the origin there until ties are told from small residuals.
  LadPlane solve_finely(double fence);
  // Whether the fence had a say in that. If not, the plane is a vertex of the data.
  bool fenced() const { return fenced_; }

  Index size() const { return static_cast<Index>(members_.size()); }
  LadSimplex& simplex() { return simplex_; }
  std::vector<Index> basis() const;
  // +1 or -1 for a row outside the band; 0 for one inside or without weight.
  const std::vector<std::int8_t>& sides() const { return sides_; }

 private:
  void start(const LadPlane& origin, const std::vector<Index>& rows);
  void load(const std::function<double(Index)>& weigh, bool jittered);
  void put_up_fence(double fence);

  const LadSurvey& survey_;
  LadPlane origin_;
  std::vector<std::int8_t> sides_;
  std::vector<Index> members_;
  std::vector<std::int8_t> member_sides_;
  LadRows rows_;
  LadSimplex simplex_;
  std::vector<double> point_;
  bool pulled_ = true;
  bool exact_ = true;  // whether the responses are the data's, without jitter
  bool fenced_ = false;
  std::uint64_t samples_ = 0;
};

}  // namespace qsrr

#endif
