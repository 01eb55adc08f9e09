#ifndef QSRR_GEOMETRY_VECTOR3_H
#define QSRR_GEOMETRY_VECTOR3_H

#include <cmath>

#include "chem/molecule.h"
#include "core/matrix.h"

namespace qsrr {

inline constexpr double kPi = 3.141592653589793;
inline constexpr Point kUnplaced{kMissing, kMissing, kMissing};

inline constexpr double radians(double degrees) { return degrees * kPi / 180.0; }
inline bool is_placed(const Point& p) { return !std::isnan(p[0]); }

inline Point operator+(const Point& a, const Point& b) {
  return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}
inline Point operator-(const Point& a, const Point& b) {
  return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}
inline Point operator-(const Point& a) { return {-a[0], -a[1], -a[2]}; }
inline Point operator*(double k, const Point& a) { return {k * a[0], k * a[1], k * a[2]}; }
inline Point& operator+=(Point& a, const Point& b) { return a = a + b; }
inline Point& operator-=(Point& a, const Point& b) { return a = a - b; }

inline double dot(const Point& a, const Point& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}
inline Point cross(const Point& a, const Point& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}
inline double norm(const Point& a) { return std::sqrt(dot(a, a)); }
inline double distance(const Point& a, const Point& b) { return norm(a - b); }

// The direction of `a`; the x axis if it has none.
inline Point unit(const Point& a) {
  const double length = norm(a);
  return length > 1e-12 ? (1.0 / length) * a : Point{1.0, 0.0, 0.0};
}

// The part of `a` at right angles to the unit vector `axis`.
inline Point reject(const Point& a, const Point& axis) { return a - dot(a, axis) * axis; }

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

// The cosine of the dihedral angle a-b-c-d: 1 when a and d are eclipsed.
inline double dihedral_cosine(const Point& a, const Point& b, const Point& c, const Point& d) {
  const Point axis = unit(c - b);
  return dot(unit(reject(a - b, axis)), unit(reject(d - c, axis)));
}

}  // namespace qsrr

#endif
