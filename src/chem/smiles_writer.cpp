#include <algorithm>
#include <cstdlib>

#include "chem/elements.h"
#include "chem/smiles.h"
#include "chem/smiles_text.h"
#include "chem/stereo.h"
#include "chem/valence.h"

namespace qsrr {
namespace {

// Chooses the slashes that spell the configuration of each marked double bond.
class Slopes {
 public:
  explicit Slopes(const Molecule& molecule)
      : molecule_(molecule), chosen_(molecule.bonds.size()), slopes_(molecule.bonds.size()) {
    for (const Bond& bond : molecule.bonds) {
      if (bond.stereo == BondStereo::none) continue;
      choose_bond(bond, bond.begin);
      choose_bond(bond, bond.end);
    }
    for (int b = 0; b < molecule.bond_count(); ++b) {
      if (chosen_[b] && slopes_[b] == 0) set_slope(b, 1);
    }
  }

  // +1 if the bond rises on leaving `from`, -1 if it falls, 0 if it has no slash.
  int leaving(int from, int bond) const {
    return molecule_.bonds[bond].begin == from ? slopes_[bond] : -slopes_[bond];
  }

 private:
  const Bond* double_bond_at(int atom) const {
    for (const Neighbor& step : molecule_.neighbors(atom)) {
      if (molecule_.bonds[step.bond].order == 2) return &molecule_.bonds[step.bond];
    }
    return nullptr;
  }

  // A slash also touches any double bond at its far end, so one that has none there is best.
  void choose_bond(const Bond& bond, int end) {
    int best = -1;
    int least_harm = 3;
    for (const Neighbor& step : molecule_.neighbors(end)) {
      if (step.atom == bond.other(end)) continue;
      if (chosen_[step.bond]) return;
      const Bond* far = double_bond_at(step.atom);
      const int harm = far == nullptr ? 0 : far->stereo != BondStereo::none ? 1 : 2;
      if (harm >= least_harm) continue;
      least_harm = harm;
      best = step.bond;
    }
    chosen_[best] = true;
  }

  // +1 if `atom`, a neighbour of `end`, is on the side of the reference atom at `bond.begin`.
  int side(const Bond& bond, int end, int atom) const {
    const bool across = end == bond.end && bond.stereo == BondStereo::opposite_sides;
    return across == (atom == reference_atom(molecule_, bond, end)) ? -1 : 1;
  }

  // Sets one slash, then all that it determines along conjugated double bonds.
  void set_slope(int single, int slope) {
    slopes_[single] = slope;
    const Bond& link = molecule_.bonds[single];
    for (const int near : {link.begin, link.end}) {
      const Bond* bond = double_bond_at(near);
      if (bond == nullptr || bond->stereo == BondStereo::none) continue;
      const int upper_side = leaving(near, single) * side(*bond, near, link.other(near));
      for (const int end : {bond->begin, bond->end}) {
        for (const Neighbor& step : molecule_.neighbors(end)) {
          if (!chosen_[step.bond] || slopes_[step.bond] != 0) continue;
          const int rise = upper_side * side(*bond, end, step.atom);
          set_slope(step.bond, molecule_.bonds[step.bond].begin == end ? rise : -rise);
        }
      }
    }
  }

  const Molecule& molecule_;
  std::vector<char> chosen_;
  std::vector<int> slopes_;
};

class SmilesWriter {
 public:
  explicit SmilesWriter(const Molecule& molecule)
      : molecule_(molecule),
        slopes_(molecule),
        parent_(molecule.atoms.size(), kUnvisited),
        descendants_(molecule.atoms.size(), 1),
        ring_number_(molecule.bonds.size(), 0) {
    span(0, kRoot);
    write_from(0);
  }

  std::string text;
  std::vector<int> order;

 private:
  static constexpr int kRoot = -1;
  static constexpr int kUnvisited = -2;

  void span(int atom, int parent) {
    parent_[atom] = parent;
    for (const Neighbor& step : molecule_.neighbors(atom)) {
      if (parent_[step.atom] != kUnvisited) continue;
      span(step.atom, atom);
      descendants_[atom] += descendants_[step.atom];
    }
  }

  // The neighbours in the order of the text: the parent, ring closures, side chains from the
  // shortest, and last the way on round a ring.
  std::vector<Neighbor> written_neighbors(int atom) const {
    const auto place = [&](const Neighbor& step) {
      if (step.atom == parent_[atom]) return -1;
      if (parent_[step.atom] != atom) return 0;
      return molecule_.bonds[step.bond].in_ring ? kMaxHeavyAtoms : descendants_[step.atom];
    };
    std::vector<Neighbor> steps(molecule_.neighbors(atom).begin(), molecule_.neighbors(atom).end());
    std::sort(steps.begin(), steps.end(), [&](const Neighbor& a, const Neighbor& b) {
      return place(a) != place(b) ? place(a) < place(b) : a.atom < b.atom;
    });
    return steps;
  }

  void write_from(int atom) {
    order.push_back(atom);
    const std::vector<Neighbor> steps = written_neighbors(atom);
    write_atom(atom, written_chirality(atom, steps));
    std::vector<int> closed;
    for (const Neighbor& step : steps) {
      if (step.atom == parent_[atom] || parent_[step.atom] == atom) continue;
      if (ring_number_[step.bond] != 0) closed.push_back(ring_number_[step.bond]);
      write_ring_bond(atom, step.bond);
    }
    for (const int number : closed) in_use_[number] = false;
    write_heavy_hydrogens(molecule_.atoms[atom]);
    for (const Neighbor& step : steps) {
      if (parent_[step.atom] != atom) continue;
      const bool last = &step == &steps.back();
      if (!last) text += '(';
      write_bond(atom, step.bond);
      write_from(step.atom);
      if (!last) text += ')';
    }
  }

  Chirality written_chirality(int index, const std::vector<Neighbor>& steps) const {
    const Atom& atom = molecule_.atoms[index];
    if (atom.chirality == Chirality::none) return Chirality::none;
    // Even places go to neighbours. A hydrogen follows the parent, or the ring bonds if it is an
    // isotope and so has a branch of its own.
    int before_hydrogen = 0;
    for (const Neighbor& step : steps) {
      const bool is_child = parent_[step.atom] == index;
      before_hydrogen +=
          atom.deuteriums + atom.tritiums > 0 ? !is_child : step.atom == parent_[index];
    }
    const auto place = [&](const Neighbor& step) {
      int k = 0;
      while (steps[k].atom != step.atom) ++k;
      return 2 * k;
    };
    return mirrored(atom.chirality, is_odd_order(molecule_, index, place, 2 * before_hydrogen - 1));
  }

  // Would a reader give the atom its hydrogens, and its double bond, without brackets?
  bool is_implied(int index) const {
    const Atom& atom = molecule_.atoms[index];
    if (atom.charge != 0 || atom.isotope != 0) return false;
    if (atom.element != kWildcard && !in_organic_subset(atom.element)) return false;
    const int hydrogens = atom.hydrogens - atom.deuteriums - atom.tritiums;
    if (atom.aromatic && atom.element != element::C && hydrogens > 0) return false;
    return open_valence(atom, molecule_.valence(index) - hydrogens) == hydrogens;
  }

  void write_atom(int index, Chirality chirality) {
    const Atom& atom = molecule_.atoms[index];
    std::string symbol(element_symbol(atom.element));
    if (atom.aromatic) symbol[0] += 'a' - 'A';
    if (chirality == Chirality::none && is_implied(index)) {
      text += symbol;
      return;
    }
    text += '[';
    if (atom.isotope != 0) text += std::to_string(atom.isotope);
    text += symbol;
    if (chirality != Chirality::none) text += chirality == Chirality::clockwise ? "@@" : "@";
    const int hydrogens = atom.hydrogens - atom.deuteriums - atom.tritiums;
    if (hydrogens > 0) text += 'H';
    if (hydrogens > 1) text += std::to_string(hydrogens);
    if (atom.charge != 0) text += atom.charge > 0 ? '+' : '-';
    if (std::abs(atom.charge) > 1) text += std::to_string(std::abs(atom.charge));
    text += ']';
  }

  void write_heavy_hydrogens(const Atom& atom) {
    for (int i = 0; i < atom.deuteriums; ++i) text += "([2H])";
    for (int i = 0; i < atom.tritiums; ++i) text += "([3H])";
  }

  void write_bond(int from, int index) {
    const Bond& bond = molecule_.bonds[index];
    const int slope = slopes_.leaving(from, index);
    if (slope != 0) {
      text += slope > 0 ? '/' : '\\';
    } else if (bond.aromatic) {
      return;
    } else if (bond.order > 1) {
      text += "=#$"[bond.order - 2];
    } else if (molecule_.atoms[bond.begin].aromatic && molecule_.atoms[bond.end].aromatic) {
      text += '-';
    }
  }

  void write_ring_bond(int from, int bond) {
    int& number = ring_number_[bond];
    if (number == 0) {
      number = static_cast<int>(std::find(in_use_.begin(), in_use_.end(), false) - in_use_.begin());
      in_use_[number] = true;
      write_bond(from, bond);
    }
    const std::string digits = std::to_string(number);
    text += number < 10 ? digits : number < 100 ? "%" + digits : "%(" + digits + ")";
  }

  const Molecule& molecule_;
  Slopes slopes_;
  std::vector<int> parent_;
  std::vector<int> descendants_;
  std::vector<int> ring_number_;
  std::array<bool, kMaxRings + 1> in_use_{true};  // numbers start at 1
};

}  // namespace

std::string write_smiles(const Molecule& molecule, std::vector<int>* order) {
  SmilesWriter writer(molecule);
  if (order != nullptr) *order = std::move(writer.order);
  return std::move(writer.text);
}

}  // namespace qsrr
