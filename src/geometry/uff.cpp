#include "geometry/uff.h"

#include <algorithm>
#include <cmath>

#include "chem/elements.h"
#include "geometry/vector3.h"

namespace qsrr {
namespace {

constexpr double kForceScale = 664.12;

// The angle of the regular polygon if the three atoms lie in a ring of up to five, else 0.
double small_ring_angle(const Model& model, int a, int centre, int b) {
  const int ring = model.shared_ring(centre, a, b);
  const int size = ring < 0 ? 0 : model.graph.rings[ring].size();
  return size > 0 && size <= 5 ? kPi - 2.0 * kPi / size : 0.0;
}

Bend make_bend(const Model& model, int centre, const Neighbor& a, const Neighbor& b) {
  const double r1 = model.lengths[a.bond];
  const double r2 = model.lengths[b.bond];
  const double cosine = std::cos(natural_angle(model, a.atom, centre, b.atom));
  const double sine2 = 1.0 - cosine * cosine;
  const double span2 = r1 * r1 + r2 * r2 - 2.0 * r1 * r2 * cosine;
  const double force = kForceScale * model.types[a.atom].charge * model.types[b.atom].charge *
                       (3.0 * r1 * r2 * sine2 - span2 * cosine) /
                       (span2 * span2 * std::sqrt(span2));
  Bend bend{model.arm(centre, a.bond), model.arm(centre, b.bond), 0.0, 0.0, 0.0};
  if (model.shape(centre) == Shape::linear) {
    bend.linear = force;
  } else if (model.shape(centre) == Shape::hypervalent) {
    // UFF has no such types. Under (1 + cos)^3 the bonds spread into a bipyramid or octahedron.
    bend.cubic = force / 6.0;
    bend.linear = bend.quadratic = 3.0 * bend.cubic;
  } else {
    // The paper's three-term Fourier series, which is this square in the cosine.
    bend.quadratic = force / (2.0 * sine2);
    bend.linear = -2.0 * cosine * bend.quadratic;
  }
  return bend;
}

Inversion make_inversion(const Model& model, int centre) {
  Inversion inversion{{}, 6.0 / 3.0};
  for (int k = 0; k < 3; ++k) {
    const Neighbor& neighbor = model.graph.neighbors(centre)[k];
    inversion.arms[k] = model.arm(centre, neighbor.bond);
    if (model.graph.atoms[centre].element == element::C &&
        model.graph.atoms[neighbor.atom].element == element::O &&
        model.graph.degree(neighbor.atom) == 1 && model.orders[neighbor.bond] > 1.0) {
      inversion.stiffness = 50.0 / 3.0;
    }
  }
  return inversion;
}

AxisEnd make_end(const Model& model, int atom, int axis_bond) {
  AxisEnd end;
  end.atom = atom;
  for (const Neighbor& neighbor : model.graph.neighbors(atom)) {
    if (neighbor.bond == axis_bond) continue;
    end.arms[end.count] = model.arm(atom, neighbor.bond);
    end.spokes[end.count++] = neighbor;
  }
  return end;
}

double pi_barrier(const Model& model, const Torsion& torsion, double order) {
  const auto constant = [&](int atom) {
    return element_period(model.graph.atoms[atom].element) <= 2 ? 2.0 : 1.25;
  };
  return 5.0 * std::sqrt(constant(torsion.near.atom) * constant(torsion.far.atom)) *
         (1.0 + 4.18 * std::log(order));
}

// The barrier of a divalent oxygen or sulfur, which prefers a right angle; 0 for other atoms.
double chalcogen_barrier(const Model& model, const AxisEnd& end) {
  const int z = model.graph.atoms[end.atom].element;
  if (end.count != 1) return 0.0;
  return z == element::O ? 2.0 : z == element::S ? 6.8 : 0.0;
}

// A flat end against a tetrahedral one. As in propene, a spoke is staggered when the other one
// carries the pi system; on an aromatic ring both are, and their threefold terms cancel.
TorsionProfile mixed_profile(const Model& model, const AxisEnd& flat, int spoke) {
  const Neighbor& own = flat.spokes[spoke];
  const Neighbor& other = flat.spokes[flat.count == 1 ? spoke : 1 - spoke];
  const bool staggered = model.shape(other.atom) == Shape::trigonal &&
                         model.orders[other.bond] >= model.orders[own.bond];
  return staggered ? TorsionProfile{0.0, 1.0, 0.0} : TorsionProfile{0.0, 0.0, -0.5};
}

// A barrier V with n minima is V/2 cos(n phi), signed to put the minima in place.
TorsionProfile bond_profile(const Model& model, const Torsion& torsion, int i, int j) {
  const bool near_flat = model.shape(torsion.near.atom) == Shape::trigonal;
  const bool far_flat = model.shape(torsion.far.atom) == Shape::trigonal;
  const double order = model.orders[torsion.axis / 2];
  if (near_flat && far_flat) return {-0.5 * pi_barrier(model, torsion, order)};
  if (near_flat || far_flat) {
    if (chalcogen_barrier(model, near_flat ? torsion.far : torsion.near) > 0.0) {
      return {0.5 * pi_barrier(model, torsion, order)};
    }
    return near_flat ? mixed_profile(model, torsion.near, i) : mixed_profile(model, torsion.far, j);
  }
  const double skew =
      chalcogen_barrier(model, torsion.near) * chalcogen_barrier(model, torsion.far);
  if (skew > 0.0) return {0.5 * std::sqrt(skew)};
  return {0.0, 0.5 * std::sqrt(model.types[torsion.near.atom].barrier *
                               model.types[torsion.far.atom].barrier)};
}

bool can_twist(const Model& model, const AxisEnd& end) {
  const Shape shape = model.shape(end.atom);
  return end.count > 0 && (shape == Shape::trigonal || shape == Shape::tetrahedral);
}

}  // namespace

// UFF asks for 120 degrees at a flat atom even in a small ring, which folds the substituent out
// of the plane. Here such a ring takes its polygon's angle and the other angles share the rest.
double natural_angle(const Model& model, int a, int centre, int b) {
  const double typical = radians(model.types[centre].angle);
  const NeighborRange around = model.graph.neighbors(centre);
  if (model.shape(centre) != Shape::trigonal || around.size() != 3) return typical;
  if (const double own = small_ring_angle(model, a, centre, b); own > 0.0) return own;
  double rest = 2.0 * kPi;
  int open = 0;
  for (int k = 0; k < 3; ++k) {
    const double angle = small_ring_angle(model, around[k].atom, centre, around[(k + 1) % 3].atom);
    rest -= angle;
    open += angle > 0.0 ? 0 : 1;
  }
  return std::min(rest / open, radians(150.0));
}

Torsion make_torsion(const Model& model, int atom, const Neighbor& towards) {
  Torsion torsion;
  torsion.axis = model.arm(atom, towards.bond);
  torsion.near = make_end(model, atom, towards.bond);
  torsion.far = make_end(model, towards.atom, towards.bond);
  int bonds = 1;
  while (model.shape(torsion.far.atom) == Shape::linear && torsion.far.count == 1 &&
         torsion.far.atom != atom) {
    torsion.far = make_end(model, torsion.far.spokes[0].atom, torsion.far.spokes[0].bond);
    ++bonds;
  }
  const bool cumulene = bonds > 1 && model.graph.bonds[towards.bond].order == 2;
  torsion.has_energy =
      (bonds == 1 || cumulene) && can_twist(model, torsion.near) && can_twist(model, torsion.far);
  if (!torsion.has_energy) return torsion;
  // The barrier belongs to the bond, and is shared among its torsions.
  const double share = 1.0 / (torsion.near.count * torsion.far.count);
  for (int i = 0; i < torsion.near.count; ++i) {
    for (int j = 0; j < torsion.far.count; ++j) {
      const TorsionProfile whole =
          cumulene ? TorsionProfile{(bonds % 2 == 0 ? 0.5 : -0.5) * pi_barrier(model, torsion, 2.0)}
                   : bond_profile(model, torsion, i, j);
      torsion.profiles[i][j] = {share * whole.two, share * whole.three, share * whole.six};
    }
  }
  return torsion;
}

BondedTerms make_bonded_terms(const Model& model) {
  const Molecule& graph = model.graph;
  BondedTerms terms;
  for (int b = 0; b < graph.bond_count(); ++b) {
    const Bond& bond = graph.bonds[b];
    const double r = model.lengths[b];
    const double charges = model.types[bond.begin].charge * model.types[bond.end].charge;
    terms.stretches.push_back({bond.begin, bond.end, r, 0.5 * kForceScale * charges / (r * r * r)});
  }
  for (int atom = 0; atom < model.size(); ++atom) {
    const NeighborRange around = graph.neighbors(atom);
    if (around.size() < 2) continue;
    for (int i = 0; i < around.size(); ++i) {
      for (int j = 0; j < i; ++j)
        terms.bends.push_back(make_bend(model, atom, around[j], around[i]));
      if (graph.degree(around[i].atom) < 2) continue;
      const Torsion torsion = make_torsion(model, atom, around[i]);
      if (torsion.has_energy && atom < torsion.far.atom) terms.torsions.push_back(torsion);
    }
    if (around.size() == 3 && model.shape(atom) == Shape::trigonal) {
      terms.inversions.push_back(make_inversion(model, atom));
    }
  }
  return terms;
}

}  // namespace qsrr
