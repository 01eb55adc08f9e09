# Which rows of a formula's variables reach the fit.

#' Apply the subset and the treatment of missing values
#' @param frame Data frame of the formula's variables.
#' @param rows List of `weights`, `subset` and `missing`, evaluated.
#' @return List of `frame`, `weights` and `missing`, the `na.action` attribute.
#' @noRd
choose_rows <- function(frame, rows) {
  weights <- rows$weights
  if (!is.null(weights)) weights <- as_numbers(weights, "weights", nrow(frame))
  if (is.null(rows$subset) && !anyNA(unclass(frame), recursive = TRUE) && !anyNA(weights)) {
    return(list(frame = frame, weights = weights))
  }
  frame[["(weights)"]] <- weights
  if (!is.null(rows$subset)) frame <- frame[subset_rows(rows$subset, frame), , drop = FALSE]
  frame <- treat_missing(frame, rows$missing %||% stats::na.omit)
  weights <- frame[["(weights)"]]
  frame[["(weights)"]] <- NULL
  list(frame = frame, weights = weights, missing = attr(frame, "na.action"))
}

treat_missing <- function(frame, action) {
  if (rlang::is_string(action)) action <- get0(action, asNamespace("stats"), ifnotfound = action)
  if (!is.function(action)) {
    abort_argument("na.action", "a function such as na.omit or na.exclude", action)
  }
  gaps <- vapply(frame, function(values) sum(is.na(values)), 1)
  frame <- action(frame)
  if (any(gaps > 0) && nrow(frame) < max(ncol(frame) - 1L, 1L)) abort_gaps(gaps, nrow(frame))
  frame
}

abort_gaps <- function(gaps, rows) {
  gaps <- sort(gaps[gaps > 0], decreasing = TRUE)
  abort_qsrr(
    c(
      "Too few rows are complete: {rows}.",
      x = "Values are missing in {name_some(paste0(names(gaps), ' (', gaps, ')'))}."
    ),
    "too_few_rows"
  )
}

subset_rows <- function(subset, frame) {
  count <- nrow(frame)
  if (is.logical(subset) && length(subset) == count) {
    return(which(subset))
  }
  rows <- if (is.character(subset)) match(subset, row.names(frame)) else subset
  if (!is.numeric(rows) || !isTRUE(all(abs(rows) <= count) & (all(rows >= 0) | all(rows <= 0)))) {
    rule <- paste("TRUE or FALSE for each of the", count, "rows, or numbers or names of rows")
    abort_argument("subset", rule, subset)
  }
  rows
}
