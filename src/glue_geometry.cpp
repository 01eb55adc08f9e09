#include <chrono>
#include <cstdint>

#include "chem/record.h"
#include "chem/standardize.h"
#include "core/error.h"
#include "geometry/builder.h"
#include "geometry/force_field.h"
#include "geometry/mopac.h"
#include "glue_molecules.h"

using qsrr::Index;
using qsrr::Molecule;

namespace {

// A molecule with more heavy atoms than this can take too long to wait for after an interrupt.
constexpr int kLargeMolecule = 80;
constexpr std::chrono::milliseconds kPollInterval{100};

// For each molecule: a text, such as its new record, or the reason why there is none.
struct Outcomes {
  std::vector<std::string> texts, problems;

  explicit Outcomes(std::size_t count) : texts(count), problems(count) {}

  template <typename Work>
  void attempt(Index i, const Work& work) {
    try {
      texts[i] = work();
    } catch (const qsrr::Error& error) {
      problems[i] = error.what();
    }
  }

  Rcpp::List to_r() const {
    return Rcpp::List::create(Rcpp::Named("text") = qsrr::to_r_strings(texts),
                              Rcpp::Named("problem") = qsrr::to_r_strings(problems));
  }
};

Molecule read_main_fragment(std::string_view record) {
  return qsrr::main_fragment(qsrr::decode_record(record));
}

std::string complete_record(std::string_view record, Molecule molecule, bool discard_am1,
                            const qsrr::Checkpoint& checkpoint) {
  if (discard_am1 && molecule.geometry == "am1") molecule.coordinates.clear();
  if (!discard_am1 && !molecule.geometry_problem.empty()) {
    throw qsrr::Error(molecule.geometry_problem);
  }
  if (molecule.has_complete_coordinates()) return std::string(record);
  qsrr::add_coordinates(molecule, checkpoint);
  return qsrr::record_with_geometry(record, molecule);
}

}  // namespace

// The records with complete coordinates, and whether each has other fragments. `discard_am1`
// replaces MOPAC's geometries and failures, which are otherwise kept.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_add_geometry(SEXP molecules, bool discard_am1, SEXP settings) {
  const std::vector<std::string_view> records = qsrr::as_records(molecules);
  const auto count = static_cast<Index>(records.size());
  const qsrr::Execution execution = qsrr::as_execution(settings);
  Outcomes outcomes(count);
  std::vector<int> fragmented(count, 0);
  std::vector<std::uint8_t> large(count, 0);
  qsrr::parallel_for(count, execution, [&](Index i, int) {
    outcomes.attempt(i, [&] {
      const Molecule whole = qsrr::decode_record(records[i]);
      Molecule molecule = qsrr::main_fragment(whole);
      fragmented[i] = molecule.atom_count() < whole.atom_count() ? 1 : 0;
      large[i] = molecule.atom_count() > kLargeMolecule ? 1 : 0;
      return large[i] ? "" : complete_record(records[i], std::move(molecule), discard_am1, {});
    });
  });
  // Large molecules are built on this thread, which alone may ask R about interrupts.
  auto next_poll = std::chrono::steady_clock::now() + kPollInterval;
  for (Index i = 0; i < count; ++i) {
    if (!large[i]) continue;
    const auto checkpoint = [&] {
      if (std::chrono::steady_clock::now() < next_poll) return;
      execution.poll(static_cast<double>(i) / static_cast<double>(count));
      next_poll = std::chrono::steady_clock::now() + kPollInterval;
    };
    outcomes.attempt(i, [&] {
      return complete_record(records[i], read_main_fragment(records[i]), discard_am1, checkpoint);
    });
  }
  Rcpp::List result = outcomes.to_r();
  result["fragmented"] = Rcpp::LogicalVector(fragmented.begin(), fragmented.end());
  return result;
}

// MOPAC's input for each record, which has complete coordinates.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_am1_inputs(SEXP molecules, const std::string& optimizer, SEXP settings) {
  const std::vector<std::string_view> records = qsrr::as_records(molecules);
  Outcomes outcomes(records.size());
  qsrr::parallel_for(Rf_xlength(molecules), qsrr::as_execution(settings), [&](Index i, int) {
    outcomes.attempt(
        i, [&] { return qsrr::write_am1_input(read_main_fragment(records[i]), optimizer); });
  });
  return outcomes.to_r();
}

// The records with the geometry in each of MOPAC's archives, or else marked with the failure,
// which is taken from `problems` where that is not NA.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_am1_results(SEXP molecules, SEXP archives, SEXP problems, SEXP settings) {
  const std::vector<std::string_view> records = qsrr::as_records(molecules);
  const std::vector<std::string_view> texts = qsrr::as_records(archives);
  const std::vector<std::string_view> failures = qsrr::as_records(problems);
  Outcomes outcomes(records.size());
  qsrr::parallel_for(Rf_xlength(molecules), qsrr::as_execution(settings), [&](Index i, int) {
    outcomes.attempt(i, [&] {
      if (!failures[i].empty()) throw qsrr::Error(std::string(failures[i]));
      Molecule molecule = read_main_fragment(records[i]);
      qsrr::read_am1_result(texts[i], molecule);
      return qsrr::record_with_geometry(records[i], molecule);
    });
    if (outcomes.problems[i].empty()) return;
    outcomes.texts[i] = qsrr::record_with_geometry_failure(records[i], outcomes.problems[i]);
  });
  return outcomes.to_r();
}

// The main fragment of one record with complete coordinates, as the force field sees it: atomic
// numbers, bonds, coordinates (a column an atom), and the energy and its gradient there, or at
// `trial` if that is not NULL.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_force_field(SEXP molecule, SEXP trial) {
  const Molecule fragment = read_main_fragment(qsrr::as_records(molecule).at(0));
  if (!fragment.has_complete_coordinates()) throw qsrr::Error("the molecule has no coordinates");
  const qsrr::Model model = qsrr::make_model(fragment);
  Rcpp::IntegerVector elements(model.size());
  Rcpp::NumericMatrix xyz(3, model.size());
  for (int i = 0; i < model.size(); ++i) {
    elements[i] = model.graph.atoms[i].element;
    std::copy_n(fragment.coordinates[i].begin(), 3, xyz.begin() + 3 * i);
  }
  if (Rf_xlength(trial) == xyz.size()) std::copy_n(REAL(trial), xyz.size(), xyz.begin());
  Rcpp::IntegerMatrix bonds(model.graph.bond_count(), 2);
  for (int b = 0; b < model.graph.bond_count(); ++b) {
    bonds(b, 0) = model.graph.bonds[b].begin + 1;
    bonds(b, 1) = model.graph.bonds[b].end + 1;
  }
  qsrr::Contacts contacts(model, fragment.coordinates);
  Rcpp::NumericMatrix gradient(3, model.size());
  const double energy = qsrr::ForceField(model).evaluate(xyz.begin(), gradient.begin(), contacts);
  return Rcpp::List::create(Rcpp::Named("elements") = elements, Rcpp::Named("bonds") = bonds,
                            Rcpp::Named("xyz") = xyz, Rcpp::Named("energy") = energy,
                            Rcpp::Named("gradient") = gradient);
}
