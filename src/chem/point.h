#ifndef QSRR_CHEM_POINT_H
#define QSRR_CHEM_POINT_H

#include <array>
#include <cmath>

namespace qsrr {

using Point = std::array<double, 3>;  // in angstroms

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

// The cosine of the dihedral angle a-b-c-d: 1 when a and d are eclipsed.
inline double dihedral_cosine(const Point& a, const Point& b, const Point& c, const Point& d) {
  const Point axis = unit(c - b);
  return dot(unit(reject(a - b, axis)), unit(reject(d - c, axis)));
}

}  // namespace qsrr

#endif
