#include <algorithm>
#include <cmath>

#include "descriptors/electrotopology.h"
#include "descriptors/family.h"
#include "descriptors/principal_axes.h"
#include "geometry/vector3.h"

namespace qsrr {
namespace {

// The share of atoms that have a mirror image along the axis, on a scale that ends at 1. DRAGON 5's
// values show that it adds the term of the symmetric atoms with this sign, not as an entropy.
double symmetry(const std::vector<Point>& points, int count, const Point& axis) {
  constexpr double kTolerance = 0.01;
  std::vector<double> scores(count);
  for (int i = 0; i < count; ++i) scores[i] = dot(points[i], axis);
  std::sort(scores.begin(), scores.end());
  int mirrored = 0;
  for (const double score : scores) {
    const auto image = std::lower_bound(scores.begin(), scores.end(), -score - kTolerance);
    mirrored += image != scores.end() && *image <= -score + kTolerance;
  }
  const double share = static_cast<double>(mirrored) / count;
  const double information =
      (1.0 - share) * std::log2(count) + (share > 0.0 ? share * std::log2(share) : 0.0);
  return 1.0 / (1.0 + information);
}

// The inverse of the kurtosis along the axis: how evenly the atoms fill it.
double density(const std::vector<Point>& points, const Point& axis, double variance) {
  if (variance == 0.0) return 0.0;
  double fourth_powers = 0.0;
  for (const Point& point : points) {
    const double score = dot(point, axis);
    fourth_powers += (score * score) * (score * score);
  }
  return variance * variance * static_cast<double>(points.size()) / fourth_powers;
}

// In the order of label_whim().
void compute_whim(Context& context, const std::vector<double>& weights, bool total_symmetry,
                  double* out) {
  const std::vector<Point>& points = context.get<Conformer>().points;
  const PrincipalAxes axes(points, weights);
  const auto& [l1, l2, l3] = axes.variances;
  const double size = l1 + l2 + l3;
  const double cross_size = l1 * l2 + l1 * l3 + l2 * l3;
  const auto shape = [&](double value) {
    return size > 0.0 ? value / size : context.undefined("The weighted atoms have no extent.");
  };
  double* const symmetries = out + 5;
  double* const densities = out + 8;
  double departure = 0.0;
  for (int k = 0; k < 3; ++k) {
    out[k] = axes.variances[k];
    symmetries[k] = out[k] == 0.0
                        ? 1.0
                        : symmetry(points, static_cast<int>(weights.size()), axes.directions[k]);
    densities[k] = density(points, axes.directions[k], out[k]);
    departure += std::abs(out[k] - size / 3.0);
  }
  out[3] = shape(l1);
  out[4] = shape(l2);
  out[11] = size;
  out[12] = cross_size;
  out[13] = shape(0.75 * departure);
  out[14] = (densities[0] + densities[1] + densities[2]) / 3.0;
  out[15] = size + cross_size + l1 * l2 * l3;
  if (total_symmetry) out[16] = std::cbrt(symmetries[0] * symmetries[1] * symmetries[2]);
}

std::vector<Label> label_whim(const std::string& letter, const std::string& weighting,
                              bool total_symmetry) {
  std::vector<Label> labels;
  const auto add_axes = [&](const char* stem, const char* meaning, int axes) {
    for (Label& label : numbered(stem + letter, meaning + weighting, 1, axes)) {
      labels.push_back(std::move(label));
    }
  };
  add_axes("L#", "WHIM size: variance along principal axis #", 3);
  add_axes("P#", "WHIM shape: share of the variance along principal axis #", 2);
  add_axes("G#", "WHIM symmetry along principal axis #", 3);
  add_axes("E#", "WHIM density: inverse kurtosis along principal axis #", 3);
  add_axes("T", "WHIM total size: L1 + L2 + L3", 1);
  add_axes("A", "WHIM total size: L1 L2 + L1 L3 + L2 L3", 1);
  add_axes("K", "WHIM total shape, from 0 for a sphere to 1 for a line", 1);
  add_axes("D", "WHIM total density: mean of E1, E2 and E3", 1);
  add_axes("V", "WHIM total size: T + A + L1 L2 L3", 1);
  if (total_symmetry) add_axes("G", "WHIM total symmetry: geometric mean of G1, G2 and G3", 1);
  return labels;
}

// Heavy atoms only, shifted so that the weights are positive.
std::vector<double> state_weights(Context& context) {
  constexpr double kShift = 7.0;
  std::vector<double> weights = context.get<ElectrotopologicalStates>().values;
  for (double& weight : weights) weight = std::max(0.0, weight + kShift);
  return weights;
}

}  // namespace

Family whim_family() {
  Family family("whim", 3, "Todeschini and Gramatica (1997), Quant. Struct.-Act. Relat. 16, 113");
  for (const Weight weight : kSpatialWeights) {
    const bool total_symmetry = weight == Weight::unit || weight == Weight::mass;
    family.add(label_whim(weight_letter(weight), weighting_phrase(weight), total_symmetry),
               [=](Context& context, double* out) {
                 compute_whim(context, all_atom_weights(context.molecule(), weight), total_symmetry,
                              out);
               });
  }
  family.add(label_whim("s", ", weighted by electrotopological state", true),
             [](Context& context, double* out) {
               compute_whim(context, state_weights(context), true, out);
             });
  return family;
}

}  // namespace qsrr
