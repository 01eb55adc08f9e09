#ifndef QSRR_CHEM_PARTITION_H
#define QSRR_CHEM_PARTITION_H

#include <cstdint>
#include <vector>

#include "chem/molecule.h"

namespace qsrr {

// Atoms sorted into cells of those that cannot yet be told apart, by rules that never look at an
// atom's index. An atom's rank is the position in `order` at which its cell starts.
class Partition {
 public:
  // Cells by element, charge and the like, refined. `molecule` must outlive the partition.
  explicit Partition(const Molecule& molecule);

  const std::vector<int>& order() const { return order_; }
  int rank(int atom) const { return rank_[atom]; }
  // One past the last position of the cell that starts at `start`.
  int cell_end(int start) const;

  // Puts the atom in a cell of its own, ahead of the others of its cell.
  void single_out(int atom);
  // Splits cells by the ranks of neighbours and by stereo until none splits. Returns the rounds.
  int refine();

  // A neighbour of the atom that has the rank of another, or -1.
  int tied_neighbor(int atom) const;
  // The atom's surroundings and configuration in terms of ranks, as a hash.
  std::uint64_t signature(int atom) const;

 private:
  template <typename Key>
  bool split_cells(const Key& key);

  const Molecule* molecule_;
  std::vector<int> order_;
  std::vector<int> rank_;
  std::vector<std::uint64_t> keys_;
};

}  // namespace qsrr

#endif
