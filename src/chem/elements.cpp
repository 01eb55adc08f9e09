#include "chem/elements.h"

#include <array>
#include <cstdint>

namespace qsrr {
namespace {

struct Element {
  std::string_view symbol;
  double weight;
};

constexpr Element kElements[kElementCount + 1] = {
    {"*", 0.0},      {"H", 1.008},    {"He", 4.003},   {"Li", 6.941},   {"Be", 9.012},
    {"B", 10.812},   {"C", 12.011},   {"N", 14.007},   {"O", 15.999},   {"F", 18.998},
    {"Ne", 20.18},   {"Na", 22.99},   {"Mg", 24.305},  {"Al", 26.982},  {"Si", 28.086},
    {"P", 30.974},   {"S", 32.067},   {"Cl", 35.453},  {"Ar", 39.948},  {"K", 39.098},
    {"Ca", 40.078},  {"Sc", 44.956},  {"Ti", 47.867},  {"V", 50.942},   {"Cr", 51.996},
    {"Mn", 54.938},  {"Fe", 55.845},  {"Co", 58.933},  {"Ni", 58.693},  {"Cu", 63.546},
    {"Zn", 65.39},   {"Ga", 69.723},  {"Ge", 72.61},   {"As", 74.922},  {"Se", 78.96},
    {"Br", 79.904},  {"Kr", 83.8},    {"Rb", 85.468},  {"Sr", 87.62},   {"Y", 88.906},
    {"Zr", 91.224},  {"Nb", 92.906},  {"Mo", 95.94},   {"Tc", 98.0},    {"Ru", 101.07},
    {"Rh", 102.906}, {"Pd", 106.42},  {"Ag", 107.868}, {"Cd", 112.412}, {"In", 114.818},
    {"Sn", 118.711}, {"Sb", 121.76},  {"Te", 127.6},   {"I", 126.904},  {"Xe", 131.29},
    {"Cs", 132.905}, {"Ba", 137.328}, {"La", 138.906}, {"Ce", 140.116}, {"Pr", 140.908},
    {"Nd", 144.24},  {"Pm", 145.0},   {"Sm", 150.36},  {"Eu", 151.964}, {"Gd", 157.25},
    {"Tb", 158.925}, {"Dy", 162.5},   {"Ho", 164.93},  {"Er", 167.26},  {"Tm", 168.934},
    {"Yb", 173.04},  {"Lu", 174.967}, {"Hf", 178.49},  {"Ta", 180.948}, {"W", 183.84},
    {"Re", 186.207}, {"Os", 190.23},  {"Ir", 192.217}, {"Pt", 195.078}, {"Au", 196.967},
    {"Hg", 200.59},  {"Tl", 204.383}, {"Pb", 207.2},   {"Bi", 208.98},  {"Po", 209.0},
    {"At", 210.0},   {"Rn", 222.0},   {"Fr", 223.0},   {"Ra", 226.0},   {"Ac", 227.0},
    {"Th", 232.038}, {"Pa", 231.036}, {"U", 238.029},  {"Np", 237.0},   {"Pu", 244.0},
    {"Am", 243.0},   {"Cm", 247.0},   {"Bk", 247.0},   {"Cf", 251.0},   {"Es", 252.0},
    {"Fm", 257.0},   {"Md", 258.0},   {"No", 259.0},   {"Lr", 262.0},   {"Rf", 267.0},
    {"Db", 268.0},   {"Sg", 269.0},   {"Bh", 270.0},   {"Hs", 269.0},   {"Mt", 278.0},
    {"Ds", 281.0},   {"Rg", 281.0},   {"Cn", 285.0},   {"Nh", 284.0},   {"Fl", 289.0},
    {"Mc", 288.0},   {"Lv", 293.0},   {"Ts", 292.0},   {"Og", 294.0}};

constexpr int kNobleGases[] = {0, 2, 10, 18, 36, 54, 86, 118};

constexpr int kLetters = 26;

constexpr int symbol_slot(std::string_view symbol) {
  return (symbol[0] - 'A') * (kLetters + 1) + (symbol.size() == 2 ? symbol[1] - 'a' + 1 : 0);
}

constexpr auto kBySymbol = [] {
  std::array<std::uint8_t, kLetters*(kLetters + 1)> table{};
  for (int z = 1; z <= kElementCount; ++z) table[symbol_slot(kElements[z].symbol)] = z;
  return table;
}();

}  // namespace

std::string_view element_symbol(int z) { return kElements[z].symbol; }

double atomic_weight(int z) { return kElements[z].weight; }

int element_period(int z) {
  int period = 1;
  while (z > kNobleGases[period]) ++period;
  return period;
}

int valence_electrons(int z) {
  const int period = element_period(z);
  const int from_left = z - kNobleGases[period - 1];
  const int from_right = kNobleGases[period] - z;
  if (from_left <= 2) return from_left;
  return from_right <= 5 ? 8 - from_right : 0;
}

bool is_halogen(int z) { return valence_electrons(z) == 7; }

bool is_metal(int z) {
  // The staircase through B, Si, Ge, Sb and At: those and all to their right are not metals.
  constexpr int kFirstNonmetal[] = {0, 1, 5, 14, 32, 51, 85, 118};
  return z != kWildcard && z < kFirstNonmetal[element_period(z)];
}

int find_element(std::string_view symbol) {
  if (symbol.empty() || symbol.size() > 2 || symbol[0] < 'A' || symbol[0] > 'Z') return 0;
  if (symbol.size() == 2 && (symbol[1] < 'a' || symbol[1] > 'z')) return 0;
  return kBySymbol[symbol_slot(symbol)];
}

}  // namespace qsrr
