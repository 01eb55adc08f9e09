#include "geometry/rings.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/random.h"
#include "geometry/minimize.h"
#include "geometry/placement.h"
#include "geometry/relax.h"
#include "geometry/restraints.h"
#include "geometry/soundness.h"
#include "geometry/vector3.h"

namespace qsrr {
namespace {

// Embedding starts in four dimensions, where atoms can pass each other, and then squeezes the
// fourth away.
constexpr int kDimensions = 4;
constexpr double kClosestRemote = 2.7;
// A later shape must be this much better, in kcal/mol, so that rounding cannot choose.
constexpr double kMargin = 0.05;

// `ease` squeezes so gently that a puckered ring turns into three dimensions without flattening.
enum class Stage { unfold, ease, flatten };

double add_distance_error(const Restraints::Distance& restraint, bool lower_bound, const double* x,
                          double* gradient) {
  const int a = kDimensions * restraint.a;
  const int b = kDimensions * restraint.b;
  std::array<double, kDimensions> gap{};
  double squared = 1e-12;
#pragma GCC unroll 4
  for (int k = 0; k < kDimensions; ++k) {
    gap[k] = x[a + k] - x[b + k];
    squared += gap[k] * gap[k];
  }
  if (lower_bound && squared > restraint.length * restraint.length) return 0.0;
  const double length = std::sqrt(squared);
  const double error = length - restraint.length;
  const double slope = 2.0 * restraint.weight * error / length;
#pragma GCC unroll 4
  for (int k = 0; k < kDimensions; ++k) {
    gradient[a + k] += slope * gap[k];
    gradient[b + k] -= slope * gap[k];
  }
  return restraint.weight * error * error;
}

Point first_three(const double* x, int atom) {
  return {x[kDimensions * atom], x[kDimensions * atom + 1], x[kDimensions * atom + 2]};
}

std::array<Point, 3> arms_of(const std::array<int, 4>& atoms, const double* x) {
  std::array<Point, 3> arms{};
  for (int i = 0; i < 3; ++i) arms[i] = first_three(x, atoms[i + 1]) - first_three(x, atoms[0]);
  return arms;
}

double add_volume_error(const Restraints::Volume& restraint, const double* x, double* gradient) {
  const auto& atoms = restraint.atoms;
  const std::array<Point, 3> arms = arms_of(atoms, x);
  const double volume = dot(arms[0], cross(arms[1], arms[2]));
  const double error = volume - std::clamp(volume, restraint.lower, restraint.upper);
  for (int i = 0; i < 3; ++i) {
    const Point pull = 2.0 * restraint.weight * error * cross(arms[(i + 1) % 3], arms[(i + 2) % 3]);
    for (int k = 0; k < 3; ++k) {
      gradient[kDimensions * atoms[i + 1] + k] += pull[k];
      gradient[kDimensions * atoms[0] + k] -= pull[k];
    }
  }
  return restraint.weight * error * error;
}

double violation(const Restraints& restraints, Stage stage, const double* x, double* gradient) {
  const std::size_t size = kDimensions * restraints.atoms.size();
  const bool flatten = stage != Stage::unfold;
  const double squeeze = stage == Stage::ease ? 0.05 : 1.0;
  std::fill_n(gradient, size, 0.0);
  double sum = 0.0;
  for (const auto& tie : restraints.local) sum += add_distance_error(tie, false, x, gradient);
  for (const auto& tie : restraints.remote) {
    sum += flatten ? add_distance_error({tie.a, tie.b, kClosestRemote, 1.0}, true, x, gradient)
                   : add_distance_error(tie, false, x, gradient);
  }
  for (const auto& volume : restraints.volumes) {
    // Flatness means nothing in a projection from four dimensions.
    if (flatten || volume.lower < volume.upper) sum += add_volume_error(volume, x, gradient);
  }
  for (std::size_t i = kDimensions - 1; flatten && i < size; i += kDimensions) {
    sum += squeeze * x[i] * x[i];
    gradient[i] += 2.0 * squeeze * x[i];
  }
  return sum;
}

void choose_torsions(Restraints& restraints, Random random) {
  for (const Restraints::Choice& choice : restraints.choices) {
    const bool anti = random.uniform() < choice.chance_of_anti;
    restraints.local.push_back({choice.a, choice.b, anti ? choice.anti : choice.gauche, 1.0});
  }
}

// Holds each ring in the chair to which it is nearer. In a chair the torsions, and so the volumes
// of four atoms in a row, alternate in sign.
void commit_to_chairs(Restraints& restraints, const double* x) {
  for (const auto& chair : restraints.chairs) {
    const auto row = [&](int k) {
      return std::array{chair[k], chair[(k + 1) % 6], chair[(k + 2) % 6], chair[(k + 3) % 6]};
    };
    double lean = 0.0;
    for (int k = 0; k < 6; ++k) {
      const std::array<Point, 3> arms = arms_of(row(k), x);
      lean += (k % 2 == 0 ? 1.0 : -1.0) * dot(arms[0], cross(arms[1], arms[2]));
    }
    for (int k = 0; k < 6; ++k) {
      restraints.volumes.push_back(signed_volume(row(k), (k % 2 == 0) == (lean > 0.0), 0.2));
    }
  }
}

// Starts come in mirror-image pairs, so that a ring is tried in both of its chairs.
Positions embed(const Model& system, Restraints restraints, int attempt, int start,
                const Checkpoint& checkpoint) {
  const int count = static_cast<int>(restraints.atoms.size());
  Random random(attempt, start / 2);
  std::vector<double> x(kDimensions * count);
  const double width = 2.0 * std::sqrt(count);
  for (double& value : x) value = width * (random.uniform() - 0.5);
  for (int i = 0; start % 2 == 1 && i < count; ++i) x[kDimensions * i] *= -1.0;
  if (start > 0) choose_torsions(restraints, Random(attempt, -start));
  for (const Stage stage : {Stage::unfold, Stage::ease, Stage::flatten}) {
    if (stage == Stage::ease && restraints.flat) continue;
    if (stage == Stage::flatten) commit_to_chairs(restraints, x.data());
    const auto objective = [&](const double* trial, double* gradient) {
      if (checkpoint) checkpoint();
      return violation(restraints, stage, trial, gradient);
    };
    minimize(objective, x, count > 30 ? 1e-3 : 1e-2, 200 + 2 * count);
  }
  Positions positions(system.size(), kUnplaced);
  for (int i = 0; i < count; ++i) positions[restraints.atoms[i]] = first_three(x.data(), i);
  for (const int atom : restraints.atoms) place_neighbors(system, atom, positions);
  return positions;
}

// A substituent is a bare atom here, so its cost in an axial place is added by its bulk: about
// 1.5 kcal/mol for methyl.
double axial_cost(const Model& system, const Positions& positions) {
  double cost = 0.0;
  for (int atom = 0; atom < system.size(); ++atom) {
    if (system.graph.atoms[atom].in_ring) continue;
    const Neighbor& root = system.graph.neighbors(atom)[0];
    const double excess = system.bulk(root.atom, root.bond) - 0.1;
    if (system.shape(root.atom) != Shape::tetrahedral || excess <= 0.0) continue;
    cost += excess * eclipsing(system, root.atom, positions[atom], positions);
  }
  return cost;
}

int count_starts(const Model& system, const Restraints& restraints) {
  if (restraints.flat) return 1;
  int starts = 0;
  for (const Ring& ring : system.graph.rings) {
    if (!ring.aromatic) starts += ring.size() <= 6 ? 4 : ring.size();
  }
  const int affordable = 600 / static_cast<int>(restraints.atoms.size());
  return std::max(1, std::min({starts, affordable, 16}));
}

}  // namespace

Positions shape_ring_system(const Model& system, int attempt, const Checkpoint& checkpoint) {
  const Restraints restraints = make_restraints(system);
  if (restraints.flat && system.graph.rings.size() == 1) {
    return embed(system, restraints, attempt, 0, checkpoint);
  }
  const int starts = count_starts(system, restraints);
  Positions best;
  double lowest = std::numeric_limits<double>::infinity();
  for (int start = 0; start < (best.empty() ? 2 * starts : starts); ++start) {
    Positions positions = embed(system, restraints, attempt, start, checkpoint);
    double energy = relax(system, positions, 3e-3, checkpoint);
    energy += axial_cost(system, positions);
    if (energy < lowest - kMargin && find_flaw(system, positions) == nullptr) {
      lowest = energy;
      best = std::move(positions);
    }
  }
  return best;
}

}  // namespace qsrr
