#include "chem/edit.h"

#include <algorithm>
#include <limits>

#include "chem/elements.h"
#include "chem/stereo.h"
#include "core/matrix.h"

namespace qsrr {
namespace {

// Sorts after every atom that is kept, as a hydrogen does.
constexpr int kDropped = std::numeric_limits<int>::max();

std::vector<Point> select_coordinates(const Molecule& molecule, const std::vector<int>& order) {
  std::vector<Point> points;
  points.reserve(molecule.coordinates.size());
  for (const int atom : order) points.push_back(molecule.coordinates[atom]);
  const std::vector<int> starts = molecule.hydrogen_starts();
  for (const int atom : order) {
    points.insert(points.end(), molecule.coordinates.begin() + starts[atom],
                  molecule.coordinates.begin() + starts[atom + 1]);
  }
  return points;
}

bool is_foldable(const Molecule& molecule, int index) {
  const Atom& atom = molecule.atoms[index];
  if (atom.element != element::H || molecule.degree(index) != 1) return false;
  const Neighbor& step = molecule.neighbors(index)[0];
  // In H2 one atom stays, to carry the other.
  const bool carried = molecule.atoms[step.atom].element != element::H ||
                       (step.atom < index && molecule.degree(step.atom) == 1);
  return carried && atom.charge == 0 && atom.hydrogens == 0 && atom.isotope <= 3 &&
         molecule.bonds[step.bond].order == 1;
}

// The points of the kept atoms, then those of their hydrogens, unknown for unwritten ones.
std::vector<Point> fold_coordinates(const Molecule& molecule, const std::vector<int>& kept) {
  std::vector<Point> points;
  points.reserve(molecule.coordinates.size());
  for (const int atom : kept) points.push_back(molecule.coordinates[atom]);
  for (const int atom : kept) {
    for (const Neighbor& step : molecule.neighbors(atom)) {
      if (is_foldable(molecule, step.atom)) points.push_back(molecule.coordinates[step.atom]);
    }
    points.insert(points.end(), molecule.atoms[atom].hydrogens, {kMissing, kMissing, kMissing});
  }
  return points;
}

}  // namespace

Molecule select_atoms(const Molecule& molecule, const std::vector<int>& order) {
  std::vector<int> position(molecule.atoms.size(), kDropped);
  for (std::size_t i = 0; i < order.size(); ++i) position[order[i]] = static_cast<int>(i);
  const auto key = [&](const Neighbor& step) { return position[step.atom]; };

  Molecule selected;
  selected.atoms.reserve(order.size());
  selected.bonds.reserve(std::min(molecule.bonds.size(), 2 * order.size()));
  for (const int old : order) {
    Atom& atom = selected.atoms.emplace_back(molecule.atoms[old]);
    if (atom.chirality != Chirality::none) {
      atom.chirality = mirrored(atom.chirality, is_odd_order(molecule, old, key, kDropped));
    }
    const auto first = static_cast<Index>(selected.bonds.size());
    for (const Neighbor& step : molecule.neighbors(old)) {
      if (key(step) == kDropped || key(step) < position[old]) continue;
      Bond& bond = selected.bonds.emplace_back(molecule.bonds[step.bond]);
      if (bond.stereo != BondStereo::none) {
        bond.stereo = mirrored(bond.stereo, swaps_one_reference(molecule, bond, key));
      }
      bond.begin = position[old];
      bond.end = key(step);
    }
    std::sort(selected.bonds.begin() + first, selected.bonds.end(),
              [](const Bond& a, const Bond& b) { return a.end < b.end; });
  }
  selected.index_neighbors();
  if (!molecule.coordinates.empty()) selected.coordinates = select_coordinates(molecule, order);
  selected.geometry = molecule.geometry;
  selected.geometry_problem = molecule.geometry_problem;
  return selected;
}

std::vector<std::vector<int>> list_fragments(const Molecule& molecule) {
  std::vector<std::vector<int>> fragments;
  std::vector<char> seen(molecule.atoms.size(), false);
  for (int root = 0; root < molecule.atom_count(); ++root) {
    if (seen[root]) continue;
    std::vector<int>& atoms = fragments.emplace_back(1, root);
    seen[root] = true;
    for (std::size_t next = 0; next < atoms.size(); ++next) {
      for (const Neighbor& step : molecule.neighbors(atoms[next])) {
        if (!seen[step.atom]) atoms.push_back(step.atom);
        seen[step.atom] = true;
      }
    }
    std::sort(atoms.begin(), atoms.end());
  }
  return fragments;
}

void fold_hydrogens(Molecule& molecule) {
  const auto is_hydrogen = [](const Atom& atom) { return atom.element == element::H; };
  if (molecule.coordinates.empty() &&
      std::none_of(molecule.atoms.begin(), molecule.atoms.end(), is_hydrogen)) {
    return;
  }
  std::vector<int> kept, folded;
  for (int i = 0; i < molecule.atom_count(); ++i) {
    (is_foldable(molecule, i) ? folded : kept).push_back(i);
  }
  std::vector<Point> points;
  if (!molecule.coordinates.empty()) points = fold_coordinates(molecule, kept);
  molecule.coordinates.clear();
  for (const int hydrogen : folded) {
    Atom& carrier = molecule.atoms[molecule.neighbors(hydrogen)[0].atom];
    ++carrier.hydrogens;
    carrier.deuteriums += molecule.atoms[hydrogen].isotope == 2;
    carrier.tritiums += molecule.atoms[hydrogen].isotope == 3;
  }
  molecule = select_atoms(molecule, kept);
  molecule.coordinates = std::move(points);
}

}  // namespace qsrr
