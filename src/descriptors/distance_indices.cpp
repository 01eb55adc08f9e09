// Indices of the shortest paths (distances) and longest paths (detours) between atoms.

#include <algorithm>
#include <cmath>

#include "descriptors/distances.h"
#include "descriptors/electrotopology.h"
#include "descriptors/family.h"
#include "descriptors/graph.h"
#include "descriptors/paths.h"

namespace qsrr {
namespace {

// The sum over pairs of atoms of term(length), from the number of pairs at each length.
template <typename Term>
double sum_over_pairs(const std::vector<double>& pair_counts, const Term& term) {
  double sum = 0.0;
  for (std::size_t length = 1; length < pair_counts.size(); ++length) {
    sum += pair_counts[length] * term(static_cast<double>(length));
  }
  return sum;
}

void wiener_type_indices(const std::vector<double>& pair_counts, double* out) {
  out[0] = sum_over_pairs(pair_counts, [](double d) { return d; });
  out[1] = sum_over_pairs(pair_counts, [](double d) { return d * (d + 1.0) / 2.0; });
  out[2] = sum_over_pairs(pair_counts, [](double d) { return 2.0 / (d * (d + 1.0)); });
}

void pair_indices(Context& context, double* out) {
  const auto& distances = context.get<Distances>();
  const auto& counts = distances.pair_counts;
  const double pairs = sum_of(counts);
  out[0] = distances.diameter >= 3 ? counts[3] : 0.0;
  out[1] = distances.wiener / pairs;
  out[2] = sum_over_pairs(counts, [](double d) { return 1.0 / (d * d); });
  out[3] = sum_over_pairs(counts, [](double d) { return 1.0 / d; });
  out[4] = std::sqrt(2.0 * sum_over_pairs(counts, [](double d) { return d * d; })) / (2.0 * pairs);
}

template <typename Range>
double mean_deviation(const Range& values) {
  const auto size = static_cast<double>(values.size());
  const double mean = sum_of(values) / size;
  return sum_over(values, [mean](double value) { return std::abs(value - mean); }) / size;
}

void distance_sum_indices(Context& context, double* out) {
  const auto& sums = context.get<Distances>().sums;
  const double atoms = context.molecule().atom_count();
  const auto [least, most] = std::minmax_element(sums.begin(), sums.end());
  out[0] = balaban_index(context.molecule(), sums);
  out[1] = sum_of(sums) / atoms;
  out[2] = mean_deviation(sums);
  out[3] = *least;
  out[4] = sum_of(sums) - atoms * *least;
  out[5] = *most - *least;
  out[6] = sum_over(sums, [](double sum) { return std::log(sum); });
}

void eccentricity_indices(Context& context, double* out) {
  const auto& distances = context.get<Distances>();
  const auto& eccentricities = distances.eccentricities;
  const int radius = *std::min_element(eccentricities.begin(), eccentricities.end());
  out[0] = sum_of(eccentricities);
  out[1] = out[0] / distances.size;
  out[2] = mean_deviation(eccentricities);
  for (int i = 0; i < distances.size; ++i) {
    out[3] += eccentricities[i] * context.molecule().degree(i);
  }
  out[4] = ratio_or_zero(distances.diameter - radius, radius);
  out[5] = class_entropy({eccentricities.begin(), eccentricities.end()});
}

void schultz_and_gutman(const Distances& distances, const std::vector<double>& degrees,
                        double* out) {
  for (int i = 0; i < distances.size; ++i) {
    out[0] += degrees[i] * (degrees[i] + distances.sums[i]);
    for (int j = 0; j < i; ++j) out[1] += degrees[i] * degrees[j] * distances(i, j);
  }
}

double xu_index(Context& context) {
  const auto& distances = context.get<Distances>();
  double first_moment = 0.0;
  double second_moment = 0.0;
  for (int i = 0; i < distances.size; ++i) {
    first_moment += context.molecule().degree(i) * distances.sums[i];
    second_moment += context.molecule().degree(i) * distances.sums[i] * distances.sums[i];
  }
  return std::sqrt(distances.size) * std::log(second_moment / first_moment);
}

double superpendentic_index(Context& context) {
  const auto& distances = context.get<Distances>();
  std::vector<double> counts(distances.pair_counts.size());
  for (int end = 0; end < distances.size; ++end) {
    if (context.molecule().degree(end) != 1) continue;
    for (int i = 0; i < distances.size; ++i) ++counts[distances(end, i)];
  }
  return std::sqrt(sum_over_pairs(counts, [](double d) { return std::log(d); }));
}

void add_pair_sums(Family& family) {
  family.add({{"W", "Wiener index: sum of the distances in bonds between all atoms"},
              {"HyDp", "Hyper-Wiener index: sum of d(d + 1)/2 over distances d"},
              {"RHyDp", "Reciprocal hyper-Wiener index: high for large, compact skeletons"}},
             [](Context& context, double* out) {
               wiener_type_indices(context.get<Distances>().pair_counts, out);
             });
  family.add({{"Pol", "Wiener's polarity number: pairs of atoms three bonds apart"},
              {"WA", "Mean distance in bonds between atoms"},
              {"Har", "Harary index: sum of reciprocal squared distances"},
              {"Har2", "Harary index: sum of reciprocal distances"},
              {"MSD", "Balaban's mean square distance index: low for large, compact skeletons"}},
             pair_indices);
  family.add({{"SMTI", "Schultz index: distances weighted by the sum of atom degrees"},
              {"GMTI", "Gutman index: distances weighted by the product of atom degrees"}},
             [](Context& context, double* out) {
               schultz_and_gutman(context.get<Distances>(), context.get<Degrees>().values, out);
             });
  family.add({{"SMTIV", "Schultz index with valence degrees"},
              {"GMTIV", "Gutman index with valence degrees"}},
             [](Context& context, double* out) {
               schultz_and_gutman(context.get<Distances>(), context.get<ValenceDegrees>().scaled,
                                  out);
             });
  family.add("SPI", "Superpendentic index: from the distances of all atoms to the chain ends",
             superpendentic_index);
}

void add_atom_sums(Family& family) {
  family.add({{"J", "Balaban's J index: branching, nearly independent of size"},
              {"VDA", "Mean over atoms of the sum of distances to the others"},
              {"MDDD", "Mean deviation of the atoms' distance sums"},
              {"UNIP", "Unipolarity: the distance sum of the most central atom"},
              {"CENT", "Centralization: total excess of distance sums over the smallest"},
              {"VAR", "Variation: the range of the atoms' distance sums"},
              {"LPRS", "Log of the product of the atoms' distance sums"}},
             distance_sum_indices);
  family.add("Xu", "Xu index: size and branching, from degrees and distance sums", xu_index);
  family.add({{"ECC", "Sum of eccentricities, each atom's distance to the farthest"},
              {"AECC", "Mean eccentricity: the length of the skeleton"},
              {"DECC", "Mean deviation of the atoms' eccentricities"},
              {"CSI", "Eccentric connectivity index: sum of eccentricity times degree"},
              {"PJI2", "Petitjean's shape index: (diameter - radius) / radius of the graph"},
              {"ICR", "Radial centric information: entropy of the atoms' eccentricities"}},
             eccentricity_indices);
}

void add_detours(Family& family) {
  family.add({{"w", "Detour index: sum of the longest paths between all atoms"},
              {"ww", "Hyper-detour index: sum of d(d + 1)/2 over longest paths d"},
              {"Rww", "Reciprocal hyper-detour index: high for large skeletons without rings"}},
             [](Context& context, double* out) {
               wiener_type_indices(context.get<Detours>().pair_counts, out);
             });
  family.add("D/D", "Distance/detour index: sum over atom pairs of shortest over longest path",
             [](Context& context) { return sum_of(context.get<Detours>().quotient_sums) / 2.0; });
  family.add("Wap", "All-path Wiener index: total length of all paths", [](Context& context) {
    return sum_over_pairs(context.get<AllPaths>().counts, [](double length) { return length; });
  });
}

}  // namespace

Family distance_indices_family() {
  Family family("distance", 2, kHandbook);
  add_pair_sums(family);
  add_atom_sums(family);
  add_detours(family);
  return family;
}

}  // namespace qsrr
