#include "descriptors/ghose_crippen.h"

#include <algorithm>

#include "chem/elements.h"
#include "descriptors/matcher.h"

namespace qsrr {
namespace {

struct Rule {
  int number;
  Pattern pattern;
};

// The first rule that matches gives the type. Aromatic carbons and halogens on carbon are
// typed by counting instead.
const std::vector<Rule>& rules() {
  // clang-format off
  static const std::vector<Rule> table = {
    {1, "[CX4z0;H3,H4]"}, {2, "[CX4z0H2]"}, {3, "[CX4z0H1]"}, {4, "[CX4z0]"},
    {5, "[CX4H3]"}, {6, "[CX4H2z1]"}, {7, "[CX4H2]"}, {8, "[CX4H1z1]"}, {9, "[CX4H1z2]"},
    {10, "[CX4H1]"}, {11, "[CX4z1]"}, {12, "[CX4z2]"}, {13, "[CX4z3]"}, {14, "[CX4]"},
    {15, "[CX3H2]=[#6]"}, {16, "[CX3H1z0]"}, {17, "[CX3z0]"}, {18, "[CX3H1]=[#6]"},
    {19, "[CX3z1]=[#6]"}, {20, "[CX3]=[#6]"},
    {21, "[CX2H1]#C"}, {22, "[CX2z0]"}, {23, "[CX2]#C"},
    {37, "[CX3H1z1]a"}, {36, "[CX3z1!H0]"}, {39, "[CX3z1]a"}, {38, "[CX3z1]"},
    {41, "[CX3z3]"}, {40, "C"},
    {61, "[OX1]~[#7+]"}, {62, "[O-]"}, {58, "[OX1]"}, {57, "[OH][a,$(C=*)]"}, {56, "[O!H0]"},
    {63, "OO"}, {60, "[o,$(O[a,$(C=[!#6]),$(N=*)])]"}, {59, "O"},
    {76, "[$([{nitro}][a,OD2]),$([n+][O-])]"}, {77, "[{nitro}]"}, {73, "[nX3+0]"}, {75, "n"},
    {74, "[N+0;$(N#*),$(N=[#6])]"}, {78, "[NX2]=*"}, {79, "[N+]"},
    {72, "N[{acyl},$(N=[N,O])]"}, {73, "N(a)a"}, {69, "[NH2][a,{hetero}]"}, {66, "[N;H2,H3]"},
    {70, "[NH]a"}, {67, "[NH]"}, {71, "Na"}, {68, "N"},
    {106, "[SX2!H0]"}, {107, "[#16X2]"}, {108, "[SX1]"}, {110, "[{sulfonyl}]"}, {109, "S=*"},
    {65, "[SeX1]"}, {64, "[#34]"}, {111, "[Si]"}, {112, "B"},
    {115, "P=C"}, {117, "[Pz4]=*"}, {120, "[Pz3]=*"}, {116, "P=*"},
    {119, "[PX3z0]"}, {118, "[PX3]"},
    {101, "[FD0]"}, {102, "[ClD0]"}, {103, "[BrD0]"}, {104, "[ID0]"},
  };
  // clang-format on
  return table;
}

class Typer {
 public:
  explicit Typer(Context& context)
      : molecule_(context.molecule()), matcher_(context.get<Matcher>()) {}

  int heavy_atom_type(int atom) const {
    const int z = molecule_.atoms[atom].element;
    if (z == element::C && molecule_.atoms[atom].aromatic) return aromatic_carbon_type(atom);
    if (is_halogen(z) && z <= element::I && molecule_.degree(atom) > 0) return halogen_type(atom);
    const Rule* rule = matcher_.classify(rules(), atom);
    return rule != nullptr ? rule->number : 0;
  }

  // The type of the hydrogens that `atom` bears.
  int hydrogen_type(int atom) const {
    static const Pattern alpha_carbon = "C[$(C=,#[{hetero}]),$(c:[!#6])]";
    if (molecule_.atoms[atom].element != element::C) return 50;
    const int level = oxidation(atom) + 4 - connections(atom);
    if (level > 0) return 46 + std::min(level, 3);
    if (matcher_.matches_at(alpha_carbon, atom)) return 51;
    int nearby = 0;
    for (Neighbor next : molecule_.neighbors(atom)) nearby += matcher_.hetero_neighbors(next.atom);
    return nearby == 0 ? 46 : 51 + std::min(nearby, 4);
  }

 private:
  int connections(int atom) const {
    return molecule_.degree(atom) + molecule_.atoms[atom].hydrogens;
  }

  // Does this aromatic heteroatom give a lone pair to the ring, as in pyrrole and furan?
  bool is_pyrrole_like(int atom) const {
    const Atom& hetero = molecule_.atoms[atom];
    return hetero.element != element::N || (connections(atom) == 3 && hetero.charge == 0);
  }

  // The carbon's bond orders to heteroatoms. Bonds to pyridine-like nitrogens count one each,
  // and one more between them.
  int oxidation(int carbon) const {
    int sum = 0;
    bool azine = false;
    for (Neighbor next : molecule_.neighbors(carbon)) {
      if (!is_heteroatom(molecule_.atoms[next.atom].element)) continue;
      const bool aromatic = molecule_.bonds[next.bond].aromatic;
      sum += aromatic ? 1 : molecule_.bonds[next.bond].order;
      azine = azine || (aromatic && !is_pyrrole_like(next.atom));
    }
    return sum + azine;
  }

  // Types come in threes, for a hydrogen, a carbon and a heteroatom as the third neighbour.
  int aromatic_carbon_type(int atom) const {
    int in_ring = 0;
    bool pyrrole_like = false;
    for (Neighbor next : molecule_.neighbors(atom)) {
      if (in_ring == 2 || !molecule_.bonds[next.bond].aromatic) continue;
      if (!is_heteroatom(molecule_.atoms[next.atom].element)) continue;
      ++in_ring;
      pyrrole_like = pyrrole_like || is_pyrrole_like(next.atom);
    }
    const int first = pyrrole_like ? (in_ring == 1 ? 33 : 42) : 24 + 3 * in_ring;
    if (molecule_.atoms[atom].hydrogens > 0) return first;
    return first + 1 + (matcher_.hetero_neighbors(atom) > in_ring);
  }

  // Each halogen has five types, in the same order, from F-081 on.
  int halogen_type(int atom) const {
    const int first = 81 + 5 * (element_period(molecule_.atoms[atom].element) - 2);
    const int bearer = molecule_.neighbors(atom)[0].atom;
    if (molecule_.atoms[bearer].element != element::C) return first + 4;
    const int level = oxidation(bearer);
    if (connections(bearer) == 4 && level <= 3) return first + level - 1;
    return first + (connections(bearer) == 3 && level == 1 ? 3 : 4);
  }

  const Molecule& molecule_;
  const Matcher& matcher_;
};

}  // namespace

GhoseCrippenCounts::GhoseCrippenCounts(Context& context) {
  const Typer typer(context);
  const Molecule& molecule = context.molecule();
  for (int atom = 0; atom < molecule.atom_count(); ++atom) {
    heavy_atom_types.push_back(typer.heavy_atom_type(atom));
    ++by_number[heavy_atom_types.back()];
    const int hydrogens = molecule.atoms[atom].hydrogens;
    if (hydrogens > 0) by_number[typer.hydrogen_type(atom)] += hydrogens;
  }
}

}  // namespace qsrr
