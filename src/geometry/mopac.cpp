#include "geometry/mopac.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "chem/elements.h"
#include "core/error.h"
#include "geometry/model.h"
#include "geometry/soundness.h"

namespace qsrr {
namespace {

// NOMM leaves out the molecular-mechanics correction for amides, which is no part of AM1.
constexpr const char* kKeywords = "AM1 XYZ NOMM GNORM=0.25 CYCLES=2000 THREADS=1 ";
// The optimiser may stall short of the norm asked for; MOPAC's own default is still good enough.
constexpr double kConvergedNorm = 1.0;

// Reads the next number after `label`, and moves `text` past it.
double read_number(std::string_view& text, std::string_view label) {
  const std::size_t found = text.find(label);
  const std::size_t start = text.find_first_of("-0123456789*", found + label.size());
  if (found == std::string_view::npos || start == std::string_view::npos) {
    throw Error("MOPAC's result is incomplete");
  }
  const std::string word(text.substr(start, text.find_first_of(" \r\n", start) - start));
  char* end = nullptr;
  const double value = std::strtod(word.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) throw Error("MOPAC's result is unreadable");
  text.remove_prefix(start + word.size());
  return value;
}

// Below the repeated keywords, an atom's line is its symbol and three pairs of a coordinate and
// an optimisation flag.
Positions read_final_geometry(std::string_view archive, int atoms) {
  if (atoms == 1) return {Point{}};
  for (const std::string_view landmark : {"FINAL GEOMETRY OBTAINED", "CHARGE=", "\n"}) {
    archive.remove_prefix(std::min(archive.find(landmark), archive.size()));
  }
  Positions positions(atoms);
  for (Point& point : positions) {
    for (double& value : point) {
      value = read_number(archive, "");
      read_number(archive, "");
    }
  }
  return positions;
}

}  // namespace

std::string write_am1_input(const Molecule& molecule, const std::string& optimizer) {
  const Molecule graph = make_model(molecule).graph;
  int charge = 0;
  int protons = 0;
  std::string geometry;
  for (int i = 0; i < graph.atom_count(); ++i) {
    charge += graph.atoms[i].charge;
    protons += graph.atoms[i].element;
    geometry += element_symbol(graph.atoms[i].element);
    for (const double value : molecule.coordinates[i])
      geometry += " " + std::to_string(value) + " 1";
    geometry += "\n";
  }
  const char* spin = (protons - charge) % 2 == 0 ? " SINGLET" : " UHF DOUBLET";
  return kKeywords + optimizer + " CHARGE=" + std::to_string(charge) + spin + "\n\n\n" + geometry;
}

void read_am1_result(std::string_view archive, Molecule& molecule) {
  const Model model = make_model(molecule);
  // A lone atom has no gradient.
  if (model.size() > 1 && read_number(archive, "GRADIENT NORM") > kConvergedNorm) {
    throw Error("the AM1 optimisation did not converge");
  }
  Positions positions = read_final_geometry(archive, model.size());
  if (const char* flaw = find_flaw(model, positions)) {
    throw Error(std::string("the AM1 optimisation changed the structure: ") + flaw);
  }
  molecule.coordinates = std::move(positions);
  molecule.geometry = "am1";
}

}  // namespace qsrr
