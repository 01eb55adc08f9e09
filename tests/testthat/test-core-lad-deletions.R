test_that("deletions equal cold refits on continuous data, with and without weights", {
  set.seed(1)
  x <- matrix(rnorm(89 * 3), 89)
  y <- drop(x %*% 1:3) + rt(89, 3)
  expect_deletions_match(x, y)
  expect_deletions_match(x, y, weights = rexp(89))
  expect_deletions_match(x, y, intercept = FALSE)
})

test_that("warm refits choose among tied optima as cold fits do", {
  set.seed(2)
  for (trial in 1:40) {
    intercept <- trial %% 4 != 0
    problem <- tied_problem(sample(5:24, 1), sample(1:3, 1), intercept)
    weights <- if (trial %% 3 == 0) as.double(sample(1:3, length(problem$y), replace = TRUE))
    expect_deletions_match(problem$x, problem$y, weights, intercept)
  }
})

test_that("refits on bands of a tall problem equal cold refits", {
  set.seed(3)
  n <- 1500
  x <- cbind(rnorm(n), rlnorm(n, sdlog = 1.5), rep(c(1, 0), c(4, n - 4)))
  y <- drop(x %*% 1:3) + rt(n, 2)
  rows <- unique(c(1:40, core_lad(x, y)$basis, order(-x[, 2])[1:10]))
  expect_deletions_match(x, y, rows = rows)
  expect_deletions_match(x, y, weights = rexp(n), rows = rows)
  expect_deletions_match(round(x), round(y), rows = rows)
  expect_deletions_match(round(x, 1), round(y, 1), rows = rows)
  copies <- sample(30, n, replace = TRUE)
  expect_deletions_match(x[copies, ], y[copies], rows = 1:40)
  groups <- outer(rep(1:5, length.out = n), 2:5, "==") + 0
  expect_deletions_match(groups, y, rows = 1:40)
})

test_that("a row that alone fixes a coefficient gets NA, and the others are computed", {
  x <- cbind(1:6, c(0, 0, 0, 0, 0, 1))
  y <- c(110, 190, 320, 390, 520, 580)
  deletions <- cpp_lad_deletions(x, y, NULL, TRUE, FALSE, new_execution())
  expect_identical(which(is.na(deletions$residual)), 6L)
  expect_deletions_match(x, y)
})

test_that("a row that pulls the plane through itself has a large deleted residual", {
  set.seed(4)
  x <- cbind(c(rnorm(30), 100))
  y <- c(x[1:30] + rnorm(30, sd = 0.1), -100)
  expect_identical(core_lad(x, y)$residuals[[31]], 0)
  expect_lt(cpp_lad_deletions(x, y, NULL, TRUE, FALSE, new_execution())$residual[[31]], -150)
})

test_that("a dependent column changes nothing but has no change of its own", {
  set.seed(5)
  x <- matrix(rnorm(60), 30)
  y <- rnorm(30)
  plain <- cpp_lad_deletions(x, y, NULL, TRUE, TRUE, new_execution())
  padded <- cpp_lad_deletions(cbind(x, x[, 1] - x[, 2]), y, NULL, TRUE, TRUE, new_execution())
  expect_equal(padded[1:4], plain[1:4])
  expect_equal(padded$changes, cbind(plain$changes, NA))
})

test_that("deletions do not depend on the number of threads", {
  set.seed(6)
  x <- matrix(rnorm(4000), 1000)
  y <- rnorm(1000)
  on_threads <- function(threads) {
    withr::local_options(qsrr.threads = threads)
    cpp_lad_deletions(x, y, NULL, TRUE, TRUE, new_execution())
  }
  expect_identical(on_threads(1), on_threads(2))
})
