#include "geometry/placement.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "geometry/vector3.h"

namespace qsrr {
namespace {

// Unit vectors from the atom.
using Directions = std::vector<Point>;

// From `neighbor` to its bulkiest placed neighbour other than `atom`; zero if it has none.
Point bulkiest_beyond(const Model& model, int atom, int neighbor, const Positions& positions) {
  Point direction{};
  double most = 0.0;
  for (const Neighbor& next : model.graph.neighbors(neighbor)) {
    if (next.atom == atom || !is_placed(positions[next.atom])) continue;
    // A hydroxyl's hydrogen lies beside a carbonyl oxygen, not opposite it.
    const bool oxo = model.orders[next.bond] > 1.0 && model.graph.degree(next.atom) == 1;
    const double bulk = oxo ? 0.01 : model.bulk(neighbor, next.bond);
    if (bulk <= most) continue;
    most = bulk;
    direction = positions[next.atom] - positions[neighbor];
  }
  return direction;
}

// Around one bond, starting opposite `beyond`.
Directions vacancies_on_cone(const AtomType& type, const Point& bond, const Point& beyond) {
  if (type.shape == Shape::linear) return {-bond};
  const Frame frame(bond, -beyond);
  const double c = std::cos(radians(type.angle));
  const double s = std::sin(radians(type.angle));
  const auto at = [&](double turn) {
    return frame.to_global({c, s * std::cos(turn), s * std::sin(turn)});
  };
  if (type.shape == Shape::trigonal) return {at(0.0), at(kPi)};
  // The turn at which two vacancies make the natural angle with each other too.
  const double turn = std::acos(std::max(-1.0, c / (1.0 + c)));
  return {at(0.0), at(turn), at(-turn)};
}

Directions vacancies_beside_pair(Shape shape, const Point& a, const Point& b) {
  const Frame frame(-(a + b), a - b);
  if (shape != Shape::tetrahedral) return {frame.x};
  const double out = std::sqrt(1.0 / 3.0);
  const double up = std::sqrt(2.0 / 3.0);
  return {frame.to_global({out, 0.0, up}), frame.to_global({out, 0.0, -up})};
}

Point vacancy_opposite_three(const Directions& taken) {
  const Point normal = unit(cross(taken[1] - taken[0], taken[2] - taken[0]));
  return dot(normal, taken[0]) > 0.0 ? -normal : normal;
}

// The corners of an octahedron, emptiest first.
Directions vacancies_of_octahedron(const Directions& taken) {
  const Frame frame(taken[0], taken.back());
  Directions corners{-frame.x, frame.y, -frame.y, frame.z, -frame.z};
  const auto nearness = [&](const Point& corner) {
    double most = -1.0;
    for (const Point& direction : taken) most = std::max(most, dot(corner, direction));
    return std::round(100.0 * most);
  };
  std::stable_sort(corners.begin(), corners.end(),
                   [&](const Point& a, const Point& b) { return nearness(a) < nearness(b); });
  return corners;
}

// Lone pairs are among the vacancies, so there may be more of them than unplaced neighbours.
Directions find_vacancies(const Model& model, int atom, const Positions& positions) {
  Directions taken;
  int anchor = 0;
  for (const Neighbor& neighbor : model.graph.neighbors(atom)) {
    if (!is_placed(positions[neighbor.atom])) continue;
    taken.push_back(unit(positions[neighbor.atom] - positions[atom]));
    anchor = neighbor.atom;
  }
  if (model.shape(atom) == Shape::hypervalent) return vacancies_of_octahedron(taken);
  if (taken.size() == 1) {
    return vacancies_on_cone(model.types[atom], taken[0],
                             bulkiest_beyond(model, atom, anchor, positions));
  }
  if (taken.size() == 3) return {vacancy_opposite_three(taken)};
  Directions pair = vacancies_beside_pair(model.shape(atom), taken[0], taken[1]);
  const auto cost = [&](const Point& direction) {
    return eclipsing(model, atom, positions[atom] + direction, positions);
  };
  if (pair.size() == 2 && cost(pair[1]) < cost(pair[0]) - 0.05) std::swap(pair[0], pair[1]);
  return pair;
}

}  // namespace

double eclipsing(const Model& model, int atom, const Point& point, const Positions& positions) {
  double sum = 0.0;
  for (const Neighbor& neighbor : model.graph.neighbors(atom)) {
    if (!is_placed(positions[neighbor.atom])) continue;
    for (const Neighbor& next : model.graph.neighbors(neighbor.atom)) {
      if (next.atom == atom || !model.graph.bonds[next.bond].in_ring) continue;
      if (!is_placed(positions[next.atom])) continue;
      sum +=
          dihedral_cosine(point, positions[atom], positions[neighbor.atom], positions[next.atom]);
    }
  }
  return sum;
}

bool obeys_chirality(const Molecule& graph, int atom, const Positions& positions) {
  const Chirality mark = graph.atoms[atom].chirality;
  if (mark == Chirality::none) return true;
  const NeighborRange around = graph.neighbors(atom);
  const auto arm = [&](int k) { return positions[around[k].atom] - positions[atom]; };
  return (dot(arm(0), cross(arm(1), arm(2))) > 0.0) == (mark == Chirality::anticlockwise);
}

void place_neighbors(const Model& model, int atom, Positions& positions) {
  std::vector<Neighbor> missing;
  for (const Neighbor& neighbor : model.graph.neighbors(atom)) {
    if (!is_placed(positions[neighbor.atom])) missing.push_back(neighbor);
  }
  if (missing.empty()) return;
  std::stable_sort(missing.begin(), missing.end(), [&](const Neighbor& a, const Neighbor& b) {
    return model.bulk(atom, a.bond) > model.bulk(atom, b.bond);
  });
  const auto put = [&](const Neighbor& neighbor, const Point& direction) {
    positions[neighbor.atom] = positions[atom] + model.lengths[neighbor.bond] * direction;
  };
  if (static_cast<int>(missing.size()) == model.graph.degree(atom)) {
    put(missing.front(), {1.0, 0.0, 0.0});
    missing.erase(missing.begin());
  }
  Directions vacancies = find_vacancies(model, atom, positions);
  const auto fill = [&] {
    for (std::size_t k = 0; k < missing.size(); ++k) put(missing[k], vacancies.at(k));
  };
  fill();
  if (vacancies.size() > 1 && !obeys_chirality(model.graph, atom, positions)) {
    std::swap(vacancies[0], vacancies[1]);
    fill();
  }
}

}  // namespace qsrr
