// How an atomic property goes together between atoms a given number of bonds apart.

#include <algorithm>
#include <array>
#include <cmath>

#include "descriptors/distances.h"
#include "descriptors/family.h"
#include "descriptors/graph.h"
#include "descriptors/weights.h"

namespace qsrr {
namespace {

constexpr int kLongestLag = 8;

struct PairSums {
  double products = 0.0;
  double centred_products = 0.0;
  double squared_differences = 0.0;
};

// Writes the Moreau-Broto, the Moran and the Geary values, each by lag.
void autocorrelations(const Distances& distances, const std::vector<double>& w, double* out) {
  const int atoms = distances.size;
  const double mean = sum_of(w) / atoms;
  std::array<PairSums, kLongestLag + 2>
      by_lag{};  // the last takes the pairs that are too far apart
  for (int i = 0; i < atoms; ++i) {
    for (int j = 0; j < i; ++j) {
      PairSums& sums = by_lag[std::min(distances(i, j), kLongestLag + 1)];
      sums.products += w[i] * w[j];
      sums.centred_products += (w[i] - mean) * (w[j] - mean);
      sums.squared_differences += (w[i] - w[j]) * (w[i] - w[j]);
    }
  }
  const bool uniform = std::all_of(w.begin(), w.end(), [&](double each) { return each == w[0]; });
  const double spread = sum_over(w, [mean](double each) { return (each - mean) * (each - mean); });
  for (int lag = 1; lag <= std::min(distances.diameter, kLongestLag); ++lag, ++out) {
    const PairSums& sums = by_lag[lag];
    const double pairs = distances.pair_counts[lag];
    out[0] = std::log1p(sums.products);
    // Atoms that are all alike count as perfectly correlated.
    out[kLongestLag] = uniform ? 1.0 : drop_noise(sums.centred_products / pairs / (spread / atoms));
    out[2 * kLongestLag] =
        uniform ? 0.0 : sums.squared_differences / (2.0 * pairs) / (spread / (atoms - 1));
  }
}

std::vector<Label> labels_for(Weight weight) {
  const std::string subject =
      " autocorrelation of " + weight_name(weight) + " at bond distance #: ";
  const auto lags = [&](const char* prefix, const char* author, const char* meaning) {
    return numbered(prefix + weight_letter(weight), author + subject + meaning, 1, kLongestLag);
  };
  return lags("ATS#", "Moreau-Broto", "log sum of products") +
         lags("MATS#", "Moran", "high when such atoms are alike") +
         lags("GATS#", "Geary", "high when such atoms differ");
}

}  // namespace

Family autocorrelation_family() {
  Family family("autocorrelation", 2, kHandbook);
  for (const Weight weight : kPropertyWeights) {
    family.add(labels_for(weight), [weight](Context& context, double* out) {
      autocorrelations(context.get<Distances>(), heavy_atom_weights(context.molecule(), weight),
                       out);
    });
  }
  return family;
}

}  // namespace qsrr
