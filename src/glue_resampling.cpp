#include "glue.h"
#include "validate/leave_one_out.h"
#include "validate/resampling.h"

namespace {

// `plan` is list(seed, first, count, groups), where groups is NULL or an integer for each row.
qsrr::ResamplePlan as_plan(const Rcpp::List& plan, R_xlen_t rows) {
  SEXP groups = plan.containsElementNamed("groups") ? SEXP(plan["groups"]) : R_NilValue;
  if (!Rf_isNull(groups) && (TYPEOF(groups) != INTSXP || Rf_xlength(groups) != rows)) {
    Rcpp::stop("`groups` must hold one integer for each row.");
  }
  return {static_cast<std::uint64_t>(Rf_asInteger(plan["seed"])), Rf_asInteger(plan["first"]),
          Rf_asInteger(plan["count"]), Rf_isNull(groups) ? nullptr : INTEGER(groups)};
}

Rcpp::List to_list(const qsrr::Resamples& resamples) {
  return Rcpp::List::create(Rcpp::Named("coefficients") = qsrr::to_r(resamples.coefficients),
                            Rcpp::Named("press") = qsrr::to_r(resamples.press),
                            Rcpp::Named("tss") = qsrr::to_r(resamples.tss),
                            Rcpp::Named("deficient") = Rcpp::LogicalVector(
                                resamples.deficient.begin(), resamples.deficient.end()));
}

}  // namespace

// [[Rcpp::export(rng = false)]]
Rcpp::NumericVector cpp_loo_residuals(const Rcpp::NumericMatrix& x, const Rcpp::NumericVector& y,
                                      SEXP weights, bool intercept, const std::string& estimator,
                                      SEXP execution) {
  return qsrr::to_r(qsrr::loo_residuals(qsrr::as_regression(x, y, weights, intercept),
                                        qsrr::as_estimator(estimator),
                                        qsrr::as_execution(execution)));
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_bootstrap(const Rcpp::NumericMatrix& x, const Rcpp::NumericVector& y, SEXP weights,
                         bool intercept, const std::string& estimator, const Rcpp::List& plan,
                         SEXP execution) {
  return to_list(qsrr::bootstrap(qsrr::as_regression(x, y, weights, intercept),
                                 qsrr::as_estimator(estimator), as_plan(plan, y.size()),
                                 qsrr::as_execution(execution)));
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_leave_many_out(const Rcpp::NumericMatrix& x, const Rcpp::NumericVector& y,
                              SEXP weights, bool intercept, const std::string& estimator,
                              const Rcpp::List& plan, double fraction, SEXP execution) {
  return to_list(qsrr::leave_many_out(qsrr::as_regression(x, y, weights, intercept),
                                      qsrr::as_estimator(estimator), as_plan(plan, y.size()),
                                      fraction, qsrr::as_execution(execution)));
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_scramble(const Rcpp::NumericMatrix& x, const Rcpp::NumericVector& y, SEXP weights,
                        bool intercept, const std::string& estimator, const Rcpp::List& plan,
                        SEXP execution) {
  const qsrr::Scrambles scrambles =
      qsrr::scramble(qsrr::as_regression(x, y, weights, intercept), qsrr::as_estimator(estimator),
                     as_plan(plan, y.size()), qsrr::as_execution(execution));
  return Rcpp::List::create(Rcpp::Named("r2") = qsrr::to_r(scrambles.r2),
                            Rcpp::Named("q2") = qsrr::to_r(scrambles.q2));
}
