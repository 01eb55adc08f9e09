#include "descriptors/conformer.h"

#include <map>

#include "chem/elements.h"
#include "descriptors/distances.h"
#include "geometry/vector3.h"
#include "kernels/vector.h"
#include "linalg/eigenvalues.h"

namespace qsrr {

std::string weighting_phrase(Weight weight) {
  return weight == Weight::unit ? ", unweighted" : ", weighted by " + weight_name(weight);
}

std::vector<std::array<int, 2>> list_all_bonds(const Molecule& molecule) {
  std::vector<std::array<int, 2>> bonds;
  for (const Bond& bond : molecule.bonds) bonds.push_back({bond.begin, bond.end});
  for (int i = 0, next = molecule.atom_count(); i < molecule.atom_count(); ++i) {
    for (int h = 0; h < molecule.atoms[i].hydrogens; ++h) bonds.push_back({i, next++});
  }
  return bonds;
}

Conformer::Conformer(Context& context)
    : size(static_cast<int>(context.molecule().coordinates.size())),
      points(context.molecule().coordinates),
      bonds(list_all_bonds(context.molecule())),
      distances(size, size) {
  for (const Atom& atom : context.molecule().atoms) elements.push_back(atom.element);
  elements.resize(size, element::H);
  Point sum{};
  for (const Point& point : points) sum += point;
  for (Point& point : points) point -= (1.0 / size) * sum;
  for (int j = 0; j < size; ++j) {
    for (int i = 0; i < j; ++i) {
      distances(i, j) = distances(j, i) = distance(points[i], points[j]);
      if (distances(i, j) < 0.01) throw Undefined("Two atoms have the same coordinates.");
    }
  }
}

Separations::Separations(Context& context) : size_(context.get<Conformer>().size) {
  const Distances& heavy = context.get<Distances>();
  std::vector<int> carrier(size_);
  for (int i = 0; i < heavy.size; ++i) carrier[i] = i;
  for (const auto& [from, to] : context.get<Conformer>().bonds) {
    if (to >= heavy.size) carrier[to] = from;
  }
  values_.resize(static_cast<std::size_t>(size_) * size_);
  for (int i = 0; i < size_; ++i) {
    const int* row = heavy.row(carrier[i]);
    for (int j = 0; j < size_; ++j) {
      values_[i * size_ + j] = i == j ? 0 : row[carrier[j]] + (i >= heavy.size) + (j >= heavy.size);
    }
  }
}

PairGroups::PairGroups(Context& context) {
  const Conformer& conformer = context.get<Conformer>();
  std::map<int, std::vector<int>> atoms_of;
  for (int i = 0; i < conformer.size; ++i) atoms_of[conformer.elements[i]].push_back(i);
  for (auto first = atoms_of.begin(); first != atoms_of.end(); ++first) {
    for (auto second = first; second != atoms_of.end(); ++second) {
      Group& group = groups.emplace_back(Group{first->first, second->first, {}});
      group.distances.reserve(first->second.size() * second->second.size());
      for (const int j : first->second) {
        for (const int i : second->second) {
          if (first != second || i < j) group.distances.push_back(conformer.distances(i, j));
        }
      }
    }
  }
}

void PairGroups::add_weighted(const Matrix& sums, Weight weight, double* out) const {
  for (Index g = 0; g < sums.cols(); ++g) {
    const double product = relative_weight(weight, groups[g].first_element) *
                           relative_weight(weight, groups[g].second_element);
    add_scaled(product, sums.column(g), out, sums.rows());
  }
}

std::vector<double> atom_matrix_eigenvalues(const Matrix& symmetric) {
  constexpr int kMostAtoms = 800;
  if (symmetric.rows() > kMostAtoms) {
    throw Undefined("The molecule has more than " + std::to_string(kMostAtoms) +
                    " atoms, hydrogens included.");
  }
  return symmetric_eigenvalues(symmetric.view());
}

}  // namespace qsrr
