#ifndef QSRR_GEOMETRY_ATOM_TYPES_H
#define QSRR_GEOMETRY_ATOM_TYPES_H

#include <cstdint>

#include "chem/molecule.h"

namespace qsrr {

// How an atom's bonds and lone pairs are arranged.
enum class Shape : std::uint8_t { linear, trigonal, tetrahedral, hypervalent };

// An atom type of the Universal Force Field: Rappe, Casewit, Colwell, Goddard and Skiff,
// J. Am. Chem. Soc. 114 (1992) 10024. Angstroms, degrees and kcal/mol.
struct AtomType {
  double radius;             // r1
  double angle;              // theta0
  double contact;            // x1, the van der Waals distance
  double depth;              // D1, the van der Waals well
  double charge;             // Z*, the effective charge behind the force constants
  double barrier;            // V, for torsion between tetrahedral atoms
  double electronegativity;  // chi
  Shape shape;
};

// `graph` has its hydrogens as atoms. Throws Error for an atom that the force field lacks.
AtomType assign_type(const Molecule& graph, int atom);

// Does the atom have a double, triple or aromatic bond?
bool has_pi_bond(const Molecule& graph, int atom);

// Is this the C-N, C-O or C-S bond of an amide, an ester, an acid or a sulfur analogue?
bool is_acyl_bond(const Molecule& graph, const Bond& bond);

// The bond's order with resonance averaged: 1.5 in aromatic rings, nitro groups and
// carboxylates, and 1.41 in amides.
double resonant_order(const Molecule& graph, const Bond& bond);

}  // namespace qsrr

#endif
