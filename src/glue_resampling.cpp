#include "glue.h"
#include "validate/leave_one_out.h"

// [[Rcpp::export(rng = false)]]
Rcpp::NumericVector cpp_loo_residuals(const Rcpp::NumericMatrix& x, const Rcpp::NumericVector& y,
                                      SEXP weights, bool intercept, const std::string& estimator,
                                      SEXP execution) {
  return qsrr::to_r(qsrr::loo_residuals(qsrr::as_regression(x, y, weights, intercept),
                                        qsrr::as_estimator(estimator),
                                        qsrr::as_execution(execution)));
}
