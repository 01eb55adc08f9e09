expect_like_lm <- function(fit, reference, newdata) {
  same <- function(method, ...) testthat::expect_equal(method(fit, ...), method(reference, ...))
  methods <- c(
    coef, vcov, confint, fitted, residuals, hatvalues, rstandard, rstudent, cooks.distance, dfbeta,
    dfbetas, nobs, sigma, deviance, df.residual, weights, logLik, BIC, anova, model.matrix, predict
  )
  for (method in methods) same(method)
  same(weighted.residuals)
  same(confint, 1:2, level = 0.8)
  same(predict, newdata, interval = "conf", se.fit = TRUE)
  same(predict, newdata, interval = "prediction", level = 0.9, weights = 2)
  parts <- c("coefficients", "sigma", "r.squared", "adj.r.squared", "fstatistic", "df", "aliased")
  testthat::expect_equal(unclass(summary(fit))[parts], unclass(summary(reference))[parts])
}

test_that("an OLS fit answers as lm() does", {
  data <- toy_compounds()
  new <- toy_compounds(5, seed = 2)
  new$a[2] <- NA
  formulas <- c(
    y ~ a + b, y ~ a + b - 1, log(y) ~ poly(a, 2) + log(b), y ~ a * class, y ~ 0 + class + a
  )
  for (formula in formulas) {
    expect_like_lm(fit_ols(formula, data), lm(formula, data), new)
    expect_like_lm(fit_ols(formula, data, weights = w), lm(formula, data, weights = w), new)
  }
  expect_like_lm(fit_ols(y ~ a + class, data, subset = b < 3), lm(y ~ a + class, data, b < 3), new)
})

test_that("missing values are omitted or padded as by lm()", {
  data <- toy_compounds()
  data$a[c(3, 9)] <- NA
  data$y[20] <- NA
  expect_like_lm(fit_ols(y ~ a + b, data), lm(y ~ a + b, data), data[1:4, ])
  fit <- fit_ols(y ~ a + class, data, na.action = na.exclude)
  reference <- lm(y ~ a + class, data, na.action = na.exclude)
  for (method in c(residuals, fitted, hatvalues, rstudent, cooks.distance, na.action)) {
    expect_equal(method(fit), method(reference))
  }
  expect_equal(predict(fit, interval = "confidence"), predict(reference, interval = "confidence"))
  expect_error(fit_ols(y ~ a, data, na.action = na.fail), "missing values")
})

test_that("a compound of weight zero has a residual and no influence", {
  data <- toy_compounds()
  data$w[c(2, 7)] <- 0
  data$a[4] <- NA
  fit <- fit_ols(y ~ a + b, data, weights = w)
  reference <- lm(y ~ a + b, data, weights = w)
  for (method in c(coef, vcov, residuals, fitted, weights, rstudent, nobs, AIC, model.matrix)) {
    expect_equal(method(fit), method(reference))
  }
  expect_equal(fit$left_out$row, c(4, 2, 7))
  expect_match(printed(fit), "2 rows left out for a weight of zero: c2, c7")
})

test_that("nested fits are compared as by anova.lm(), and unlike ones are refused", {
  data <- toy_compounds()
  fits <- lapply(c(y ~ a, y ~ a + b + class), fit_ols, data)
  expect_equal(anova(fits[[1]], fits[[2]]), anova(lm(y ~ a, data), lm(y ~ a + b + class, data)))
  expect_error(anova(fits[[1]], fit_lad(y ~ a + b, data)), class = "qsrr_error_different_fits")
  expect_error(anova(fits[[1]], fit_ols(y ~ a, data[-1, ])), class = "qsrr_error_different_fits")
})

test_that("update() changes formula fits and matrix fits alike", {
  data <- toy_compounds()
  data$a[5] <- NA
  for (fit_with in both_estimators) {
    by_formula <- fit_with(y ~ a + b, data)
    by_matrix <- fit_with(data[c("a", "b")], data$y)
    for (fit in list(by_formula, by_matrix)) {
      expect_equal(coef(update(fit, . ~ . - b)), coef(fit_with(y ~ a, data)))
      expect_equal(coef(update(fit, subset = -(1:9))), coef(fit_with(y ~ a + b, data[-(1:9), ])))
      expect_equal(coef(update(fit, weights = data$w)), coef(fit_with(y ~ a + b, data, w)))
      expect_equal(coef(update(fit, . ~ . + w, data = data)), coef(fit_with(y ~ a + b + w, data)))
      expect_equal(update(update(fit, . ~ . - b), . ~ . + log(b))$left_out$compound, "c5")
    }
    expect_equal(coef(update(by_matrix, intercept = FALSE)), coef(fit_with(y ~ a + b - 1, data)))
  }
})

test_that("tidy(), glance() and augment() agree with the other methods", {
  data <- toy_compounds()
  data$a[2] <- NA
  for (fit_with in both_estimators) {
    fit <- fit_with(y ~ a + b, data)
    expect_equal(tidy(fit, conf.int = TRUE)$conf.low, unname(confint(fit)[, 1]))
    expect_equal(glance(fit)$r.squared, summary(fit)$r.squared)
    expect_equal(augment(fit)$.cooksd, unname(cooks.distance(fit)))
    expect_equal(row.names(augment(fit)), row.names(data)[-2])
    expect_equal(augment(fit, data)$.resid, unname(residuals(fit)[row.names(data)]))
    new <- augment(fit, newdata = data, interval = "prediction")
    expect_equal(new$.resid, augment(fit, data)$.resid)
    expect_equal(new$.upper, unname(predict(fit, data, "prediction")[, "upr"]))
    expect_false(".resid" %in% names(augment(fit, newdata = data[c("a", "b")])))
  }
})

test_that("a misspelt argument is an error", {
  fit <- fit_ols(y ~ nC, alkanes())
  expect_error(fit_lad(y ~ nC, alkanes(), wieghts = nC), "wieghts", class = "qsrr_error_argument")
  expect_error(fit_ols(1:6, alkanes()$y, intecept = FALSE), "intecept")
  expect_error(predict(fit, new_data = alkanes()), "new_data", class = "qsrr_error_argument")
  expect_error(confint(fit, level = 95), class = "qsrr_error_argument")
  expect_error(confint(fit, "nH"), class = "qsrr_error_argument")
})
