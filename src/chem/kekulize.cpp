#include "chem/kekulize.h"

#include <numeric>

namespace qsrr {
namespace {

// A perfect matching by Edmonds' (1965) algorithm. Odd rings make its blossoms necessary.
class Matching {
 public:
  Matching(const Molecule& molecule, const std::vector<char>& needy,
           const std::vector<char>& usable)
      : molecule_(molecule), needy_(needy), usable_(usable), mate_(needy.size(), -1) {}

  int mate(int atom) const { return mate_[atom]; }

  void pair_greedily(int atom) {
    for (const Neighbor& step : molecule_.neighbors(atom)) {
      if (!can_take(step) || mate_[step.atom] >= 0) continue;
      mate_[atom] = step.atom;
      mate_[step.atom] = atom;
      return;
    }
  }

  // Finds a mate for `root` along an alternating path, if there is one.
  bool augment(int root) {
    parent_.assign(mate_.size(), -1);
    queued_.assign(mate_.size(), false);
    base_.resize(mate_.size());
    std::iota(base_.begin(), base_.end(), 0);
    queue_.clear();
    enqueue(root);
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      const int atom = queue_[next];
      for (const Neighbor& step : molecule_.neighbors(atom)) {
        const int to = step.atom;
        if (!can_take(step) || base_[atom] == base_[to] || mate_[atom] == to) continue;
        if (to == root || (mate_[to] >= 0 && parent_[mate_[to]] >= 0)) {
          contract_blossom(atom, to);
        } else if (parent_[to] < 0) {
          parent_[to] = atom;
          if (mate_[to] < 0) {
            flip_path(to);
            return true;
          }
          enqueue(mate_[to]);
        }
      }
    }
    return false;
  }

 private:
  bool can_take(const Neighbor& step) const { return usable_[step.bond] && needy_[step.atom]; }

  void enqueue(int atom) {
    if (!queued_[atom]) queue_.push_back(atom);
    queued_[atom] = true;
  }

  void flip_path(int atom) {
    while (atom >= 0) {
      const int previous = parent_[atom];
      const int freed = mate_[previous];
      mate_[atom] = previous;
      mate_[previous] = atom;
      atom = freed;
    }
  }

  int common_base(int a, int b) const {
    std::vector<char> above_a(mate_.size(), false);
    for (a = base_[a]; mate_[a] >= 0; a = base_[parent_[mate_[a]]]) above_a[a] = true;
    above_a[a] = true;
    b = base_[b];
    while (!above_a[b]) b = base_[parent_[mate_[b]]];
    return b;
  }

  void contract_blossom(int a, int b) {
    const int stem = common_base(a, b);
    std::vector<char> inside(mate_.size(), false);
    const auto walk_to_stem = [&](int atom, int child) {
      while (base_[atom] != stem) {
        inside[base_[atom]] = inside[base_[mate_[atom]]] = true;
        parent_[atom] = child;
        child = mate_[atom];
        atom = parent_[child];
      }
    };
    walk_to_stem(a, b);
    walk_to_stem(b, a);
    for (int atom = 0; atom < molecule_.atom_count(); ++atom) {
      if (!inside[base_[atom]]) continue;
      base_[atom] = stem;
      enqueue(atom);
    }
  }

  const Molecule& molecule_;
  const std::vector<char>& needy_;
  const std::vector<char>& usable_;
  std::vector<int> mate_, parent_, base_, queue_;
  std::vector<char> queued_;
};

}  // namespace

int kekulize(Molecule& molecule, const std::vector<char>& needy, const std::vector<char>& usable) {
  Matching matching(molecule, needy, usable);
  for (int i = 0; i < molecule.atom_count(); ++i) {
    if (needy[i] && matching.mate(i) < 0) matching.pair_greedily(i);
  }
  for (int i = 0; i < molecule.atom_count(); ++i) {
    if (needy[i] && matching.mate(i) < 0 && !matching.augment(i)) return i;
  }
  for (int b = 0; b < molecule.bond_count(); ++b) {
    Bond& bond = molecule.bonds[b];
    if (usable[b]) bond.order = matching.mate(bond.begin) == bond.end ? 2 : 1;
  }
  return -1;
}

}  // namespace qsrr
