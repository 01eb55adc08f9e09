// Indices of the adjacency, Laplacian, distance and Barysz matrices, mostly from their eigenvalues.

#include <algorithm>
#include <cmath>
#include <limits>

#include "descriptors/distances.h"
#include "descriptors/family.h"
#include "descriptors/graph.h"
#include "descriptors/spectrum.h"
#include "descriptors/weights.h"
#include "linalg/eigenvalues.h"

namespace qsrr {
namespace {

Matrix adjacency_matrix(const Molecule& molecule, double bonded) {
  Matrix matrix = spectral_matrix(molecule.atom_count());
  for (const Bond& bond : molecule.bonds)
    matrix(bond.begin, bond.end) = matrix(bond.end, bond.begin) = bonded;
  return matrix;
}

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

std::vector<Label> eigenvector_labels(const std::string& letter, const std::string& matrix) {
  const std::string vector = " the principal eigenvector of the " + matrix;
  return {{"VE" + letter + "1", "Sum of" + vector},
          {"VE" + letter + "2", "Mean of" + vector},
          {"VR" + letter + "1", "Randic-type index of" + vector},
          {"VR" + letter + "2", "Randic-type index per atom of" + vector}};
}

void eigenvector_indices(const Molecule& molecule, Matrix matrix, double largest, double* out) {
  const std::vector<double> vector = principal_eigenvector(std::move(matrix), largest);
  out[0] = sum_of(vector);
  out[1] = out[0] / molecule.atom_count();
  out[2] =
      sum_over_bonds(molecule, vector, [](double both) { return 1.0 / std::sqrt(1.0 + both); });
  out[3] = out[2] / molecule.atom_count();
}

void adjacency_indices(Context& context, double* out) {
  Matrix matrix = adjacency_matrix(context.molecule(), 1.0);
  const double largest = symmetric_eigenvalues(matrix.view()).back();
  eigenvector_indices(context.molecule(), std::move(matrix), largest, out);
  out[4] = drop_noise(largest);
}

void distance_indices(Context& context, double* out) {
  const auto& distances = context.get<Distances>();
  Matrix matrix = spectral_matrix(distances.size);
  std::copy(distances.row(0), distances.row(distances.size), matrix.data());
  const double largest = symmetric_eigenvalues(matrix.view()).back();
  eigenvector_indices(context.molecule(), std::move(matrix), largest, out);
}

void laplacian_indices(Context& context, double* out) {
  const Molecule& molecule = context.molecule();
  const double atoms = molecule.atom_count();
  Matrix matrix = adjacency_matrix(molecule, -1.0);
  for (int i = 0; i < molecule.atom_count(); ++i) matrix(i, i) = molecule.degree(i);
  std::vector<double> values = symmetric_eigenvalues(matrix.view());
  values.erase(values.begin());  // the zero that every Laplacian has
  out[0] = atoms * sum_over(values, [](double value) { return 1.0 / value; });
  out[1] = 2.0 * std::log10(molecule.bond_count() / atoms) * out[0];
  out[2] = values.empty() ? kMissing : 4.0 / (atoms * values.front());
  if (molecule.rings.empty()) return;  // a tree is its own only spanning tree
  out[3] =
      drop_noise(sum_over(values, [](double value) { return std::log(value); }) - std::log(atoms));
}

void barysz_indices(Context& context, Weight weight, double* out) {
  const Molecule& molecule = context.molecule();
  Matrix matrix = barysz_matrix(context, weight);
  std::vector<double> sums(molecule.atoms.size());
  for (int j = 0; j < molecule.atom_count(); ++j) {
    for (int i = 0; i < molecule.atom_count(); ++i) sums[j] += i == j ? 0.0 : matrix(i, j);
    out[2] += matrix(j, j);
  }
  out[0] = sum_of(sums) / 2.0;
  out[1] = balaban_index(molecule, sums);
  const std::vector<double> values = symmetric_eigenvalues(matrix.view());
  out[3] = values.back();
  out[4] = sum_over(values, [](double value) { return std::abs(value); });
  eigenvector_indices(molecule, std::move(matrix), values.back(), out + 5);
}

void add_barysz(Family& family, Weight weight) {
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
  family.add(labels,
             [weight](Context& context, double* out) { barysz_indices(context, weight, out); });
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
  add_barysz(family, Weight::atomic_number);
  for (const Weight weight : kPropertyWeights) add_barysz(family, weight);
  return family;
}

}  // namespace qsrr
