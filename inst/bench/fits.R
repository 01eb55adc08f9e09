# OLS, formula fits and outlier tests against their peers. Needs quantreg.
library(qsrr)
source("inst/bench/timing.R")
set.seed(1)

make_data <- function(n, p, kind = "normal") {
  x <- switch(kind,
    normal = rnorm(n * p),
    correlated = 100 + rnorm(n) + 0.1 * rnorm(n * p),
    skewed = exp(2 * rnorm(n * p)),
    tied = as.double(rpois(n * p, 2))
  )
  dim(x) <- c(n, p)
  y <- rowSums(x) + rt(n, 3)
  list(x = x, y = if (kind == "tied") round(y) else y)
}

report <- function(work, ours, peer, target, rounds = 3L) {
  seconds <- time_side_by_side(list(ours, peer), rounds) # nolint: object_usage_linter.
  cat(sprintf(
    "%-52s %9.3f %9.3f %7.2f %7.2f\n",
    work, 1e3 * seconds[[1L]], 1e3 * seconds[[2L]], seconds[[2L]] / seconds[[1L]], target
  ))
}

label <- function(work, data, kind) paste0(work, ", ", nrow(data$x), " x ", ncol(data$x), " ", kind)

bench_matrix <- function(n, p, kind) {
  data <- make_data(n, p, kind)
  with_ones <- cbind(1, data$x)
  report(
    label("fit_ols / .lm.fit", data, kind),
    function() fit_ols(data$x, data$y), function() .lm.fit(with_ones, data$y), 2
  )
}

bench_influence <- function(kind) {
  data <- make_data(80000, 4, kind)
  table <- data.frame(data$x, y = data$y)
  peer <- function() {
    fit <- lm(y ~ ., table)
    list(hatvalues(fit), rstandard(fit), rstudent(fit), dffits(fit), cooks.distance(fit))
  }
  ours <- function() find_outliers(fit_ols(y ~ ., table))
  report(label("fit and outliers / lm", data, kind), ours, peer, 5)
}

bench_formula <- function(formula) {
  data <- make_data(89, 3)
  table <- data.frame(data$x, y = data$y, g = gl(3, 1, 89))
  report(
    paste("fit_ols / lm, 89 rows,", deparse(formula)),
    function() fit_ols(formula, table), function() lm(formula, table), 1
  )
  report(
    paste("fit_lad / rq, 89 rows,", deparse(formula)),
    function() fit_lad(formula, table),
    function() suppressWarnings(quantreg::rq(formula, data = table)), 1
  )
}

bench_lad_outliers <- function(n, p, kind) {
  data <- make_data(n, p, kind)
  fit <- fit_lad(data$x, data$y)
  report(
    label("LAD outliers / one fit", data, kind),
    function() find_outliers(fit), function() fit_lad(data$x, data$y), 1 / 50, 1L
  )
}

kinds <- c("normal", "correlated", "skewed", "tied")
cat(sprintf("%-52s %9s %9s %7s %7s\n", "work / peer", "qsrr ms", "peer ms", "ratio", "target"))
for (kind in kinds) bench_matrix(1e5, 10, kind)
bench_matrix(1e5, 2, "normal")
bench_matrix(1e5, 50, "normal")
bench_matrix(1e6, 10, "correlated")
for (kind in kinds) bench_influence(kind)
for (formula in c(y ~ X1 + X2 + X3, y ~ X1 + I(X2^2) + X3, y ~ X1 + g)) bench_formula(formula)
for (kind in kinds) bench_lad_outliers(1e5, 10, kind)
