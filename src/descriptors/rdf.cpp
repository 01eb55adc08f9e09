#include <cmath>

#include "descriptors/conformer.h"
#include "descriptors/family.h"

namespace qsrr {
namespace {

// The radii are 1, 1.5, ..., 15.5 angstroms.
constexpr int kRadii = 30;
constexpr double kFirstRadius = 1.0;
constexpr double kSpacing = 0.5;
constexpr double kSharpness = 100.0;
// A pair farther than this from a radius would add under 2e-7. Leaving it out makes a radius that
// no pair reaches exactly 0, not a column of vanishing numbers for a model to fit.
constexpr double kReach = 0.4;

// A column of the unweighted function for each group of pairs.
struct RadialDistribution {
  explicit RadialDistribution(Context& context) {
    const auto& groups = context.get<PairGroups>().groups;
    sums = Matrix(kRadii, static_cast<Index>(groups.size()));
    for (Index g = 0; g < sums.cols(); ++g) {
      for (const double distance : groups[g].distances) add(distance, sums.column(g));
    }
  }

  static void add(double distance, double* column) {
    if (distance > kFirstRadius + kRadii * kSpacing) return;
    const int below = static_cast<int>(std::floor((distance - kFirstRadius) / kSpacing));
    for (const int k : {below, below + 1}) {
      const double gap = kFirstRadius + k * kSpacing - distance;
      if (k >= 0 && k < kRadii && std::abs(gap) < kReach)
        column[k] += std::exp(-kSharpness * gap * gap);
    }
  }

  Matrix sums;
};

std::vector<Label> label_radii(Weight weight) {
  std::vector<Label> labels;
  for (int k = 0; k < kRadii; ++k) {
    const int tenths = 10 + 5 * k;
    labels.push_back(
        {(tenths < 100 ? "RDF0" : "RDF") + std::to_string(tenths) + weight_letter(weight),
         "radial distribution function at " + std::to_string(tenths / 10) + "." +
             std::to_string(tenths % 10) + " angstroms" + weighting_phrase(weight)});
  }
  return labels;
}

}  // namespace

Family rdf_family() {
  Family family("rdf", 3, "Hemmer, Steinhauer and Gasteiger (1999), Vib. Spectrosc. 19, 151");
  for (const Weight weight : kSpatialWeights) {
    family.add(label_radii(weight), [weight](Context& context, double* out) {
      context.get<PairGroups>().add_weighted(context.get<RadialDistribution>().sums, weight, out);
    });
  }
  return family;
}

}  // namespace qsrr
