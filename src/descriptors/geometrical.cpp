#include <algorithm>
#include <cmath>
#include <numeric>

#include "chem/elements.h"
#include "descriptors/family.h"
#include "descriptors/principal_axes.h"
#include "geometry/vector3.h"

namespace qsrr {
namespace {

void compute_distance_indices(Context& context, double* out) {
  const Conformer& conformer = context.get<Conformer>();
  const int n = conformer.size;
  std::vector<double> sums(n), eccentricities(n);
  for (int j = 0; j < n; ++j) {
    const double* column = conformer.distances.column(j);
    sums[j] = std::accumulate(column, column + n, 0.0);
    eccentricities[j] = *std::max_element(column, column + n);
    out[0] += sums[j] / 2.0;
    for (int i = 0; i < j; ++i) out[2] += 1.0 / column[i];
  }
  const auto bonds = static_cast<double>(conformer.bonds.size());
  for (const auto& [i, j] : conformer.bonds) {
    out[1] += bonds / (bonds - n + 2.0) / std::sqrt(sums[i] * sums[j]);
  }
  out[3] = 2.0 * out[0] / n;
  const auto [radius, diameter] = std::minmax_element(eccentricities.begin(), eccentricities.end());
  out[4] = n > 1 ? (*diameter - *radius) / *radius : 0.0;
}

// Distance in space over distance in bonds.
struct DistanceRatios {
  explicit DistanceRatios(Context& context) : values(context.get<Conformer>().distances) {
    const Separations& separations = context.get<Separations>();
    for (int j = 0; j < values.cols(); ++j) {
      for (int i = 0; i < values.rows(); ++i) {
        if (i != j) values(i, j) /= separations(j, i);
        sum += values(i, j);
      }
    }
  }

  Matrix values;
  double sum = 0.0;
};

void compute_folding(Context& context, double* out) {
  const std::vector<double> values = atom_matrix_eigenvalues(context.get<DistanceRatios>().values);
  out[0] = std::min(1.0, values.back() / static_cast<double>(values.size()));
  for (const double value : values) out[1] += std::abs(value);
}

void compute_gravitational_indices(Context& context, double* out) {
  const Conformer& conformer = context.get<Conformer>();
  const std::vector<double> masses = all_atom_weights(context.molecule(), Weight::mass);
  const auto attraction = [&](int i, int j) {
    return masses[i] * masses[j] / (conformer.distances(i, j) * conformer.distances(i, j));
  };
  for (int j = 0; j < conformer.size; ++j) {
    for (int i = 0; i < j; ++i) out[0] += attraction(i, j);
  }
  for (const auto& [i, j] : conformer.bonds) out[1] += attraction(i, j);
}

// Size and inertia about the centre of mass.
void compute_inertia(Context& context, double* out) {
  std::vector<Point> points = context.get<Conformer>().points;
  const std::vector<double> masses = all_atom_weights(context.molecule(), Weight::mass);
  const Point center = weighted_center(points, masses);
  double span = 0.0;
  for (Point& point : points) span = std::max(span, norm(point -= center));
  const auto [l1, l2, l3] = PrincipalAxes(points, masses).variances;
  const double mass = rounded_mass(element::C) * std::accumulate(masses.begin(), masses.end(), 0.0);
  out[0] = std::sqrt(l1 + l2 + l3);
  out[1] = span;
  out[2] = std::sqrt(span / static_cast<double>(points.size()));
  out[3] = mass * (l2 + l3);
  out[4] = mass * (l1 + l3);
  out[5] = mass * (l1 + l2);
  out[6] = out[3] / out[5];
  out[7] = out[4] / out[5];
}

void compute_shape(Context& context, double* out) {
  const auto [l1, l2, l3] = context.get<WeightedAxes<Weight::mass>>().variances;
  const auto [u1, u2, u3] = context.get<WeightedAxes<Weight::unit>>().variances;
  const auto square = [](double x) { return x * x; };
  out[0] = std::sqrt(1.0 - square(l3 / l1));
  out[1] = (u1 + u2 - 2.0 * u3) / (u1 + u2 + u3);
  out[2] = (square(l1 - l2) + square(l1 - l3) + square(l2 - l3)) / (2.0 * square(l1 + l2 + l3));
  out[3] = l2 > 0.0 ? l1 / l2 : context.undefined("A linear molecule has no breadth.");
}

// DRAGON's DISP and QXX to QZZ depend on how the molecule lies in the file. These do not, and so
// have other names.
void add_property_moments(Family& family, Weight weight) {
  const std::string letter = weight_letter(weight);
  std::vector<Label> labels =
      numbered("Quad#" + letter,
               "principal second moment # about the geometric centre, smallest first" +
                   weighting_phrase(weight),
               1, 3);
  labels.push_back({"Shift" + letter,
                    "distance from the geometric centre to the centre of " + weight_name(weight)});
  family.add(std::move(labels), [weight](Context& context, double* out) {
    const std::vector<Point>& points = context.get<Conformer>().points;
    const std::vector<double> weights = all_atom_weights(context.molecule(), weight);
    const auto [l1, l2, l3] = PrincipalAxes(points, weights).variances;
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    out[0] = total * (l2 + l3);
    out[1] = total * (l1 + l3);
    out[2] = total * (l1 + l2);
    out[3] = zero_if_cancelled(norm(weighted_center(points, weights)));
  });
}

void add_heteroatom_distances(Family& family) {
  using namespace element;
  static constexpr std::array<int, 8> kHeteroatoms = {N, O, S, P, F, Cl, Br, I};
  static constexpr int kKinds = kHeteroatoms.size();
  std::vector<Label> labels;
  for (int a = 0; a < kKinds; ++a) {
    for (int b = a; b < kKinds; ++b) {
      const std::string pair = std::string(element_symbol(kHeteroatoms[a]))
                                   .append("..")
                                   .append(element_symbol(kHeteroatoms[b]));
      labels.push_back(
          {"G(" + pair + ")",
           "sum of " + pair + " distances in space, over pairs at least three bonds apart"});
    }
  }
  family.add(std::move(labels), [](Context& context, double* out) {
    const Conformer& conformer = context.get<Conformer>();
    const Separations& separations = context.get<Separations>();
    std::vector<std::array<int, 2>> earlier;  // atom and kind
    for (int j = 0; j < context.molecule().atom_count(); ++j) {
      const int kind = static_cast<int>(
          std::find(kHeteroatoms.begin(), kHeteroatoms.end(), conformer.elements[j]) -
          kHeteroatoms.begin());
      if (kind == kKinds) continue;
      for (const auto& [i, other_kind] : earlier) {
        const auto [a, b] = std::minmax(kind, other_kind);
        if (separations(i, j) >= 3)
          out[a * kKinds - a * (a + 1) / 2 + b] += conformer.distances(i, j);
      }
      earlier.push_back({j, kind});
    }
  });
}

}  // namespace

Family geometrical_family() {
  Family family("geometrical", 3, kHandbook);
  family.add({{"W3D", "3D Wiener index: sum of the distances between all atoms"},
              {"J3D", "3D Balaban index"},
              {"H3D", "3D Harary index: sum of reciprocal distances"},
              {"AGDD", "mean over atoms of the summed distance to the others"},
              {"PJI3", "3D Petitjean shape index"}},
             compute_distance_indices);
  family.add("DDI", "sum over pairs of distance in space over distance in bonds",
             [](Context& context) { return context.get<DistanceRatios>().sum / 2.0; });
  family.add("ADDD", "mean row sum of the distance/distance matrix", [](Context& context) {
    return context.get<DistanceRatios>().sum / context.get<Conformer>().size;
  });
  family.add({{"FDI",
               "folding degree index: largest eigenvalue of the distance/distance matrix per atom, "
               "at most 1"},
              {"SEig", "sum of the absolute eigenvalues of the distance/distance matrix"}},
             compute_folding);
  family.add({{"G1", "gravitational index over all pairs of atoms"},
              {"G2", "gravitational index over bonds"}},
             compute_gravitational_indices);
  family.add({{"RGyr", "radius of gyration, in angstroms"},
              {"SPAN", "largest distance of an atom from the centre of mass"},
              {"SPAM", "square root of SPAN per atom"},
              {"PMI1", "smallest principal moment of inertia, in daltons times square angstroms"},
              {"PMI2", "middle principal moment of inertia"},
              {"PMI3", "largest principal moment of inertia"},
              {"NPR1", "PMI1 over PMI3"},
              {"NPR2", "PMI2 over PMI3"}},
             compute_inertia);
  family.add({{"MEcc", "molecular eccentricity"},
              {"SPH", "spherosity as DRAGON 5 has it: 0 for a sphere and 1 for a flat molecule"},
              {"ASP", "asphericity"},
              {"L/Bw", "length-to-breadth ratio: L1m over L2m"}},
             compute_shape);
  for (const Weight weight : kPropertyWeights) add_property_moments(family, weight);
  add_heteroatom_distances(family);
  return family;
}

}  // namespace qsrr
