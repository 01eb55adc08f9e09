#ifndef QSRR_GEOMETRY_FORCE_FIELD_H
#define QSRR_GEOMETRY_FORCE_FIELD_H

#include <vector>

#include "geometry/contacts.h"
#include "geometry/model.h"
#include "geometry/uff.h"

namespace qsrr {

// The Universal Force Field without charges, as it was parameterised, for one model.
class ForceField {
 public:
  // `model` must outlive the force field.
  explicit ForceField(const Model& model);

  // Returns the energy in kcal/mol and sets its gradient. Both arrays run x, y, z by atom.
  double evaluate(const double* xyz, double* gradient, Contacts& contacts);

  // Moves the atoms downhill until the root-mean-square gradient is below `tolerance`, in
  // kcal/mol per angstrom, or a budget of steps is spent, and returns the energy. Atoms that are
  // true in `fixed`, which may be empty, stay where they are.
  double relax(Positions& positions, double tolerance, const Checkpoint& checkpoint,
               const std::vector<bool>& fixed = {});

 private:
  // Angular terms see only the directions of the arms, and their gradients are gathered as pulls
  // on those unit vectors, which keeps roots and divisions to one or two a bond.
  double stretch(const double* xyz);
  double bend();
  double invert();
  double twist();
  void gather(double* gradient) const;

  const Model& model_;
  BondedTerms terms_;
  std::vector<Point> directions_;  // by arm
  std::vector<Point> pulls_;       // by arm
  std::vector<double> inverse_lengths_;
  std::vector<double> tensions_;
};

}  // namespace qsrr

#endif
