#include "fit/lad.h"
#include "fit/lad_deletions.h"
#include "glue.h"

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_fit_lad(const Rcpp::NumericMatrix& x, const Rcpp::NumericVector& y, SEXP weights,
                       bool intercept, SEXP execution) {
  const qsrr::LadFit fit =
      qsrr::fit_lad(qsrr::as_regression(x, y, weights, intercept), qsrr::as_execution(execution));
  Rcpp::IntegerVector basis(Rcpp::no_init(static_cast<R_xlen_t>(fit.basis.size())));
  std::transform(fit.basis.begin(), fit.basis.end(), basis.begin(),
                 [](qsrr::Index row) { return static_cast<int>(row + 1); });
  return Rcpp::List::create(Rcpp::Named("coefficients") = qsrr::to_r(fit.coefficients),
                            Rcpp::Named("residuals") = qsrr::to_r(fit.residuals),
                            Rcpp::Named("loss") = fit.loss,
                            Rcpp::Named("rank") = static_cast<int>(fit.rank),
                            Rcpp::Named("basis") = basis, Rcpp::Named("unique") = fit.unique);
}

// Unless `changes` is true, the matrix of that name is empty.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_lad_deletions(const Rcpp::NumericMatrix& x, const Rcpp::NumericVector& y,
                             SEXP weights, bool intercept, bool changes, SEXP execution) {
  const qsrr::LadDeletions deletions =
      qsrr::lad_deletions(qsrr::as_regression(x, y, weights, intercept),
                          changes ? qsrr::DeletionDetail::changes : qsrr::DeletionDetail::influence,
                          qsrr::as_execution(execution));
  return Rcpp::List::create(Rcpp::Named("residual") = qsrr::to_r(deletions.residuals),
                            Rcpp::Named("shift") = qsrr::to_r(deletions.shifts),
                            Rcpp::Named("distance") = qsrr::to_r(deletions.distances),
                            Rcpp::Named("scale") = qsrr::to_r(deletions.scales),
                            Rcpp::Named("changes") = qsrr::to_r(deletions.changes));
}
