// Information indices: entropies, in bits, of ways to sort a molecule's atoms or distances.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "chem/elements.h"
#include "core/random.h"
#include "descriptors/distances.h"
#include "descriptors/family.h"
#include "descriptors/graph.h"
#include "descriptors/path_walker.h"

namespace qsrr {
namespace {

constexpr int kWidestNeighbourhood = 5;

// A path's code hashes the bond orders, elements and coordination numbers along it. An atom's
// code of order k adds up those of its paths of k bonds and of shorter ones that cannot go on.
struct Neighborhood {
  std::array<std::uint64_t, kWidestNeighbourhood + 1> codes{};
  int reach = 0;  // its longest path
  int atoms = 1;  // how many share it: the hydrogens of one atom do

  void add_paths(std::uint64_t code, int length, bool dead_end, int count = 1) {
    for (int order = length; order <= (dead_end ? kWidestNeighbourhood : length); ++order) {
      codes[order] += count * code;
    }
    reach = std::max(reach, length);
  }
};

std::uint64_t extend_code(std::uint64_t code, double order, int element, int neighbors) {
  return mix_bits(code +
                  static_cast<std::uint64_t>(2.0 * order + 16.0 * element + 2048.0 * neighbors));
}

std::uint64_t extend_to_hydrogen(std::uint64_t code) {
  return extend_code(code, 1.0, element::H, 1);
}

// Of the atom itself, or of a hydrogen on it.
Neighborhood survey(const Molecule& molecule, PathWalker& walker, int atom, bool from_hydrogen) {
  Neighborhood found;
  // Records the path to `end` and those to its hydrogens; can it go further?
  const auto arrive = [&](std::uint64_t& code, double order, int end, int length, int hydrogens) {
    const NeighborRange next = molecule.neighbors(end);
    code = extend_code(code, order, molecule.atoms[end].element, coordination(molecule, end));
    const bool stuck = std::all_of(next.begin(), next.end(), [&](const Neighbor& neighbor) {
      return walker.on_path(neighbor.atom);
    });
    found.add_paths(code, length, stuck && hydrogens == 0);
    if (length == kWidestNeighbourhood) return false;
    if (hydrogens > 0) found.add_paths(extend_to_hydrogen(code), length + 1, true, hydrogens);
    return !stuck;
  };
  const int offset = from_hydrogen ? 1 : 0;
  std::uint64_t start = offset;
  arrive(start, 0.0, atom, offset, molecule.atoms[atom].hydrogens - offset);
  walker.walk(atom, start, [&](std::uint64_t& code, const Neighbor& step, int length) {
    return arrive(code, conventional_order(molecule.bonds[step.bond]), step.atom, length + offset,
                  molecule.atoms[step.atom].hydrogens);
  });
  found.codes[0] = from_hydrogen ? element::H : molecule.atoms[atom].element;
  found.atoms = from_hydrogen ? molecule.atoms[atom].hydrogens : 1;
  return found;
}

// Basak's information content of each order, with hydrogens.
struct InformationContents {
  explicit InformationContents(Context& context) {
    const Molecule& molecule = context.molecule();
    PathWalker walker(molecule);
    std::vector<Neighborhood> neighborhoods;
    neighborhoods.reserve(2 * molecule.atoms.size());
    int reach = 0;
    for (int i = 0; i < molecule.atom_count(); ++i) {
      neighborhoods.push_back(survey(molecule, walker, i, false));
      if (molecule.atoms[i].hydrogens > 0) {
        neighborhoods.push_back(survey(molecule, walker, i, true));
      }
      reach = std::max(reach, neighborhoods.back().reach);
    }
    for (int order = 0; order <= kWidestNeighbourhood; ++order) {
      // DRAGON leaves out the atoms that have no path so long. When none has, it gives no value;
      // we then take them all, as Basak does.
      values[order] = entropy_of(neighborhoods, order, order <= reach ? order : 0);
    }
  }

  static double entropy_of(const std::vector<Neighborhood>& neighborhoods, int order,
                           int least_reach) {
    std::vector<double> codes;
    codes.reserve(2 * neighborhoods.size());
    for (const Neighborhood& each : neighborhoods) {
      if (each.reach < least_reach) continue;
      // The low 53 bits, which a double holds exactly.
      codes.insert(codes.end(), each.atoms, static_cast<double>(each.codes[order] << 11 >> 11));
    }
    return class_entropy(std::move(codes));
  }

  std::array<double, kWidestNeighbourhood + 1> values{};
};

void add_neighborhood_indices(Family& family, int order) {
  const std::string k = std::to_string(order);
  const std::string diversity =
      order == 0 ? "diversity of elements" : "diversity of atom environments to depth " + k;
  family.add({{"IC" + k, "Information content: " + diversity},
              {"TIC" + k, "Total information content: atoms times the " + diversity},
              {"SIC" + k, "Structural information content: " + diversity + ", from 0 to 1"},
              {"CIC" + k, "Complementary information content: lack of " + diversity},
              {"BIC" + k, "Bonding information content: " + diversity + ", scaled by bonds"}},
             [order](Context& context, double* out) {
               const Molecule& molecule = context.molecule();
               const double atoms = total_atom_count(molecule);
               const double bonds =
                   molecule.hydrogen_count() + sum_over(molecule.bonds, conventional_order);
               out[0] = context.get<InformationContents>().values[order];
               out[1] = atoms * out[0];
               out[2] = ratio_or_zero(out[0], std::log2(atoms));
               out[3] = drop_noise(std::log2(atoms) - out[0]);
               out[4] =
                   molecule.bond_count() > 1 ? out[0] / std::log2(bonds) : 0.0;  // as in DRAGON
             });
}

void composition_indices(Context& context, double* out) {
  const Molecule& molecule = context.molecule();
  std::vector<double> elements(molecule.hydrogen_count(), element::H);
  for (const Atom& atom : molecule.atoms) elements.push_back(atom.element);
  const double atoms = total_atom_count(molecule);
  out[0] = atoms * std::log2(atoms);
  out[1] = class_entropy(std::move(elements));
  out[2] = atoms * out[1];
}

// n log2(n) for n = 0, ..., last.
std::vector<double> entropy_terms(int last) {
  std::vector<double> terms(last + 1);
  for (int n = 2; n <= last; ++n) terms[n] = n * std::log2(n);
  return terms;
}

void distribution_indices(Context& context, double* out) {
  const auto& distances = context.get<Distances>();
  const auto& degrees = context.get<Degrees>().values;
  out[0] = entropy(distances.pair_counts);
  out[1] = out[0] * sum_of(distances.pair_counts);
  for (int d = 1; d <= distances.diameter; ++d) {
    out[3] += distances.pair_counts[d] * d * std::log2(distances.wiener / d);
  }
  out[2] = ratio_or_zero(out[3], distances.wiener);
  out[4] = class_entropy(distances.sums);
  out[5] = entropy(distances.sums);
  out[6] = class_entropy(degrees);
  out[7] = entropy(degrees);
}

// From the entropy of each atom's distances to the others (Balaban and Balaban's u, v, x and y).
void local_distance_indices(Context& context, double* out) {
  const auto& distances = context.get<Distances>();
  const int atoms = distances.size;
  const std::vector<double> terms = entropy_terms(atoms);
  std::vector<double> u(atoms), v(atoms), x(atoms), y(atoms);
  std::vector<int> shells;
  for (int i = 0; i < atoms; ++i) {
    shells.assign(distances.diameter + 1, 0);
    for (int j = 0; j < atoms; ++j) {
      ++shells[distances(i, j)];
      y[i] += terms[distances(i, j)];
    }
    const double sum = distances.sums[i];
    const double most = sum > 0.0 ? sum * std::log2(sum) : 0.0;
    x[i] = most - y[i];
    u[i] = ratio_or_zero(x[i], sum);
    v[i] = most - u[i];
    out[0] +=
        (terms[atoms] - sum_over(shells, [&](int size) { return terms[size]; })) / atoms / atoms;
  }
  out[1] = std::log1p(ratio_or_zero(sum_of(x), 2.0 * distances.wiener));
  out += 2;
  for (const auto* invariants : {&u, &v, &x, &y}) {
    *out++ = balaban_index(context.molecule(), *invariants);
  }
}

}  // namespace

Family information_family() {
  Family family("information", 2, kHandbook);
  family.add({{"ISIZ", "Information index on size: n log2(n) for n atoms"},
              {"AAC", "Entropy of the elemental composition"},
              {"IAC", "Entropy of the elemental composition, times the number of atoms"}},
             composition_indices);
  family.add({{"IDE", "Entropy of the distribution of distances between atoms"},
              {"IDET", "Entropy of the distribution of distances, times the number of pairs"},
              {"IDM", "Entropy of the shares that distances have in the Wiener index"},
              {"IDMT", "Entropy of the shares of distances, times the Wiener index"},
              {"IDDE", "Diversity of the atoms' distance sums: low for symmetric skeletons"},
              {"IDDM", "Entropy of the shares of the atoms' distance sums"},
              {"IVDE", "Diversity of atom degrees"},
              {"IVDM", "Entropy of the shares of atom degrees"}},
             distribution_indices);
  family.add(
      {{"HVcpx", "Vertex complexity: mean entropy of an atom's distances to the others"},
       {"HDcpx", "Distance complexity: log of the mean entropy of an atom's distance shares"},
       {"Uindex", "Balaban's U index, from the mean information in each atom's distances"},
       {"Vindex", "Balaban's V index, from the local information in each atom's distances"},
       {"Xindex", "Balaban's X index, from the extended information in each atom's distances"},
       {"Yindex", "Balaban's Y index, from the sum of d log2(d) over each atom's distances"}},
      local_distance_indices);
  for (int order = 0; order <= kWidestNeighbourhood; ++order)
    add_neighborhood_indices(family, order);
  return family;
}

}  // namespace qsrr
