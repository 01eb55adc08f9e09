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
lad_cutoff_grid <- list(coefficients = 2^(1:5), rows_each = c(2, 3, 5, 8, 16, 32, 64, 128, 512))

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
    c(0.613, 1.16, 1.65, 2, 2.24, 2.51, 2.61, 2.43, 2.59),
    c(0.973, 1.38, 1.68, 1.87, 2.12, 2.28, 2.14, 2.15, 2.08),
    c(1.16, 1.42, 1.61, 1.72, 1.85, 1.87, 1.9, 1.94, 1.98),
    c(1.2, 1.36, 1.49, 1.58, 1.65, 1.65, 1.71, 1.72, 1.72),
    c(1.18, 1.3, 1.4, 1.43, 1.46, 1.45, 1.4, 1.47, 1.41)
  ),
  cooks = rbind(
    c(1.35, 2.56, 4.27, 5.7, 7.06, 6.11, 2.86, 2.1, 0.888),
    c(1.74, 3.54, 5.08, 5.5, 5.08, 2.37, 0.947, 0.6, 0.123),
    c(2.9, 4.11, 4.52, 2.47, 1.43, 0.903, 0.573, 0.143, 0.0466),
    c(3.99, 2.5, 1.54, 1.43, 0.73, 0.275, 0.156, 0.0687, 0.0185),
    c(1.77, 1.22, 0.745, 0.537, 0.241, 0.173, 0.058, 0.0332, 0.008)
  )
)
