#' The cutoffs of the six outlier tests
#' @param fit A `qsrr_fit`.
#' @param limit Number: the cutoff of the residual tests.
#' @return Named double vector, in the order of `find_outliers()`'s columns.
#' @noRd
outlier_cutoffs <- function(fit, limit) {
  n <- length(fit$y)
  k <- fit$rank
  c(
    residual = limit * testable_scale(fit), standardized = limit, studentized = limit,
    leverage = 3 * k / n, ols_deletion_cutoffs(n, k)
  )
}

ols_deletion_cutoffs <- function(n, k) {
  c(dffits = 2 * sqrt(k / n), cooks = if (n > k && k > 0L) stats::qf(0.5, k, n - k) else NA)
}
