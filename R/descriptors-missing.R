#' Look up why descriptors are missing
#'
#' [compute_descriptors()] keeps a reason for each `NA` that it gives, such as an unreadable
#' structure or a formula that is undefined for the molecule.
#'
#' @param x A data frame from [compute_descriptors()], or some of its rows. Selecting columns
#'   loses the reasons.
#' @return A data frame with a row for each `NA` in `x`: its `row` (integer), its `descriptor` and
#'   the `reason`, which is `NA` for a value that was lost in some other way.
#' @examples
#' descriptors <- suppressWarnings(compute_descriptors(c("CCO", "C", "c1cncn1"), c("MW", "WA")))
#' descriptors
#' missing_reasons(descriptors)
#' @export
missing_reasons <- function(x) {
  check_class(x, "data.frame", "a data frame from compute_descriptors()")
  rows <- lapply(x, function(column) which(is.na(column)))
  cells <- data.frame(
    row = as.integer(unlist(rows, use.names = FALSE)),
    descriptor = rep(names(x), lengths(rows))
  )
  gaps <- attr(x, "missing", exact = TRUE)
  if (is.null(gaps) && nrow(cells) > 0L) {
    abort_qsrr(
      c(
        "{.arg x} does not record why its values are missing.",
        i = "Pass the result of {.fn compute_descriptors} with all its columns."
      ),
      "argument"
    )
  }
  cell_number <- function(row, column) as.numeric(row) * length(gaps$names) + column
  sizes <- lengths(gaps$columns)
  position <- match(
    cell_number(cells$row, match(cells$descriptor, gaps$names)),
    cell_number(rep(match(gaps$row, row.names(x)), sizes), unlist(gaps$columns)),
    incomparables = NA
  )
  cells$reason <- rep(as.character(gaps$reason), sizes)[position]
  data.frame(cells[order(cells$row), ], row.names = NULL)
}

#' Sum up the missing values in one warning
#' @param gaps List, as `describe_molecules()` returns it.
#' @param names Character vector: the descriptors' names.
#' @param count Integer: the number of structures.
#' @param complaint The warning that reading the structures gave, or `NULL`.
#' @return `NULL`, invisibly.
#' @noRd
warn_gaps <- function(gaps, names, count, complaint) {
  untold <- which(!gaps$row %in% complaint$rows)
  lines <- c(
    if (!is.null(complaint)) conditionMessage(complaint),
    if (length(untold) > 0L) describe_gaps(lapply(gaps, `[`, untold), names, count)
  )
  if (length(lines) > 0L) {
    # Built without cli's templates, which would reflow the line that holds a caret.
    rlang::warn(
      paste(lines, collapse = "\n"),
      class = unique(c(
        if (!is.null(complaint)) condition_class("warning", "structure")[[1L]],
        condition_class("warning", "descriptors")
      )),
      rows = unique(gaps$row)
    )
  }
}

describe_gaps <- function(gaps, names, count) {
  lost <- rowsum(as.numeric(lengths(gaps$columns)), gaps$reason, reorder = FALSE)
  costliest <- utils::head(rownames(lost)[order(-lost)], 3L)
  reasons <- vapply(costliest, function(reason) {
    these <- gaps$reason == reason
    columns <- sort(unique(unlist(unique(gaps$columns[these]))))
    what <- if (length(columns) < length(names)) name_some(names[columns], 3L) else "all"
    rows <- gaps$row[these]
    paste0(
      if (length(rows) > 1L) "Rows " else "Row ", name_some(rows), " (", what, "): ",
      gsub("\n", "\n  ", reason, fixed = TRUE)
    )
  }, "")
  c(
    paste0("Descriptors are NA for ", length(unique(gaps$row)), " of ", count, " structures."),
    reasons,
    "missing_reasons() gives the reason for each NA."
  )
}
