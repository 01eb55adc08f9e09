#include <algorithm>
#include <utility>

#include "chem/elements.h"
#include "descriptors/matcher.h"
#include "descriptors/properties.h"

namespace qsrr {
namespace {

struct Contribution {
  Pattern pattern;
  double area;
};

// The first row that matches counts. Ertl writes nitro groups, azides and N-oxides with
// five-valent nitrogen, so their charged atoms take the areas of that form.
const std::vector<Contribution>& contributions() {
  // clang-format off
  static const std::vector<Contribution> table = {
    {"[OD1]~[#7+;$(*=O),a]", 17.07}, {"[O-]", 23.06}, {"[OX1]", 17.07}, {"[OD1H1]", 20.23},
    {"[Or3]", 12.53}, {"[OD2]", 9.23}, {"o", 13.14},
    {"[{nitro}]", 11.68}, {"[ND2+](=*)=[N-]", 13.60}, {"[ND1-]=[N+]", 23.79},
    {"[ND1H2+0]", 26.02}, {"[ND1H1+0]", 23.85}, {"[ND1H0+0]", 23.79},
    {"[ND2H1+0r3]", 21.94}, {"[ND2H1+0]", 12.03}, {"[ND2H0+0]", 12.36},
    {"[ND3+0r3]", 3.01}, {"[ND3+0]", 3.24},
    {"[ND1H3+]", 27.64}, {"[ND1H2+]", 25.59}, {"[ND2H2+]", 16.61}, {"[ND2H1+]", 13.97},
    {"[ND2H0+]", 4.36}, {"[ND3H1+]", 4.44}, {"[ND3H0+]", 3.01},
    {"[nX2]", 12.89}, {"[nH+0]", 15.79}, {"[n+0]-*", 4.93}, {"[n+0]", 4.41},
    {"[n+][O-]", 8.39}, {"[nH+]", 14.14}, {"[n+]-*", 3.88}, {"[n+]", 4.10},
    {"[SD1H1]", 38.80}, {"[SD1]=*", 32.09}, {"[SD2X2]", 25.30}, {"[SD3]=*", 19.21},
    {"[SD4](=*)=*", 8.38}, {"[sD2]", 28.24}, {"[sD3]", 21.70},
    {"[PD3X3]", 13.59}, {"[PD2]=*", 34.14}, {"[PD4]=*", 9.81}, {"[PD3H1]=*", 23.47},
  };
  // clang-format on
  return table;
}

// For this sum DRAGON takes as aromatic any ring without a tetrahedral atom, such as those of
// uracil and phenothiazine.
std::vector<const Ring*> flat_rings_not_aromatic(Context& context) {
  static const Pattern flat = "[!X4]";
  const Matcher& matcher = context.get<Matcher>();
  std::vector<const Ring*> found;
  for (const Ring& ring : context.molecule().rings) {
    const auto is_flat = [&](int atom) { return matcher.matches_at(flat, atom); };
    if (!ring.aromatic && std::all_of(ring.atoms.begin(), ring.atoms.end(), is_flat)) {
      found.push_back(&ring);
    }
  }
  return found;
}

void add_areas(Context& context, PolarSurface& surface) {
  const Molecule& molecule = context.molecule();
  const Matcher& matcher = context.get<Matcher>();
  for (int atom = 0; atom < molecule.atom_count(); ++atom) {
    const int z = molecule.atoms[atom].element;
    if (z == element::C) continue;
    const Contribution* row = matcher.classify(contributions(), atom);
    if (row == nullptr) continue;
    (z <= element::O ? surface.nitrogen_oxygen : surface.sulfur_phosphorus) += row->area;
  }
}

}  // namespace

PolarSurface::PolarSurface(Context& context) {
  const std::vector<const Ring*> rings = flat_rings_not_aromatic(context);
  if (rings.empty()) {
    add_areas(context, *this);
    return;
  }
  Molecule flattened = context.molecule();
  for (const Ring* ring : rings) {
    for (int atom : ring->atoms) flattened.atoms[atom].aromatic = true;
    for (int bond : ring->bonds) flattened.bonds[bond].aromatic = true;
  }
  Context flattened_context(std::move(flattened));
  add_areas(flattened_context, *this);
}

}  // namespace qsrr
