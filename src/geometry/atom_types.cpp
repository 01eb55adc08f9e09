#include "geometry/atom_types.h"

#include <algorithm>
#include <string>

#include "chem/elements.h"
#include "core/error.h"

namespace qsrr {
namespace {

constexpr int kMostNeighbors = 6;
constexpr double kAmideOrder = 1.41;

// Named as in the paper, where R means resonant. Halogens, which it gives 180 degrees, have the
// tetrahedral angle here for the sake of iodonium salts and perchlorates.
constexpr AtomType kH{0.354, 180.0, 2.886, 0.044, 0.712, 0.0, 4.528, Shape::linear};
constexpr AtomType kHBridge{0.460, 83.5, 2.886, 0.044, 0.712, 0.0, 4.528, Shape::tetrahedral};
constexpr AtomType kB3{0.838, 109.47, 4.083, 0.180, 1.755, 0.0, 5.110, Shape::tetrahedral};
constexpr AtomType kB2{0.828, 120.0, 4.083, 0.180, 1.755, 0.0, 5.110, Shape::trigonal};
constexpr AtomType kC3{0.757, 109.47, 3.851, 0.105, 1.912, 2.119, 5.343, Shape::tetrahedral};
constexpr AtomType kCR{0.729, 120.0, 3.851, 0.105, 1.912, 0.0, 5.343, Shape::trigonal};
constexpr AtomType kC2{0.732, 120.0, 3.851, 0.105, 1.912, 0.0, 5.343, Shape::trigonal};
constexpr AtomType kC1{0.706, 180.0, 3.851, 0.105, 1.912, 0.0, 5.343, Shape::linear};
constexpr AtomType kN3{0.700, 106.7, 3.660, 0.069, 2.544, 0.450, 6.899, Shape::tetrahedral};
constexpr AtomType kNR{0.699, 120.0, 3.660, 0.069, 2.544, 0.0, 6.899, Shape::trigonal};
constexpr AtomType kN2{0.685, 111.2, 3.660, 0.069, 2.544, 0.0, 6.899, Shape::trigonal};
constexpr AtomType kN1{0.656, 180.0, 3.660, 0.069, 2.544, 0.0, 6.899, Shape::linear};
constexpr AtomType kO3{0.658, 104.51, 3.500, 0.060, 2.300, 0.018, 8.741, Shape::tetrahedral};
constexpr AtomType kO3Siloxane{0.528, 146.0, 3.500, 0.060, 2.300, 0.018, 8.741, Shape::tetrahedral};
constexpr AtomType kOR{0.680, 110.0, 3.500, 0.060, 2.300, 0.0, 8.741, Shape::trigonal};
constexpr AtomType kO2{0.634, 120.0, 3.500, 0.060, 2.300, 0.0, 8.741, Shape::trigonal};
constexpr AtomType kO1{0.639, 180.0, 3.500, 0.060, 2.300, 0.0, 8.741, Shape::linear};
constexpr AtomType kF{0.668, 109.47, 3.364, 0.050, 1.735, 0.0, 10.874, Shape::tetrahedral};
constexpr AtomType kSi3{1.117, 109.47, 4.295, 0.402, 2.323, 1.225, 4.168, Shape::tetrahedral};
constexpr AtomType kP3{1.101, 93.8, 4.147, 0.305, 2.863, 2.400, 5.463, Shape::tetrahedral};
constexpr AtomType kP5{1.056, 109.47, 4.147, 0.305, 2.863, 2.400, 5.463, Shape::tetrahedral};
constexpr AtomType kS2{1.064, 92.1, 4.035, 0.274, 2.703, 0.484, 6.928, Shape::tetrahedral};
constexpr AtomType kS4{1.049, 103.2, 4.035, 0.274, 2.703, 0.484, 6.928, Shape::tetrahedral};
constexpr AtomType kS6{1.027, 109.47, 4.035, 0.274, 2.703, 0.484, 6.928, Shape::tetrahedral};
constexpr AtomType kSR{1.077, 92.2, 4.035, 0.274, 2.703, 0.0, 6.928, Shape::trigonal};
constexpr AtomType kCl{1.044, 109.47, 3.947, 0.227, 2.348, 0.0, 8.564, Shape::tetrahedral};
constexpr AtomType kBr{1.192, 109.47, 4.189, 0.251, 2.519, 0.0, 7.790, Shape::tetrahedral};
constexpr AtomType kI{1.382, 109.47, 4.500, 0.339, 2.650, 0.0, 6.822, Shape::tetrahedral};

template <typename Test>
int count_neighbors(const Molecule& graph, int atom, const Test& test) {
  const NeighborRange neighbors = graph.neighbors(atom);
  return static_cast<int>(std::count_if(neighbors.begin(), neighbors.end(), test));
}

// What decides an atom's type.
struct Surroundings {
  int degree;
  int pi_bonds;  // a triple bond counts twice
  bool aromatic;
  bool conjugated;  // next to an atom with which a lone pair can be shared
};

Surroundings survey(const Molecule& graph, int atom) {
  const auto accepts_lone_pair = [&](const Neighbor& neighbor) {
    const int z = graph.atoms[neighbor.atom].element;
    if (z == element::B) return graph.degree(neighbor.atom) == 3;
    return (z == element::C || z == element::N) && has_pi_bond(graph, neighbor.atom);
  };
  const int degree = graph.degree(atom);
  const bool pyramidal = graph.atoms[atom].chirality != Chirality::none;
  return {degree, graph.valence(atom) - degree, graph.atoms[atom].aromatic,
          !pyramidal && count_neighbors(graph, atom, accepts_lone_pair) > 0};
}

AtomType carbon_type(const Surroundings& s, int charge) {
  if (s.degree >= 4) return kC3;
  if (s.aromatic) return kCR;
  if (s.pi_bonds >= 2 && s.degree <= 2) return kC1;
  return s.pi_bonds == 0 && charge < 0 && !s.conjugated ? kC3 : kC2;
}

AtomType nitrogen_type(const Surroundings& s) {
  if (s.degree >= 4) return kN3;
  if (s.aromatic) return kNR;
  if (s.pi_bonds > 0 && s.degree <= 2) return s.pi_bonds >= 2 ? kN1 : kN2;
  return s.pi_bonds > 0 || s.conjugated ? kNR : kN3;
}

AtomType oxygen_type(const Surroundings& s, int silicons) {
  if (s.aromatic) return kOR;
  if (s.pi_bonds > 0) return s.pi_bonds >= 2 ? kO1 : kO2;
  if (s.degree > 2) return kO3;
  if (s.conjugated) return s.degree == 1 ? kO2 : kOR;
  return silicons == 2 ? kO3Siloxane : kO3;
}

// Doubly bonded sulfur is typed as resonant: the paper's S_2 makes C=S 0.2 angstrom too short.
AtomType sulfur_type(const Surroundings& s) {
  if (s.degree >= 4) return kS6;
  if (s.degree == 3 || s.pi_bonds >= 2) return kS4;
  return s.aromatic || s.conjugated || s.pi_bonds > 0 ? kSR : kS2;
}

AtomType element_type(const Molecule& graph, int atom, const Surroundings& s) {
  const auto is_silicon = [&](const Neighbor& neighbor) {
    return graph.atoms[neighbor.atom].element == element::Si;
  };
  const int z = graph.atoms[atom].element;
  switch (z) {
    case element::H:
      return s.degree > 1 ? kHBridge : kH;
    case element::B:
      return s.degree >= 4 ? kB3 : kB2;
    case element::C:
      return carbon_type(s, graph.atoms[atom].charge);
    case element::N:
      return nitrogen_type(s);
    case element::O:
      return oxygen_type(s, count_neighbors(graph, atom, is_silicon));
    case element::F:
      return kF;
    case element::Si:
      return kSi3;
    case element::P:
      return s.degree + s.pi_bonds >= 4 ? kP5 : kP3;
    case element::S:
      return sulfur_type(s);
    case element::Cl:
      return kCl;
    case element::Br:
      return kBr;
    case element::I:
      return kI;
    default:
      throw Error("the force field does not cover " + std::string(element_symbol(z)));
  }
}

bool is_terminal_oxygen(const Molecule& graph, int atom) {
  return graph.atoms[atom].element == element::O && graph.degree(atom) == 1;
}

bool is_carbonyl_carbon(const Molecule& graph, int atom) {
  const auto is_oxo = [&](const Neighbor& neighbor) {
    const int z = graph.atoms[neighbor.atom].element;
    return graph.bonds[neighbor.bond].order == 2 && (z == element::O || z == element::S);
  };
  return graph.atoms[atom].element == element::C && count_neighbors(graph, atom, is_oxo) > 0;
}

}  // namespace

AtomType assign_type(const Molecule& graph, int atom) {
  const Surroundings s = survey(graph, atom);
  AtomType type = element_type(graph, atom, s);
  if (s.degree > kMostNeighbors) throw Error("an atom has more than six neighbours");
  // Unusual valences, such as an oxonium ion's, have more bonds than their type has room for.
  if (s.degree >= 4 || (s.degree == 3 && type.shape == Shape::linear)) {
    type.shape = s.degree > 4 ? Shape::hypervalent : Shape::tetrahedral;
    type.angle = kC3.angle;
  }
  // The paper has no flat type for phosphorus or silicon, as in phosphinine.
  if (type.shape == Shape::tetrahedral && s.degree == 2 && s.pi_bonds > 0) {
    type.shape = Shape::trigonal;
  }
  return type;
}

bool has_pi_bond(const Molecule& graph, int atom) {
  return graph.atoms[atom].aromatic || graph.valence(atom) > graph.degree(atom);
}

bool is_acyl_bond(const Molecule& graph, const Bond& bond) {
  const auto joins = [&](int carbon, int donor) {
    const int z = graph.atoms[donor].element;
    return (z == element::N || z == element::O || z == element::S) && graph.degree(donor) <= 3 &&
           !has_pi_bond(graph, donor) && is_carbonyl_carbon(graph, carbon);
  };
  return joins(bond.begin, bond.end) || joins(bond.end, bond.begin);
}

double resonant_order(const Molecule& graph, const Bond& bond) {
  if (bond.aromatic) return 1.5;
  for (const int end : {bond.begin, bond.end}) {
    if (is_terminal_oxygen(graph, end)) {
      double sum = 0.0;
      int count = 0;
      for (const Neighbor& neighbor : graph.neighbors(bond.other(end))) {
        if (!is_terminal_oxygen(graph, neighbor.atom)) continue;
        sum += graph.bonds[neighbor.bond].order;
        ++count;
      }
      return sum / count;
    }
    if (graph.atoms[end].element == element::N && is_acyl_bond(graph, bond)) return kAmideOrder;
  }
  return bond.order;
}

}  // namespace qsrr
