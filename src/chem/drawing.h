#ifndef QSRR_CHEM_DRAWING_H
#define QSRR_CHEM_DRAWING_H

// What the coordinates in a file mean. Both functions need the table's hydrogen counts.

#include "chem/connection_table.h"

namespace qsrr {

// Are they a conformation in angstroms? A drawing is flat, but so is benzene: bond lengths and
// tetrahedral atoms tell the two apart.
bool holds_conformation(const ConnectionTable& table);

// Marks centres from the coordinates, or from wedges if those are flat, and double bonds as they
// are laid out, except where the file says that the configuration is not known.
void perceive_stereo(ConnectionTable& table);

}  // namespace qsrr

#endif
