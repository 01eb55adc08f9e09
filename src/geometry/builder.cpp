#include "geometry/builder.h"

#include <algorithm>
#include <string>
#include <utility>

#include "chem/stereo.h"
#include "core/error.h"
#include "core/random.h"
#include "geometry/assembly.h"
#include "geometry/placement.h"
#include "geometry/relax.h"
#include "geometry/rotors.h"
#include "geometry/soundness.h"
#include "geometry/vector3.h"

namespace qsrr {
namespace {

constexpr double kTolerance = 1e-6;  // kcal/mol

// A symmetric start can be a saddle point, on which a minimiser would stay.
void nudge(Positions& positions) {
  Random random(0, 0);
  for (Point& point : positions) {
    for (double& value : point) value += 0.02 * (random.uniform() - 0.5);
  }
}

Positions build(const Model& model, const Checkpoint& checkpoint) {
  const int attempts = std::clamp(2000 / model.size(), 2, 10);
  const char* flaw = nullptr;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    Assembly assembly = assemble(model, attempt, checkpoint);
    if (assembly.positions.empty()) {
      flaw = "its rings are too strained, or cannot have the configuration given";
      continue;
    }
    set_rotors(model, assembly, attempt, checkpoint);
    nudge(assembly.positions);
    relax(model, assembly.positions, kTolerance, checkpoint);
    flaw = find_flaw(model, assembly.positions);
    if (flaw == nullptr) return std::move(assembly.positions);
  }
  throw Error(std::string("no sound geometry was found: ") + flaw);
}

// Inverts every stereocentre if the first is clockwise, and says whether it did. Building one
// enantiomer as the mirror image of the other gives the two the same descriptors.
bool take_standard_hand(Molecule& graph) {
  const auto is_marked = [](const Atom& atom) { return atom.chirality != Chirality::none; };
  const auto first = std::find_if(graph.atoms.begin(), graph.atoms.end(), is_marked);
  if (first == graph.atoms.end() || first->chirality == Chirality::anticlockwise) return false;
  for (Atom& atom : graph.atoms) atom.chirality = mirrored(atom.chirality, true);
  return true;
}

void place_hydrogens(const Model& model, Molecule& molecule, const Checkpoint& checkpoint) {
  Positions& positions = molecule.coordinates;
  std::vector<bool> given(positions.size());
  std::transform(positions.begin(), positions.end(), given.begin(), is_placed);
  for (int atom = 0; atom < molecule.atom_count(); ++atom) place_neighbors(model, atom, positions);
  relax(model, positions, kTolerance, checkpoint, given);
}

}  // namespace

void add_coordinates(Molecule& molecule, const Checkpoint& checkpoint) {
  if (molecule.has_complete_coordinates()) return;
  if (molecule.atoms.empty()) throw Error("the structure has no atoms");
  Model model = make_model(molecule);
  const auto heavy = molecule.coordinates.begin();
  if (!molecule.coordinates.empty() &&
      std::all_of(heavy, heavy + molecule.atom_count(), is_placed)) {
    place_hydrogens(model, molecule, checkpoint);
    return;
  }
  const bool inverted = take_standard_hand(model.graph);
  molecule.coordinates = build(model, checkpoint);
  molecule.geometry = "builtin";
  if (inverted) {
    for (Point& point : molecule.coordinates) point[2] = -point[2];
  }
}

}  // namespace qsrr
