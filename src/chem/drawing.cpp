#include "chem/drawing.h"

#include <algorithm>

#include "chem/elements.h"
#include "chem/stereo.h"

namespace qsrr {
namespace {

bool is_planar(const std::vector<Point>& points) {
  constexpr double kThickness = 0.01;
  // The widest triangle that a greedy choice finds fixes the plane.
  Point side{}, normal{};
  for (const Point& point : points) {
    if (distance(point, points[0]) > norm(side)) side = point - points[0];
  }
  for (const Point& point : points) {
    const Point area = cross(side, point - points[0]);
    if (norm(area) > norm(normal)) normal = area;
  }
  return std::all_of(points.begin(), points.end(), [&](const Point& point) {
    return std::abs(dot(point - points[0], normal)) <= kThickness * norm(normal);
  });
}

// Bonds to hydrogen are shorter than any drawing at the same scale would make them.
bool is_plausible_length(const Molecule& molecule, const Bond& bond, double length) {
  const auto [lighter, heavier] =
      std::minmax(molecule.atoms[bond.begin].element, molecule.atoms[bond.end].element);
  if (lighter == element::H) return length > 0.7 && length < (heavier <= element::F ? 1.25 : 1.8);
  return heavier <= element::F ? length > 1.05 && length < 1.7 : length > 1.35 && length < 3.0;
}

bool could_be_flat(const ConnectionTable& table) {
  const Molecule& molecule = table.molecule;
  const bool lacks_hydrogens = molecule.hydrogen_count() > 0;
  if (table.dimension == Dimension::flat ||
      (lacks_hydrogens && table.dimension != Dimension::spatial)) {
    return false;
  }
  for (int i = 0; i < molecule.atom_count(); ++i) {
    const int degree = molecule.degree(i);
    if (degree > 1 && degree + molecule.atoms[i].hydrogens > 3) return false;
  }
  return true;
}

// The directions from a centre to its neighbours; in a drawing, wedges lift them off the page.
// Empty if the drawing does not show a configuration.
std::vector<Point> directions_from(const ConnectionTable& table, int center, bool planar) {
  const Molecule& molecule = table.molecule;
  std::vector<Point> directions;
  bool shown = !planar;
  for (const Neighbor& step : molecule.neighbors(center)) {
    Point& direction = directions.emplace_back(
        unit(molecule.coordinates[step.atom] - molecule.coordinates[center]));
    const BondDrawing drawing = table.drawings[step.bond];
    if (molecule.bonds[step.bond].begin != center || molecule.bonds[step.bond].order != 1) continue;
    if (drawing == BondDrawing::either) return {};
    if (!planar || drawing == BondDrawing::plain) continue;
    direction[2] = drawing == BondDrawing::wedge ? 1.0 : -1.0;
    shown = true;
  }
  return shown ? directions : std::vector<Point>{};
}

Chirality perceive_chirality(const ConnectionTable& table, int center, bool planar) {
  constexpr double kLeastVolume = 0.05;
  if (table.notes[center].either || !can_be_chiral(table.molecule, center)) return Chirality::none;
  std::vector<Point> to = directions_from(table, center, planar);
  if (to.empty()) return Chirality::none;
  to.resize(4);  // the centre itself stands in for a fourth neighbour that is not drawn
  const double volume = dot(to[0] - to[3], cross(to[1] - to[3], to[2] - to[3]));
  if (std::abs(volume) < kLeastVolume) return Chirality::none;
  return mirrored(Chirality::anticlockwise, volume < 0.0);
}

BondStereo perceive_cis_or_trans(const ConnectionTable& table, int index) {
  constexpr double kLeastClear = 0.02;
  const Molecule& molecule = table.molecule;
  if (!can_be_cis_or_trans(molecule, index)) return BondStereo::none;
  const Bond& bond = molecule.bonds[index];
  const std::vector<Point>& points = molecule.coordinates;
  const Point axis = unit(points[bond.end] - points[bond.begin]);
  std::vector<Point> sides;
  for (const int end : {bond.begin, bond.end}) {
    // Both substituents count, since one may be drawn in line with the bond.
    Point& side = sides.emplace_back();
    for (const Neighbor& step : molecule.neighbors(end)) {
      const Bond& link = molecule.bonds[step.bond];
      const bool applies = step.bond == index || (link.order == 1 && link.begin == end);
      if (applies && table.drawings[step.bond] == BondDrawing::either) return BondStereo::none;
      const double sign = step.atom == reference_atom(molecule, bond, end) ? 1.0 : -1.0;
      side += sign * reject(unit(points[step.atom] - points[end]), axis);
    }
  }
  const double agreement = dot(sides[0], sides[1]);
  if (std::abs(agreement) < kLeastClear) return BondStereo::none;
  return mirrored(BondStereo::same_side, agreement < 0.0);
}

}  // namespace

bool holds_conformation(const ConnectionTable& table) {
  const Molecule& molecule = table.molecule;
  if (molecule.bonds.empty()) return false;
  std::vector<double> lengths;
  int plausible = 0;
  for (const Bond& bond : molecule.bonds) {
    lengths.push_back(distance(molecule.coordinates[bond.begin], molecule.coordinates[bond.end]));
    plausible += is_plausible_length(molecule, bond, lengths.back());
  }
  if (!is_planar(molecule.coordinates)) return 2 * plausible > molecule.bond_count();
  constexpr double kLeastSpread = 0.02;
  const auto [shortest, longest] = std::minmax_element(lengths.begin(), lengths.end());
  return plausible == molecule.bond_count() && *longest - *shortest > kLeastSpread &&
         could_be_flat(table);
}

void perceive_stereo(ConnectionTable& table) {
  Molecule& molecule = table.molecule;
  const bool planar = is_planar(molecule.coordinates);
  for (int i = 0; i < molecule.atom_count(); ++i) {
    molecule.atoms[i].chirality = perceive_chirality(table, i, planar);
  }
  for (int b = 0; b < molecule.bond_count(); ++b) {
    molecule.bonds[b].stereo = perceive_cis_or_trans(table, b);
  }
}

}  // namespace qsrr
