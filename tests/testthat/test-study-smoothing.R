test_that("the ridge solves its normal equations, on tall and on wide pools", {
  for (p in c(8, 60)) {
    set.seed(p)
    z <- scale(noise_pool(30, p))
    y <- drop(scale(z[, 1] + rnorm(30)))
    ridge <- fit_ridge(row_spectrum(z), y)
    slopes <- drop(crossprod(z, ridge$dual))
    penalty <- drop(crossprod(z, y - ridge$fitted)) / slopes
    expect_equal(penalty, rep(penalty[[1]], p), ignore_attr = TRUE)
    hat <- z %*% solve(crossprod(z) + diag(penalty[[1]], p), t(z))
    expect_equal(ridge$fitted, drop(hat %*% y))
    expect_equal(ridge$leverage, diag(hat))
  }
})

test_that("smoothing removes noise, and for LAD gross errors too", {
  set.seed(1)
  x <- noise_pool(150, 20)
  signal <- drop(x %*% (3 / 1:20))
  y <- signal + rnorm(150, sd = 2)
  distance <- function(y) sd(y - signal)
  smooth <- function(y) smooth_response(list(x = x, y = y), rep("physical", 20))
  expect_lt(distance(smooth(y)$ols), distance(y) / 2)
  spoilt <- smooth(replace(y, 1:3, 100))
  expect_lt(distance(spoilt$lad), distance(spoilt$ols) / 2)
})

test_that("a smoothed study fits the measurements and claims no proof", {
  data <- planted_table(40, 10)
  study <- quiet_study(y ~ ., data, size = 3, estimator = "ols", smooth = TRUE)
  expect_equal(coef(study), coef(lm(y ~ d1 + d2 + d3, data)))
  expect_match(printed(study), "smoothed response, and not proven")
})

test_that("the default study of structures is smoothed, 2D and accurate", {
  study <- quiet_study(ov101 ~ smiles, pyrazines, budget = 1e6)
  expect_false(needs_geometry(study$pool))
  expect_match(printed(study), "smoothed response")
  expect_gt(study$validation$metrics[["q2_nested"]], 0.9)
})
