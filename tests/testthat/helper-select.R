# A pool with the columns that trouble a search: counts, rare indicators, a copy, an exact sum and
# a near-copy.
awkward_pool <- function(seed, rows = 24L, plain = 4L) {
  withr::local_seed(seed)
  x <- matrix(stats::rnorm(rows * plain), rows) + stats::rnorm(rows)
  counts <- matrix(stats::rpois(rows * 2L, 2), rows)
  x <- cbind(
    x, counts, rowSums(counts), seq_len(rows) == 1L, seq_len(rows) %in% 2:3, seq_len(rows) %in% 2:4,
    3 * x[, 1L] + 5, x[, 2L] + 1e-5 * stats::rnorm(rows)
  )
  y <- x[, 1L] - x[, 2L] + 0.5 * counts[, 1L] + stats::rt(rows, 3) + 4 * (seq_len(rows) == 4L)
  x <- x[, sample(ncol(x))]
  colnames(x) <- sprintf("d%02d", seq_len(ncol(x)))
  list(x = x, y = y, weights = stats::runif(rows, 0.5, 3))
}

# Correlated descriptors, far more than compounds.
wide_pool <- function(seed, rows = 40L, columns = 120L) {
  withr::local_seed(seed)
  x <- matrix(stats::rnorm(rows * 6L), rows) %*% matrix(stats::rnorm(6L * columns), 6L) +
    stats::rnorm(rows * columns)
  colnames(x) <- paste0("d", seq_len(columns))
  list(x = x, y = drop(x[, 1:4] %*% c(1, -1, 1, 0.5)) + 2 * stats::rnorm(rows))
}

# The loss by its definition; infinite for a subset that must be passed over. LAD refits come from
# fit_lad(), which has its own oracles, because tied optima need its rule.
defined_loss <- function(x, y, estimator, criterion, weights = NULL) {
  w <- if (is.null(weights)) rep(1, length(y)) else weights
  decomposition <- qr(sqrt(w) * cbind(1, x), tol = 1e-10)
  hat <- rowSums(qr.Q(decomposition)^2)
  if (decomposition$rank <= ncol(x) || (criterion == "loo" && max(hat) > 1 - 1e-10)) {
    return(Inf)
  }
  if (estimator == "ols") {
    return(sum((qr.resid(decomposition, sqrt(w) * y) / (1 - hat * (criterion == "loo")))^2))
  }
  plane <- function(rows) coef(fit_lad(x[rows, , drop = FALSE], y[rows], weights = weights[rows]))
  predicted <- if (criterion == "fit") {
    cbind(1, x) %*% plane(seq_along(y))
  } else {
    vapply(seq_along(y), function(i) sum(c(1, x[i, ]) * plane(-i)), 1)
  }
  sum(w * abs(y - predicted))
}

brute_force <- function(pool, size, estimator = "ols", criterion = "loo", weights = NULL,
                        allowed = function(x) TRUE) {
  subsets <- utils::combn(colnames(pool$x), size, simplify = FALSE)
  score <- vapply(subsets, function(columns) {
    x <- pool$x[, columns, drop = FALSE]
    if (allowed(x)) defined_loss(x, pool$y, estimator, criterion, weights) else Inf
  }, 1)
  names(score) <- vapply(subsets, toString, "")
  sort(score[is.finite(score)])
}

# The scores are the best, and each belongs to the subset that it is reported for.
expect_ranking <- function(selection, truth, keep = 10L) {
  ranking <- selection$ranking
  testthat::expect_equal(ranking$score, unname(utils::head(truth, keep)), tolerance = 1e-7)
  labels <- vapply(ranking$descriptors, toString, "")
  testthat::expect_equal(ranking$score, unname(truth[labels]), tolerance = 1e-7)
  testthat::expect_false(anyDuplicated(labels) > 0L)
}

# The subsets on a greedy path, by the definition.
greedy_path <- function(pool, estimator, criterion, steps, from = character()) {
  loss <- function(j) defined_loss(pool$x[, j, drop = FALSE], pool$y, estimator, criterion)
  step <- function(held, ...) {
    options <- if (length(from) == 0L) {
      lapply(setdiff(colnames(pool$x), held), function(j) intersect(colnames(pool$x), c(held, j)))
    } else {
      lapply(held, setdiff, x = held)
    }
    options[[which.min(vapply(options, loss, 1))]]
  }
  Reduce(step, seq_len(steps), from, accumulate = TRUE)[-1L]
}

# Sizes 2 and 3 are exact under this budget, and 6 is genetic.
mixed_search <- function(estimator) {
  pool <- wide_pool(1L, columns = 70L)
  set.seed(1)
  select_descriptors(pool$x, pool$y, c(2, 3, 6), estimator, budget = 2e7)
}
