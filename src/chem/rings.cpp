#include "chem/rings.h"

#include <algorithm>
#include <cstdint>

namespace qsrr {
namespace {

// An atom's place in a breadth-first tree.
struct TreeNode {
  int depth = -1;  // -1 until reached
  int bond = -1;   // to the parent
  int branch = 0;  // the root's child from which it descends
};

// Grows a tree from `root` along the steps that `allowed` accepts; `reached` lists its atoms.
template <typename Allowed>
void grow_tree(const Molecule& molecule, int root, TreeNode* tree, std::vector<int>& reached,
               const Allowed& allowed) {
  reached.assign(1, root);
  tree[root] = {0, -1, root};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const int atom = reached[next];
    for (const Neighbor& step : molecule.neighbors(atom)) {
      if (tree[step.atom].depth >= 0 || !allowed(atom, step)) continue;
      tree[step.atom] = {tree[atom].depth + 1, step.bond,
                         atom == root ? step.atom : tree[atom].branch};
      reached.push_back(step.atom);
    }
  }
}

// Two paths from a root and the bond that joins their ends (Horton 1987).
struct Candidate {
  int size;
  int root;
  int bond;
};

Ring trace_ring(const Molecule& molecule, const Candidate& candidate, const TreeNode* tree) {
  Ring ring;
  ring.atoms.reserve(candidate.size);
  ring.bonds.reserve(candidate.size);
  const Bond& closing = molecule.bonds[candidate.bond];
  const auto climb = [&](int atom) {
    for (; atom != candidate.root; atom = molecule.bonds[tree[atom].bond].other(atom)) {
      ring.atoms.push_back(atom);
      ring.bonds.push_back(tree[atom].bond);
    }
  };
  climb(closing.begin);
  ring.atoms.push_back(candidate.root);
  std::reverse(ring.atoms.begin(), ring.atoms.end());
  std::reverse(ring.bonds.begin(), ring.bonds.end());
  ring.bonds.push_back(candidate.bond);
  climb(closing.end);
  return ring;
}

// Gaussian elimination over GF(2) on sets of bonds.
class CycleSpace {
 public:
  explicit CycleSpace(int bonds) : words_((bonds + 63) / 64), row_with_pivot_(bonds, -1) {}

  // Adds the ring unless it is a sum of those added before.
  bool add(const Ring& ring) {
    const int row = static_cast<int>(rows_.size());
    rows_.resize(row + words_, 0);
    for (const int bond : ring.bonds) rows_[row + bond / 64] |= std::uint64_t{1} << (bond % 64);
    for (int word = 0; word < words_; ++word) {
      while (rows_[row + word] != 0) {
        int& known = row_with_pivot_[64 * word + __builtin_ctzll(rows_[row + word])];
        if (known < 0) {
          known = row;
          return true;
        }
        for (int w = word; w < words_; ++w) rows_[row + w] ^= rows_[known + w];
      }
    }
    rows_.resize(row);
    return false;
  }

 private:
  int words_;
  std::vector<int> row_with_pivot_;
  std::vector<std::uint64_t> rows_;
};

}  // namespace

int mark_ring_members(Molecule& molecule) {
  std::vector<TreeNode> tree(molecule.atoms.size());
  std::vector<int> reached;
  reached.reserve(molecule.atoms.size());
  for (int i = 0; i < molecule.atom_count(); ++i) {
    molecule.atoms[i].in_ring = false;
    if (tree[i].depth >= 0) continue;
    grow_tree(molecule, i, tree.data(), reached, [](int, const Neighbor&) { return true; });
  }
  for (Bond& bond : molecule.bonds) bond.in_ring = false;
  const auto mark = [&](Bond& bond) {
    bond.in_ring = molecule.atoms[bond.begin].in_ring = molecule.atoms[bond.end].in_ring = true;
  };
  int rings = 0;
  for (int b = 0; b < molecule.bond_count(); ++b) {
    int low = molecule.bonds[b].begin;
    int high = molecule.bonds[b].end;
    if (tree[low].bond == b || tree[high].bond == b) continue;
    ++rings;
    mark(molecule.bonds[b]);
    while (low != high) {
      if (tree[low].depth < tree[high].depth) std::swap(low, high);
      Bond& step = molecule.bonds[tree[low].bond];
      mark(step);
      low = step.other(low);
    }
  }
  return rings;
}

void perceive_rings(Molecule& molecule) {
  const std::size_t wanted = mark_ring_members(molecule);
  molecule.rings.clear();
  if (wanted == 0) return;

  // Every ring is found from its lowest atom, so a tree need not visit lower ones.
  const std::size_t n = molecule.atoms.size();
  std::vector<TreeNode> trees(n * n);
  std::vector<Candidate> candidates;
  std::vector<int> reached;
  for (int root = 0; root < molecule.atom_count(); ++root) {
    TreeNode* tree = &trees[root * n];
    const auto allowed = [&](int, const Neighbor& step) {
      return step.atom > root && molecule.bonds[step.bond].in_ring;
    };
    grow_tree(molecule, root, tree, reached, allowed);
    for (const int atom : reached) {
      for (const Neighbor& step : molecule.neighbors(atom)) {
        if (atom == root || step.atom < atom || !allowed(atom, step)) continue;
        if (tree[atom].branch == tree[step.atom].branch) continue;
        candidates.push_back({tree[atom].depth + tree[step.atom].depth + 1, root, step.bond});
      }
    }
  }
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](const Candidate& a, const Candidate& b) { return a.size < b.size; });

  CycleSpace space(molecule.bond_count());
  for (const Candidate& candidate : candidates) {
    Ring ring = trace_ring(molecule, candidate, &trees[candidate.root * n]);
    if (space.add(ring)) molecule.rings.push_back(std::move(ring));
    if (molecule.rings.size() == wanted) break;
  }
}

bool in_ring_within(const Molecule& molecule, int bond, int size) {
  if (!molecule.bonds[bond].in_ring) return false;
  std::vector<TreeNode> tree(molecule.atoms.size());
  std::vector<int> reached;
  grow_tree(molecule, molecule.bonds[bond].begin, tree.data(), reached,
            [&](int from, const Neighbor& step) {
              return step.bond != bond && tree[from].depth < size - 1;
            });
  return tree[molecule.bonds[bond].end].depth >= 0;
}

}  // namespace qsrr
