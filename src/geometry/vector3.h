#ifndef QSRR_GEOMETRY_VECTOR3_H
#define QSRR_GEOMETRY_VECTOR3_H

#include <cmath>

#include "chem/molecule.h"
#include "chem/point.h"
#include "core/matrix.h"

namespace qsrr {

inline constexpr double kPi = 3.141592653589793;
inline constexpr Point kUnplaced{kMissing, kMissing, kMissing};

inline constexpr double radians(double degrees) { return degrees * kPi / 180.0; }
inline bool is_placed(const Point& p) { return !std::isnan(p[0]); }

// Right-handed unit axes: x along `axis`, and y on the side of `towards` unless that is along x.
struct Frame {
  Point x, y, z;

  Frame(const Point& axis, const Point& towards) : x(unit(axis)), y(reject(towards, x)) {
    if (dot(y, y) < 1e-8) y = reject(std::abs(x[0]) < 0.6 ? Point{1, 0, 0} : Point{0, 1, 0}, x);
    y = unit(y);
    z = cross(x, y);
  }
  Point to_local(const Point& p) const { return {dot(p, x), dot(p, y), dot(p, z)}; }
  Point to_global(const Point& p) const { return p[0] * x + p[1] * y + p[2] * z; }
};

}  // namespace qsrr

#endif
