#include "descriptors/principal_axes.h"

#include <algorithm>
#include <numeric>

#include "geometry/vector3.h"
#include "linalg/eigenvalues.h"

namespace qsrr {
namespace {

// Root mean square distance, in angstroms, below which atoms count as lying in a plane.
constexpr double kFlat = 0.005;
// Relative difference below which two variances tie.
constexpr double kTie = 0.004;
// Atoms tie only to rounding: canonical order cannot tell apart those that a conformation does.
constexpr double kSameReach = 1e-9;

// The direction, within the span of the orthonormal `basis`, of the atom that reaches farthest.
Point outermost_direction(const std::vector<Point>& points, const std::vector<Point>& basis,
                          const std::vector<Point>& taken) {
  std::vector<Point> shadows;
  double farthest = 0.0;
  for (const Point& point : points) {
    Point shadow{};
    for (const Point& axis : basis) shadow += dot(point, axis) * axis;
    for (const Point& axis : taken) shadow = reject(shadow, axis);
    farthest = std::max(farthest, dot(shadow, shadow));
    shadows.push_back(shadow);
  }
  return unit(*std::find_if(shadows.begin(), shadows.end(), [&](const Point& shadow) {
    return dot(shadow, shadow) >= (1.0 - kSameReach) * farthest;
  }));
}

}  // namespace

PrincipalAxes::PrincipalAxes(const std::vector<Point>& all_points,
                             const std::vector<double>& weights) {
  const std::vector<Point> points(all_points.begin(), all_points.begin() + weights.size());
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  Matrix covariance(3, 3);
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (int b = 0; b < 3; ++b) {
      for (int a = b; a < 3; ++a)
        covariance(a, b) += weights[i] / total * points[i][a] * points[i][b];
    }
  }
  const EigenSystem system = symmetric_eigensystem(covariance.view());
  for (int k = 0; k < 3; ++k) {
    std::copy_n(system.vectors.column(2 - k), 3, directions[k].begin());
    double squares = 0.0;
    for (const Point& point : points)
      squares += dot(point, directions[k]) * dot(point, directions[k]);
    const bool flat = squares < kFlat * kFlat * static_cast<double>(points.size());
    variances[k] = flat ? 0.0 : std::max(0.0, system.values[2 - k]);
  }
  for (int first = 0, end = 0; first < 2; first = end) {
    end = first + 1;
    while (end < 3 && variances[end] > (1.0 - kTie) * variances[first]) ++end;
    if (end == first + 1) continue;
    const std::vector<Point> basis(directions.begin() + first, directions.begin() + end);
    std::vector<Point> taken;
    for (int k = first; k < end; ++k) {
      directions[k] = outermost_direction(points, basis, taken);
      taken.push_back(directions[k]);
    }
  }
}

Point weighted_center(const std::vector<Point>& points, const std::vector<double>& weights) {
  Point sum{};
  for (std::size_t i = 0; i < points.size(); ++i) sum += weights[i] * points[i];
  return (1.0 / std::accumulate(weights.begin(), weights.end(), 0.0)) * sum;
}

}  // namespace qsrr
