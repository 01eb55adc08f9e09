test_numbers <- function(test) unname(c(test$statistic, test$p.value))

test_that("Anderson-Darling equals nortest and goftest on every branch", {
  skip_if_not_installed("nortest")
  skip_if_not_installed("goftest")
  withr::local_seed(1)
  samples <- c(
    lapply(rep(c(8, 20, 200), 15), rnorm), lapply(c(30, 100, 2000), rexp),
    list(qnorm(ppoints(40)), round(rnorm(50)))
  )
  for (x in samples) {
    expect_equal(test_numbers(anderson_darling(x)), test_numbers(nortest::ad.test(x)))
    expect_equal(
      test_numbers(anderson_darling(x, mean = 0.1, sd = 1.5)),
      test_numbers(goftest::ad.test(x, "pnorm", mean = 0.1, sd = 1.5)),
      tolerance = 1e-6
    )
  }
  far <- c(rnorm(3000), 1e6)
  expect_equal(test_numbers(anderson_darling(far)), test_numbers(nortest::ad.test(far)))
})

test_that("Anderson-Darling leaves out a LAD fit's zeros, and refuses what it cannot test", {
  fit <- fit_lad(stack.loss ~ ., stackloss)
  nonzero <- residuals(fit)[residuals(fit) != 0]
  expect_length(nonzero, 17)
  expect_equal(test_numbers(anderson_darling(fit)), test_numbers(anderson_darling(nonzero)))
  expect_match(anderson_darling(c(precip, NA))$data.name, "without 1 missing value")
  expect_error(anderson_darling(1:7), "at least 8")
  expect_error(anderson_darling(rep(2, 10)), "constant")
  expect_error(anderson_darling(c(precip, Inf)), class = "qsrr_error_infinite")
  expect_error(anderson_darling(precip, mean = 3), "`sd`")
})

test_that("Durbin-Watson equals lmtest", {
  skip_if_not_installed("lmtest")
  for (n in c(6, 25, 89, 100, 500)) {
    data <- toy_compounds(n, seed = n)
    fit <- fit_ols(y ~ a + b, data)
    for (alternative in c("greater", "two.sided", "less")) {
      expect_equal(
        test_numbers(durbin_watson(fit, alternative, order_by = data$w)),
        test_numbers(lmtest::dwtest(y ~ a + b, data$w, alternative, 100, data = data)),
        tolerance = 1e-6
      )
    }
  }
})

test_that("the exact tail equals that of F, however small", {
  for (ratio in c(1, 0.2, 1e-3)) {
    probability <- negative_form_probability(c(rep(1 / 30, 30), rep(-ratio / 4, 4)))
    expect_equal(probability / pf(ratio, 30, 4), 1, tolerance = 1e-7)
  }
})

test_that("Durbin-Watson tests a LAD fit's own residuals, by simulation", {
  withr::local_seed(2)
  data <- toy_compounds(60)
  fit <- fit_lad(y ~ a + b, data)
  test <- durbin_watson(fit)
  expect_equal(unname(test$statistic), sum(diff(residuals(fit))^2) / sum(residuals(fit)^2))
  expect_match(test$method, "simulated")
  expect_equal(durbin_watson(fit, order_by = residuals(fit))$p.value, 0.001)
  p <- replicate(150, durbin_watson(fit_lad(1:20, rnorm(20)), simulations = 49)$p.value)
  expect_lt(abs(mean(p) - 0.5), 0.07)
  expect_error(durbin_watson(fit, method = "exact"), class = "qsrr_error_argument")
  expect_error(durbin_watson(fit, order_by = 1:3), class = "qsrr_error_argument")
})

test_that("collinearity() agrees with cor.test() and auxiliary regressions", {
  data <- transform(toy_compounds(), c = a + w)
  result <- collinearity(fit_lad(y ~ a + b + c, data))
  expect_equal(result$correlation, cor(data[c("y", "a", "b", "c")]))
  expect_equal(result$p_value["a", "b"], cor.test(data$a, data$b)$p.value)
  expect_equal(result$vif[["a"]], 1 / (1 - summary(lm(a ~ b + c, data))$r.squared))
  weighted <- collinearity(fit_ols(y ~ a + c, data, w))
  expect_equal(weighted$correlation, cov.wt(data[c("y", "a", "c")], data$w, cor = TRUE)$cor)
  expect_equal(weighted$kx, abs(weighted$correlation["a", "c"]))
  expect_equal(collinearity(fit_ols(y ~ a, data))$kx, 0)
  degenerate <- collinearity(fit_ols(y ~ a + I(2 * a) + I(0 * a + 0.1), data))
  expect_equal(c(unname(degenerate$vif), degenerate$kx), c(1, Inf, Inf, 1))
  expect_match(printed(degenerate), "VIF above 10")
})
