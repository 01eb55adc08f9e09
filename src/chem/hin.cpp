#include "chem/hin.h"

#include <algorithm>
#include <map>

#include "chem/connection_table.h"
#include "chem/elements.h"

namespace qsrr {
namespace {

class HinParser {
 public:
  HinParser(std::string_view text, int first_line) : lines_(text, first_line), table_(lines_) {}

  Molecule parse() {
    while (true) {
      const std::vector<std::string_view> words = split_words(lines_.next());
      if (words.empty()) continue;
      if (words[0] == "endmol") break;
      if (words[0] == "atom") read_atom(words);
      if (words[0] == "formalcharge" && words.size() >= 3) {
        table_.set_charge(table_.find_atom(lines_.integer(words[1])), lines_.integer(words[2]));
      }
    }
    for (const auto& [labels, type] : bond_types_) {
      const int begin = table_.find_atom(labels.first);
      table_.add_bond(begin, table_.find_atom(labels.second), type);
    }
    const std::vector<Atom>& atoms = table_.molecule.atoms;
    if (std::any_of(atoms.begin(), atoms.end(),
                    [](const Atom& a) { return a.element == element::H; })) {
      infer_charges();
    }
    return table_.finish();
  }

 private:
  // atom <number> <name> <element> <type> <flags> <charge> <x> <y> <z> <count> (<number> <bond>)...
  void read_atom(const std::vector<std::string_view>& words) {
    constexpr std::size_t kFixed = 11;
    if (words.size() < kFixed) lines_.fail("The atom has too few fields");
    const int label = lines_.integer(words[1]);
    table_.add_atom(label, words[3],
                    {lines_.real(words[7]), lines_.real(words[8]), lines_.real(words[9])});
    const int count = lines_.integer(words[10]);
    if (count < 0 || count > kMaxNeighbors ||
        words.size() < kFixed + 2 * static_cast<std::size_t>(count)) {
      lines_.fail("The atom does not list as many bonds as it counts");
    }
    for (int k = 0; k < count; ++k) {
      const int other = lines_.integer(words[kFixed + 2 * k]);
      const int type = bond_type(words[kFixed + 2 * k + 1]);
      // Each bond is listed at both of its atoms.
      if (bond_types_.emplace(std::minmax(label, other), type).first->second != type) {
        lines_.fail("The two atoms of a bond give it different types");
      }
    }
  }

  int bond_type(std::string_view word) const {
    const std::size_t found = std::string_view("sdta").find(word);
    if (word.size() != 1 || found == std::string_view::npos)
      lines_.fail(quoted(word) + " is not a bond type");
    return static_cast<int>(found) + 1;
  }

  void infer_charges() {
    Molecule& molecule = table_.molecule;
    std::vector<int> valences(molecule.atoms.size()), aromatic_bonds(molecule.atoms.size());
    for (const Bond& bond : molecule.bonds) {
      for (const int end : {bond.begin, bond.end}) {
        valences[end] += bond.order;
        aromatic_bonds[end] += bond.aromatic;
      }
    }
    for (int i = 0; i < molecule.atom_count(); ++i) {
      Atom& atom = molecule.atoms[i];
      atom.hydrogens = 0;
      if (atom.charge != 0 || aromatic_bonds[i] > 0) continue;
      if (atom.element == element::N && valences[i] == 4) atom.charge = 1;
      if (atom.element == element::O && valences[i] == 1) atom.charge = -1;
    }
  }

  Lines lines_;
  ConnectionTable table_;
  std::map<std::pair<int, int>, int> bond_types_;
};

}  // namespace

Molecule parse_hin(std::string_view text, int first_line) {
  return HinParser(text, first_line).parse();
}

}  // namespace qsrr
