#' Check a regression's data and set aside the rows that cannot be fitted
#' @inheritParams fit_model
#' @return List: `x`, `y` and `weights` of the rows to fit; `missing` and `weightless` for the
#'   other rows, and `left_out`, which lists them all (each `NULL` if there are none).
#' @noRd
clean_regression <- function(x, y, weights, response) {
  if (inherits(y, "formula")) {
    abort_qsrr("The formula comes first and its data second.", "argument")
  }
  x <- as_descriptor_matrix(x)
  if (!is.null(colnames(x))) x <- name_descriptors(x)
  if (is.null(rownames(x)) && length(names(y)) == nrow(x)) rownames(x) <- names(y)
  data <- list(x = x, y = as_numbers(y, response, nrow(x)))
  if (!is.null(weights)) data$weights <- as_numbers(weights, "weights", nrow(x))
  check_magnitude(data$y, response, 1e100)
  check_magnitude(data$weights, "weights", 1e25)
  finite <- all(vapply(data, cpp_is_finite, NA))
  if (finite && all(data$weights > 0)) {
    return(data)
  }
  data$x <- name_descriptors(x)
  rownames(data$x) <- row_labels(x)
  check_finite(data$x)
  others <- cbind(data$y, data$weights)
  dimnames(others) <- list(rownames(data$x), c(response, "weights")[seq_len(ncol(others))])
  check_finite(others)
  check_weights(data$weights, rownames(data$x))
  set_rows_aside(data)
}

#' Turn descriptors into a double matrix, or say which column is not a number
#' @param x Matrix, data frame or vector.
#' @param arg String: the argument's name.
#' @return Double matrix.
#' @noRd
as_descriptor_matrix <- function(x, arg = "x") {
  if (is.data.frame(x)) {
    return(bind_numbers(x, nrow(x), own_row_names(x)))
  }
  if (!(is.numeric(x) || is.logical(x)) || length(dim(x)) > 2L) {
    # One text column turns a whole matrix to text, so look for the one to blame.
    if (is.character(x) && is.matrix(x)) {
      bind_numbers(utils::type.convert(as.data.frame(x), as.is = TRUE), nrow(x))
    }
    abort_argument(arg, "a numeric matrix or a data frame of numbers", x)
  }
  if (!is.matrix(x)) x <- matrix(x, dimnames = list(names(x), "x"))
  if (!is.double(x)) storage.mode(x) <- "double"
  unclass(x)
}

own_row_names <- function(data) if (.row_names_info(data) > 0L) row.names(data)

#' Bind columns into a double matrix
#' @param columns Named list of vectors.
#' @param rows Integer: their length.
#' @param compounds Character vector of row names, or `NULL`.
#' @return Double matrix.
#' @noRd
bind_numbers <- function(columns, rows, compounds = NULL) {
  for (j in which(!are_plain_numbers(columns))) {
    columns[[j]] <- as_numbers(columns[[j]], names(columns)[[j]], rows)
  }
  x <- as.double(unlist(columns, use.names = FALSE))
  dim(x) <- c(rows, length(columns))
  dimnames(x) <- list(compounds, names(columns))
  x
}

are_plain_numbers <- function(columns) {
  vapply(columns, function(column) is.numeric(column) && is.null(attributes(column)), NA)
}

#' Turn one variable into a bare double vector
#' @param values The variable.
#' @param name String: what the user calls it.
#' @param rows Integer: the length that it must have.
#' @return Double vector.
#' @noRd
as_numbers <- function(values, name, rows) {
  if (is.data.frame(values) && length(values) == 1L) values <- values[[1L]]
  if (!is.numeric(values) && !is.logical(values)) {
    check_numeric_column(values, name)
    abort_qsrr("{.var {name}} must hold numbers, not {.cls {class(values)}}.", "not_numeric")
  }
  if (length(values) != rows) {
    abort_qsrr(
      "{.var {name}} must have one value for each of the {rows} row{?s}, not {length(values)}.",
      "length"
    )
  }
  as.double(values)
}

#' Refuse infinite values, and those whose sum would be; missing values pass
#' @param x Double matrix with column names.
#' @return `NULL`, invisibly.
#' @noRd
check_finite <- function(x) {
  if (cpp_is_finite(x)) {
    return(invisible())
  }
  cells <- which(abs(x) > .Machine$double.xmax / length(x), arr.ind = TRUE)
  if (nrow(cells) > 0L) {
    column <- cells[1L, 2L]
    rows <- row_labels(x)[cells[cells[, 2L] == column, 1L]]
    problem <- if (is.infinite(x[cells][[1L]])) "is infinite" else "is too large to compute with"
    abort_qsrr(
      c(
        "Every value must be finite.",
        x = paste("{.var {colnames(x)[[column]]}}", problem, "in {name_rows(rows)}.")
      ),
      "infinite",
      rows = rows
    )
  }
}

# Sums of squares of the response must neither overflow nor vanish.
check_magnitude <- function(values, name, limit) {
  largest <- max(0, abs(values %||% 0), na.rm = TRUE)
  if (is.finite(largest) && largest > 0 && abs(log(largest)) > log(limit)) {
    abort_qsrr(
      "The largest size in {.var {name}} must be between {1 / limit} and {limit}, not {largest}.",
      "magnitude"
    )
  }
}

check_weights <- function(weights, compounds) {
  negative <- which(weights < 0)
  if (length(negative) > 0L) {
    abort_qsrr(
      c(
        "{.arg weights} must be zero or more.",
        x = "The weight is negative in {name_rows(compounds[negative])}."
      ),
      "weights"
    )
  }
}

check_shape <- function(rows, coefficients) {
  if (coefficients == 0L) abort_qsrr("The equation needs a descriptor or an intercept.", "formula")
  if (rows >= coefficients) {
    return(check_coefficient_count(coefficients))
  }
  abort_qsrr(
    c(
      "A fit needs at least as many rows as coefficients.",
      x = "The data has {rows} usable row{?s} for {coefficients} coefficient{?s}.",
      i = "Rows with a missing value or a weight of zero are not usable.",
      i = if (coefficients > 5L) "{.fn qsrr} and {.fn select_descriptors} choose a few descriptors."
    ),
    "too_few_rows"
  )
}

warn_if_constant <- function(y, response) {
  if (all(y == y[[1L]])) {
    warn_qsrr(
      "The response {.var {response}} is constant ({y[[1L]]}), so there is nothing to explain.",
      "constant_response"
    )
  }
}
