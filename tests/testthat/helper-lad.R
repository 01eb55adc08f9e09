# The compiled LAD fit, without the checks and names of fit_lad().
core_lad <- function(x, y, weights = NULL, intercept = TRUE) {
  storage.mode(x) <- "double"
  fit <- new_fit(x, as.double(y), "lad", weights, intercept)
  lapply(unclass(fit)[c("coefficients", "residuals", "loss", "rank", "basis", "unique")], unname)
}

# Tries every vertex. Among the best, takes the lexicographically smallest coefficients.
lad_by_enumeration <- function(x, y, weights = NULL, intercept = TRUE) {
  design <- if (intercept) cbind(1, x) else x
  bases <- utils::combn(nrow(design), ncol(design), simplify = FALSE)
  bases <- Filter(function(rows) abs(det(design[rows, , drop = FALSE])) > 1e-9, bases)
  through <- function(rows) solve(design[rows, , drop = FALSE], y[rows])
  planes <- do.call(rbind, lapply(bases, through))
  losses <- colSums(abs(y - tcrossprod(design, planes)) * (weights %||% 1))
  best <- planes[losses < min(losses) + 1e-9, , drop = FALSE]
  rounded <- round(best, 8)
  list(
    coefficients = unname(best[do.call(order, as.data.frame(rounded))[[1L]], ]),
    loss = min(losses),
    unique = nrow(unique(rounded)) == 1L
  )
}

# A small problem of full rank in which ties of every kind are common.
tied_problem <- function(n, p, intercept = TRUE) {
  repeat {
    x <- matrix(as.double(sample(-1:2, n * p, replace = TRUE)), n, p)
    if (qr(cbind(x, if (intercept) 1))$rank == p + intercept) {
      return(list(x = x, y = as.double(sample(0:3, n, replace = TRUE))))
    }
  }
}

# What cpp_lad_deletions() should give for one row, from a cold fit without it.
deletion_by_refit <- function(row, x, y, weights, intercept = TRUE) {
  design <- if (intercept) cbind(1, x) else x
  whole <- core_lad(x, y, weights, intercept)
  refit <- core_lad(x[-row, , drop = FALSE], y[-row], weights[-row], intercept)
  if (refit$rank < whole$rank) {
    return(rep(NA_real_, 4L + ncol(design)))
  }
  change <- whole$coefficients - refit$coefficients
  sizes <- abs(refit$residuals) * (weights[-row] %||% 1)
  c(
    y[[row]] - sum(design[row, ] * refit$coefficients),
    sum(design[row, ] * change),
    sum((design %*% change * (weights %||% 1))^2),
    if (any(sizes > 0)) 1.4826 * stats::median(sizes[sizes > 0]) else 0,
    change
  )
}

expect_deletions_match <- function(x, y, weights = NULL, intercept = TRUE, rows = seq_along(y)) {
  deletions <- cpp_lad_deletions(x, y, weights, intercept, TRUE, new_execution())
  expected <- t(sapply(rows, deletion_by_refit, x, y, weights, intercept))
  actual <- unname(do.call(cbind, deletions))[rows, ]
  testthat::expect_identical(is.na(actual), is.na(expected))
  testthat::expect_lt(max(abs(actual - expected) / (1 + abs(expected)), na.rm = TRUE), 1e-8)
}

cold_coefficients <- function(estimator, x, y, weights) {
  if (estimator == "lad") {
    return(core_lad(x, y, weights)$coefficients)
  }
  unname(stats::lm.wfit(cbind(1, x), y, weights)$coefficients)
}

# Proves a fit optimal from the dual problem, without the solver. With no ties, the pull of the
# other rows on each basis row must be within its weight. With ties, quantreg's interior-point
# method must fail to improve the residuals; it is reliable once the columns are orthogonal.
expect_optimal <- function(fit, x, y, weights = rep(1, length(y)), label = "") {
  known <- !is.na(fit$coefficients)
  raw <- cbind(1, x)[, known, drop = FALSE]
  b <- fit$coefficients[known]
  rounding <- 1e-11 * (abs(y) + abs(raw) %*% abs(b))
  testthat::expect_true(all(abs(y - raw %*% b - fit$residuals) <= rounding), label = label)
  design <- weights * sweep(raw, 2, c(0, apply(raw, 2, stats::median)[-1]))
  if (sum(fit$residuals == 0) == fit$rank) {
    basis <- t(design[fit$basis, , drop = FALSE])
    sizes <- apply(abs(basis), 1, max)
    shares <- solve(basis / sizes, crossprod(design, sign(fit$residuals)) / sizes, tol = 0)
    testthat::expect_lte(max(abs(shares)), 1 + 1e-6, label = label)
  } else if (fit$loss > 0) {
    testthat::skip_if_not_installed("quantreg")
    orthogonal <- qr.Q(qr(design, tol = 0)) * sqrt(length(y))
    peer <- suppressWarnings(quantreg::rq.fit.fnb(orthogonal, weights * fit$residuals))
    testthat::expect_lte(fit$loss, sum(abs(peer$residuals)) * (1 + 1e-10), label = label)
  }
}
