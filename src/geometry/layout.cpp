#include "geometry/layout.h"

#include <algorithm>

#include "core/error.h"
#include "geometry/builder.h"
#include "geometry/vector3.h"

namespace qsrr {
namespace {

bool is_left_of(const Point& a, const Point& b) { return a[0] < b[0]; }

void move_past(std::vector<Point>& points, double edge) {
  constexpr double kGap = 3.0;
  const double shift =
      edge + kGap - (*std::min_element(points.begin(), points.end(), is_left_of))[0];
  for (Point& point : points) point[0] += shift;
}

}  // namespace

std::string lay_out_fragments(std::vector<Molecule>& fragments) {
  try {
    double edge = 0.0;
    for (Molecule& fragment : fragments) {
      if (!fragment.geometry_problem.empty()) throw Error(fragment.geometry_problem);
      std::vector<Point>& points = fragment.coordinates;
      const bool had_place = !points.empty() && is_placed(points[0]);
      if (!had_place) points.clear();
      // A bare ion needs no force field, and most metals have none.
      if (!had_place && fragment.atom_count() + fragment.hydrogen_count() == 1) points.resize(1);
      if (!fragment.has_complete_coordinates()) add_coordinates(fragment);
      if (!had_place && &fragment != &fragments.front()) move_past(points, edge);
      edge = std::max(edge, (*std::max_element(points.begin(), points.end(), is_left_of))[0]);
    }
    return {};
  } catch (const Error& error) {
    for (Molecule& fragment : fragments) fragment.coordinates.clear();
    return error.what();
  }
}

}  // namespace qsrr
