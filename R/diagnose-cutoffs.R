#' The cutoffs of the six outlier tests
#' @param fit A `qsrr_fit`.
#' @param limit Number: the cutoff of the residual tests.
#' @param scale Number: the residual scale.
#' @return Named double vector, in the order of `find_outliers()`'s columns.
#' @noRd
outlier_cutoffs <- function(fit, limit, scale) {
  n <- length(fit$y)
  k <- fit$rank
  c(
    residual = limit * scale, standardized = limit, studentized = limit,
    leverage = 3 * k / n,
    ols_deletion_cutoffs(n, k) * if (is_lad(fit)) lad_deletion_factors(n, k) else 1
  )
}

ols_deletion_cutoffs <- function(n, k) {
  c(dffits = 2 * sqrt(k / n), cooks = if (n > k && k > 0L) stats::qf(0.5, k, n - k) else NA)
}

# The shapes at which LAD's cutoffs were calibrated: k coefficients, and n / k rows for each.
lad_cutoff_grid <- list(coefficients = 2^(1:5), rows_each = c(1.5, 2, 3, 5, 8, 16, 32, 128, 512))

#' The factors by which LAD's deletion cutoffs exceed OLS's
#'
#' They are interpolated on logarithmic scales, held constant beyond the grid, and at least 1.
#' @param n,k Integers: compounds and coefficients.
#' @return Named double vector: `dffits` and `cooks`.
#' @noRd
lad_deletion_factors <- function(n, k) {
  # What each grid point contributes to a linear interpolation at `value`.
  shares <- function(grid, value) {
    position <- stats::approx(log(grid), seq_along(grid), log(value), rule = 2L)$y
    pmax(1 - abs(seq_along(grid) - position), 0)
  }
  cells <- outer(shares(lad_cutoff_grid$coefficients, k), shares(lad_cutoff_grid$rows_each, n / k))
  vapply(lad_cutoff_factors, function(table) max(exp(sum(cells * log(table))), 1), 1)
}

# The output of inst/scripts/calibrate-lad-cutoffs.R: a row for each k, a column for each n / k.
lad_cutoff_factors <- list(
  dffits = rbind(
    c(1, 0.614, 1.17, 1.66, 1.94, 2.26, 2.42, 2.78, 2.86),
    c(0.502, 0.974, 1.36, 1.69, 1.86, 2.06, 2.16, 2.26, 2.32),
    c(0.828, 1.16, 1.42, 1.63, 1.76, 1.86, 1.94, 1.98, 1.81),
    c(0.971, 1.2, 1.39, 1.52, 1.57, 1.61, 1.73, 1.71, 1.8),
    c(1.04, 1.2, 1.31, 1.39, 1.43, 1.46, 1.52, 1.37, 1.53)
  ),
  cooks = rbind(
    c(0.551, 1.35, 2.6, 4.33, 5.5, 6.31, 7.43, 2.03, 0.367),
    c(0.749, 1.81, 3.41, 4.74, 5.84, 3.7, 1.99, 0.95, 0.133),
    c(1.35, 2.87, 4.38, 4.45, 2.48, 1.49, 0.73, 0.222, 0.0362),
    c(2.12, 3.78, 2.75, 1.58, 1.2, 0.639, 0.319, 0.0731, 0.0148),
    c(2.71, 1.99, 1.07, 0.677, 0.462, 0.242, 0.148, 0.028, 0.00742)
  )
)
