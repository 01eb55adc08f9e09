#ifndef QSRR_DESCRIPTORS_PATTERN_COUNTS_H
#define QSRR_DESCRIPTORS_PATTERN_COUNTS_H

#include <initializer_list>
#include <string>

#include "descriptors/family.h"
#include "descriptors/matcher.h"

namespace qsrr {

struct CountedPattern {
  const char* name;
  const char* pattern;
  const char* what;  // completes "Number of"
};

// Adds a descriptor for each row. `count` is &Matcher::count_sites or &Matcher::count_sets.
inline void add_pattern_counts(Family& family, int (Matcher::*count)(const Pattern&) const,
                               std::initializer_list<CountedPattern> rows) {
  for (const CountedPattern& row : rows) {
    family.add(row.name, std::string("Number of ") + row.what,
               [count, pattern = Pattern(row.pattern)](Context& context) {
                 return (context.get<Matcher>().*count)(pattern);
               });
  }
}

}  // namespace qsrr

#endif
