// Features of structure that change retention and that additive estimates miss.

#include <algorithm>
#include <numeric>
#include <string>

#include "descriptors/distances.h"
#include "descriptors/pattern_counts.h"
#include "descriptors/retention.h"

namespace qsrr {
namespace {

// The atoms in the largest connected piece that the matches of a two-atom pattern form.
double largest_piece(Context& context, const Pattern& link) {
  std::vector<int> parent(context.molecule().atoms.size()), size(parent.size(), 1);
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&parent](int atom) {
    while (parent[atom] != atom) atom = parent[atom] = parent[parent[atom]];
    return atom;
  };
  int largest = 0;
  context.get<Matcher>().for_each_match(link, [&](const int* atoms) {
    const int a = root(atoms[0]), b = root(atoms[1]);
    if (a == b) return;
    parent[b] = a;
    largest = std::max(largest, size[a] += size[b]);
  });
  return largest;
}

// Each atom that matches counts 1 / (1 + the atoms two bonds away + half of those three away).
double exposure(Context& context, const Pattern& site) {
  const Distances& distances = context.get<Distances>();
  const Matcher& matcher = context.get<Matcher>();
  double sum = 0.0;
  for (int atom = 0; atom < distances.size; ++atom) {
    if (!matcher.matches_at(site, atom)) continue;
    const int* row = distances.row(atom);
    const int* end = row + distances.size;
    sum += 1.0 / (1.0 + std::count(row, end, 2) + 0.5 * std::count(row, end, 3));
  }
  return sum;
}

double cis_double_bonds(Context& context) {
  const Molecule& molecule = context.molecule();
  return std::count_if(molecule.bonds.begin(), molecule.bonds.end(), [&](const Bond& bond) {
    return bond.stereo == BondStereo::same_side && !bond.in_ring &&
           molecule.atoms[bond.begin].hydrogens == 1 && molecule.atoms[bond.end].hydrogens == 1;
  });
}

double count_rings(Context& context, bool aromatic) {
  const std::vector<Ring>& rings = context.molecule().rings;
  return std::count_if(rings.begin(), rings.end(),
                       [aromatic](const Ring& ring) { return ring.aromatic == aromatic; });
}

double presence(Context& context, const Pattern& site) {
  return context.get<Matcher>().count_sites(site) > 0;
}

void add_measure(Family& family, const char* name, double (*measure)(Context&, const Pattern&),
                 const char* pattern, const std::string& description) {
  family.add(name, description, [measure, compiled = Pattern(pattern)](Context& context) {
    return measure(context, compiled);
  });
}

// clang-format off
void add_merged_groups(Family& family) {
  add_pattern_counts(family, &Matcher::count_sites, {
    {"nAlcohol", "[OH][CX4]", "alcohol groups"},
    {"nEther", "O([{hydrocarbyl}])[{hydrocarbyl}]", "ether groups"},
    {"nKetoneAldehyde", "O=[CX3z1]", "ketone and aldehyde groups"},
    {"nEster", "O=[C;!$(CN)][OD2]", "ester groups, lactones included"},
    {"nLactone", "O=C-@O", "lactones and other cyclic esters"},
    {"nAmide", "O=C[#7]", "amide, urea and carbamate carbonyls"},
    {"nAmideNH", "[N!H0][{acyl},{sulfonyl}]", "amide and sulfonamide nitrogens that bear hydrogen"},
    {"nNitrileNitro", "[$(N#C),{nitro}]", "nitrile and nitro groups"},
    {"nAzineN", "[nX2]", "pyridine-like nitrogens"},
    {"nConjugatedCO", "O=C[a,$(C=C)]", "carbonyls conjugated with a ring or a double bond"},
    {"nPolarOnRing", "[N,O,S,$(C=,#[N,O])]-a", "polar groups bound to aromatic rings"},
    {"nAliphaticF", "F[CX4]", "fluorines on sp3 carbon, as in perfluoroalkyl chains"},
    {"nSilylCarbon", "[#6][Si]", "carbons bound to silicon; three for each trimethylsilyl group"},
  });
  add_measure(family, "HasPolar", presence, "[#7,#8]", "1 if there is any N or O, otherwise 0");
  add_measure(family, "HasAromatic", presence, "a", "1 if there is an aromatic ring, otherwise 0");
}

void add_ionization(Family& family) {
  add_pattern_counts(family, &Matcher::count_sites, {
    {"nBase", "[{base}]",
     "strong bases, cationic in an acidic eluent: aliphatic amines, amidines and guanidines"},
    {"nRingBase", "[{ring_base}]", "basic ring nitrogens: pyridines, imidazoles and aminoazines"},
    {"nAniline", "[{amine}]c", "amino groups on aromatic rings"},
    {"nAcid", "[C,S,P](=O)[OH,O-]", "carboxylic, sulfonic and phosphorus acid groups"},
    {"nStrongAcid", "[S,P,$(CC(F)F)](=O)[OH,O-]",
     "strong acids, anionic in an acidic eluent: sulfonic, phosphorus and perfluorinated acids"},
  });
  add_measure(family, "HasBase", presence, "[{base},$([#7+H0z0])]",
              "1 if there is a strong base (see nBase) or a quaternary nitrogen, otherwise 0");
}

void add_hydrogen_bonding(Family& family) {
  add_pattern_counts(family, &Matcher::count_sites, {
    {"nChelated", "[{chelated}]",
     "OH and NH groups in an internal hydrogen bond, as in salicylates and 2-nitrophenol"},
    {"nFreeDonor", "[{donor};!{chelated}]", "OH and NH groups not in an internal hydrogen bond"},
    {"nFreeOH", "[OH;!{chelated}]", "OH groups not in an internal hydrogen bond"},
    {"nFreeAcidicDonor", "[$([OH][a,{acyl}]),nH,$([N!H0][a,{acyl},{sulfonyl}]);!{chelated}]",
     "strong donors not in an internal hydrogen bond: phenols, acids, amides, anilines, azoles"},
  });
  add_pattern_counts(family, &Matcher::count_sets, {
    {"nOrthoDonor", "[{donor}]-a:a-!@*", "substituents ortho to an OH or NH group"},
  });
  add_measure(family, "HasDonor", presence, "[{donor}]", "1 if there is an OH or NH, otherwise 0");
  const std::string weight = ", each divided by 1 + the atoms two bonds away + half of those three "
                             "bonds away, so that shielded ones count less";
  add_measure(family, "ExposedOH", exposure, "[OH;!{chelated}]", "Free OH groups" + weight);
  add_measure(family, "ExposedDonor", exposure, "[{donor};!{chelated}]",
              "Free OH and NH groups" + weight);
  add_measure(family, "ExposedAcceptor", exposure, "[O,nX2,NX1,NX2,{base}]",
              "Oxygens and basic, imine and nitrile nitrogens" + weight);
  add_measure(family, "ExposedDipole", exposure, "[OX1,NX1,nX2]",
              "Doubly bound oxygens, nitrile and pyridine-like nitrogens" + weight);
}

void add_shape(Family& family) {
  add_pattern_counts(family, &Matcher::count_sites, {
    {"nMethyl", "[CH3]", "methyl groups"},
    {"nChainCH2", "[CH2!RX4z0]", "chain CH2 groups that are not bound to a heteroatom"},
    {"nChainBranch", "[CX4!R;D3,D4]", "branching sp3 carbons outside rings"},
    {"nRingBranch", "[AR;D3,D4]", "branching atoms of non-aromatic rings"},
    {"nQuaternary", "[D4!Si]", "atoms other than silicon with four non-hydrogen neighbours"},
    {"nAlphaBranch", "[CX4;D3,D4][OX2,NX3,$(C=O)]", "branching carbons next to O, N or C=O"},
    {"nFusion", "[D3,D4](~@*)(~@*)~@*", "ring-fusion, bridgehead and spiro atoms"},
  });
  add_pattern_counts(family, &Matcher::count_sets, {
    {"nCrowded", "[CX4;D3,D4][CX4;D3,D4]", "bonds between two branching sp3 carbons"},
    {"nOrtho", "a(-!@*):a-!@*", "pairs of ortho substituents"},
    {"nTwisted", "[D3X3]-!@a:a-!@*",
     "substituents ortho to an aryl, carbonyl, nitro or amino group, which twist it out of plane"},
    {"nDiene", "C=CC=C", "pairs of conjugated C=C bonds"},
    {"nGeminalPolar", "[#7,#8]~*~[#7,#8]", "pairs of N and O atoms bound to the same atom"},
    {"nVicinalPolar", "[#7,#8]~*~*~[#7,#8]", "pairs of N and O atoms on neighbouring atoms"},
  });
  family.add("nCis", "Number of chain CH=CH bonds that are marked as cis", cis_double_bonds);
  family.add("nAromaticRings", "Number of aromatic rings",
             [](Context& context) { return count_rings(context, true); });
  family.add("nAliphaticRings", "Number of non-aromatic rings",
             [](Context& context) { return count_rings(context, false); });
  add_measure(family, "ConjugatedSize", largest_piece, "[{unsaturated},OX1]~[{unsaturated},OX1]",
              "Atoms in the largest conjugated system");
  add_measure(family, "AlkylSize", largest_piece, "[CX4!Rz0]-[CX4!Rz0]",
              "Carbons in the largest alkyl chain, less any bound to heteroatoms; 0 if under two");
  add_measure(family, "HydrophobeSize", largest_piece, "[{hydrophobic}]~[{hydrophobic}]",
              "Atoms in the largest region that holds no N or O and touches none; 0 if under two");
}
// clang-format on

}  // namespace

void add_retention_structure(Family& family) {
  add_ionization(family);
  add_hydrogen_bonding(family);
  add_merged_groups(family);
  add_shape(family);
}

}  // namespace qsrr
