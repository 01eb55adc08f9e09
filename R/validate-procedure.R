# A procedure is everything that leads from a pool to an equation: filter, search, size and
# estimator. The final model and every fold run it through the functions of this file.

#' The data that a procedure works on
#' @param x Numeric matrix: the pool. Its incomplete columns are left out.
#' @param y Numeric vector of responses.
#' @param weights Numeric vector, or `NULL`.
#' @param keys List of vectors that, besides equal descriptors, identify replicates.
#' @return List of `x`, `y`, `weights` and `groups`.
#' @noRd
new_problem <- function(x, y, weights = NULL, keys = list()) {
  complete <- is.finite(colSums(x))
  if (!all(complete)) x <- x[, complete, drop = FALSE]
  groups <- group_replicates(c(keys, list(descriptor_key(x))), nrow(x))
  list(x = x, y = unname(y), weights = weights, groups = groups)
}

#' Describe a procedure
#' @param specs List of search specs, one for each estimator, with the same sizes.
#' @param choice String: `"cv"` chooses among the candidates by cross-validation; anything else
#'   is a selection's rule for its size.
#' @param max_share Number, as in `filter_descriptors()`; `NULL` for no filter.
#' @param blocks Character vector from `smoothing_blocks()`, to aim the search at a smoothed
#'   response; `NULL` aims it at the measured one.
#' @return List. Its `candidates` has a row for each estimator and size.
#' @noRd
new_procedure <- function(specs, choice, max_share = NULL, blocks = NULL) {
  candidates <- lapply(specs, function(spec) data.frame(spec[c("estimator", "size")]))
  list(
    specs = unname(specs), choice = choice, max_share = max_share, blocks = blocks,
    candidates = do.call(rbind, unname(candidates))
  )
}

#' The part of a problem that a procedure may see
#' @param problem List from `new_problem()`.
#' @param rows Logical vector.
#' @param procedure List from `new_procedure()`.
#' @param columns Integer vector: the columns that pass the filter on those rows, if already known.
#' @return List of `x`, `y` and `weights` for those rows and the columns that pass the filter on
#'   them, and `columns`, the positions of those in the whole pool.
#' @noRd
visible_part <- function(problem, rows, procedure, columns = NULL) {
  part <- take_rows(problem, rows)
  part$columns <- columns %||% if (is.null(procedure$max_share)) {
    seq_len(ncol(part$x))
  } else {
    forced <- forced_columns(procedure$specs[[1L]], part$x)
    useful_columns(part$x, procedure$max_share, force = forced)
  }
  if (length(part$columns) < ncol(part$x)) part$x <- part$x[, part$columns, drop = FALSE]
  part
}

#' Search for each candidate's descriptors
#' @param part List from `visible_part()`.
#' @param procedure List from `new_procedure()`.
#' @param seed Integer.
#' @param label String for the progress bar.
#' @return The procedure's candidates with `exact`, `search` and the list column `columns`
#'   (positions in the whole pool; empty where no subset is allowed).
#' @noRd
search_candidates <- function(part, procedure, seed, label) {
  smoothed <- if (!is.null(procedure$blocks)) smooth_response(part, procedure$blocks[part$columns])
  found <- unlist(recursive = FALSE, lapply(procedure$specs, function(spec) {
    search_subsets(part$x, smoothed[[spec$estimator]] %||% part$y, part$weights, spec, seed, label)
  }))
  candidates <- procedure$candidates
  candidates$columns <- lapply(found, function(size) part$columns[unlist(size$subsets[1L])])
  candidates$exact <- vapply(found, function(size) isTRUE(size$exact[1L]) && is.null(smoothed), NA)
  candidates$search <- vapply(found, `[[`, "", "search")
  candidates
}

#' Errors on the rows that the candidates did not see
#' @param problem List from `new_problem()`.
#' @param training Logical vector.
#' @param subsets List of integer vectors: each candidate's columns, for each response in turn.
#' @param procedure List from `new_procedure()`.
#' @param responses Numeric matrix.
#' @return Numeric matrix with a row for each other row and a column for each subset.
#' @noRd
holdout_errors <- function(problem, training, subsets, procedure,
                           responses = as.matrix(problem$y)) {
  cpp_holdout_errors(
    problem$x, responses, problem$weights, training, subsets, procedure$candidates$estimator,
    new_execution("Scoring held-out compounds")
  )
}

#' The mean absolute error by which candidates are compared
#' @param errors Numeric matrix with a column for each candidate.
#' @param weights Numeric vector with an element for each of its rows, or `NULL`.
#' @return Numeric vector.
#' @noRd
mean_absolute <- function(errors, weights = NULL) {
  colMeans(abs(errors) * (weights %||% 1)) / mean(weights %||% 1)
}

#' Choose among candidates by their out-of-fold errors
#' @param errors Numeric matrix with a column for each candidate.
#' @param weights Numeric vector, or `NULL`.
#' @param candidates Data frame from `search_candidates()`.
#' @param procedure List from `new_procedure()`.
#' @return Integer: a row of `candidates`; `NA` if none has descriptors.
#' @noRd
choose_by_errors <- function(errors, weights, candidates, procedure) {
  found <- which(lengths(candidates$columns) > 0L)
  loss <- mean_absolute(errors, weights)
  if (!is.null(procedure$blocks)) loss <- average_over_sizes(loss, candidates)
  loss <- loss[found]
  # Rounding must not buy a longer equation where a shorter one is already exact.
  loss <- round(loss / max(loss, .Machine$double.xmin, na.rm = TRUE), 9L)
  found[order(loss, candidates$size[found])][1L]
}

# With a smoothed response the error changes slowly with size, and a dip at one size is luck.
average_over_sizes <- function(loss, candidates) {
  near <- abs(outer(candidates$size, candidates$size, "-")) <= max(candidates$size) %/% 10L &
    outer(candidates$estimator, candidates$estimator, "==")
  ifelse(is.na(loss), NA, apply(near, 1L, function(sizes) mean(loss[sizes], na.rm = TRUE)))
}

#' Choose among the sizes of a selection by its own rule
#' @param part List of `x`, `y` and `weights`, with the columns of the whole pool.
#' @param candidates Data frame from `search_candidates()`.
#' @param rule String: the selection's `size_rule`.
#' @return Integer, as from `choose_by_errors()`.
#' @noRd
choose_by_rule <- function(part, candidates, rule) {
  found <- which(lengths(candidates$columns) > 0L)
  if (length(found) == 0L) {
    return(NA_integer_)
  }
  found[[choose_size(part, candidates$columns[found], candidates$estimator[[1L]], rule)]]
}
