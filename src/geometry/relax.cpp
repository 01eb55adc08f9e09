#include "geometry/relax.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "geometry/force_field.h"
#include "geometry/minimize.h"
#include "geometry/stiffness.h"
#include "kernels/vector.h"

namespace qsrr {
namespace {

// Contacts and stiffness describe one geometry, so they are renewed for each round. Rounds grow
// longer as the atoms settle.
constexpr int kRounds = 25;
constexpr int kFirstSteps = 20;
constexpr int kExtraSteps = 2;
// Caps the first step of a round, and so the energy that it can put into the springs.
constexpr double kLongestFirstStep = 3.0;

// One round of L-BFGS, in the coordinates y of a Stiffness, measured from where the atoms were.
class Round {
 public:
  Round(const Model& model, ForceField& field, const Positions& start,
        const std::vector<bool>& fixed)
      : field_(field),
        start_(start),
        fixed_(fixed),
        contacts_(model, start),
        xyz_(3 * start.size()),
        gradient_(xyz_.size()) {
    move(0.0);
    evaluate();
    stiffness_.emplace(model.graph, field.springs(), fixed);
  }

  Minimum run(double tolerance, int steps, const Checkpoint& checkpoint, Positions& end) {
    const auto size = static_cast<Index>(xyz_.size());
    std::vector<double> y(size);
    // The minimiser's first step has length 1, which this scale makes the Newton step.
    stiffness_->from_cartesian(gradient_.data(), y.data());
    const double scale = std::min(std::sqrt(dot(y.data(), y.data(), size)), kLongestFirstStep);
    const auto objective = [&](const double* trial, double* by_y) {
      if (checkpoint) checkpoint();
      stiffness_->to_cartesian(trial, xyz_.data());
      move(scale);
      const double energy = evaluate();
      stiffness_->from_cartesian(gradient_.data(), by_y);
      for (Index i = 0; i < size; ++i) by_y[i] *= scale;
      return energy;
    };
    // With a unit Hessian, the energy left to gain is half the squared gradient.
    const double flat_enough = scale * std::sqrt(2.0 * tolerance / static_cast<double>(size));
    std::fill(y.begin(), y.end(), 0.0);
    const Minimum minimum = minimize(objective, y, flat_enough, steps);
    stiffness_->to_cartesian(y.data(), xyz_.data());
    move(scale);
    for (std::size_t i = 0; i < end.size(); ++i) std::copy_n(&xyz_[3 * i], 3, end[i].begin());
    return minimum;
  }

 private:
  // Turns the step in xyz_ into the positions to which `scale` times that step leads.
  void move(double scale) {
    for (std::size_t i = 0; i < start_.size(); ++i) {
      for (int k = 0; k < 3; ++k) xyz_[3 * i + k] = start_[i][k] + scale * xyz_[3 * i + k];
    }
  }

  double evaluate() {
    const double energy = field_.evaluate(xyz_.data(), gradient_.data(), contacts_);
    for (std::size_t i = 0; i < fixed_.size(); ++i) {
      if (fixed_[i]) std::fill_n(&gradient_[3 * i], 3, 0.0);
    }
    return energy;
  }

  ForceField& field_;
  Positions start_;
  const std::vector<bool>& fixed_;
  Contacts contacts_;
  std::optional<Stiffness> stiffness_;
  std::vector<double> xyz_, gradient_;
};

}  // namespace

double relax(const Model& model, Positions& positions, double tolerance,
             const Checkpoint& checkpoint, const std::vector<bool>& fixed) {
  ForceField field(model);
  Minimum minimum;
  for (int round = 0; round < kRounds && !minimum.converged; ++round) {
    minimum = Round(model, field, positions, fixed)
                  .run(tolerance, kFirstSteps + kExtraSteps * round, checkpoint, positions);
  }
  return minimum.value;
}

}  // namespace qsrr
