#include "chem/molecule.h"

#include <algorithm>
#include <cmath>

namespace qsrr {

int Molecule::hydrogen_count() const {
  int count = 0;
  for (const Atom& atom : atoms) count += atom.hydrogens;
  return count;
}

void Molecule::index_neighbors() {
  // Counted two places ahead, so that filling the rows leaves each start where it belongs.
  starts_.assign(atoms.size() + 2, 0);
  for (const Bond& bond : bonds) {
    ++starts_[bond.begin + 2];
    ++starts_[bond.end + 2];
  }
  for (int i = 0; i < atom_count(); ++i) starts_[i + 2] += starts_[i + 1];
  neighbors_.resize(2 * bonds.size());
  for (int b = 0; b < bond_count(); ++b) {
    neighbors_[starts_[bonds[b].begin + 1]++] = {bonds[b].end, b};
    neighbors_[starts_[bonds[b].end + 1]++] = {bonds[b].begin, b};
  }
  const auto by_atom = [](const Neighbor& a, const Neighbor& b) { return a.atom < b.atom; };
  for (int i = 0; i < atom_count(); ++i) {
    const auto first = neighbors_.begin() + starts_[i];
    const auto last = neighbors_.begin() + starts_[i + 1];
    if (!std::is_sorted(first, last, by_atom)) std::sort(first, last, by_atom);
  }
}

int Molecule::bond_between(int a, int b) const {
  for (const Neighbor& neighbor : neighbors(a)) {
    if (neighbor.atom == b) return neighbor.bond;
  }
  return -1;
}

int Molecule::valence(int atom) const {
  int sum = atoms[atom].hydrogens;
  for (const Neighbor& neighbor : neighbors(atom)) sum += bonds[neighbor.bond].order;
  return sum;
}

std::vector<int> Molecule::hydrogen_starts() const {
  std::vector<int> starts(atoms.size() + 1, atom_count());
  for (int i = 0; i < atom_count(); ++i) starts[i + 1] = starts[i] + atoms[i].hydrogens;
  return starts;
}

bool Molecule::has_complete_coordinates() const {
  return !coordinates.empty() && std::none_of(coordinates.begin(), coordinates.end(),
                                              [](const Point& p) { return std::isnan(p[0]); });
}

}  // namespace qsrr
