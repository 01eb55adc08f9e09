#include "descriptors/matcher.h"
#include "descriptors/properties.h"

namespace qsrr {
namespace {

struct CrippenType {
  Pattern pattern;
  double log_p;
  double refractivity;
};

// clang-format off
// The first row that matches counts. Types that share their constants share a row.
const std::vector<CrippenType>& heavy_atom_types() {
  static const std::vector<CrippenType> table = {
    {"[CX4;!H0!H1;!$(C[!C])]", 0.1441, 2.503},
    {"[CX4;!$(C[!C])]", 0, 2.433},
    {"[CX4;H2,H3;!$(Ca)][N,O,P,S,{halogen}]", -0.2035, 2.753},
    {"[CX4;!$(Ca)][N,O,P,S,{halogen}]", -0.2051, 2.731},
    {"C=[A!C]", -0.2783, 5.007},
    {"[C;!$(Ca)]=C", 0.1551, 3.513},
    {"[CX2]#A", 0.0017, 3.888},
    {"[CH3]c", 0.08452, 2.464},
    {"[CH3]a", -0.1444, 2.412},
    {"[CX4H2]a", -0.0516, 2.488},
    {"[CX4H1]a", 0.1193, 2.582},
    {"[CX4]a", -0.0967, 2.576},
    {"[cH]", 0.1581, 3.35},
    {"c-[A!C!N!O!S!{halogen}]", -0.5443, 4.041},
    {"cF", 0, 3.257}, {"cCl", 0.245, 3.564}, {"cBr", 0.198, 3.18}, {"cI", 0, 3.104},
    {"c(:a)(:a):a", 0.2955, 4.346},
    {"c-a", 0.2713, 3.904}, {"c-C", 0.136, 3.509}, {"c-N", 0.4619, 4.067},
    {"c-O", 0.5437, 3.853}, {"c-S", 0.1893, 2.673},
    {"C=[#6]", 0.264, 4.305},
    {"[CX4]", 0.2148, 2.693},
    {"[#6]", 0.08129, 3.243},

    {"o", 0.1552, 1.08},
    {"[O!H0]", -0.2893, 0.8238},
    {"O(A)A", -0.0684, 1.085},
    {"[OD2]a", -0.4195, 1.182},
    {"[OX1]~[#7,#8]", 0.0335, 3.367},
    {"[OX1]~[#16]", -0.3339, 0.7774},
    {"[O-]C=O", -1.326, 0},
    {"[O-]*", -1.189, 0},
    {"O=[C;H2,$(C(=O)=O),$([CH][C,N,O]),$(C(C)A)]", -0.1526, 0},
    {"O=[C;$(Cc),$(C(C)a)]", 0.1129, 0.2215},
    {"O=C([!#6])[!#6]", 0.4833, 0.389},
    {"[#8]", -0.1188, 0.6865},

    {"[NH2+0]A", -1.019, 2.262}, {"[NH+0](A)A", -0.7096, 2.173},
    {"[NH2+0]a", -1.027, 2.827}, {"[NH+0](*)a", -0.5188, 3},
    {"[NH+0]=*", 0.08387, 1.757}, {"[N+0](=*)*", 0.1836, 2.428},
    {"[N+0](A)(A)A", -0.3187, 1.839}, {"[ND3+0]a", -0.4458, 2.819},
    {"[N+0]#A", 0.01508, 1.725}, {"[N+!H0]", -1.95, 0},
    {"[n+0]", -0.3239, 2.202}, {"[n+]", -1.119, 0},
    {"[N+;D3,$([D4;!$(*a)]),$(N(=[#6])=[#7])]", -0.3396, 0.2604},
    {"[N!+0!D4]", 0.2887, 3.359},
    {"[#7]", -0.4806, 2.134},

    {"[F+0]", 0.4202, 1.108}, {"[Cl+0]", 0.6895, 5.853}, {"[Br+0]", 0.8456, 8.927},
    {"[I+0]", 0.8857, 14.02}, {"[{halogen}]", -2.996, 0},
    {"[#15]", 0.8612, 6.92},
    {"[S;!+0,$(S=[N,O,P,S])]", -0.0024, 7.365}, {"S", 0.6482, 7.591}, {"s", 0.6237, 6.691},
    {"*", -0.3808, 5.754},
  };
  return table;
}

// The type of a hydrogen, by the atom that bears it.
const std::vector<CrippenType>& hydrogen_types() {
  static const std::vector<CrippenType> table = {
    {"[#6]", 0.123, 1.057},
    {"[#7,$(O[#7])]", 0.2142, 0.9627},
    {"O[O,S,$(C=[#6,#7,O,S])]", 0.298, 1.805},
    {"*", -0.2677, 1.395},
  };
  return table;
}
// clang-format on

}  // namespace

WildmanCrippenSums::WildmanCrippenSums(Context& context) {
  const Molecule& molecule = context.molecule();
  const Matcher& matcher = context.get<Matcher>();
  const auto add = [this](const CrippenType* type, int count) {
    log_p += count * type->log_p;
    refractivity += count * type->refractivity;
  };
  for (int atom = 0; atom < molecule.atom_count(); ++atom) {
    add(matcher.classify(heavy_atom_types(), atom), 1);
    add(matcher.classify(hydrogen_types(), atom), molecule.atoms[atom].hydrogens);
  }
}

}  // namespace qsrr
