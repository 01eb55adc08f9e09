#include "geometry/restraints.h"

#include <cmath>

#include "core/random.h"
#include "geometry/uff.h"
#include "geometry/vector3.h"

namespace qsrr {
namespace {

constexpr double kBondWeight = 4.0;
constexpr double kAngleWeight = 2.0;
constexpr double kTorsionWeight = 1.0;
constexpr double kMarkedWeight = 20.0;
constexpr double kChairTorsion = 58.0;
// From this size a ring has room for a trans amide, ester or double bond.
constexpr int kLargeRing = 10;
// In a large system each atom is tied to a sample of about this many distant ones.
constexpr double kRemoteSample = 60.0;

class RestraintMaker {
 public:
  explicit RestraintMaker(const Model& system)
      : model_(system),
        graph_(system.graph),
        place_(system.size()),
        ring_neighbors_(system.size()) {
    for (int atom = 0; atom < system.size(); ++atom) {
      if (!graph_.atoms[atom].in_ring) continue;
      place_[atom] = static_cast<int>(result_.atoms.size());
      result_.atoms.push_back(atom);
      for (const Neighbor& neighbor : graph_.neighbors(atom)) {
        if (graph_.bonds[neighbor.bond].in_ring) ring_neighbors_[atom].push_back(neighbor);
      }
    }
  }

  Restraints make() {
    for (int b = 0; b < graph_.bond_count(); ++b) {
      if (!graph_.bonds[b].in_ring) continue;
      tie(graph_.bonds[b].begin, graph_.bonds[b].end, model_.lengths[b], kBondWeight);
      add_torsions(b);
    }
    for (const int atom : result_.atoms) {
      add_angles(atom);
      add_chirality(atom);
      add_remote(atom);
    }
    for (int ring = 0; ring < static_cast<int>(graph_.rings.size()); ++ring) add_chair(ring);
    return result_;
  }

 private:
  void tie(int a, int b, double length, double weight) {
    result_.local.push_back({place_[a], place_[b], length, weight});
  }

  // Small rings force their own angles on any atom.
  double angle(int a, int centre, int b) const {
    const int ring = model_.shared_ring(centre, a, b);
    const int size = ring < 0 ? kLargeRing : graph_.rings[ring].size();
    return size <= 4 ? kPi - 2.0 * kPi / size : natural_angle(model_, a, centre, b);
  }

  void tie_angle(const Neighbor& a, int centre, const Neighbor& b, double weight) {
    const double r1 = model_.lengths[a.bond];
    const double r2 = model_.lengths[b.bond];
    const double cosine = std::cos(angle(a.atom, centre, b.atom));
    tie(a.atom, b.atom, std::sqrt(r1 * r1 + r2 * r2 - 2.0 * r1 * r2 * cosine), weight);
  }

  void add_angles(int centre) {
    const std::vector<Neighbor>& around = ring_neighbors_[centre];
    for (std::size_t i = 0; i < around.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) tie_angle(around[i], centre, around[j], kAngleWeight);
    }
  }

  // With two ring neighbours, placing the substituents settles the chirality instead.
  void add_chirality(int centre) {
    const Chirality mark = graph_.atoms[centre].chirality;
    const std::vector<Neighbor>& around = ring_neighbors_[centre];
    if (mark == Chirality::none || around.size() < 3) return;
    int omitted = 0;
    while (omitted < 3 && graph_.neighbors(centre)[omitted].atom == around[omitted].atom) ++omitted;
    const bool positive = (mark == Chirality::anticlockwise) == (omitted % 2 == 1);
    result_.volumes.push_back(signed_volume(
        {place_[centre], place_[around[0].atom], place_[around[1].atom], place_[around[2].atom]},
        positive, 1.0));
  }

  // The distance across the torsion about bond b when it has this cosine.
  double span(const Neighbor& near, int b, const Neighbor& far, double cosine) const {
    const Bond& bond = graph_.bonds[b];
    const double first = angle(near.atom, bond.begin, bond.end);
    const double second = angle(bond.begin, bond.end, far.atom);
    const double r1 = model_.lengths[near.bond];
    const double r2 = model_.lengths[far.bond];
    const double along = model_.lengths[b] - r1 * std::cos(first) - r2 * std::cos(second);
    const double h1 = r1 * std::sin(first);
    const double h2 = r2 * std::sin(second);
    return std::sqrt(along * along + h1 * h1 + h2 * h2 - 2.0 * h1 * h2 * cosine);
  }

  // +1 if a bond is flat with its ring's atoms cis, -1 if trans, 0 if it is free to twist.
  int side_in_ring(int b, int ring_size) const {
    const Bond& bond = graph_.bonds[b];
    if (model_.shape(bond.begin) != Shape::trigonal || model_.shape(bond.end) != Shape::trigonal) {
      return 0;
    }
    if (ring_size >= kLargeRing) return is_acyl_bond(graph_, bond) ? -1 : 0;
    return ring_size <= 6 || model_.orders[b] > 1.0 ? 1 : 0;
  }

  bool is_chair(const Ring& ring) const {
    if (ring.size() != 6) return false;
    int flat_bonds = 0;
    for (const int b : ring.bonds) flat_bonds += side_in_ring(b, ring.size());
    return flat_bonds == 0;
  }

  // A bridge, which runs along two bonds in a row, may force a boat.
  void add_chair(int r) {
    const Ring& ring = graph_.rings[r];
    if (!is_chair(ring)) return;
    std::array<int, 6> chair{};
    for (int k = 0; k < 6; ++k) {
      chair[k] = place_[ring.atoms[k]];
      for (const int other : model_.rings_at[ring.atoms[k]]) {
        const bool bridged = model_.ring_has(other, ring.atoms[(k + 1) % 6]) &&
                             model_.ring_has(other, ring.atoms[(k + 2) % 6]);
        if (other != r && bridged && graph_.rings[other].size() <= 7) return;
      }
    }
    result_.chairs.push_back(chair);
  }

  // A marked bond must hold against the pull of a ring that is too small for it.
  void add_flat_torsion(const Neighbor& near, int b, const Neighbor& far, int side) {
    const Bond& bond = graph_.bonds[b];
    const bool marked = bond.stereo != BondStereo::none;
    tie(near.atom, far.atom, span(near, b, far, side), marked ? kMarkedWeight : kTorsionWeight);
    if (marked) {
      tie(bond.begin, bond.end, model_.lengths[b], kMarkedWeight);
      tie_angle(near, bond.begin, {bond.end, b}, kMarkedWeight);
      tie_angle(far, bond.end, {bond.begin, b}, kMarkedWeight);
    }
    result_.volumes.push_back(
        {{place_[bond.begin], place_[near.atom], place_[bond.end], place_[far.atom]},
         0.0,
         0.0,
         0.1});
  }

  void add_free_torsion(const Neighbor& near, int b, const Neighbor& far, int smallest_ring) {
    const int around = model_.shared_ring(near.atom, graph_.bonds[b].begin, far.atom);
    if (around < 0) return;
    const Ring& ring = graph_.rings[around];
    if (is_chair(ring)) {
      tie(near.atom, far.atom, span(near, b, far, std::cos(radians(kChairTorsion))),
          kTorsionWeight);
    } else if (smallest_ring > 7 && model_.orders[b] == 1.0) {
      result_.choices.push_back({place_[near.atom], place_[far.atom], span(near, b, far, 0.5),
                                 span(near, b, far, -1.0), 1.0 - 8.0 / ring.size()});
    }
  }

  void add_torsions(int b) {
    const Bond& bond = graph_.bonds[b];
    const int ring = model_.shared_ring(bond.begin, bond.end, bond.end);
    const int size = graph_.rings[ring].size();
    const int ring_side = side_in_ring(b, size);
    if (size > 3 && (ring_side == 0 || size > 7)) result_.flat = false;
    for (const Neighbor& near : ring_neighbors_[bond.begin]) {
      for (const Neighbor& far : ring_neighbors_[bond.end]) {
        if (near.bond == b || far.bond == b || near.atom == far.atom) continue;
        const bool alike = model_.ring_has(ring, near.atom) == model_.ring_has(ring, far.atom);
        int side = marked_side(graph_, bond, near.atom, far.atom);
        if (side == 0) side = alike ? ring_side : -ring_side;
        if (side != 0) {
          add_flat_torsion(near, b, far, side);
        } else {
          add_free_torsion(near, b, far, size);
        }
      }
    }
  }

  void add_remote(int origin) {
    Random random(0, place_[origin]);
    const double share = kRemoteSample / static_cast<double>(result_.atoms.size());
    std::vector<int> steps(model_.size(), -1);
    std::vector<int> queue{origin};
    steps[origin] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const int atom = queue[next];
      const int apart = steps[atom];
      if (atom < origin && apart >= 3 && (apart <= 8 || random.uniform() < share)) {
        const double sampling = apart <= 8 || share > 1.0 ? 1.0 : share;
        result_.remote.push_back(
            {place_[origin], place_[atom], 1.2 * apart, 0.5 / (apart * apart * sampling)});
      }
      for (const Neighbor& neighbor : ring_neighbors_[atom]) {
        if (steps[neighbor.atom] >= 0) continue;
        steps[neighbor.atom] = apart + 1;
        queue.push_back(neighbor.atom);
      }
    }
  }

  const Model& model_;
  const Molecule& graph_;
  std::vector<int> place_;
  std::vector<std::vector<Neighbor>> ring_neighbors_;
  Restraints result_;
};

}  // namespace

Restraints make_restraints(const Model& system) { return RestraintMaker(system).make(); }

}  // namespace qsrr
