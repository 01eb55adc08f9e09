#ifndef QSRR_GLUE_MOLECULES_H
#define QSRR_GLUE_MOLECULES_H

#include <string_view>
#include <vector>

#include "glue.h"

namespace qsrr {

// The strings of a character vector, such as the records of a molecule vector, for use on any
// thread while `strings` lives. NA becomes an empty view.
inline std::vector<std::string_view> as_records(SEXP strings) {
  std::vector<std::string_view> records(Rf_xlength(strings));
  for (std::size_t i = 0; i < records.size(); ++i) {
    SEXP string = STRING_ELT(strings, static_cast<R_xlen_t>(i));
    if (string != NA_STRING) records[i] = {CHAR(string), static_cast<std::size_t>(LENGTH(string))};
  }
  return records;
}

// A UTF-8 character vector in which empty strings are NA.
inline Rcpp::CharacterVector to_r_strings(const std::vector<std::string>& strings) {
  Rcpp::CharacterVector out(static_cast<R_xlen_t>(strings.size()));
  for (R_xlen_t i = 0; i < out.size(); ++i) {
    const std::string& string = strings[i];
    SET_STRING_ELT(out, i, string.empty() ? NA_STRING : Rf_mkCharCE(string.c_str(), CE_UTF8));
  }
  return out;
}

}  // namespace qsrr

#endif
