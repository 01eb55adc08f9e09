#include "fit/design.h"
#include "fit/ols.h"
#include "glue.h"

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_fit_ols(const Rcpp::NumericMatrix& x, const Rcpp::NumericVector& y, SEXP weights,
                       bool intercept, SEXP execution) {
  const qsrr::Fit fit =
      qsrr::fit_ols(qsrr::as_regression(x, y, weights, intercept), qsrr::as_execution(execution));
  return Rcpp::List::create(Rcpp::Named("coefficients") = qsrr::to_r(fit.coefficients),
                            Rcpp::Named("residuals") = qsrr::to_r(fit.residuals),
                            Rcpp::Named("loss") = fit.loss,
                            Rcpp::Named("rank") = static_cast<int>(fit.rank));
}
