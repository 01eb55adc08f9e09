#include "descriptors/electrotopology.h"

#include <algorithm>

#include "chem/elements.h"
#include "descriptors/distances.h"

namespace qsrr {
namespace {

// For a transition metal, the two s electrons.
int outer_electrons(int element) {
  const int electrons = valence_electrons(element);
  return electrons > 0 ? electrons : 2;
}

}  // namespace

ValenceDegrees::ValenceDegrees(Context& context) {
  simple.reserve(context.molecule().atoms.size());
  scaled.reserve(context.molecule().atoms.size());
  for (const Atom& atom : context.molecule().atoms) {
    const int outer = outer_electrons(atom.element);
    simple.push_back(std::max(outer - atom.hydrogens, 0));
    scaled.push_back(std::max(simple.back() - atom.charge, 0.0) /
                     std::max(atom.element - outer - 1, 1));
  }
}

IntrinsicStates::IntrinsicStates(Context& context) : values(context.get<ValenceDegrees>().simple) {
  const Molecule& molecule = context.molecule();
  for (int i = 0; i < molecule.atom_count(); ++i) {
    const double shell = 2.0 / element_period(molecule.atoms[i].element);
    values[i] = (shell * shell * values[i] + 1.0) / std::max(molecule.degree(i), 1);
  }
}

ElectrotopologicalStates::ElectrotopologicalStates(Context& context)
    : perturbations(context.molecule().atoms.size()),
      values(context.get<IntrinsicStates>().values) {
  const Distances& distances = context.get<Distances>();
  for (int i = 0; i < distances.size; ++i) {
    for (int j = 0; j < i; ++j) {
      const double span = distances(i, j) + 1;
      const double shift = (values[i] - values[j]) / (span * span);
      perturbations[i] += shift;
      perturbations[j] -= shift;
    }
  }
  for (int i = 0; i < distances.size; ++i) values[i] += perturbations[i];
}

}  // namespace qsrr
