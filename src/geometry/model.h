#ifndef QSRR_GEOMETRY_MODEL_H
#define QSRR_GEOMETRY_MODEL_H

#include <functional>
#include <vector>

#include "chem/molecule.h"
#include "geometry/atom_types.h"

namespace qsrr {

// One point for each atom of a Model; kUnplaced where there is none yet.
using Positions = std::vector<Point>;

// Called often during long work, so that it can throw on an interrupt. May be empty.
using Checkpoint = std::function<void()>;

// A molecule as geometry sees it: hydrogens are atoms, numbered as Molecule::coordinates numbers
// them, and every atom and bond is typed.
struct Model {
  Molecule graph;
  std::vector<AtomType> types;
  std::vector<double> orders;   // resonant_order() of each bond
  std::vector<double> lengths;  // the natural length of each bond
  // For each arm, how much room the group at its tip takes: 0.1 for hydrogen, 0.5 for methyl,
  // about 1 for a long chain, and more when it is branched.
  std::vector<double> bulks;
  std::vector<std::vector<int>> rings_at;  // each atom's rings, smallest first

  int size() const { return graph.atom_count(); }
  Shape shape(int atom) const { return types[atom].shape; }
  // An arm is a bond seen from one of its ends. Bond b has arms 2b, from its begin, and 2b + 1.
  int arm(int from, int bond) const { return 2 * bond + (graph.bonds[bond].begin == from ? 0 : 1); }
  double bulk(int from, int bond) const { return bulks[arm(from, bond)]; }
  bool ring_has(int ring, int atom) const;
  // The smallest ring that has all three atoms, which need not differ, or -1.
  int shared_ring(int a, int b, int c) const;
};

// `molecule` is connected and standardized. Throws Error if the force field does not cover it.
Model make_model(const Molecule& molecule);

// Rings that share atoms, with the first atom of each substituent, as a model of their own in
// which only the ring atoms are `in_ring`.
struct RingSystem {
  Model model;
  std::vector<int> atoms;  // ascending: the index of each of its atoms in the whole
};

// The ring system to which a ring atom belongs.
RingSystem extract_ring_system(const Model& whole, int atom);

// +1 if the double bond's stereo mark puts `near` (on its begin) and `far` (on its end) on one
// side, -1 if on opposite sides, and 0 if it has no mark.
int marked_side(const Molecule& graph, const Bond& bond, int near, int far);

}  // namespace qsrr

#endif
