#ifndef QSRR_GEOMETRY_UFF_H
#define QSRR_GEOMETRY_UFF_H

// The bonded terms that the Universal Force Field's rules give a model. Energies are in kcal/mol,
// up to a constant. Terms refer to arms (see Model::arm), not to atoms.

#include <array>
#include <vector>

#include "geometry/model.h"

namespace qsrr {

// stiffness (r - length)^2
struct Stretch {
  int begin, end;
  double length, stiffness;
};

// A polynomial, without a constant, in the cosine of the angle between two arms.
struct Bend {
  int first, second;
  double linear, quadratic, cubic;
};

// stiffness (1 - cos w), summed over the angles w of each arm to the plane of the other two.
struct Inversion {
  std::array<int, 3> arms;
  double stiffness;
};

// two cos(2 phi) + three cos(3 phi) + six cos(6 phi)
struct TorsionProfile {
  double two = 0.0, three = 0.0, six = 0.0;

  double energy(double cosine) const {
    const double triple = cosine * (4.0 * cosine * cosine - 3.0);
    return two * (2.0 * cosine * cosine - 1.0) + three * triple +
           six * (2.0 * triple * triple - 1.0);
  }
  // The derivative with respect to the cosine.
  double slope(double cosine) const {
    const double triple = cosine * (4.0 * cosine * cosine - 3.0);
    return 4.0 * two * cosine + (three + 4.0 * six * triple) * (12.0 * cosine * cosine - 3.0);
  }
};

// One end of an axis, with the bonds that leave the axis there.
struct AxisEnd {
  int atom = 0;
  int count = 0;
  std::array<Neighbor, 5> spokes{};
  std::array<int, 5> arms{};
};

// All the torsions about a bond, or about a straight run of bonds as in an allene or an alkyne.
struct Torsion {
  int axis = 0;  // the arm that leaves `near` for `far`
  AxisEnd near, far;
  // By spoke. Hypervalent ends have more spokes than this, and no torsional energy.
  std::array<std::array<TorsionProfile, 3>, 3> profiles{};
  bool has_energy = false;
};

// The natural angle a-centre-b, in radians.
double natural_angle(const Model& model, int a, int centre, int b);

// The torsions about the bond from `atom` to `towards`, continued through any linear atoms beyond.
Torsion make_torsion(const Model& model, int atom, const Neighbor& towards);

struct BondedTerms {
  std::vector<Stretch> stretches;  // one for each bond, in order
  std::vector<Bend> bends;
  std::vector<Inversion> inversions;
  std::vector<Torsion> torsions;
};

BondedTerms make_bonded_terms(const Model& model);

}  // namespace qsrr

#endif
