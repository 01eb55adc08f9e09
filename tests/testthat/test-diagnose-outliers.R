test_that("OLS measures, cutoffs and votes follow stats", {
  data <- toy_compounds(60)
  data$y[c(4, 30)] <- data$y[c(4, 30)] + c(60, -45)
  data$a[9] <- 6
  reference <- lm(y ~ a + b, data, weights = w)
  result <- find_outliers(fit_ols(y ~ a + b, data, weights = w), limit = 2)
  expected <- data.frame(
    residual = residuals(reference), standardized = rstandard(reference),
    studentized = rstudent(reference), leverage = hatvalues(reference),
    dffits = dffits(reference), cooks = cooks.distance(reference)
  )
  expect_equal(result[1:6], expected)
  expected$residual <- weighted.residuals(reference)
  cutoffs <- c(2 * sigma(reference), 2, 2, 9 / 60, 2 * sqrt(3 / 60), qf(0.5, 3, 57))
  expect_equal(unname(attr(result, "cutoffs")), cutoffs)
  expect_equal(result$votes, unname(colSums(t(abs(expected)) > cutoffs)))
  expect_equal(result$outlier, result$votes >= 3)
  expect_true(result["c9", "outlier"])
})

test_that("LAD measures equal those of brute-force refits", {
  data <- toy_compounds(30)
  fit <- fit_lad(y ~ a + b, data)
  design <- model.matrix(fit)
  leverage <- hat(design, intercept = FALSE)
  spread <- function(fit) 1.4826 * median(abs(setdiff(residuals(fit), 0)))
  expected <- t(vapply(1:30, function(i) {
    without <- fit_lad(y ~ a + b, data[-i, ])
    change <- coef(fit) - coef(without)
    c(
      (data$y[[i]] - predict(without, data[i, ])) * sqrt(1 - leverage[[i]]) / spread(without),
      sum(design[i, ] * change) / (spread(without) * sqrt(leverage[[i]])),
      sum((design %*% change)^2) / (3 * spread(fit)^2),
      change / (spread(without) * sqrt(diag(solve(crossprod(design)))))
    )
  }, numeric(6)))
  result <- find_outliers(fit)
  measures <- cbind(as.matrix(result[c("studentized", "dffits", "cooks")]), dfbetas(fit))
  expect_equal(measures, expected, ignore_attr = TRUE)
  expect_equal(result$standardized, result$residual / (spread(fit) * sqrt(1 - leverage)))
})

test_that("a compound that pulls the LAD plane through itself is caught", {
  data <- toy_compounds()
  data$a[1] <- 100
  result <- find_outliers(fit_lad(y ~ a + b, data))
  expect_identical(result$residual[[1]], 0)
  expect_true(result$outlier[[1]])
})

test_that("LAD's deletion tests raise as few false alarms as OLS's", {
  withr::local_seed(1)
  for (shape in list(c(89, 3), c(30, 2), c(150, 9))) {
    rates <- rowMeans(replicate(200, {
      x <- matrix(rnorm(prod(shape)), shape[[1]])
      y <- rnorm(shape[[1]])
      unlist(lapply(both_estimators, function(fit_with) {
        result <- find_outliers(fit_with(x, y), dodge = FALSE)
        c(dffits = mean(result$flag_dffits), cooks = mean(result$flag_cooks))
      }))
    }))
    expect_lt(abs(rates[["lad.dffits"]] - rates[["ols.dffits"]]), 0.015)
    expect_lt(abs(rates[["lad.cooks"]] - rates[["ols.cooks"]]), 0.002)
  }
})

test_that("Dodge's detector gives the known sets for stackloss", {
  result <- find_outliers(fit_lad(stack.loss ~ ., stackloss))
  expect_equal(which(result$dodge_response), c(3, 4, 21))
  expect_equal(which(result$dodge_leverage), 1)
  ols <- fit_ols(stack.loss ~ ., stackloss)
  expect_null(find_outliers(ols)$dodge_response)
  expect_equal(find_outliers(ols, dodge = TRUE)$dodge_leverage, result$dodge_leverage)
})

test_that("the table prints its verdict, and its parts are plain data frames", {
  result <- find_outliers(fit_ols(stack.loss ~ ., stackloss))
  expect_match(printed(result), "1 outlier among 21 compounds in the OLS fit")
  expect_s3_class(result[result$outlier, ], "data.frame", exact = TRUE)
  expect_equal(row.names(subset(result, outlier)), "21")
  expect_error(find_outliers(lm(stack.loss ~ ., stackloss)), class = "qsrr_error_argument")
})

test_that("repeated compound names are told apart", {
  x <- matrix(1:6, dimnames = list(c("a", "a", "b", "c", "d", NA), "nC"))
  result <- find_outliers(fit_ols(x, alkanes()$y))
  expect_equal(row.names(result), c("a", "a.1", "b", "c", "d", "NA"))
})
