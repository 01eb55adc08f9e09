#include "geometry/soundness.h"

#include <algorithm>
#include <cmath>

#include "chem/elements.h"
#include "geometry/contacts.h"
#include "geometry/placement.h"
#include "geometry/vector3.h"

namespace qsrr {
namespace {

constexpr double kBondTolerance = 0.25;  // as a fraction of the natural length
// A larger ring has room for a chain, and no surface that its atoms would define.
constexpr int kLargestTightRing = 12;

bool bonds_are_intact(const Model& model, const Positions& positions) {
  for (int b = 0; b < model.graph.bond_count(); ++b) {
    const Bond& bond = model.graph.bonds[b];
    const double ratio = distance(positions[bond.begin], positions[bond.end]) / model.lengths[b];
    if (!(std::abs(ratio - 1.0) < kBondTolerance)) return false;
  }
  return true;
}

// Atoms two bonds apart are no business of the van der Waals terms, but must not close a ring.
bool has_new_bond(const Model& model, int centre, const Positions& positions) {
  if (model.graph.atoms[centre].element == element::H) return false;  // a bridge, as in diborane
  for (const Neighbor& a : model.graph.neighbors(centre)) {
    for (const Neighbor& b : model.graph.neighbors(centre)) {
      if (b.atom >= a.atom) break;
      const double bonded = 1.05 * (model.types[a.atom].radius + model.types[b.atom].radius);
      if (distance(positions[a.atom], positions[b.atom]) < bonded &&
          model.graph.bond_between(a.atom, b.atom) < 0) {
        return true;
      }
    }
  }
  return false;
}

bool obeys_stereo(const Molecule& graph, const Bond& bond, const Positions& positions) {
  if (bond.stereo == BondStereo::none) return true;
  for (const Neighbor& near : graph.neighbors(bond.begin)) {
    for (const Neighbor& far : graph.neighbors(bond.end)) {
      if (near.atom == bond.end || far.atom == bond.begin) continue;
      const double cosine = dihedral_cosine(positions[near.atom], positions[bond.begin],
                                            positions[bond.end], positions[far.atom]);
      if (cosine * marked_side(graph, bond, near.atom, far.atom) <= 0.0) return false;
    }
  }
  return true;
}

// The segment from p to q passes through the triangle when its ends are on opposite sides and
// it runs the same way round all three edges.
bool pierces(const Point& p, const Point& q, const Point& a, const Point& b, const Point& c) {
  const Point normal = cross(b - a, c - a);
  if (dot(p - a, normal) * dot(q - a, normal) >= 0.0) return false;
  const auto turns_left = [&](const Point& from, const Point& to) {
    return dot(q - p, cross(from - p, to - p)) > 0.0;
  };
  return turns_left(a, b) == turns_left(b, c) && turns_left(b, c) == turns_left(c, a);
}

bool is_threaded(const Model& model, int r, const Positions& positions) {
  const Ring& ring = model.graph.rings[r];
  Point centre{};
  for (const int atom : ring.atoms) centre += (1.0 / ring.size()) * positions[atom];
  double radius = 0.0;
  for (const int atom : ring.atoms) radius = std::max(radius, distance(positions[atom], centre));
  for (const Bond& bond : model.graph.bonds) {
    const Point& p = positions[bond.begin];
    const Point& q = positions[bond.end];
    const Point offset = 0.5 * (p + q) - centre;
    if (dot(offset, offset) > (radius + 1.0) * (radius + 1.0)) continue;
    if (model.ring_has(r, bond.begin) || model.ring_has(r, bond.end)) continue;
    int crossings = 0;
    for (int k = 0; k < ring.size(); ++k) {
      const Point& next = positions[ring.atoms[(k + 1) % ring.size()]];
      crossings += pierces(p, q, centre, positions[ring.atoms[k]], next) ? 1 : 0;
    }
    if (crossings % 2 == 1) return true;
  }
  return false;
}

}  // namespace

const char* find_flaw(const Model& model, const Positions& positions) {
  const Molecule& graph = model.graph;
  if (!bonds_are_intact(model, positions)) return "a bond is broken or squeezed";
  for (int atom = 0; atom < model.size(); ++atom) {
    if (has_new_bond(model, atom, positions)) return "a new bond has formed";
    if (!obeys_chirality(graph, atom, positions)) return "a stereocentre is inverted";
  }
  for (const Bond& bond : graph.bonds) {
    if (!obeys_stereo(graph, bond, positions)) return "a double bond has the other configuration";
  }
  if (Contacts(model, positions).any_clash(positions)) return "atoms clash";
  for (int r = 0; r < static_cast<int>(graph.rings.size()); ++r) {
    if (graph.rings[r].size() <= kLargestTightRing && is_threaded(model, r, positions)) {
      return "a bond passes through a ring";
    }
  }
  return nullptr;
}

}  // namespace qsrr
