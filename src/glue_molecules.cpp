#include "glue_molecules.h"

#include "chem/formula.h"
#include "chem/read.h"
#include "chem/record.h"
#include "chem/standardize.h"

using namespace qsrr;

namespace {

// Calls body(i) for each of `count` structures. One takes microseconds, so a task is a block.
template <typename Body>
void for_each_structure(std::size_t count, SEXP execution, const Body& body) {
  constexpr std::size_t kBlock = 16;
  parallel_for(static_cast<Index>((count + kBlock - 1) / kBlock), as_execution(execution),
               [&](Index block, int) {
                 const std::size_t first = block * kBlock;
                 for (std::size_t i = first; i < std::min(count, first + kBlock); ++i) body(i);
               });
}

// One text for each record, NA for those that are missing or unreadable.
Rcpp::CharacterVector describe_each(SEXP x, SEXP execution,
                                    std::string (*describe)(const Molecule&)) {
  const std::vector<std::string_view> records = as_records(x);
  std::vector<std::string> texts(records.size());
  for_each_structure(records.size(), execution, [&](std::size_t i) {
    if (is_readable(records[i])) texts[i] = describe(decode_record(records[i]));
  });
  return to_r_strings(texts);
}

}  // namespace

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_read_smiles(SEXP x, SEXP execution) {
  const std::vector<std::string_view> texts = as_records(x);
  std::vector<std::string> records(texts.size()), doubts(texts.size());
  for_each_structure(texts.size(), execution, [&](std::size_t i) {
    Reading reading = read_smiles(texts[i]);
    records[i] = std::move(reading.record);
    doubts[i] = std::move(reading.doubt);
  });
  return Rcpp::List::create(Rcpp::Named("record") = to_r_strings(records),
                            Rcpp::Named("doubt") = to_r_strings(doubts));
}

// [[Rcpp::export(rng = false)]]
Rcpp::CharacterVector cpp_formulas(SEXP x, SEXP execution) {
  return describe_each(x, execution, hill_formula);
}

// [[Rcpp::export(rng = false)]]
Rcpp::CharacterVector cpp_canonical_smiles(SEXP x, SEXP execution) {
  return describe_each(x, execution, canonical_smiles);
}
