#' @export
as_fit.qsrr_study <- function(x, arg = "fit") { # nolint: object_name_linter.
  x$comparison[[x$estimator]]
}

#' @rdname best_fit
#' @export
best_fit.qsrr_study <- function(x, size = NULL, # nolint: object_name_linter.
                                estimator = NULL, ...) {
  check_no_dots(...)
  estimator <- match_choice(estimator %||% x$estimator, c("ols", "lad"))
  if (is.null(size) || check_number(size, 1, whole = TRUE) == x$size) {
    return(x$comparison[[estimator]])
  }
  found <- x$candidates[lengths(x$candidates$descriptors) > 0L, ]
  if (!size %in% found$size) {
    abort_argument("size", paste("one that the study found:", toString(unique(found$size))), size)
  }
  found <- found[found$size == size, ]
  fit_study_subset(x, found$descriptors[[match(estimator, found$estimator, 1L)]], estimator)
}

#' @export
coef.qsrr_study <- function(object, ...) stats::coef(as_fit(object), ...)

#' @export
fitted.qsrr_study <- function(object, ...) stats::fitted(as_fit(object), ...)

#' @export
residuals.qsrr_study <- function(object, ...) stats::residuals(as_fit(object), ...)

#' @export
nobs.qsrr_study <- function(object, ...) length(object$problem$y)

#' @export
tidy.qsrr_study <- function(x, ...) tidy(as_fit(x), ...)

#' @export
glance.qsrr_study <- function(x, ...) cbind(size = x$size, glance(x$validation, ...))

#' @export
augment.qsrr_study <- function(x, level = 0.95, ...) {
  check_no_dots(...)
  known <- x$compounds[names(x$compounds) %in% c("compound", "structure", "role", "observed")]
  data.frame(known, stats::predict(x, level = level), row.names = NULL)
}
