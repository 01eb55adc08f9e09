// Sums of electrotopological states over the atoms of each type. The letters of a name are the
// atom's bonds to other heavy atoms: single, double, triple, aromatic.

#include <string>
#include <utility>

#include "descriptors/electrotopology.h"
#include "descriptors/family.h"
#include "descriptors/matcher.h"

namespace qsrr {
namespace {

struct AtomType {
  const char* name;
  Pattern pattern;
  const char* what;
};

// The first row that matches gives the type.
const std::vector<AtomType>& atom_types() {
  static const std::vector<AtomType> types = {
      {"SsCH3", "[CD1H3]", "methyl carbons"},
      {"SdCH2", "[CD1H2]", "=CH2 carbons"},
      {"SssCH2", "[CD2H2]", "-CH2- carbons"},
      {"StCH", "[CD1H1]", "#CH carbons"},
      {"SdsCH", "[CD2H1]", "=CH- carbons"},
      {"SaaCH", "[cH]", "aromatic CH carbons"},
      {"SsssCH", "[CD3H1]", ">CH- carbons"},
      {"SddC", "[CD2](=*)=*", "=C= carbons"},
      {"StsC", "[CD2]#*", "#C- carbons"},
      {"SdssC", "[CD3]=*", "=C< carbons"},
      {"SaasC", "c-*", "substituted aromatic carbons"},
      {"SaaaC", "[cD3]", "carbons that fuse aromatic rings"},
      {"SssssC", "[CD4]", ">C< carbons"},
      {"SsNH2", "[ND1H2]", "-NH2 nitrogens"},
      {"SssNH", "[ND2H1]", "-NH- nitrogens"},
      {"SdNH", "[ND1H1]", "=NH nitrogens"},
      {"SddsN", "[{nitro}]", "nitro nitrogens"},
      {"SsssN", "[ND3X3+0]", ">N- nitrogens"},
      {"SdsN", "[ND2+0]", "=N- nitrogens"},
      {"SaaN", "[nX2]", "pyridine-like nitrogens"},
      {"StN", "[ND1]#*", "nitrile nitrogens"},
      {"SssssN+", "[ND4]", "quaternary nitrogens"},
      {"SaasN", "[nD3]", "substituted aromatic nitrogens"},
      {"SaaNH", "[nH]", "aromatic NH nitrogens"},
      {"SsOH", "[OD1H1]", "hydroxyl oxygens"},
      {"SdO", "[OD1;$(O=*),$(O[{nitro}])]", "=O and nitro oxygens"},
      {"SssO", "[OD2]", "-O- oxygens"},
      {"SaaO", "o", "aromatic oxygens"},
      {"SsssP", "[PD3X3]", ">P- phosphorus atoms"},
      {"SdsssP", "[PD4]=*", "phosphoryl phosphorus atoms"},
      {"SsSH", "[SD1H1]", "thiol sulfurs"},
      {"SdS", "[SD1]=*", "=S sulfurs"},
      {"SssS", "[SD2]", "-S- sulfurs"},
      {"SaaS", "s", "aromatic sulfurs"},
      {"SdssS", "[SD3]=*", "sulfinyl sulfurs"},
      {"SddssS", "[SD4](=*)=*", "sulfonyl sulfurs"},
      {"SsF", "[FD1]", "fluorines"},
      {"SsCl", "[ClD1]", "chlorines"},
      {"SsBr", "[BrD1]", "bromines"},
      {"SsI", "[ID1]", "iodines"},
      {"SssssSi", "[SiD4]", ">Si< silicons"},
  };
  return types;
}

void sum_by_type(Context& context, double* out) {
  const std::vector<double>& states = context.get<ElectrotopologicalStates>().values;
  const Matcher& matcher = context.get<Matcher>();
  for (int atom = 0; atom < context.molecule().atom_count(); ++atom) {
    const AtomType* type = matcher.classify(atom_types(), atom);
    if (type != nullptr) out[type - atom_types().data()] += states[atom];
  }
}

}  // namespace

Family estate_family() {
  std::vector<Label> labels;
  for (const AtomType& type : atom_types()) {
    labels.push_back({type.name, std::string("Sum of the E-states of ") + type.what});
  }
  Family family("estate", 2, "Hall and Kier (1995), J. Chem. Inf. Comput. Sci. 35, 1039");
  family.add(std::move(labels), sum_by_type);
  return family;
}

}  // namespace qsrr
