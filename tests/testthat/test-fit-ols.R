test_that("NIST's regressions come within a digit of the exact solution for doubles", {
  models <- read.csv(shared_path("reference", "nist", "models.csv"))
  certified <- read.csv(shared_path("reference", "nist", "certified.csv"))
  digits <- function(value, exact) min(-log10(abs(value / exact - 1)))
  for (i in seq_len(nrow(models))) {
    name <- models$dataset[[i]]
    data <- read.csv(shared_path("reference", "nist", paste0(name, ".csv")))
    x <- if (name == "Longley") data[-1] else outer(data$x, seq_len(models$degree[[i]]), "^")
    fit <- fit_ols(x, data$y, intercept = models$intercept[[i]])
    exact <- certified[certified$dataset == name, ]
    expect_gte(digits(coef(fit), exact$estimate), models$exact_lre_double_design[[i]] - 1)
    if (all(exact$std_error > 0)) expect_gte(digits(tidy(fit)$std.error, exact$std_error), 6)
  }
})

test_that("an integer polynomial under huge orthogonal residuals is recovered exactly", {
  x <- outer(0:20, 1:5, "^")
  # A sixth difference is orthogonal to every polynomial of degree five.
  noise <- 1e7 * c(choose(6, 0:6) * (-1)^(0:6), numeric(14))
  fit <- fit_ols(x, 1 + rowSums(x) + noise)
  expect_equal(unname(coef(fit)), rep(1, 6), tolerance = 1e-14)
  expect_equal(fit$residuals, noise, tolerance = 1e-14)
})

test_that("random problems of every block shape agree with lm.wfit()", {
  withr::local_seed(1)
  for (n in c(4, 17, 224, 225, 256, 257, 1000, 60001)) {
    x <- matrix(rexp(3 * n), n)
    y <- rnorm(n)
    w <- runif(n)
    for (intercept in c(TRUE, FALSE)) {
      fit <- fit_ols(x, y, intercept, weights = w)
      reference <- lm.wfit(cbind(if (intercept) 1, x), y, w)
      expect_equal(unname(coef(fit)), unname(reference$coefficients), tolerance = 1e-9)
      expect_equal(fit$residuals, reference$residuals, tolerance = 1e-9)
    }
  }
})

test_that("units and offsets change nothing but the units", {
  data <- toy_compounds()
  x <- as.matrix(data[c("a", "b")])
  plain <- fit_ols(x, data$y)
  for (unit in c(1e-200, 1e-12, 1e12, 1e200)) {
    scaled <- fit_ols(x * unit, data$y)
    expect_equal(coef(scaled) * c(1, unit, unit), coef(plain))
    expect_equal(hatvalues(scaled), hatvalues(plain))
    expect_equal(tidy(scaled)$statistic, tidy(plain)$statistic)
    expect_equal(coef(fit_ols(x, data$y * unit^0.4)) / unit^0.4, coef(plain))
  }
  expect_equal(residuals(fit_ols(x + 1e8, data$y)), residuals(plain), tolerance = 1e-6)
})

test_that("a dependency is found at a large offset, and a near one is kept", {
  withr::local_seed(2)
  x <- matrix(rnorm(200), 100)
  y <- rnorm(100)
  dependent <- cbind(x, x[, 1] - x[, 2], 0.1, rnorm(100))
  for (offset in c(0, 1e8)) {
    fit <- fit_ols(dependent + offset, y)
    expect_named(which(is.na(coef(fit))), c("x3", "x4"))
    expect_equal(fitted(fit), fitted(fit_ols(dependent[, -(3:4)], y)), tolerance = 1e-6)
  }
  expect_equal(fit_ols(cbind(x, rowSums(x) + 1e-9 * rnorm(100)), y)$rank, 4)
})

test_that("no result depends on the number of threads", {
  withr::local_seed(3)
  x <- matrix(runif(2e6), ncol = 20)
  y <- rnorm(1e5)
  run <- function(threads) {
    withr::local_options(qsrr.threads = threads)
    fit <- fit_ols(x, y)
    list(fit, find_outliers(fit), vcov(fit))
  }
  expect_identical(run(1), run(3))
})

test_that("the Carbowax model follows from the paper's correlation matrix", {
  withr::local_seed(4)
  correlation <- matrix(c(
    1, 0.893, -0.375, 0.896,
    0.893, 1, 0.044, 0.930,
    -0.375, 0.044, 1, -0.024,
    0.896, 0.930, -0.024, 1
  ), 4)
  table <- qr.Q(qr(cbind(1, matrix(rnorm(89 * 4), 89))))[, -1] %*% chol(correlation)
  fit <- fit_ols(table[, -1], table[, 1])
  overlap <- collinearity(fit)
  expect_equal(unname(overlap$correlation), correlation)
  fractions <- c(summary(fit)$r.squared, summary(fit)$adj.r.squared, overlap$kx, overlap$kxy)
  expect_equal(round(100 * fractions, 2), c(98.08, 98.01, 46.62, 63.92))
  expect_equal(tidy(fit)$statistic[-1], c(15.34, -25.85, 7.08), tolerance = 0.02)
})
