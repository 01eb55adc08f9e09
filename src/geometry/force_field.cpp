#include "geometry/force_field.h"

#include <algorithm>
#include <cmath>

#include "geometry/vector3.h"

namespace qsrr {
namespace {

// Keeps a degenerate trial geometry from dividing by zero.
constexpr double kTiny = 1e-12;
// Stands in for the van der Waals contacts that hinder every torsion, in kcal/mol.
constexpr double kLeastTorsionSpring = 0.3;

// The spokes of one end of a torsion, flattened onto the plane across the axis.
struct Wheel {
  std::array<Point, 3> across;  // unit vectors
  std::array<Point, 3> pulls{};
  std::array<double, 3> along;
  std::array<double, 3> scale;

  Wheel(const AxisEnd& end, const Point& axis, const std::vector<Point>& directions) {
    for (int k = 0; k < end.count; ++k) {
      const Point& direction = directions[end.arms[k]];
      along[k] = dot(direction, axis);
      scale[k] = 1.0 / std::sqrt(1.0 + kTiny - along[k] * along[k]);
      across[k] = scale[k] * (direction - along[k] * axis);
    }
  }

  void pass_back(const AxisEnd& end, int axis, std::vector<Point>& arm_pulls) const {
    for (int k = 0; k < end.count; ++k) {
      const Point turn = scale[k] * reject(pulls[k], across[k]);
      arm_pulls[end.arms[k]] += turn;
      arm_pulls[axis] -= along[k] * turn;
    }
  }
};

}  // namespace

ForceField::ForceField(const Model& model)
    : atoms_(model.size()),
      terms_(make_bonded_terms(model)),
      directions_(2 * terms_.stretches.size()),
      pulls_(directions_.size()),
      inverse_lengths_(terms_.stretches.size()),
      tensions_(terms_.stretches.size()) {}

double ForceField::stretch(const double* xyz) {
  double energy = 0.0;
  for (std::size_t b = 0; b < terms_.stretches.size(); ++b) {
    const Stretch& term = terms_.stretches[b];
    const double* from = xyz + 3 * term.begin;
    const double* to = xyz + 3 * term.end;
    const Point span{to[0] - from[0], to[1] - from[1], to[2] - from[2]};
    const double length = std::sqrt(dot(span, span) + kTiny);
    const double strain = length - term.length;
    energy += term.stiffness * strain * strain;
    tensions_[b] = 2.0 * term.stiffness * strain;
    inverse_lengths_[b] = 1.0 / length;
    directions_[2 * b] = inverse_lengths_[b] * span;
    directions_[2 * b + 1] = -directions_[2 * b];
  }
  return energy;
}

double ForceField::bend() {
  double energy = 0.0;
  for (const Bend& term : terms_.bends) {
    const Point u = directions_[term.first];
    const Point v = directions_[term.second];
    const double c = dot(u, v);
    energy += c * (term.linear + c * (term.quadratic + c * term.cubic));
    const double slope = term.linear + c * (2.0 * term.quadratic + 3.0 * c * term.cubic);
    pulls_[term.first] += slope * v;
    pulls_[term.second] += slope * u;
  }
  return energy;
}

// The sine of w is the volume of the three unit arms over the sine of the angle between the two
// that span the plane.
double ForceField::invert() {
  double energy = 0.0;
  for (const auto& [arms, stiffness] : terms_.inversions) {
    const std::array<Point, 3> u{directions_[arms[0]], directions_[arms[1]], directions_[arms[2]]};
    const double volume = dot(u[0], cross(u[1], u[2]));
    double by_volume = 0.0;
    for (int k = 0; k < 3; ++k) {
      const int i = (k + 1) % 3;
      const int j = (k + 2) % 3;
      const double c = dot(u[i], u[j]);
      const double inverse = 1.0 / (1.0 + kTiny - c * c);
      const double sine2 = volume * volume * inverse;
      const double cosine = std::sqrt(std::max(1.0 - sine2, kTiny));
      energy += stiffness * (1.0 - cosine);
      const double factor = stiffness * inverse / cosine;
      by_volume += factor * volume;
      pulls_[arms[i]] += factor * sine2 * c * u[j];
      pulls_[arms[j]] += factor * sine2 * c * u[i];
    }
    for (int k = 0; k < 3; ++k) {
      pulls_[arms[k]] += by_volume * cross(u[(k + 1) % 3], u[(k + 2) % 3]);
    }
  }
  return energy;
}

double ForceField::twist() {
  double energy = 0.0;
  for (const Torsion& term : terms_.torsions) {
    Wheel near(term.near, directions_[term.axis], directions_);
    Wheel far(term.far, directions_[term.axis], directions_);
    for (int i = 0; i < term.near.count; ++i) {
      for (int j = 0; j < term.far.count; ++j) {
        const double cosine = dot(near.across[i], far.across[j]);
        const double slope = term.profiles[i][j].slope(cosine);
        energy += term.profiles[i][j].energy(cosine);
        near.pulls[i] += slope * far.across[j];
        far.pulls[j] += slope * near.across[i];
      }
    }
    near.pass_back(term.near, term.axis, pulls_);
    far.pass_back(term.far, term.axis, pulls_);
  }
  return energy;
}

void ForceField::gather(double* gradient) const {
  std::fill_n(gradient, 3 * atoms_, 0.0);
  for (std::size_t b = 0; b < terms_.stretches.size(); ++b) {
    const Point& direction = directions_[2 * b];
    const Point force = tensions_[b] * direction +
                        inverse_lengths_[b] * reject(pulls_[2 * b] - pulls_[2 * b + 1], direction);
    for (int k = 0; k < 3; ++k) {
      gradient[3 * terms_.stretches[b].end + k] += force[k];
      gradient[3 * terms_.stretches[b].begin + k] -= force[k];
    }
  }
}

double ForceField::evaluate(const double* xyz, double* gradient, Contacts& contacts) {
  std::fill(pulls_.begin(), pulls_.end(), Point{});
  double energy = stretch(xyz);
  energy += bend();
  energy += invert();
  energy += twist();
  gather(gradient);
  return energy + contacts.evaluate(xyz, gradient);
}

Spring ForceField::make_spring(double constant,
                               std::initializer_list<std::pair<int, Point>> pulls) const {
  Spring spring{constant};
  for (const auto& [arm, pull] : pulls) {
    const Stretch& bond = terms_.stretches[arm / 2];
    const double scale = (arm % 2 == 0 ? 1.0 : -1.0) * inverse_lengths_[arm / 2];
    const Point at_end = scale * reject(pull, directions_[arm]);
    spring.add(bond.end, at_end);
    spring.add(bond.begin, -at_end);
  }
  return spring;
}

void ForceField::add_torsion_springs(const Torsion& term, std::vector<Spring>& springs) const {
  const Point& axis = directions_[term.axis];
  const Wheel near(term.near, axis, directions_);
  const Wheel far(term.far, axis, directions_);
  for (int i = 0; i < term.near.count; ++i) {
    const Point p = near.scale[i] * cross(near.across[i], axis);
    for (int j = 0; j < term.far.count; ++j) {
      const Point q = far.scale[j] * cross(axis, far.across[j]);
      const TorsionProfile& profile = term.profiles[i][j];
      const double curvature = 4.0 * std::abs(profile.two) + 9.0 * std::abs(profile.three);
      springs.push_back(make_spring(kLeastTorsionSpring + curvature,
                                    {{term.near.arms[i], p},
                                     {term.far.arms[j], q},
                                     {term.axis, -(near.along[i] * p + far.along[j] * q)}}));
    }
  }
}

std::vector<Spring> ForceField::springs() const {
  std::vector<Spring> springs;
  springs.reserve(8 * terms_.stretches.size());
  for (std::size_t b = 0; b < terms_.stretches.size(); ++b) {
    const Stretch& term = terms_.stretches[b];
    Spring& spring = springs.emplace_back(Spring{2.0 * term.stiffness});
    spring.add(term.end, directions_[2 * b]);
    spring.add(term.begin, directions_[2 * b + 1]);
  }
  for (const Bend& term : terms_.bends) {
    const Point& u = directions_[term.first];
    const Point& v = directions_[term.second];
    if (term.quadratic > 0.0) {
      springs.push_back(make_spring(2.0 * term.quadratic, {{term.first, v}, {term.second, u}}));
      continue;
    }
    // A straight angle bends in two planes.
    const Frame frame(u, v);
    for (const Point& side : {frame.y, frame.z}) {
      springs.push_back(make_spring(term.linear, {{term.first, side}, {term.second, side}}));
    }
  }
  for (const auto& [arms, stiffness] : terms_.inversions) {
    const auto pull = [&, &arms = arms](int k) {
      return std::pair{arms[k],
                       cross(directions_[arms[(k + 1) % 3]], directions_[arms[(k + 2) % 3]])};
    };
    springs.push_back(make_spring(4.0 * stiffness, {pull(0), pull(1), pull(2)}));
  }
  for (const Torsion& term : terms_.torsions) add_torsion_springs(term, springs);
  return springs;
}

}  // namespace qsrr
