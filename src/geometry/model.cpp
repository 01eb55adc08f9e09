#include "geometry/model.h"

#include <algorithm>
#include <cmath>

#include "chem/elements.h"
#include "chem/stereo.h"

namespace qsrr {
namespace {

Molecule with_hydrogen_atoms(const Molecule& molecule) {
  Molecule graph;
  graph.atoms = molecule.atoms;
  graph.bonds = molecule.bonds;
  graph.rings = molecule.rings;
  Atom hydrogen;
  hydrogen.element = element::H;
  for (int atom = 0; atom < molecule.atom_count(); ++atom) {
    for (int h = 0; h < molecule.atoms[atom].hydrogens; ++h) {
      graph.bonds.push_back({atom, graph.atom_count()});
      graph.atoms.push_back(hydrogen);
    }
    graph.atoms[atom].hydrogens = 0;
  }
  graph.index_neighbors();
  return graph;
}

// UFF's sum of radii, less Pauling's bond order and O'Keeffe and Brese's polarity corrections.
double natural_length(const AtomType& a, const AtomType& b, double order) {
  const double sum = a.radius + b.radius;
  const double gap = std::sqrt(a.electronegativity) - std::sqrt(b.electronegativity);
  const double polarity = a.radius * b.radius * gap * gap /
                          (a.electronegativity * a.radius + b.electronegativity * b.radius);
  return sum - 0.1332 * sum * std::log(order) - polarity;
}

// How many atoms a depth-first walk first reaches through each atom, itself included. Across a
// bond that is in no ring, that is the whole of one side.
int count_descendants(const Molecule& molecule, int atom, std::vector<int>& counts) {
  counts[atom] = 1;
  for (const Neighbor& neighbor : molecule.neighbors(atom)) {
    if (counts[neighbor.atom] == 0) {
      counts[atom] += count_descendants(molecule, neighbor.atom, counts);
    }
  }
  return counts[atom];
}

std::vector<double> measure_bulks(const Molecule& molecule, const Molecule& graph) {
  std::vector<int> descendants(molecule.atoms.size(), 0);
  count_descendants(molecule, 0, descendants);
  const auto bulk_towards = [&](const Bond& bond, int tip) {
    if (graph.atoms[tip].element == element::H) return 0.1;
    int size = graph.degree(tip);
    if (!bond.in_ring) {
      const int behind = descendants[bond.other(tip)];
      size = descendants[tip] < behind ? descendants[tip] : molecule.atom_count() - behind;
    }
    return size / (size + 1.0) + 0.2 * std::max(0, molecule.degree(tip) - 2);
  };
  std::vector<double> bulks;
  for (const Bond& bond : graph.bonds) {
    const bool to_hydrogen = bond.end >= molecule.atom_count();
    bulks.push_back(bulk_towards(bond, bond.end));
    bulks.push_back(to_hydrogen ? 1.0 : bulk_towards(bond, bond.begin));
  }
  return bulks;
}

void index_rings(Model& model) {
  model.rings_at.assign(model.size(), {});
  for (int ring = 0; ring < static_cast<int>(model.graph.rings.size()); ++ring) {
    for (const int atom : model.graph.rings[ring].atoms) model.rings_at[atom].push_back(ring);
  }
}

// The atoms that ring bonds lead to from `start`.
std::vector<bool> flood_ring_bonds(const Molecule& graph, int start) {
  std::vector<bool> reached(graph.atoms.size(), false);
  std::vector<int> pending{start};
  reached[start] = true;
  while (!pending.empty()) {
    const int atom = pending.back();
    pending.pop_back();
    for (const Neighbor& neighbor : graph.neighbors(atom)) {
      if (!graph.bonds[neighbor.bond].in_ring || reached[neighbor.atom]) continue;
      reached[neighbor.atom] = true;
      pending.push_back(neighbor.atom);
    }
  }
  return reached;
}

}  // namespace

bool Model::ring_has(int ring, int atom) const {
  return std::find(rings_at[atom].begin(), rings_at[atom].end(), ring) != rings_at[atom].end();
}

int Model::shared_ring(int a, int b, int c) const {
  for (const int ring : rings_at[a]) {
    if (ring_has(ring, b) && ring_has(ring, c)) return ring;
  }
  return -1;
}

Model make_model(const Molecule& molecule) {
  Model model;
  model.graph = with_hydrogen_atoms(molecule);
  for (int atom = 0; atom < model.size(); ++atom) {
    model.types.push_back(assign_type(model.graph, atom));
  }
  for (const Bond& bond : model.graph.bonds) {
    const double order = resonant_order(model.graph, bond);
    model.orders.push_back(order);
    model.lengths.push_back(natural_length(model.types[bond.begin], model.types[bond.end], order));
  }
  model.bulks = measure_bulks(molecule, model.graph);
  index_rings(model);
  return model;
}

// Atoms keep their order, so that stereo marks keep their meaning.
RingSystem extract_ring_system(const Model& whole, int atom) {
  const Molecule& graph = whole.graph;
  const std::vector<bool> core = flood_ring_bonds(graph, atom);
  const auto is_core = [&](const Neighbor& neighbor) { return core[neighbor.atom]; };
  RingSystem system;
  Model& part = system.model;
  std::vector<int> new_atom(graph.atoms.size());
  for (int i = 0; i < whole.size(); ++i) {
    if (std::none_of(graph.neighbors(i).begin(), graph.neighbors(i).end(), is_core)) continue;
    new_atom[i] = part.size();
    system.atoms.push_back(i);
    part.types.push_back(whole.types[i]);
    Atom& copy = part.graph.atoms.emplace_back(graph.atoms[i]);
    copy.in_ring = core[i];
    if (!core[i]) copy.chirality = Chirality::none;
  }
  std::vector<int> new_bond(graph.bonds.size());
  for (int b = 0; b < graph.bond_count(); ++b) {
    Bond bond = graph.bonds[b];
    if (!core[bond.begin] && !core[bond.end]) continue;
    bond.begin = new_atom[bond.begin];
    bond.end = new_atom[bond.end];
    if (!bond.in_ring) bond.stereo = BondStereo::none;
    new_bond[b] = part.graph.bond_count();
    part.graph.bonds.push_back(bond);
    part.orders.push_back(whole.orders[b]);
    part.lengths.push_back(whole.lengths[b]);
    part.bulks.insert(part.bulks.end(), {whole.bulks[2 * b], whole.bulks[2 * b + 1]});
  }
  for (const Ring& ring : graph.rings) {
    if (!core[ring.atoms[0]]) continue;
    Ring& copy = part.graph.rings.emplace_back(ring);
    for (int& member : copy.atoms) member = new_atom[member];
    for (int& bond : copy.bonds) bond = new_bond[bond];
  }
  part.graph.index_neighbors();
  index_rings(part);
  return system;
}

int marked_side(const Molecule& graph, const Bond& bond, int near, int far) {
  if (bond.stereo == BondStereo::none) return 0;
  int side = bond.stereo == BondStereo::same_side ? 1 : -1;
  if (near != reference_atom(graph, bond, bond.begin)) side = -side;
  if (far != reference_atom(graph, bond, bond.end)) side = -side;
  return side;
}

}  // namespace qsrr
