#ifndef QSRR_DESCRIPTORS_PATH_WALKER_H
#define QSRR_DESCRIPTORS_PATH_WALKER_H

#include <vector>

#include "descriptors/context.h"

namespace qsrr {

// Visits self-avoiding paths. Their number grows exponentially with the number of rings, so one
// walker takes only so many steps before it throws Undefined.
class PathWalker {
 public:
  explicit PathWalker(const Molecule& molecule)
      : molecule_(molecule), on_path_(molecule.atoms.size()) {}

  // Calls extend(state, step, length) for each path that starts at `atom`: `step` is its last atom
  // and bond, `length` its number of bonds, and `state` a copy of what the call for the path
  // without that step left behind. A path is taken further only if the call returns true.
  template <typename State, typename Extend>
  void walk(int atom, const State& state, const Extend& extend, int length = 1) {
    on_path_[atom] = 1;
    for (const Neighbor& step : molecule_.neighbors(atom)) {
      if (on_path_[step.atom] != 0) continue;
      if (--steps_left_ < 0) throw Undefined("The ring system has too many paths to count.");
      State next = state;
      if (extend(next, step, length)) walk(step.atom, next, extend, length + 1);
    }
    on_path_[atom] = 0;
  }

  // During extend(): is the atom on the path, its last atom apart?
  bool on_path(int atom) const { return on_path_[atom] != 0; }

 private:
  const Molecule& molecule_;
  std::vector<int> on_path_;
  int steps_left_ = 10'000'000;
};

// For a walk that carries nothing along.
struct NoState {};

}  // namespace qsrr

#endif
