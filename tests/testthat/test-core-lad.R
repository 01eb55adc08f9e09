test_that("loss, coefficients and uniqueness equal enumeration on problems full of ties", {
  set.seed(1)
  found <- logical()
  for (trial in 1:150) {
    intercept <- trial %% 4 != 0
    n <- sample(4:10, 1)
    problem <- tied_problem(n, sample(1:2, 1), intercept)
    weights <- if (trial %% 3 == 0) as.double(sample(1:3, n, replace = TRUE))
    expected <- lad_by_enumeration(problem$x, problem$y, weights, intercept)
    fit <- core_lad(problem$x, problem$y, weights, intercept)
    expect_equal(fit[names(expected)], expected)
    found <- c(found, fit$unique)
  }
  expect_setequal(found, c(TRUE, FALSE))
})

test_that("tied optima resolve to the same exact numbers in any row order", {
  x <- cbind(c(0, 0, 1, 1))
  y <- c(700, 720, 800, 820)
  for (rows in list(1:4, 4:1, c(2, 4, 1, 3), c(3, 2, 4, 1))) {
    fit <- core_lad(x[rows, , drop = FALSE], y[rows])
    expect_identical(fit$coefficients, c(700, 100))
    expect_identical(fit$loss, 40)
    expect_false(fit$unique)
  }
})
