#include <algorithm>
#include <cmath>
#include <numeric>

#include "descriptors/family.h"
#include "descriptors/principal_axes.h"
#include "geometry/vector3.h"

namespace qsrr {
namespace {

constexpr int kLags = 8;

// The hat matrix X (X'X)^-1 X' of the centred coordinates, as a product of whitened points.
struct Influence {
  explicit Influence(Context& context) {
    const Conformer& conformer = context.get<Conformer>();
    const PrincipalAxes& axes = context.get<WeightedAxes<Weight::unit>>();
    whitened.resize(conformer.size);
    for (int k = 0; k < 3 && axes.variances[k] > 0.0; ++k, ++rank) {
      double squares = 0.0;
      for (int i = 0; i < conformer.size; ++i) {
        whitened[i][k] = dot(conformer.points[i], axes.directions[k]);
        squares += whitened[i][k] * whitened[i][k];
      }
      for (Point& point : whitened) point[k] /= std::sqrt(squares);
    }
    if (rank == 0) throw Undefined("The molecule is a single atom.");
    for (const Point& point : whitened) leverages.push_back(dot(point, point));
  }

  int rank = 0;
  std::vector<Point> whitened;
  std::vector<double> leverages;
};

// sqrt(hii hjj) / rij, with a zero diagonal.
struct InfluenceOverDistance {
  explicit InfluenceOverDistance(Context& context) : values(context.get<Conformer>().distances) {
    std::vector<double> roots = context.get<Influence>().leverages;
    for (double& root : roots) root = std::sqrt(root);
    for (Index j = 0; j < values.cols(); ++j) {
      for (Index i = 0; i < j; ++i)
        values(i, j) = values(j, i) = roots[i] * roots[j] / values(i, j);
    }
  }

  Matrix values;
};

// ITH and ISH: how many kinds of heavy atom the leverages tell apart.
void compute_equality_information(Context& context, double* out) {
  constexpr double kResolution = 0.0005;
  const int count = context.molecule().atom_count();
  std::vector<double> leverages = context.get<Influence>().leverages;
  leverages.resize(count);
  std::sort(leverages.begin(), leverages.end());
  const double most = count * std::log2(count);
  out[0] = most;
  for (int first = 0, end = 0; first < count; first = end) {
    while (end < count && leverages[end] - leverages[first] < kResolution) ++end;
    out[0] -= (end - first) * std::log2(end - first);
  }
  out[1] = count > 1 ? out[0] / most : 0.0;
}

// HIC and HGM. An atom at the centre has no leverage and takes no part.
void compute_leverage_means(Context& context, double* out) {
  constexpr double kCentral = 1e-6;
  const Influence& influence = context.get<Influence>();
  double logarithms = 0.0;
  int count = 0;
  for (const double leverage : influence.leverages) {
    if (leverage < kCentral) continue;
    out[0] -= leverage / influence.rank * std::log2(leverage / influence.rank);
    logarithms += std::log(leverage);
    ++count;
  }
  out[1] = 100.0 * std::exp(logarithms / count);
}

void compute_row_sum_indices(Context& context, double* out) {
  const Matrix& values = context.get<InfluenceOverDistance>().values;
  std::vector<double> sums(values.cols(), 0.0);
  for (Index j = 0; j < values.cols(); ++j) {
    for (Index i = 0; i < values.rows(); ++i) sums[j] += values(i, j);
    out[1] += sums[j] / static_cast<double>(values.cols());
  }
  for (const auto& [i, j] : context.get<Conformer>().bonds) out[0] += std::sqrt(sums[i] * sums[j]);
}

// In the order of label_autocorrelations().
void compute_autocorrelations(Context& context, Weight weight, double* out) {
  const std::vector<double> weights = all_atom_weights(context.molecule(), weight);
  const Influence& influence = context.get<Influence>();
  const Matrix& over_distance = context.get<InfluenceOverDistance>().values;
  const Separations& separations = context.get<Separations>();
  // Indexed by lag; the last place takes all longer lags, and then the total.
  constexpr int kTotal = kLags + 1;
  std::array<double, kTotal + 1> h{}, hats{}, r{}, r_max{};
  for (int j = 0; j < over_distance.cols(); ++j) {
    const double weighted_leverage = weights[j] * influence.leverages[j];
    h[0] += weights[j] * weighted_leverage;
    hats[0] += weighted_leverage * weighted_leverage;
    for (int i = 0; i < j; ++i) {
      const int lag = std::min(separations(j, i), kTotal);
      const double product = weights[i] * weights[j];
      h[lag] += product * std::max(0.0, dot(influence.whitened[i], influence.whitened[j]));
      hats[lag] += weights[i] * influence.leverages[i] * weighted_leverage;
      r[lag] += product * over_distance(i, j);
      r_max[lag] = std::max(r_max[lag], product * over_distance(i, j));
    }
  }
  for (auto* sums : {&h, &hats, &r}) {
    (*sums)[kTotal] = (*sums)[0] + 2.0 * std::accumulate(sums->begin() + 1, sums->end(), 0.0);
  }
  r_max[kTotal] = *std::max_element(r_max.begin(), r_max.end());
  out = std::copy(h.begin(), h.end(), out);
  out = std::copy(hats.begin(), hats.end(), out);
  out = std::copy(r.begin() + 1, r.end(), out);
  std::copy(r_max.begin() + 1, r_max.end(), out);
}

std::vector<Label> label_autocorrelations(Weight weight) {
  std::vector<Label> labels;
  const std::string weighting = weighting_phrase(weight);
  const auto add = [&](const char* stem, const char* total, const char* sign,
                       const std::string& meaning, int first) {
    const std::string ending = weight_letter(weight) + sign;
    const std::string at_lag = meaning + " at lag #" + weighting;
    for (Label& label : numbered(stem + ending, at_lag, first, kLags)) {
      labels.push_back(std::move(label));
    }
    labels.push_back({total + ending, meaning + " over all lags" + weighting});
  };
  add("H#", "HT", "", "autocorrelation of the positive elements of the influence matrix", 0);
  add("HATS#", "HATS", "", "autocorrelation of leverages", 0);
  add("R#", "RT", "", "autocorrelation of influence over distance", 1);
  add("R#", "RT", "+", "largest influence over distance", 1);
  return labels;
}

}  // namespace

Family getaway_family() {
  Family family("getaway", 3,
                "Consonni, Todeschini and Pavan (2002), J. Chem. Inf. Comput. Sci. 42, 682");
  family.add({{"ITH", "total information on the equality of the heavy atoms' leverages"},
              {"ISH", "ITH divided by its largest possible value"}},
             compute_equality_information);
  family.add({{"HIC", "mean information on the magnitude of the leverages"},
              {"HGM", "100 times the geometric mean of the leverages"}},
             compute_leverage_means);
  family.add({{"RCON", "Randic-type connectivity of the influence/distance matrix"},
              {"RARS", "mean row sum of the influence/distance matrix"}},
             compute_row_sum_indices);
  family.add("REIG", "largest eigenvalue of the influence/distance matrix", [](Context& context) {
    return atom_matrix_eigenvalues(context.get<InfluenceOverDistance>().values).back();
  });
  for (const Weight weight : kSpatialWeights) {
    family.add(label_autocorrelations(weight), [weight](Context& context, double* out) {
      compute_autocorrelations(context, weight, out);
    });
  }
  return family;
}

}  // namespace qsrr
