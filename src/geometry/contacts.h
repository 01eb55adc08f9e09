#ifndef QSRR_GEOMETRY_CONTACTS_H
#define QSRR_GEOMETRY_CONTACTS_H

#include <array>
#include <vector>

#include "geometry/model.h"

namespace qsrr {

// Two atoms clash when they are nearer than this fraction of their van der Waals distance.
inline constexpr double kClashFraction = 0.5;

// The Lennard-Jones energy of atoms that are three or more bonds apart. In a clash it rises only
// as a parabola, so that overlapping atoms part without tearing the molecule.
class Contacts {
 public:
  // Lists the pairs that are within reach of each other at these positions.
  Contacts(const Model& model, const Positions& positions);

  // Returns the energy, and adds its gradient to `gradient`. Both arrays run x, y, z by atom.
  double evaluate(const double* xyz, double* gradient);

  // Does any listed pair clash?
  bool any_clash(const Positions& positions) const;

  static constexpr int kLanes = 4;

 private:
  // One atom against the kLanes atoms from `first`. A pair that does not count has no depth.
  struct Block {
    std::array<double, kLanes> depth;
    std::array<double, kLanes> contact2;  // the van der Waals distance, squared
    int first;
  };

  int atoms_;
  int stride_;  // atoms_, rounded up to whole blocks
  std::vector<Block> blocks_;
  std::vector<int> row_starts_;  // the blocks of each atom
  std::vector<double> columns_;  // x, y, z and their gradients, `stride_` numbers each
};

}  // namespace qsrr

#endif
