#ifndef QSRR_CHEM_ENTRIES_H
#define QSRR_CHEM_ENTRIES_H

// Cuts a file into its structures without reading them, so that they can be read in parallel and
// a fault in one cannot spoil the next. Everything points into the file's text.

#include <string_view>
#include <vector>

namespace qsrr {

struct Field {
  std::string_view name;
  std::string_view value;
};

struct Entry {
  std::string_view text;
  int first_line = 1;
  std::string_view title;
  std::vector<Field> fields;
};

// A MOL file is an SDF of one entry.
std::vector<Entry> split_sdf(std::string_view text);
std::vector<Entry> split_hin(std::string_view text);

}  // namespace qsrr

#endif
