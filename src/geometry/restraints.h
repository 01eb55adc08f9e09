#ifndef QSRR_GEOMETRY_RESTRAINTS_H
#define QSRR_GEOMETRY_RESTRAINTS_H

#include <array>
#include <vector>

#include "geometry/model.h"

namespace qsrr {

// What the ring atoms of a ring system should look like. Atoms are numbered by their place in
// `atoms`.
struct Restraints {
  struct Distance {
    int a, b;
    double length, weight;
  };
  // The ends of a torsion in a large ring, which is best either gauche or anti.
  struct Choice {
    int a, b;
    double gauche, anti, chance_of_anti;
  };
  // The triple product of the vectors from the first atom to the other three.
  struct Volume {
    std::array<int, 4> atoms;
    double lower, upper, weight;
  };

  std::vector<int> atoms;
  std::vector<Distance> local;   // from bonds, angles and torsions of known size
  std::vector<Distance> remote;  // the others, at the lengths of an outstretched molecule
  std::vector<Volume> volumes;   // from chirality and flat bonds
  std::vector<Choice> choices;
  std::vector<std::array<int, 6>> chairs;  // rings that are free to be either chair
  bool flat = true;                        // the restraints leave the system only one shape
};

// Asks for a volume of the given sign, and about the size that tetrahedral atoms span.
inline Restraints::Volume signed_volume(const std::array<int, 4>& atoms, bool positive,
                                        double weight) {
  return {atoms, positive ? 2.0 : -100.0, positive ? 100.0 : -2.0, weight};
}

Restraints make_restraints(const Model& system);

}  // namespace qsrr

#endif
