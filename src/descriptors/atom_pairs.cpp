// Where the atoms of two elements lie relative to each other.

#include <array>

#include "chem/elements.h"
#include "descriptors/distances.h"
#include "descriptors/family.h"

namespace qsrr {
namespace {

constexpr int kFarthestPair = 5;

struct AtomsByElement {
  explicit AtomsByElement(Context& context) {
    const Molecule& molecule = context.molecule();
    for (int i = 0; i < molecule.atom_count(); ++i) atoms[molecule.atoms[i].element].push_back(i);
  }

  std::array<std::vector<int>, kElementCount + 1> atoms;
};

// Calls found(distance) for each pair of an atom of element `a` and one of element `b`.
template <typename Found>
void find_pairs(Context& context, int a, int b, const Found& found) {
  const auto& atoms = context.get<AtomsByElement>().atoms;
  const auto& distances = context.get<Distances>();
  for (const int i : atoms[a]) {
    for (const int j : atoms[b]) {
      if (a != b || j < i) found(distances(i, j));
    }
  }
}

std::string join_symbols(int a, const char* between, int b) {
  return std::string(element_symbol(a)) + between + std::string(element_symbol(b));
}

void add_distance_sum(Family& family, int a, int b) {
  family.add("T(" + join_symbols(a, "..", b) + ")",
             "Sum of the distances between " + join_symbols(a, " and ", b) +
                 " atoms three or more bonds apart",
             [a, b](Context& context) {
               double sum = 0.0;
               find_pairs(context, a, b,
                          [&sum](int distance) { sum += distance > 2 ? distance : 0; });
               return sum;
             });
}

void add_frequencies(Family& family, int a, int b) {
  family.add(numbered("F##[" + join_symbols(a, "-", b) + "]",
                      "Number of pairs of " + join_symbols(a, " and ", b) + " at bond distance #",
                      1, kFarthestPair),
             [a, b](Context& context, double* out) {
               find_pairs(context, a, b, [out](int distance) {
                 if (distance <= kFarthestPair) ++out[distance - 1];
               });
             });
}

}  // namespace

Family atom_pairs_family() {
  using namespace element;
  Family family("atom_pairs", 2, kHandbook);
  for (const int b : {C, N, O, S, F, Cl}) add_frequencies(family, C, b);
  add_frequencies(family, N, N);
  add_frequencies(family, N, O);
  add_frequencies(family, O, O);
  constexpr std::array<int, 8> heteroatoms = {N, O, S, P, F, Cl, Br, I};
  for (std::size_t i = 0; i < heteroatoms.size(); ++i) {
    for (std::size_t j = i; j < heteroatoms.size(); ++j) {
      add_distance_sum(family, heteroatoms[i], heteroatoms[j]);
    }
  }
  return family;
}

}  // namespace qsrr
