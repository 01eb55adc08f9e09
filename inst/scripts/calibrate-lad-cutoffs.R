# Finds the factors by which find_outliers() raises the DFFITS and Cook cutoffs for LAD fits, and
# prints them as the two tables of R/diagnose-cutoffs.R. Takes a few minutes.
# Run with the package installed:  Rscript inst/scripts/calibrate-lad-cutoffs.R

internal <- asNamespace("qsrr")
grid <- internal$lad_cutoff_grid
tests <- c("dffits", "cooks")

# A rate below this cannot be estimated from the simulated compounds, and is as good as zero.
least_rate <- 1 / 5000

# Both measures for clean compounds, as multiples of their OLS cutoffs.
simulate_sizes <- function(n, k, estimator) {
  cutoffs <- internal$ols_deletion_cutoffs(n, k)
  fits <- max(60, ceiling(1e5 / n))
  sizes <- replicate(fits, simplify = FALSE, {
    fit <- internal$fit_model(matrix(rnorm(n * (k - 1)), n), rnorm(n), estimator)
    sweep(abs(do.call(cbind, internal$influence_measures(fit)[tests])), 2, cutoffs, "/")
  })
  do.call(rbind, sizes)
}

calibrate <- function(k, rows_each) {
  rates <- colMeans(simulate_sizes(k * rows_each, k, "ols") > 1)
  lad <- simulate_sizes(k * rows_each, k, "lad")
  vapply(tests, function(test) {
    quantile(lad[, test], 1 - max(rates[[test]], least_rate), names = FALSE, na.rm = TRUE)
  }, 1)
}

set.seed(20)
cells <- expand.grid(grid)
factors <- mapply(calibrate, cells$coefficients, cells$rows_each)
for (test in tests) {
  table <- matrix(as.character(signif(factors[test, ], 3)), length(grid$coefficients))
  rows <- paste0("    c(", apply(table, 1, toString), ")", collapse = ",\n")
  cat("  ", test, " = rbind(\n", rows, "\n  )\n", sep = "")
}
