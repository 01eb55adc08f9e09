#ifndef QSRR_GEOMETRY_STIFFNESS_H
#define QSRR_GEOMETRY_STIFFNESS_H

#include <array>
#include <vector>

#include "chem/molecule.h"
#include "core/matrix.h"

namespace qsrr {

// The resistance of one bond, angle or torsion: `constant` g g', where g is the gradient of that
// coordinate, which is zero but on a few atoms.
struct Spring {
  double constant = 0.0;
  int count = 0;
  std::array<int, 5> atoms{};
  std::array<Point, 5> gradient{};

  void add(int atom, const Point& part);
};

// The Cholesky factor L of a molecule's springs: a positive definite stand-in for the Hessian.
// Bonds are thousands of times stiffer than the bending of a chain, and in the coordinates
// y = L'x they no longer are, so a minimiser needs far fewer steps there.
class Stiffness {
 public:
  // Atoms that are true in `fixed`, which may be empty, are coupled to no others.
  Stiffness(const Molecule& graph, const std::vector<Spring>& springs,
            const std::vector<bool>& fixed);

  // Sets `step`, which runs x, y, z by atom, to inverse(L') y.
  void to_cartesian(const double* y, double* step);
  // Sets `by_y` to inverse(L) gradient.
  void from_cartesian(const double* gradient, double* by_y) const;

 private:
  double* row(int i) { return values_.data() + offsets_[i]; }
  const double* row(int i) const { return values_.data() + offsets_[i]; }
  void lay_out(const std::vector<Spring>& springs);
  void add(const Spring& spring, const std::vector<bool>& fixed);
  void factorize();

  // Atoms are ranked so that bonded ones are near each other, and each row of L is stored from its
  // first non-zero column up to the diagonal, which holds its own reciprocal.
  std::vector<int> ranks_;
  std::vector<int> first_columns_;
  std::vector<Index> offsets_;  // of each row's column 0
  std::vector<double> values_;
  std::vector<double> scratch_;
};

}  // namespace qsrr

#endif
