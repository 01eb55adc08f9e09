#' Fit a matrix of descriptors: the one way into both estimators
#' @param x Numeric matrix, data frame or vector, without the ones. Row names name the compounds.
#' @param y Numeric vector.
#' @param estimator `"ols"` or `"lad"`.
#' @param weights Numeric vector or `NULL`.
#' @param intercept Logical.
#' @param response String: the name of `y`.
#' @return A `qsrr_fit`.
#' @noRd
fit_model <- function(x, y, estimator, weights = NULL, intercept = TRUE, response = "y") {
  if (!(is.logical(intercept) && length(intercept) == 1L && !is.na(intercept))) {
    check_flag(intercept)
  }
  # Clean input, the usual case, passes one test: a small fit takes only microseconds.
  if (is.null(weights) && cpp_is_ready(x, y)) {
    return(solve_model(x, y, estimator, NULL, intercept, response))
  }
  data <- clean_regression(x, y, weights, response)
  fit <- solve_model(data$x, data$y, estimator, data$weights, intercept, response)
  warn_if_constant(data$y, response)
  fit$weightless <- data$weightless
  note_missing_rows(fit, data$missing, data$left_out)
}

solve_model <- function(x, y, estimator, weights, intercept, response) {
  shape <- dim(x)
  if (shape[[1L]] < shape[[2L]] + intercept || shape[[2L]] + intercept == 0L) {
    abort_shape(shape[[1L]], shape[[2L]] + intercept)
  }
  solver <- if (estimator == "lad") cpp_fit_lad else cpp_fit_ols
  solution <- solver(x, y, weights, intercept, new_execution("Fitting"))
  new_fit(solution, name_descriptors(x), y, weights, intercept, estimator, response)
}

#' The one constructor of fits
#'
#' `x`, `y`, `weights` and `residuals` cover only the compounds that were fitted, so every weight
#' is positive. Optional fields, `NULL` when absent: `left_out`, `weightless` and `na.action`
#' (R/fit-rows.R); `call` and `recipe` (R/fit-formula.R); `selected_from`, the number of
#' candidates from which the descriptors were chosen.
#' @param solution List from `cpp_fit_ols()` or `cpp_fit_lad()`.
#' @inheritParams fit_model
#' @return A `qsrr_fit`.
#' @noRd
new_fit <- function(solution, x, y, weights, intercept, estimator, response) {
  labels <- dimnames(x)
  names(solution$coefficients) <- c(if (intercept) "(Intercept)", labels[[2L]])
  if (!is.null(labels[[1L]])) names(solution$residuals) <- labels[[1L]]
  fit <- c(solution, list(
    x = x, y = y, weights = weights, intercept = intercept, estimator = estimator,
    response = response, version = format_version
  ))
  class(fit) <- c(if (estimator == "lad") "qsrr_lad" else "qsrr_ols", "qsrr_fit")
  fit
}

#' Give every column a name of its own, without copying the numbers
#' @param x Matrix.
#' @return Matrix.
#' @noRd
name_descriptors <- function(x) {
  labels <- dimnames(x)
  given <- labels[[2L]]
  if (is.null(given)) {
    given <- sprintf("x%d", seq_len(dim(x)[[2L]]))
  } else if (anyNA(given) || !all(nzchar(given)) || anyDuplicated.default(given) > 0L) {
    blank <- which(is.na(given) | !nzchar(given))
    given <- make.unique(replace(given, blank, paste0("x", blank)))
  } else {
    return(x)
  }
  `dimnames<-`(x, list(labels[[1L]], given))
}

#' The same model on other rows or columns, or by the other estimator
#' @param fit A `qsrr_fit`.
#' @param estimator `"ols"` or `"lad"`.
#' @param keep Logical vector over the fitted compounds, or `NULL` for all of them.
#' @return A `qsrr_fit` that still knows its formula and the rows that it left out.
#' @noRd
refit <- function(fit, estimator = fit$estimator, keep = NULL) {
  data <- fit[c("x", "y", "weights")]
  if (!is.null(keep)) {
    rownames(data$x) <- compound_names(fit)
    data <- take_rows(data, keep)
  }
  result <- solve_model(data$x, data$y, estimator, data$weights, fit$intercept, fit$response)
  inherited <- setdiff(names(fit), c(names(result), "basis", "unique"))
  result[inherited] <- fit[inherited]
  result
}

#' Check that an argument is a fit
#' @param x The argument's value.
#' @param arg String: the argument's name.
#' @return `NULL`, invisibly.
#' @noRd
check_fit <- function(x, arg = rlang::caller_arg(x)) {
  check_class(x, "qsrr_fit", "a fit from fit_ols() or fit_lad()", arg)
}

#' The fit that a diagnostic should look at
#' @param x A fit, or a result that stands for one.
#' @param arg String: the argument's name.
#' @return A `qsrr_fit`.
#' @noRd
as_fit <- function(x, arg = "fit") UseMethod("as_fit")

#' @export
as_fit.default <- function(x, arg = "fit") {
  check_fit(x, arg)
  x
}

is_lad <- function(fit) fit$estimator == "lad"

estimator_label <- function(fit) toupper(fit$estimator)
