// Counts of walks, which may revisit atoms, and of paths, which may not.

#include <algorithm>
#include <array>
#include <cmath>

#include "descriptors/family.h"
#include "descriptors/graph.h"
#include "descriptors/path_walker.h"
#include "descriptors/paths.h"

namespace qsrr {
namespace {

constexpr int kLongest = ShortPaths::kLongest;

// From the number of walks that end at each atom, the same for walks one bond longer.
void lengthen(const Molecule& molecule, const std::vector<double>& walks,
              std::vector<double>& longer) {
  longer.assign(walks.size(), 0.0);
  for (const Bond& bond : molecule.bonds) {
    longer[bond.begin] += walks[bond.end];
    longer[bond.end] += walks[bond.begin];
  }
}

struct AtomicWalks {
  explicit AtomicWalks(Context& context) {
    by_length[0].assign(context.molecule().atoms.size(), 1.0);
    for (int length = 1; length <= kLongest; ++length) {
      lengthen(context.molecule(), by_length[length - 1], by_length[length]);
    }
  }

  std::array<std::vector<double>, kLongest + 1> by_length;
};

void molecular_walk_counts(Context& context, double* out) {
  const auto& walks = context.get<AtomicWalks>().by_length;
  double total = context.molecule().atom_count();
  for (int length = 1; length <= kLongest; ++length) {
    out[length - 1] =
        length == 1 ? context.molecule().bond_count() : std::log1p(sum_of(walks[length]));
    total += out[length - 1];
  }
  out[kLongest] = total;
}

// A closed walk is two open ones from the same atom that meet half way.
void self_returning_walk_counts(Context& context, double* out) {
  const Molecule& molecule = context.molecule();
  std::vector<double> walks;
  std::vector<double> longer;
  for (int start = 0; start < molecule.atom_count(); ++start) {
    walks.assign(molecule.atoms.size(), 0.0);
    walks[start] = 1.0;
    for (int length = 2; length <= kLongest; length += 2) {
      lengthen(molecule, walks, longer);
      double odd = 0.0;
      double even = 0.0;
      for (std::size_t i = 0; i < walks.size(); ++i) {
        odd += walks[i] * longer[i];
        even += longer[i] * longer[i];
      }
      out[length - 2] += odd;
      out[length - 1] += even;
      walks.swap(longer);
    }
  }
  out[0] = molecule.atom_count();  // DRAGON's convention: no closed walk has one bond
}

void path_walk_ratios(Context& context, double* out) {
  constexpr int kLongestRatio = 5;
  const auto& walks = context.get<AtomicWalks>().by_length;
  const int atoms = context.molecule().atom_count();
  PathWalker walker(context.molecule());
  for (int start = 0; start < atoms; ++start) {
    std::array<double, kLongestRatio + 1> paths{};
    walker.walk(start, NoState{}, [&](NoState&, const Neighbor&, int length) {
      ++paths[length];
      return length < kLongestRatio;
    });
    for (int length = 2; length <= kLongestRatio; ++length) {
      out[length - 2] += ratio_or_zero(paths[length], walks[length][start]) / atoms;
    }
  }
}

double log_count(double count) { return count > 0.0 ? std::log1p(count) : 0.0; }

void all_path_indices(Context& context, double* out) {
  const auto& paths = context.get<AllPaths>();
  const double atoms = context.molecule().atom_count();
  out[0] = atoms + sum_over(paths.counts, log_count);
  out[1] = atoms + sum_over(paths.bond_order_products, log_count);
  out[2] = out[1] / out[0];
  out[3] = out[1] - out[0];
  out[4] = atoms + paths.randic_products;
  out[5] = atoms + paths.balaban_products;
}

}  // namespace

Family walks_paths_family() {
  Family family("walks_paths", 2, kHandbook);
  family.add(numbered("MPC##", "Number of paths of length #", 1, kLongest),
             [](Context& context, double* out) {
               const auto& counts = context.get<ShortPaths>().counts;
               std::copy(counts.begin() + 1, counts.end(), out);
             });
  family.add(
      numbered("piPC##", "Log count of paths of length #, weighted by bond orders: conjugation", 1,
               kLongest),
      [](Context& context, double* out) {
        const auto& sums = context.get<ShortPaths>().bond_order_products;
        std::transform(sums.begin() + 1, sums.end(), out, log_count);
      });
  family.add({{"TPC", "Total path count: atoms plus the log counts of paths of every length"},
              {"piID", "Total path count weighted by bond orders"},
              {"PCR", "Ratio of the bond-order-weighted to the plain path count: unsaturation"},
              {"PCD", "Excess of the bond-order-weighted over the plain path count: conjugation"},
              {"CID", "Randic's ID number: all paths, weighted by connectivity"},
              {"BID", "Balaban's ID number: all paths, weighted by distance sums"}},
             all_path_indices);
  std::vector<Label> walks =
      numbered("MWC##", "Log count of walks of length #: size and branching", 1, kLongest);
  walks.front().description = "Number of walks of length 1: the bonds between non-hydrogen atoms";
  walks.push_back({"TWC", "Total walk count: atoms plus MWC01 to MWC10"});
  family.add(walks, molecular_walk_counts);
  std::vector<Label> closed =
      numbered("SRW##", "Number of walks of length # that return to their start", 1, kLongest);
  closed.front().description =
      "Number of non-hydrogen atoms, as the first self-returning walk count";
  family.add(closed, self_returning_walk_counts);
  family.add(
      numbered("PW#", "Randic's shape index: mean ratio of paths to walks of length #", 2, 5),
      path_walk_ratios);
  return family;
}

}  // namespace qsrr
