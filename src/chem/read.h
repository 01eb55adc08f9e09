#ifndef QSRR_CHEM_READ_H
#define QSRR_CHEM_READ_H

#include <string>
#include <string_view>

namespace qsrr {

// One structure as a reader left it. None of the readers throws: a fault becomes the record.
struct Reading {
  std::string record;  // see "chem/record.h"; empty if the text was blank
  std::string doubt;   // an unusual valence, if there is one
};

// Reads a SMILES, which a name may follow.
Reading read_smiles(std::string_view text);

}  // namespace qsrr

#endif
