# fit_lad() against the fastest of quantreg's br, fn and pfn and L1pack::l1fit at each shape.
# Arguments, both optional: patterns that pick the kinds of data, and the shapes.
timing <- new.env()
source("inst/bench/timing.R", local = timing)
library(qsrr)

gaussian <- function(n, p) matrix(rnorm(n * p), n)
with_errors <- function(x, errors) list(x = x, y = 1 + drop(x %*% rep(1, ncol(x))) + errors)
kinds <- list(
  plain = function(n, p) with_errors(gaussian(n, p), rt(n, 3)),
  correlated = function(n, p) with_errors(3 * rnorm(n) + gaussian(n, p), rnorm(n)),
  skewed = function(n, p) with_errors(exp(gaussian(n, p)), rlnorm(n)),
  tied = function(n, p) with_errors(matrix(as.double(rpois(n * p, 2)), n), round(2 * rnorm(n)))
)
shapes <- list(c(89, 3), c(1e3, 10), c(1e4, 10), c(1e4, 50), c(1e5, 10), c(1e6, 10))
shape_name <- function(shape) sprintf("%d x %d", shape[[1L]], shape[[2L]])

# The peers get their column of ones for free. The simplex methods are left out where they take
# many times as long as the others, and on tied data they can fail to return.
peers_for <- function(x, y, tied) {
  design <- cbind(1, x)
  peers <- list(
    br = function() quantreg::rq.fit.br(design, y),
    l1fit = function() L1pack::l1fit(x, y, print.it = FALSE),
    fn = function() quantreg::rq.fit.fnb(design, y),
    pfn = function() quantreg::rq.fit.pfn(design, y)
  )
  n <- length(y)
  peers[c(rep(n <= if (tied) 100 else 1e3, 2), n <= 1e4 || tied, n >= 1e4 && !tied)]
}

compare <- function(kind, shape) {
  set.seed(1)
  data <- kinds[[kind]](shape[[1L]], shape[[2L]])
  x <- data$x
  y <- data$y
  peers <- peers_for(x, y, kind == "tied")
  ours <- timing$time_side_by_side(list(function() fit_lad(x, y)), rounds = 3L, at_least = 0.03)
  theirs <- suppressWarnings(
    timing$time_side_by_side(peers, rounds = if (length(x) > 2e5) 1L else 3L, at_least = 0.03)
  )
  data.frame(
    data = kind, shape = shape_name(shape), qsrr_ms = 1000 * ours,
    peer = names(which.min(theirs)), peer_ms = 1000 * min(theirs), ratio = min(theirs) / ours
  )
}

compare_outliers <- function(p) {
  set.seed(1)
  data <- kinds$plain(1e5, p)
  fit <- fit_lad(data$x, data$y)
  calls <- list(function() fit_lad(data$x, data$y), function() find_outliers(fit))
  times <- timing$time_side_by_side(calls, rounds = 3L, at_least = 0.03)
  data.frame(
    shape = shape_name(dim(data$x)), fit_ms = 1000 * times[[1L]],
    find_outliers_ms = 1000 * times[[2L]], fits = times[[2L]] / times[[1L]]
  )
}

patterns <- c(commandArgs(TRUE), "", "")
invisible(lapply(c("quantreg", "L1pack"), loadNamespace))
cases <- expand.grid(
  shape = grep(patterns[[2L]], vapply(shapes, shape_name, "")),
  kind = grep(patterns[[1L]], names(kinds), value = TRUE),
  stringsAsFactors = FALSE
)
if (nrow(cases) > 0L) {
  results <- do.call(rbind, Map(compare, cases$kind, shapes[cases$shape]))
  print(results, digits = 3, row.names = FALSE)
  large <- results$ratio[results$shape != "89 x 3"]
  typical <- exp(mean(log(large)))
  if (length(large) > 0L) {
    cat(sprintf("From 1,000 rows: least %.1fx, geometric mean %.1fx\n", min(large), typical))
  }
}
if (grepl(patterns[[1L]], "outliers")) {
  print(do.call(rbind, lapply(c(3, 10), compare_outliers)), digits = 3, row.names = FALSE)
}
