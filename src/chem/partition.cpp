#include "chem/partition.h"

#include <algorithm>
#include <numeric>

#include "chem/stereo.h"
#include "core/random.h"

namespace qsrr {
namespace {

// Ordered so that chain ends come first, which is where a SMILES reads best from.
std::uint64_t atom_invariant(const Molecule& molecule, int index) {
  const Atom& atom = molecule.atoms[index];
  std::uint64_t key = 0;
  for (const int byte : {molecule.degree(index), atom.element, atom.hydrogens, atom.charge,
                         atom.deuteriums, atom.tritiums}) {
    key = key << 8 | static_cast<std::uint8_t>(byte);
  }
  return key << 16 | atom.isotope << 2 | (atom.chirality != Chirality::none) << 1 | atom.in_ring;
}

}  // namespace

Partition::Partition(const Molecule& molecule)
    : molecule_(&molecule),
      order_(molecule.atoms.size()),
      rank_(molecule.atoms.size(), 0),
      keys_(molecule.atoms.size()) {
  std::iota(order_.begin(), order_.end(), 0);
  split_cells([&](int atom) { return atom_invariant(molecule, atom); });
  refine();
}

int Partition::cell_end(int start) const {
  int end = start + 1;
  while (end < molecule_->atom_count() && rank_[order_[end]] == start) ++end;
  return end;
}

void Partition::single_out(int atom) {
  const int start = rank_[atom];
  const int end = cell_end(start);
  std::iter_swap(order_.begin() + start, std::find(order_.begin() + start, order_.end(), atom));
  for (int i = start + 1; i < end; ++i) rank_[order_[i]] = start + 1;
}

int Partition::refine() {
  int rounds = 1;
  while (split_cells([&](int atom) { return signature(atom); })) ++rounds;
  return rounds;
}

int Partition::tied_neighbor(int atom) const {
  const NeighborRange neighbors = molecule_->neighbors(atom);
  for (int i = 1; i < neighbors.size(); ++i) {
    for (int j = 0; j < i; ++j) {
      if (rank_[neighbors[i].atom] == rank_[neighbors[j].atom]) return neighbors[j].atom;
    }
  }
  return -1;
}

std::uint64_t Partition::signature(int atom) const {
  const Molecule& molecule = *molecule_;
  const auto by_rank = [&](const Neighbor& step) { return rank_[step.atom]; };
  std::uint64_t sum = 0;
  for (const Neighbor& step : molecule.neighbors(atom)) {
    const Bond& bond = molecule.bonds[step.bond];
    int kind = bond.aromatic ? 5 : bond.order;
    if (bond.stereo != BondStereo::none) {
      kind = 6;
      if (tied_neighbor(bond.begin) < 0 && tied_neighbor(bond.end) < 0) {
        kind +=
            static_cast<int>(mirrored(bond.stereo, swaps_one_reference(molecule, bond, by_rank)));
      }
    }
    sum += mix_bits(16 * rank_[step.atom] + kind);
  }
  const Chirality chirality = molecule.atoms[atom].chirality;
  if (chirality == Chirality::none || tied_neighbor(atom) >= 0) return sum;
  const bool odd = is_odd_order(molecule, atom, by_rank, molecule.atom_count());
  return sum + static_cast<int>(mirrored(chirality, odd));
}

// Cells are split one after another, each by the ranks as they then stand.
template <typename Key>
bool Partition::split_cells(const Key& key) {
  bool split = false;
  for (int start = 0, end = 0; start < molecule_->atom_count(); start = end) {
    end = cell_end(start);
    if (end == start + 1) continue;
    for (int i = start; i < end; ++i) keys_[order_[i]] = key(order_[i]);
    std::sort(order_.begin() + start, order_.begin() + end,
              [&](int a, int b) { return keys_[a] != keys_[b] ? keys_[a] < keys_[b] : a < b; });
    for (int i = start + 1; i < end; ++i) {
      const bool same = keys_[order_[i]] == keys_[order_[i - 1]];
      rank_[order_[i]] = same ? rank_[order_[i - 1]] : i;
      split |= !same;
    }
  }
  return split;
}

}  // namespace qsrr
