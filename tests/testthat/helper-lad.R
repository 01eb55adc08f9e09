# The compiled LAD fit, without the checks and names of fit_lad().
core_lad <- function(x, y, weights = NULL, intercept = TRUE) {
  storage.mode(x) <- "double"
  cpp_fit_lad(x, as.double(y), weights, intercept, new_execution())
}

# Tries every vertex. Among the best, takes the lexicographically smallest coefficients.
lad_by_enumeration <- function(x, y, weights = NULL, intercept = TRUE) {
  design <- if (intercept) cbind(1, x) else x
  bases <- utils::combn(nrow(design), ncol(design), simplify = FALSE)
  bases <- Filter(function(rows) abs(det(design[rows, , drop = FALSE])) > 1e-9, bases)
  planes <- do.call(rbind, lapply(bases, function(rows) solve(design[rows, , drop = FALSE], y[rows])))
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
