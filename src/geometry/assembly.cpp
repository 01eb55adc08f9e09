#include "geometry/assembly.h"

#include <algorithm>
#include <utility>

#include "geometry/placement.h"
#include "geometry/rings.h"
#include "geometry/vector3.h"

namespace qsrr {
namespace {

constexpr int kNoParent = -1;

class Assembler {
 public:
  Assembler(const Model& model, int attempt, const Checkpoint& checkpoint)
      : model_(model), attempt_(attempt), checkpoint_(checkpoint), owned_(model.size(), false) {}

  Assembly run() {
    result_.positions.assign(model_.size(), kUnplaced);
    result_.positions[0] = {};
    if (!grow(0, kNoParent)) result_.positions.clear();
    return std::move(result_);
  }

 private:
  // Places the ring system of `atom` and its substituents' first atoms, in line with the bond
  // from `parent`. Returns the ring atoms, or nothing if they have no sound shape.
  std::vector<int> attach_rings(int atom, int parent) {
    const RingSystem system = extract_ring_system(model_, atom);
    const Positions shape = shape_ring_system(system.model, attempt_, checkpoint_);
    if (shape.empty()) return {};
    const auto in_shape = [&](int i) {
      return shape[std::lower_bound(system.atoms.begin(), system.atoms.end(), i) -
                   system.atoms.begin()];
    };
    Positions& positions = result_.positions;
    const int behind = parent == kNoParent ? atom : parent;
    const Point pivot = in_shape(atom);
    const Point origin = positions[atom];
    const Frame from(in_shape(behind) - pivot, {});
    const Frame to(positions[behind] - origin, {});
    std::vector<int> ring_atoms;
    for (int i = 0; i < system.model.size(); ++i) {
      if (system.atoms[i] == parent) continue;
      positions[system.atoms[i]] = origin + to.to_global(from.to_local(shape[i] - pivot));
      if (system.model.graph.atoms[i].in_ring) ring_atoms.push_back(system.atoms[i]);
    }
    return ring_atoms;
  }

  // Builds everything beyond `atom`, which is placed, as is `parent`.
  bool grow(int atom, int parent) {
    std::vector<int> piece{atom};
    if (model_.graph.atoms[atom].in_ring) {
      piece = attach_rings(atom, parent);
    } else {
      place_neighbors(model_, atom, result_.positions);
    }
    for (const int member : piece) {
      owned_[member] = true;
      result_.order.push_back(member);
    }
    for (const int member : piece) {
      for (const Neighbor& neighbor : model_.graph.neighbors(member)) {
        if (!owned_[neighbor.atom] && !branch(member, neighbor)) return false;
      }
    }
    return !piece.empty();
  }

  bool branch(int atom, const Neighbor& towards) {
    const int first = static_cast<int>(result_.order.size());
    if (!grow(towards.atom, atom)) return false;
    if (model_.graph.degree(towards.atom) == 1) return true;
    // A straight run is one rotor, kept at its far end and seen from there.
    const Torsion torsion = make_torsion(model_, towards.atom, {atom, towards.bond});
    if (model_.shape(towards.atom) != Shape::linear && torsion.far.count > 0) {
      result_.rotors.push_back({torsion, first, static_cast<int>(result_.order.size())});
    }
    return true;
  }

  const Model& model_;
  int attempt_;
  const Checkpoint& checkpoint_;
  std::vector<bool> owned_;
  Assembly result_;
};

}  // namespace

Assembly assemble(const Model& model, int attempt, const Checkpoint& checkpoint) {
  return Assembler(model, attempt, checkpoint).run();
}

}  // namespace qsrr
