// The exact area and volume of a union of spheres. A grid of sample points would not turn with the
// molecule; here both follow from the arcs along which the exposed surface passes between spheres.

#include <algorithm>
#include <cmath>

#include "chem/elements.h"
#include "descriptors/conformer.h"
#include "descriptors/family.h"
#include "geometry/vector3.h"

namespace qsrr {
namespace {

// Bondi (1964); boron from Mantina and others (2009).
double bondi_radius(int z) {
  using namespace element;
  constexpr std::pair<int, double> kRadii[] = {
      {H, 1.20}, {C, 1.70},  {N, 1.55},  {O, 1.52},  {F, 1.47},  {B, 1.92},  {Si, 2.10}, {P, 1.80},
      {S, 1.80}, {Cl, 1.75}, {As, 1.85}, {Se, 1.90}, {Br, 1.85}, {Te, 2.06}, {I, 1.98}};
  for (const auto& [known, radius] : kRadii) {
    if (known == z) return radius;
  }
  throw Undefined("No Bondi radius is tabulated for " + std::string(element_symbol(z)) + ".");
}

struct Sphere {
  Point center;
  double radius = 0.0;
  std::vector<int> overlaps;
  bool engulfed = false;
  // Of the part that others bury, on the unit sphere:
  double largest_cap = 0.0;
  double solid_angle = 0.0;  // known up to multiples of 4 pi
  Point normal_sum{};        // the integral of the outward normal
};

using Arc = std::array<double, 2>;  // from one angle to a larger

// The circle in which two spheres meet; `frame.x` points from the first to the second.
struct Circle {
  Frame frame;
  Point center;
  double radius;

  Point at(double angle) const {
    return center + radius * (std::cos(angle) * frame.y + std::sin(angle) * frame.z);
  }
};

// The signed area of the spherical triangle (Van Oosterom and Strackee 1983).
double triangle_area(const Point& a, const Point& b, const Point& c) {
  return 2.0 * std::atan2(dot(a, cross(b, c)), 1.0 + dot(a, b) + dot(b, c) + dot(c, a));
}

// Adds an arc that runs anticlockwise through `angle` round the buried cap about `axis`.
void add_boundary(Sphere& sphere, const Point& axis, const Point& from, const Point& to,
                  double angle) {
  // Areas are measured from a pole; any will do that no bond is likely to point away from.
  static const Point pole = unit({0.5377, 0.8622, -0.3188});
  const Point start = (1.0 / sphere.radius) * (from - sphere.center);
  const Point end = (1.0 / sphere.radius) * (to - sphere.center);
  const double height = dot(start, axis);
  sphere.solid_angle +=
      angle * (1.0 - height) + triangle_area(pole, start, axis) + triangle_area(pole, axis, end);
  sphere.normal_sum +=
      0.5 * (height * cross(axis, end - start) + (1.0 - height * height) * angle * axis);
}

// The arcs of the circle of spheres i and j that lie inside no third sphere.
std::vector<Arc> exposed_arcs(const std::vector<Sphere>& spheres, int i, int j,
                              const Circle& circle) {
  std::vector<Arc> hidden;
  for (const int k : spheres[i].overlaps) {
    if (k == j) continue;
    // The point at angle t is inside sphere k when reach cos(t - middle) > threshold.
    const Point offset = circle.frame.to_local(spheres[k].center - circle.center);
    const double reach =
        2.0 * circle.radius * std::sqrt(offset[1] * offset[1] + offset[2] * offset[2]);
    const double threshold =
        dot(offset, offset) + circle.radius * circle.radius - spheres[k].radius * spheres[k].radius;
    if (threshold >= reach) continue;
    if (threshold <= -reach) return {};
    const double middle = std::atan2(offset[2], offset[1]);
    const double half = std::acos(threshold / reach);
    hidden.push_back({middle - half, middle + half});
    if (middle - half < -kPi) hidden.push_back({middle - half + 2.0 * kPi, kPi});
    if (middle + half > kPi) hidden.push_back({-kPi, middle + half - 2.0 * kPi});
  }
  std::sort(hidden.begin(), hidden.end());
  hidden.push_back({kPi, kPi});
  std::vector<Arc> exposed;
  double reached = -kPi;
  for (const auto& [from, to] : hidden) {
    if (from > reached) exposed.push_back({reached, from});
    reached = std::max(reached, to);
  }
  return exposed;
}

void intersect(std::vector<Sphere>& spheres, int i, int j, double separation) {
  Sphere& first = spheres[i];
  Sphere& second = spheres[j];
  const double height =
      (separation * separation + first.radius * first.radius - second.radius * second.radius) /
      (2.0 * separation);
  const Frame frame(second.center - first.center, {0.0, 0.0, 1.0});
  const Circle circle{frame, first.center + height * frame.x,
                      std::sqrt(std::max(0.0, first.radius * first.radius - height * height))};
  first.largest_cap = std::max(first.largest_cap, 2.0 * kPi * (1.0 - height / first.radius));
  second.largest_cap =
      std::max(second.largest_cap, 2.0 * kPi * (1.0 - (separation - height) / second.radius));
  for (const auto& [from, to] : exposed_arcs(spheres, i, j, circle)) {
    const Point start = circle.at(from);
    const Point end = circle.at(to);
    add_boundary(first, frame.x, start, end, to - from);
    add_boundary(second, -frame.x, end, start, to - from);
  }
}

std::vector<Sphere> intersect_spheres(const Conformer& conformer) {
  constexpr std::size_t kMostOverlaps = 100;
  std::vector<Sphere> spheres(conformer.size);
  for (int j = 0; j < conformer.size; ++j) {
    spheres[j].center = conformer.points[j];
    spheres[j].radius = bondi_radius(conformer.elements[j]);
    for (int i = 0; i < j; ++i) {
      const double separation = conformer.distances(i, j);
      if (separation >= spheres[i].radius + spheres[j].radius) continue;
      spheres[i].engulfed |= separation + spheres[i].radius <= spheres[j].radius;
      spheres[j].engulfed |= separation + spheres[j].radius <= spheres[i].radius;
      spheres[i].overlaps.push_back(j);
      spheres[j].overlaps.push_back(i);
    }
    if (spheres[j].overlaps.size() > kMostOverlaps)
      throw Undefined("The atoms are piled on each other.");
  }
  for (int i = 0; i < conformer.size; ++i) {
    for (const int j : spheres[i].overlaps) {
      if (j > i && !spheres[i].engulfed && !spheres[j].engulfed)
        intersect(spheres, i, j, conformer.distances(j, i));
    }
  }
  return spheres;
}

double exposed_area(const Sphere& sphere) {
  if (sphere.engulfed) return 0.0;
  // The buried part is at least the largest cap, which settles the multiple of 4 pi.
  const double least = 0.5 * sphere.largest_cap;
  const double turns = std::floor((sphere.solid_angle - least) / (4.0 * kPi));
  const double buried = sphere.solid_angle - 4.0 * kPi * turns;
  return std::max(0.0, 4.0 * kPi - buried) * sphere.radius * sphere.radius;
}

void compute_extent(Context& context, double* out) {
  const Conformer& conformer = context.get<Conformer>();
  const std::vector<Sphere> spheres = intersect_spheres(conformer);
  std::vector<char> polar;
  for (const int z : conformer.elements) polar.push_back(z == element::N || z == element::O);
  for (const auto& [from, to] : conformer.bonds) {
    if (conformer.elements[to] == element::H) polar[to] = polar[from];
  }
  double volume = 0.0, area = 0.0, polar_area = 0.0;
  for (int i = 0; i < conformer.size; ++i) {
    const Sphere& sphere = spheres[i];
    const double exposed = exposed_area(sphere);
    area += exposed;
    if (polar[i]) polar_area += exposed;
    // The divergence theorem. Over the exposed part, the normals sum to minus those of the buried.
    volume +=
        sphere.radius * (exposed - sphere.radius * dot(sphere.center, sphere.normal_sum)) / 3.0;
  }
  out[0] = volume;
  out[1] = area;
  out[2] = polar_area;
  out[3] = area / std::cbrt(36.0 * kPi * volume * volume);
}

}  // namespace

Family van_der_waals_family() {
  Family family("van_der_waals", 3, "Bondi (1964), J. Phys. Chem. 68, 441");
  family.add(
      {{"VdwVolume", "volume of the union of the atoms' van der Waals spheres, in cubic angstroms"},
       {"VdwSurface", "van der Waals surface area, in square angstroms"},
       {"VdwPolarSurface", "van der Waals surface area of N, O and their hydrogens"},
       {"Ovality", "van der Waals surface area over that of a sphere of the same volume"}},
      compute_extent);
  return family;
}

}  // namespace qsrr
