// Indices of the adjacency, Laplacian, distance and Barysz matrices, mostly from their eigenvalues.

#include <algorithm>
#include <cmath>
#include <limits>

#include "descriptors/distances.h"
#include "descriptors/family.h"
#include "descriptors/graph.h"
#include "descriptors/spectrum.h"
#include "descriptors/weights.h"

namespace qsrr {
namespace {

// A bond is 1 / (order wi wj) long, and two atoms are joined by the shortest of the paths with the
// fewest bonds. The diagonal is 1 - 1 / wi.
Matrix barysz_matrix(Context& context, Weight weight) {
  const Molecule& molecule = context.molecule();
  const auto& distances = context.get<Distances>();
  const std::vector<double> w = heavy_atom_weights(molecule, weight);
  std::vector<double> lengths;
  lengths.reserve(molecule.bonds.size());
  for (const Bond& bond : molecule.bonds) {
    lengths.push_back(1.0 / (conventional_order(bond) * w[bond.begin] * w[bond.end]));
  }
  Matrix matrix = spectral_matrix(molecule.atom_count(), std::numeric_limits<double>::infinity());
  std::vector<int> queue;
  for (int source = 0; source < molecule.atom_count(); ++source) {
    double* distance = matrix.column(source);
    distance[source] = 0.0;
    queue.assign(1, source);
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const int atom = queue[head];
      for (const Neighbor& neighbor : molecule.neighbors(atom)) {
        if (distances(source, neighbor.atom) <= distances(source, atom)) continue;
        double& best = distance[neighbor.atom];
        if (std::isinf(best)) queue.push_back(neighbor.atom);
        best = std::min(best, distance[atom] + lengths[neighbor.bond]);
      }
    }
    distance[source] = 1.0 - 1.0 / w[source];
  }
  return matrix;
}

enum GraphMatrix : std::uint8_t { kLaplacian, kAdjacency, kDistance, kBaryszByNumber };

Matrix graph_matrix(Context& context, int kind) {
  const Molecule& molecule = context.molecule();
  if (kind == kBaryszByNumber) return barysz_matrix(context, Weight::atomic_number);
  Matrix matrix = spectral_matrix(molecule.atom_count());
  if (kind == kDistance) {
    const auto& distances = context.get<Distances>();
    std::copy(distances.row(0), distances.row(distances.size), matrix.data());
    return matrix;
  }
  for (int i = 0; i < molecule.atom_count(); ++i) {
    if (kind == kLaplacian) matrix(i, i) = molecule.degree(i);
    for (const Neighbor& neighbor : molecule.neighbors(i)) {
      matrix(neighbor.atom, i) = kind == kLaplacian ? -1.0 : 1.0;
    }
  }
  return matrix;
}

struct GraphSpectra : Spectra {
  explicit GraphSpectra(Context& context)
      : Spectra([&](int kind) { return graph_matrix(context, kind); }) {}
};

struct PropertySpectra : Spectra {
  explicit PropertySpectra(Context& context)
      : Spectra([&](int k) { return barysz_matrix(context, kPropertyWeights[k]); }) {}
};

std::vector<Label> eigenvector_labels(const std::string& letter, const std::string& matrix) {
  const std::string vector = " the principal eigenvector of the " + matrix;
  return {{"VE" + letter + "1", "Sum of" + vector},
          {"VE" + letter + "2", "Mean of" + vector},
          {"VR" + letter + "1", "Randic-type index of" + vector},
          {"VR" + letter + "2", "Randic-type index per atom of" + vector}};
}

void eigenvector_indices(const Molecule& molecule, const Spectra& spectra, int k, double* out) {
  const std::vector<double> vector =
      principal_eigenvector(spectra.matrix(k), spectra.eigenvalues(k).back());
  out[0] = sum_of(vector);
  out[1] = out[0] / molecule.atom_count();
  out[2] =
      sum_over_bonds(molecule, vector, [](double both) { return 1.0 / std::sqrt(1.0 + both); });
  out[3] = out[2] / molecule.atom_count();
}

void adjacency_indices(Context& context, double* out) {
  const auto& spectra = context.get<GraphSpectra>();
  eigenvector_indices(context.molecule(), spectra, kAdjacency, out);
  out[4] = drop_noise(spectra.eigenvalues(kAdjacency).back());
}

void distance_indices(Context& context, double* out) {
  eigenvector_indices(context.molecule(), context.get<GraphSpectra>(), kDistance, out);
}

void laplacian_indices(Context& context, double* out) {
  const Molecule& molecule = context.molecule();
  const double atoms = molecule.atom_count();
  std::vector<double> values = context.get<GraphSpectra>().eigenvalues(kLaplacian);
  values.erase(values.begin());  // the zero that every Laplacian has
  out[0] = atoms * sum_over(values, [](double value) { return 1.0 / value; });
  out[1] = 2.0 * std::log10(molecule.bond_count() / atoms) * out[0];
  out[2] = values.empty() ? kMissing : 4.0 / (atoms * values.front());
  if (molecule.rings.empty()) return;  // a tree is its own only spanning tree
  out[3] =
      drop_noise(sum_over(values, [](double value) { return std::log(value); }) - std::log(atoms));
}

void barysz_indices(const Molecule& molecule, const Spectra& spectra, int k, double* out) {
  const Matrix& matrix = spectra.matrix(k);
  std::vector<double> sums(molecule.atoms.size());
  for (int j = 0; j < molecule.atom_count(); ++j) {
    for (int i = 0; i < molecule.atom_count(); ++i) sums[j] += i == j ? 0.0 : matrix(i, j);
    out[2] += matrix(j, j);
  }
  out[0] = sum_of(sums) / 2.0;
  out[1] = balaban_index(molecule, sums);
  const std::vector<double>& values = spectra.eigenvalues(k);
  out[3] = values.back();
  out[4] = sum_over(values, [](double value) { return std::abs(value); });
  eigenvector_indices(molecule, spectra, k, out + 5);
}

// The matrix for `weight` is number k of the Batch.
template <typename Batch>
void add_barysz(Family& family, Weight weight, int k) {
  const std::string letter = weight_letter(weight);
  const std::string matrix =
      "distance matrix weighted by " + weight_name(weight) + " and bond order";
  const auto labels =
      std::vector<Label>{{"Whet" + letter, "Wiener index of the " + matrix},
                         {"Jhet" + letter, "Balaban index of the " + matrix},
                         {"SEig" + letter, "Sum over heteroatoms of 1 - carbon's " +
                                               weight_name(weight) + " / the atom's"},
                         {"Eig1" + letter, "Highest eigenvalue of the " + matrix},
                         {"AEig" + letter, "Sum of the absolute eigenvalues of the " + matrix}} +
      eigenvector_labels(letter, matrix);
  family.add(labels, [k](Context& context, double* out) {
    barysz_indices(context.molecule(), context.get<Batch>(), k, out);
  });
}

}  // namespace

Family matrix_indices_family() {
  Family family("eigenvalue", 2, kHandbook);
  family.add({{"QW", "Quasi-Wiener (Kirchhoff) index: sum of resistance distances"},
              {"TI1", "First Mohar index: negative for trees, positive for several rings"},
              {"TI2", "Second Mohar index: high for long, thin skeletons"},
              {"STN", "Log of the number of spanning trees: ring complexity"}},
             laplacian_indices);
  std::vector<Label> adjacency = eigenvector_labels("A", "adjacency matrix");
  adjacency.push_back(
      {"LP1", "Lovasz-Pelikan index of branching: highest eigenvalue of the adjacency matrix"});
  family.add(adjacency, adjacency_indices);
  family.add(eigenvector_labels("D", "distance matrix"), distance_indices);
  add_barysz<GraphSpectra>(family, Weight::atomic_number, kBaryszByNumber);
  for (int k = 0; k < kBatchSize; ++k) add_barysz<PropertySpectra>(family, kPropertyWeights[k], k);
  return family;
}

}  // namespace qsrr
