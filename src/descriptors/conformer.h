#ifndef QSRR_DESCRIPTORS_CONFORMER_H
#define QSRR_DESCRIPTORS_CONFORMER_H

// What the 3D families share. Here hydrogens are atoms, numbered as in Molecule::coordinates.

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "descriptors/context.h"
#include "descriptors/weights.h"

namespace qsrr {

inline constexpr std::array<Weight, 5> kSpatialWeights = {
    Weight::unit, Weight::mass, Weight::volume, Weight::electronegativity, Weight::polarizability};

// The end of a description: ", unweighted" or ", weighted by atomic mass".
std::string weighting_phrase(Weight weight);

// 0 for the length of a vector that symmetry cancels but for the coordinates' last digits, so that
// a set of symmetric molecules gives a constant column rather than noise.
inline double zero_if_cancelled(double length) { return length < 1e-3 ? 0.0 : length; }

// The two atoms of each bond, a hydrogen second.
std::vector<std::array<int, 2>> list_all_bonds(const Molecule& molecule);

struct Conformer {
  explicit Conformer(Context& context);

  int size;
  std::vector<int> elements;
  std::vector<Point> points;  // about their unweighted centre
  std::vector<std::array<int, 2>> bonds;
  Matrix distances;  // in angstroms
};

// Distances in bonds.
class Separations {
 public:
  explicit Separations(Context& context);

  int operator()(int i, int j) const { return values_[i * size_ + j]; }

 private:
  int size_;
  std::vector<std::int16_t> values_;
};

// The distance of each pair of atoms, grouped by the pair's elements, so that a sum over pairs is
// taken once and then weighted in each way.
struct PairGroups {
  struct Group {
    int first_element;
    int second_element;
    std::vector<double> distances;
  };

  explicit PairGroups(Context& context);

  // Adds to `out` the sum over groups of wi wj times the group's column of `sums`.
  void add_weighted(const Matrix& sums, Weight weight, double* out) const;

  std::vector<Group> groups;
};

// The eigenvalues of a matrix with a row for each atom, ascending. Their cost grows with the cube
// of the size, so this throws Undefined for a very large molecule.
std::vector<double> atom_matrix_eigenvalues(const Matrix& symmetric);

}  // namespace qsrr

#endif
