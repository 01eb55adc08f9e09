plan_of <- function(count, first = 0L, groups = NULL, seed = 7L) {
  list(seed = seed, first = first, count = count, groups = groups)
}

resample <- function(kind, x, y, estimator, plan, weights = NULL, intercept = TRUE) {
  arguments <- list(x, y, weights, intercept, estimator, plan)
  if (kind == "leave_many_out") arguments <- c(arguments, 0.2)
  run <- switch(kind,
    bootstrap = cpp_bootstrap,
    leave_many_out = cpp_leave_many_out,
    scramble = cpp_scramble
  )
  do.call(run, c(arguments, list(new_execution())))
}

# The draws depend on the plan alone, and a resample's mean of a row's indicator is its share.
shares_drawn <- function(kind, n, plan) {
  shares <- sapply(seq_len(n), function(row) {
    resample(kind, matrix(0, n, 0), as.double(seq_len(n) == row), "ols", plan)$coefficients
  })
  round(shares, 12)
}

example_data <- function(n = 30) {
  x <- matrix(rnorm(n * 3), n)
  list(x = x, y = 100 + drop(x %*% 1:3) + rt(n, 3), weights = runif(n, 0.5, 2))
}

for (estimator in c("ols", "lad")) {
  test_that(paste("leave-one-out residuals equal refits,", estimator), {
    set.seed(1)
    d <- example_data()
    expected <- vapply(seq_along(d$y), function(i) {
      b <- cold_coefficients(estimator, d$x[-i, ], d$y[-i], d$weights[-i])
      d$y[[i]] - sum(c(1, d$x[i, ]) * b)
    }, numeric(1))
    execution <- new_execution()
    expect_equal(cpp_loo_residuals(d$x, d$y, d$weights, TRUE, estimator, execution), expected)
    alone <- cbind(d$x, seq_along(d$y) == 4)
    residuals <- cpp_loo_residuals(alone, d$y, NULL, TRUE, estimator, execution)
    expect_identical(which(is.na(residuals)), 4L)
  })

  for (kind in c("bootstrap", "leave_many_out")) {
    test_that(paste(kind, "equals its definition,", estimator), {
      set.seed(2)
      d <- example_data()
      tied <- c(tied_problem(30, 2), list(weights = rep(1, 30)))
      shares <- shares_drawn(kind, 30, plan_of(25L))
      counts <- round(shares * if (kind == "bootstrap") 30 else 24)
      for (case in list(d, tied)) {
        result <- resample(kind, case$x, case$y, estimator, plan_of(25L), case$weights)
        expected <- t(apply(counts, 1, function(count) {
          drawn <- count > 0
          weights <- count * case$weights
          b <- cold_coefficients(estimator, case$x[drawn, ], case$y[drawn], weights[drawn])
          errors <- cbind(case$y - cbind(1, case$x) %*% b, case$y - weighted.mean(case$y, weights))
          c(b, colSums(errors^2 * case$weights * !drawn))
        }))
        expect_equal(cbind(result$coefficients, result$press, result$tss), expected)
        expect_false(any(result$deficient))
      }
    })
  }

  test_that(paste("a resample that loses an indicator is counted, and still used,", estimator), {
    set.seed(3)
    d <- example_data()
    rare <- seq_len(30) <= 2
    shares <- shares_drawn("bootstrap", 30, plan_of(60L))
    lost <- rowSums(shares[, rare]) == 0
    expect_gt(sum(lost), 0)
    result <- resample("bootstrap", cbind(d$x, rare), d$y, estimator, plan_of(60L))
    expect_identical(result$deficient, lost)
    expect_identical(is.na(result$coefficients), outer(lost, 1:5 == 5, "&"))
    task <- which(lost)[[1L]]
    b <- cold_coefficients(estimator, d$x, d$y, round(30 * shares[task, ]))
    scored <- shares[task, ] == 0 & !rare
    expect_equal(result$press[[task]], sum((d$y - cbind(1, d$x) %*% b)[scored]^2))

    # Losing the baseline level leaves the intercept undetermined too.
    reversed <- resample("bootstrap", cbind(d$x, !rare), d$y, estimator, plan_of(60L))
    expect_identical(is.na(reversed$coefficients[, 1]), lost)
    expect_equal(reversed$press[lost], result$press[lost])
  })

  test_that(paste("each scramble is the fit to a permutation of the response,", estimator), {
    x <- cbind(c(1, 2, 4, 8))
    y <- c(3, 1, 4, 1.5)
    orders <- as.matrix(expand.grid(rep(list(1:4), 4)))
    orders <- orders[apply(orders, 1, anyDuplicated) == 0, ]
    possible <- apply(orders, 1, function(order) {
      error <- function(rows, at) {
        b <- cold_coefficients(estimator, x[rows, , drop = FALSE], y[order][rows], rep(1, 4)[rows])
        y[order][at] - b[[1L]] - b[[2L]] * x[at]
      }
      sums <- c(sum(error(1:4, 1:4)^2), sum(sapply(1:4, function(i) error(-i, i))^2))
      toString(round(1 - sums / sum((y - mean(y))^2), 7))
    })
    result <- resample("scramble", x, y, estimator, plan_of(300L))
    expect_setequal(apply(round(cbind(result$r2, result$q2), 7), 1, toString), possible)
  })

  test_that(paste("no result depends on the threads or on how tasks are shared out,", estimator), {
    set.seed(4)
    d <- example_data(60)
    for (kind in c("bootstrap", "leave_many_out", "scramble")) {
      run <- function(first, count, threads) {
        withr::local_options(qsrr.threads = threads)
        do.call(cbind, resample(kind, d$x, d$y, estimator, plan_of(count, first)))
      }
      expect_identical(rbind(run(0L, 70L, 1), run(70L, 130L, 1)), run(0L, 200L, 2))
    }
  })
}

test_that("tall LAD resamples, which are fitted afresh, equal their definition", {
  set.seed(5)
  n <- 6000
  d <- example_data(n)
  groups <- rep_len(1:12, n)
  counts <- round(12 * shares_drawn("bootstrap", 12, plan_of(3L)))[, groups]
  result <- resample("bootstrap", d$x, d$y, "lad", plan_of(3L, groups = groups))
  for (task in 1:3) {
    rows <- rep(seq_len(n), counts[task, ])
    b <- core_lad(d$x[rows, ], d$y[rows])$coefficients
    expect_equal(result$coefficients[task, ], b)
    expect_equal(result$press[[task]], sum((d$y - cbind(1, d$x) %*% b)[-rows]^2))
  }
})

test_that("draws are uniform, and hold-outs have the size asked for", {
  drawn <- shares_drawn("bootstrap", 10, plan_of(4000L))
  expect_equal(colMeans(drawn), rep(0.1, 10), tolerance = 0.05)
  expect_equal(mean(drawn == 0), 0.9^10, tolerance = 0.02)
  held <- shares_drawn("leave_many_out", 10, plan_of(4000L)) == 0
  expect_true(all(rowSums(held) == 2))
  expect_equal(colMeans(held), rep(0.2, 10), tolerance = 0.05)
})

test_that("replicates are drawn, held out and scrambled together", {
  groups <- c(9L, 4L, 9L, 2L, 4L, 7L, 5L, 9L)
  for (kind in c("bootstrap", "leave_many_out")) {
    shares <- shares_drawn(kind, 8, plan_of(50L, groups = groups))
    expect_identical(shares, shares[, match(groups, groups)])
    expect_gt(nrow(unique(shares)), 3)
  }
  # A model with a level for each compound fits exact replicates, however they are scrambled.
  levels <- outer(groups, c(2, 4, 5, 7), "==") + 0
  scrambled <- resample("scramble", levels, as.double(groups), "ols", plan_of(20L, groups = groups))
  expect_equal(scrambled$r2, rep(1, 20))
  expect_error(
    resample("leave_many_out", levels, as.double(groups), "ols", plan_of(1L, groups = rep(1L, 8))),
    "at least two"
  )
})
