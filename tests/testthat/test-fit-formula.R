test_that("sums of columns are read as terms() reads them", {
  data <- toy_compounds()[c("a", "y", "b", "w")]
  formulas <- c(
    y ~ ., y ~ . - b, y ~ w + ., y ~ -1 + a, y ~ a + 0, y ~ a - 1 + 1, y ~ a - 0, y ~ 1,
    y ~ a + a + b, y ~ . - a + a, y ~ -a + b, y ~ (a + b) - a, log(y) ~ .
  )
  for (formula in formulas) expect_equal(coef(fit_ols(formula, data)), coef(lm(formula, data)))
})

test_that("every way of giving a formula and its data works", {
  data <- alkanes()
  expected <- coef(lm(y ~ nC, data))
  expect_equal(coef(fit_ols(data = data, formula = y ~ nC)), expected)
  expect_equal(coef(data |> fit_ols(formula = y ~ nC)), expected)
  expect_equal(coef(fit_ols("y ~ nC", as.list(data))), expected)
  expect_equal(coef(fit_ols(y ~ nC, as.matrix(data))), expected)
  expect_equal(coef(with(data, fit_ols(y ~ nC))), expected)
  expect_equal(coef(fit_ols(y = data$y, x = data["nC"])), expected)
  wrapper <- function(model, w) fit_ols(model, data, weights = w)
  expect_equal(coef(wrapper(y ~ nC, 6:1)), coef(lm(y ~ nC, data, weights = 6:1)))
})

test_that("very wide data gets a quick answer", {
  wide <- as.data.frame(matrix(sqrt(1:200010), 10))
  expect_error(fit_ols(V1 ~ ., wide), "10 usable rows for 20001", class = "qsrr_error_too_few_rows")
  expect_error(fit_ols(V1 ~ . + I(V2^2), wide), class = "qsrr_error_too_few_rows")
  expect_named(coef(fit_ols(V1 ~ V20001, wide)), c("(Intercept)", "V20001"))
  expect_length(plain_terms(V1 ~ . - V2, names(wide))$columns, 19999)
})

test_that("column names stay as the user typed them", {
  data <- setNames(toy_compounds()[c("a", "b", "w", "y")], c("D/D", "R1u+", "{x}`", "R I"))
  fit <- fit_lad(`R I` ~ ., data)
  expect_named(coef(fit), c("(Intercept)", "D/D", "R1u+", "{x}`"))
  expect_named(coef(update(fit, . ~ . + `D/D`:`R1u+`)), c(names(coef(fit)), "D/D:R1u+"))
  expect_equal(predict(fit, data), fitted(fit))
  expect_error(predict(fit, data[1:2]), "{x}`", fixed = TRUE)
})

test_that("a column that is only removed costs no rows and is not needed again", {
  data <- toy_compounds()
  data$note <- NA_character_
  fit <- fit_ols(y ~ . - note - w, data)
  expect_equal(predict(fit, data[c("a", "b", "class")]), fitted(lm(y ~ a + b + class, data)))
})

test_that("a fit holds its constants and local functions but not the workspace", {
  make <- function() {
    ballast <- runif(1e5)
    degree <- 2
    root <- sqrt
    do.call(fit_ols, list(y ~ poly(a, degree) + root(b), toy_compounds()))
  }
  bytes <- serialize(make(), NULL)
  expect_lt(length(bytes), 5e4)
  fit <- unserialize(bytes)
  expect_equal(predict(fit, toy_compounds()[1:3, ]), fitted(fit)[1:3])
  expect_length(coef(update(fit, . ~ . + w)), 5)
})

test_that("new data never borrows from the workspace", {
  assign("nC", 9)
  for (formula in c(y ~ nC, y ~ log(nC))) {
    fit <- fit_ols(formula, alkanes())
    expect_error(predict(fit, data.frame(NC = 3)), "`NC` meant to be `nC`")
  }
  carbons <- 1:6
  fit <- fit_ols(y ~ carbons, alkanes())
  expect_error(predict(fit, alkanes()), "carbons", class = "qsrr_error_missing_column")
})

test_that("new data is matched by name and checked", {
  data <- toy_compounds()
  x <- as.matrix(data[c("a", "b")])
  fit <- fit_lad(x, data$y)
  expect_equal(predict(fit, x[, 2:1]), fitted(fit))
  expect_equal(predict(fit, unname(x)), unname(fitted(fit)))
  expect_equal(predict(fit, x[3, ]), unname(fitted(fit)[3]))
  expect_equal(predict(fit, data.frame(a = NA, b = 1)), c("1" = NA_real_))
  expect_equal(dim(predict(fit, data[0, ], "prediction")), c(0, 3))
  expect_error(predict(fit, matrix(1, 2, 3)), class = "qsrr_error_missing_column")
  expect_error(predict(fit, list(a = Inf, b = 1)), "`a` is infinite in row 1")
  with_class <- fit_ols(y ~ a + class, data)
  expect_error(predict(with_class, data.frame(a = 1, class = "amine")), "amine")
  expect_error(predict(with_class, data.frame(a = "low", class = "acid")), "`a` must hold numbers")
})

test_that("new compounds take their leverage from the training design, with the intercept", {
  data <- toy_compounds()
  new <- toy_compounds(6, seed = 3)
  fit <- fit_ols(log(y) ~ a + b, data)
  reference <- predict(lm(log(y) ~ a + b, data), new, se.fit = TRUE)
  leverage <- unname(reference$se.fit / sigma(fit))^2
  result <- new_diagnostics(fit, new)
  expect_equal(result$leverage, leverage)
  errors <- log(new$y) - unname(reference$fit)
  expect_equal(result$standardized, errors / sigma(fit) / sqrt(1 + leverage))
})
