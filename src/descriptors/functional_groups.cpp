// Counts of functional groups. In DRAGON's names R is an aliphatic and Ar an aromatic neighbour,
// and a carbon is primary, secondary or tertiary by its number of carbon neighbours.

#include "descriptors/pattern_counts.h"

namespace qsrr {
namespace {

// clang-format off
void add_carbons(Family& family) {
  add_pattern_counts(family, &Matcher::count_sites, {
    {"nCp", "[CX4;!$(C([#6])[#6]);!$(C[!#6!D1])]", "terminal primary sp3 carbons"},
    {"nCs", "[CX4;$(C([#6])[#6]);!$(C([#6])([#6])[#6])]", "secondary sp3 carbons"},
    {"nCt", "[CX4;!$(C([#6])([#6])([#6])[#6])]([#6])([#6])[#6]", "tertiary sp3 carbons"},
    {"nCq", "[CD4]([#6])([#6])([#6])[#6]", "quaternary sp3 carbons"},
    {"nCrs", "[CX4R;$(C([#6])[#6]);!$(C([#6])([#6])[#6])]", "secondary sp3 carbons in rings"},
    {"nCrt", "[CX4R;!$(C([#6])([#6])([#6])[#6])]([#6])([#6])[#6]", "tertiary sp3 carbons in rings"},
    {"nCrq", "[CD4R]([#6])([#6])([#6])[#6]", "quaternary sp3 carbons in rings"},
    {"nCar", "c", "aromatic carbons"},
    {"nCbH", "[cH]1:c:c:c:c:c:1", "unsubstituted carbons of benzene rings"},
    {"nCb-", "[cH0]1:c:c:c:c:c:1", "substituted carbons of benzene rings"},
    {"nCconj", "[CX3;$(C(=*)-[{unsaturated}]),$(C=[C,N]-[{unsaturated}])]",
     "conjugated sp2 carbons outside aromatic rings"},
    {"nR=Cp", "[CX3;!$(C-[#6,!D1])]=C", "terminal primary alkene carbons"},
    {"nR=Cs", "[CX3;!$(C(-[#6])-[#6])](=C)-[#6]", "secondary alkene carbons"},
    {"nR=Ct", "[CD3](=C)(-[#6])-[#6]", "tertiary alkene carbons"},
    {"n=C=", "[CX2](=C)=C", "allene groups"},
    {"nR#CH/X", "[CX2;!$(C-[#6,!D1])]#C", "terminal alkyne carbons"},
    {"nR#C-", "[CX2](#C)-[#6,!D1]", "non-terminal alkyne carbons"},
  });
}

void add_carbonyls(Family& family) {
  add_pattern_counts(family, &Matcher::count_sites, {
    {"nRCOOH", "[{alkanoyl}](=O)[OH]", "aliphatic carboxylic acids"},
    {"nArCOOH", "[{aroyl}](=O)[OH]", "aromatic carboxylic acids"},
    {"nRCOOR", "[{alkanoyl}](=O)O[{hydrocarbyl}]", "esters of aliphatic acids"},
    {"nArCOOR", "[{aroyl}](=O)O[{hydrocarbyl}]", "esters of aromatic acids"},
    {"nRCONH2", "[{alkanoyl}](=O)[NH2]", "primary amides of aliphatic acids"},
    {"nArCONH2", "[{aroyl}](=O)[NH2]", "primary amides of aromatic acids"},
    {"nRCONHR", "[{alkanoyl}](=O)[NH][{hydrocarbyl}]", "secondary amides of aliphatic acids"},
    {"nArCONHR", "[{aroyl}](=O)[NH][{hydrocarbyl}]", "secondary amides of aromatic acids"},
    {"nRCONR2", "[{alkanoyl}](=O)N([{hydrocarbyl}])[{hydrocarbyl}]",
     "tertiary amides of aliphatic acids"},
    {"nArCONR2", "[{aroyl}](=O)N([{hydrocarbyl}])[{hydrocarbyl}]",
     "tertiary amides of aromatic acids"},
    {"nROCON", "C(=[O,S])([OX2,SX2;!$(*a)])[NX3;!$(*a)]",
     "aliphatic carbamates and thiocarbamates"},
    {"nArOCON", "[C;$(C[O,S,N]a)](=[O,S])([OX2,SX2])[NX3]",
     "aromatic carbamates and thiocarbamates"},
    {"nRCOX", "[{alkanoyl}](=O)[{halogen}]", "aliphatic acyl halides"},
    {"nArCOX", "[{aroyl}](=O)[{halogen}]", "aromatic acyl halides"},
    {"nRCSOH", "[{alkanoyl};$(C(=O)[SH]),$(C(=S)[OH])]", "aliphatic thioacids"},
    {"nArCSOH", "[{aroyl};$(C(=O)[SH]),$(C(=S)[OH])]", "aromatic thioacids"},
    {"nRCSSH", "[{alkanoyl}](=S)[SH]", "aliphatic dithioacids"},
    {"nArCSSH", "[{aroyl}](=S)[SH]", "aromatic dithioacids"},
    {"nRCOSR", "[{alkanoyl};$(C(=O)[SX2][#6]),$(C(=S)O[#6])]", "aliphatic thioesters"},
    {"nArCOSR", "[{aroyl};$(C(=O)[SX2][#6]),$(C(=S)O[#6])]", "aromatic thioesters"},
    {"nRCSSR", "[{alkanoyl}](=S)[SX2][#6]", "aliphatic dithioesters"},
    {"nArCSSR", "[{aroyl}](=S)[SX2][#6]", "aromatic dithioesters"},
    {"nRCHO", "[CH](=O)C", "aliphatic aldehydes"},
    {"nArCHO", "[CH](=O)c", "aromatic aldehydes"},
    {"nRCO", "C(=O)(C)C", "aliphatic ketones"},
    {"nArCO", "C(=O)(c)[#6]", "aromatic ketones"},
    {"nCONN", "C(=[O,S])([#7X3])[#7X3]", "ureas and thioureas"},
    {"nC=O(O)2", "C(=[O,S])([O,S])[O,S]", "carbonates and thiocarbonates"},
    {"nN(CO)2", "[NX3]([{acyl}])[{acyl}]", "imides and thioimides"},
    {"nO(C=O)2", "O([{acyl}])[{acyl}]", "anhydrides"},
  });
}

void add_nitrogen_groups(Family& family) {
  add_pattern_counts(family, &Matcher::count_sites, {
    {"nROCN", "N#COC", "aliphatic cyanates"},
    {"nArOCN", "N#COc", "aromatic cyanates"},
    {"nRNCO", "O=C=NC", "aliphatic isocyanates"},
    {"nArNCO", "O=C=Nc", "aromatic isocyanates"},
    {"nRSCN", "N#CSC", "aliphatic thiocyanates"},
    {"nArSCN", "N#CSc", "aromatic thiocyanates"},
    {"nRNCS", "S=C=NC", "aliphatic isothiocyanates"},
    {"nArNCS", "S=C=Nc", "aromatic isothiocyanates"},
    {"nN=C-N<", "[Cz2](=N)[NX3]", "amidines"},
    {"nC(=N)N2", "C(=N)(N)N", "guanidines"},
    {"nRC=N", "[CX3z1;!$(Cc)]=[Nz0]", "aliphatic imines"},
    {"nArC=N", "[CX3z1](c)=[Nz0]", "aromatic imines"},
    {"nRCNO", "[CX3z1;!$(Cc)]=[NX2]O", "aliphatic oximes and their ethers"},
    {"nArCNO", "[CX3z1](c)=[NX2]O", "aromatic oximes and their ethers"},
    {"nC=N-N<", "[CX3z1]=[NX2][NX3]", "hydrazones"},
    {"nRNH2", "[NX3H2][{alkyl}]", "aliphatic primary amines"},
    {"nArNH2", "[NX3H2]c", "aromatic primary amines"},
    {"nRNHR", "[NX3H1]([{alkyl}])[{alkyl}]", "aliphatic secondary amines"},
    {"nArNHR", "[NX3H1](c)[{hydrocarbyl}]", "aromatic secondary amines"},
    {"nRNR2", "[NX3]([{alkyl}])([{alkyl}])[{alkyl}]", "aliphatic tertiary amines"},
    {"nArNR2", "[NX3](c)([{hydrocarbyl}])[{hydrocarbyl}]", "aromatic tertiary amines"},
    {"nRCN", "N#CC", "aliphatic nitriles"},
    {"nArCN", "N#Cc", "aromatic nitriles"},
    {"nN+", "[#7+]", "positively charged nitrogens, those of nitro groups included"},
    {"nNq", "[ND4]", "quaternary nitrogens"},
    {"nRNHO", "[NX3+0;!$(Na)]-O", "aliphatic hydroxylamines"},
    {"nArNHO", "[NX3+0](a)-O", "aromatic hydroxylamines"},
    {"nRNNOx", "[NX3;!$(Na)]N=O", "aliphatic N-nitroso and N-nitro groups"},
    {"nArNNOx", "[NX3](a)N=O", "aromatic N-nitroso and N-nitro groups"},
    {"nRNO", "[NX2](=O)C", "aliphatic nitroso groups"},
    {"nArNO", "[NX2](=O)c", "aromatic nitroso groups"},
    {"nRNO2", "[{nitro}]C", "aliphatic nitro groups"},
    {"nArNO2", "[{nitro}]c", "aromatic nitro groups"},
  });
  add_pattern_counts(family, &Matcher::count_sets, {
    {"nN-N", "[NX3+0]-[NX3+0]", "hydrazine groups"},
    {"nN=N", "[NX2z1]=[NX2z1]", "azo groups"},
  });
}

void add_other_heteroatom_groups(Family& family) {
  add_pattern_counts(family, &Matcher::count_sites, {
    {"nROH", "[OH]A", "hydroxyl groups on non-aromatic atoms, those of acids included"},
    {"nArOH", "[OH]a", "hydroxyl groups on aromatic rings"},
    {"nOHp", "[OH][CH2][#6]", "primary alcohols"},
    {"nOHs", "[OH][CH]([#6])[#6]", "secondary alcohols"},
    {"nOHt", "[OH]C([#6])([#6])[#6]", "tertiary alcohols"},
    {"nROR", "O([{alkyl}])[{alkyl}]", "aliphatic ethers"},
    {"nArOR", "O(c)[{hydrocarbyl}]", "aromatic ethers"},
    {"nROX", "O(C)[{halogen}]", "aliphatic hypohalites"},
    {"nArOX", "O(c)[{halogen}]", "aromatic hypohalites"},
    {"nSH", "[SX2H][{hydrocarbyl}]", "thiols"},
    {"nC=S", "S=C([#6])[#6]", "thioketones"},
    {"nRSR", "[SX2]([{hydrocarbyl}])[{hydrocarbyl}]", "sulfides"},
    {"nSO", "[SX3z1]=O", "sulfoxides"},
    {"nS(=O)2", "[{sulfonyl};!$(S-O);!$(S([#6])N)]", "sulfones and sulfamides"},
    {"nSOH", "[SX2][OH]", "sulfenic acids"},
    {"nSOOH", "[SX3](=O)[OH]", "sulfinic acids"},
    {"nSO2OH", "[{sulfonyl};!$(S(-O)-O)][OH]", "sulfonic acids"},
    {"nSO3OH", "[{sulfonyl}](O)[OH]", "acid sulfates"},
    {"nSO2", "[SX3](=O)[OD2]", "sulfites and sulfinates"},
    {"nSO3", "[{sulfonyl};!$(S(-O)-O)][OD2]", "sulfonate esters"},
    {"nSO4", "[{sulfonyl}]([OD2])[OD2]", "sulfate diesters"},
    {"nSO2N", "S([#6])[NX3]", "sulfonamides, sulfinamides and sulfenamides"},
    {"nPO3", "[PX3]([O,S])([O,S])[O,S]", "phosphites and thiophosphites"},
    {"nPO4", "P(=[O,S])([O,S])([O,S])[O,S]", "phosphates and thiophosphates"},
    {"nPR3", "[PX3z0]", "phosphanes"},
    {"nP(=O)O2R", "[Pz3](=[O,S])([O,S])[O,S]", "phosphonates and thiophosphonates"},
    {"nP(=O)R3/nPR5", "[PX5,$([PX4z1]=[O,S])]", "phosphane oxides and phosphoranes"},
    {"nSiR4", "[SiX4z0]", "silicon atoms bound only to carbon and hydrogen"},
    {"nSiOR", "O([Si])[#6]", "silyl ethers and esters"},
    {"nSiOSi", "O([Si])[Si]", "siloxane bridges"},
    {"nSiN", "[#7][Si]", "silylated nitrogens"},
    {"nHAcc", "[O,o,F,N!+,nX2]",
     "hydrogen-bond acceptors: O, F, and N unless cationic or as in pyrrole"},
  });
  add_pattern_counts(family, &Matcher::count_sets, {{"nRSSR", "[SX2][SX2]", "disulfide bonds"}});
}

void add_halides(Family& family) {
  add_pattern_counts(family, &Matcher::count_sites, {
    {"nCH2RX", "[CH2]([#6])[{halogen}]", "primary alkyl halides"},
    {"nCHR2X", "[CH!R]([#6])([#6])[{halogen}]", "secondary alkyl halides outside rings"},
    {"nCR3X", "[C!R]([#6])([#6])([#6])[{halogen}]", "tertiary alkyl halides outside rings"},
    {"nR=CHX", "[CH](=C)[{halogen}]", "=CHX groups (X is a halogen)"},
    {"nR=CRX", "[C!R](=C)([#6])[{halogen}]", "=CRX groups outside rings (X is a halogen)"},
    {"nR#CX", "C(#C)[{halogen}]", "haloalkynes"},
    {"nCHRX2", "[CH]([#6])([{halogen}])[{halogen}]", "CHRX2 groups (X is a halogen)"},
    {"nCR2X2", "[C!R]([#6])([#6])([{halogen}])[{halogen}]",
     "CR2X2 groups outside rings (X is a halogen)"},
    {"nR=CX2", "C(=C)([{halogen}])[{halogen}]", "=CX2 groups (X is a halogen)"},
    {"nCRX3", "C([#6])([{halogen}])([{halogen}])[{halogen}]", "CRX3 groups (X is a halogen)"},
    {"nArX", "[{halogen}]a", "halogens on aromatic rings"},
    {"nCXr", "[{halogen}][CX4R]", "halogens on sp3 ring carbons"},
    {"nCXr=", "[{halogen}][CX3R]", "halogens on non-aromatic sp2 ring carbons"},
    {"nCconjX", "[{halogen}][CX3;$(C(=*)-[{unsaturated}]),$(C=[C,N]-[{unsaturated}])]",
     "halogens on conjugated non-aromatic carbons"},
  });
}

void add_heterocycles(Family& family) {
  add_pattern_counts(family, &Matcher::count_sets, {
    {"nAziridines", "[Nr3]1[CX4][CX4]1", "aziridine rings"},
    {"nOxiranes", "[Or3]1[CX4][CX4]1", "oxirane rings"},
    {"nThiranes", "[Sr3]1[CX4][CX4]1", "thiirane rings"},
    {"nAzetidines", "[NR]1[CX4][CX4][CX4]1", "azetidine rings"},
    {"nOxetanes", "[OR]1[CX4][CX4][CX4]1", "oxetane rings"},
    {"nThioethanes", "[SR]1[CX4][CX4][CX4]1", "thietane rings"},
    {"nBeta-Lactams", "[NR]1C(=O)CC1", "beta-lactam rings"},
    {"nPyrrolidines", "[NR]1[CX4][CX4][CX4][CX4]1", "pyrrolidine rings"},
    {"nOxolanes", "[OR]1[CX4][CX4][CX4][CX4]1", "oxolane rings"},
    {"ntH-Thiophenes", "[SR]1[CX4][CX4][CX4][CX4]1", "tetrahydrothiophene rings"},
    {"nPyrroles", "n1:c:c:c:c:1", "pyrrole rings"},
    {"nPyrazoles", "n1:n:c:c:c:1", "pyrazole rings"},
    {"nImidazoles", "n1:c:n:c:c:1", "imidazole rings"},
    {"nFuranes", "o1:c:c:c:c:1", "furan rings"},
    {"nThiophenes", "s1:c:c:c:c:1", "thiophene rings"},
    {"nOxazoles", "o1:c:n:c:c:1", "oxazole rings"},
    {"nIsoxazoles", "o1:n:c:c:c:1", "isoxazole rings"},
    {"nThiazoles", "s1:c:n:c:c:1", "thiazole rings"},
    {"nIsothiazoles", "s1:n:c:c:c:1", "isothiazole rings"},
    {"nTriazoles", "[n;$(n1nncc1),$(n1ncnc1)]1:n:a:a:c:1", "triazole rings"},
    {"nPyridines", "n1:c:c:c:c:c:1", "pyridine rings"},
    {"nPyridazines", "n1:n:c:c:c:c:1", "pyridazine rings"},
    {"nPyrimidines", "n1:c:n:c:c:c:1", "pyrimidine rings"},
    {"nPyrazines", "n1:c:c:n:c:c:1", "pyrazine rings"},
    {"n135-Triazines", "n1:c:n:c:n:c:1", "1,3,5-triazine rings"},
    {"n124-Triazines", "n1:n:c:n:c:c:1", "1,2,4-triazine rings"},
  });
}
// clang-format on

}  // namespace

Family functional_groups_family() {
  Family family("functional_groups", 2, kHandbook);
  add_carbons(family);
  add_carbonyls(family);
  add_nitrogen_groups(family);
  add_other_heteroatom_groups(family);
  add_halides(family);
  add_heterocycles(family);
  return family;
}

}  // namespace qsrr
