#ifndef QSRR_GEOMETRY_FORCE_FIELD_H
#define QSRR_GEOMETRY_FORCE_FIELD_H

#include <initializer_list>
#include <utility>
#include <vector>

#include "geometry/contacts.h"
#include "geometry/model.h"
#include "geometry/stiffness.h"
#include "geometry/uff.h"

namespace qsrr {

// The Universal Force Field without charges, as it was parameterised, for one model.
class ForceField {
 public:
  explicit ForceField(const Model& model);

  // Returns the energy in kcal/mol and sets its gradient. Both arrays run x, y, z by atom.
  double evaluate(const double* xyz, double* gradient, Contacts& contacts);

  // The stiffness of each bonded term, at the geometry last evaluated.
  std::vector<Spring> springs() const;

 private:
  // Angular terms see only the directions of the arms, and their gradients are gathered as pulls
  // on those unit vectors, which keeps roots and divisions to one or two a bond.
  double stretch(const double* xyz);
  double bend();
  double invert();
  double twist();
  void gather(double* gradient) const;
  // The spring of a coordinate whose gradient is given as pulls on arms.
  Spring make_spring(double constant, std::initializer_list<std::pair<int, Point>> pulls) const;
  void add_torsion_springs(const Torsion& term, std::vector<Spring>& springs) const;

  int atoms_;
  BondedTerms terms_;
  std::vector<Point> directions_;  // by arm
  std::vector<Point> pulls_;       // by arm
  std::vector<double> inverse_lengths_;
  std::vector<double> tensions_;
};

}  // namespace qsrr

#endif
