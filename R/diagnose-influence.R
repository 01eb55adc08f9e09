#' Leverage and influence of each compound
#'
#' For an OLS fit these equal the measures of [stats::influence.measures()]. For a LAD fit they
#' come from true refits without each compound, by the formulas in [find_outliers()]. `dfbeta()` is
#' the change `b - b(i)` in the coefficients, and `dfbetas()` divides it by
#' `s(i) sqrt(diag((X'X)^-1))`.
#'
#' @param model A fit from [fit_ols()] or [fit_lad()].
#' @param ... Must be empty.
#' @return A numeric vector with a value for each fitted compound; for `dfbeta()` and `dfbetas()`,
#'   a matrix with a column for each coefficient that is not `NA`. A measure is `NA` where it is
#'   undefined: for a compound of leverage 1, and throughout an exact fit.
#' @examples
#' fit <- fit_lad(stack.loss ~ ., stackloss)
#' round(cbind(h = hatvalues(fit), t = rstudent(fit), cook = cooks.distance(fit)), 2)
#' @name fit-influence
#' @importFrom stats hatvalues rstandard rstudent cooks.distance dfbeta dfbetas
NULL

#' Refit a LAD fit without each compound in turn
#' @param fit A `qsrr_lad`.
#' @param changes Logical: is the matrix of changes in the coefficients wanted?
#' @return List of `residual`, `shift`, `distance` and `scale`, as in src/fit/influence.h, and
#'   perhaps `changes`.
#' @noRd
lad_deletions <- function(fit, changes = FALSE) {
  refits <- cpp_lad_deletions(
    independent_columns(fit), fit$y, fit$weights, fit$intercept, changes,
    new_execution("Refitting without each compound")
  )
  refits$residual <- scale_rows(fit, refits$residual)
  refits$shift <- scale_rows(fit, refits$shift)
  refits
}

#' Every measure of influence at once
#' @param fit A `qsrr_fit`.
#' @param refits List from `lad_deletions()`, or `NULL` for the least-squares shortcuts.
#' @param scale Number: the fit's `testable_scale()`.
#' @return List of double vectors: `standardized`, `studentized`, `leverage`, `dffits`, `cooks`
#'   and `deleted_scale`.
#' @noRd
influence_measures <- function(fit, refits = if (is_lad(fit)) lad_deletions(fit),
                               scale = testable_scale(fit)) {
  cpp_influence(
    scaled_residuals(fit), training_leverage(fit), scale, fit$rank,
    refits[c("residual", "shift", "distance", "scale")]
  )
}

testable_scale <- function(fit) if (is_exact_fit(fit)) NA_real_ else residual_scale(fit)

#' @rdname fit-influence
#' @export
hatvalues.qsrr_fit <- function(model, ...) {
  check_no_dots(...)
  leverage <- by_compound(model, influence_measures(model, NULL)$leverage)
  replace(leverage, is.na(leverage), 0)
}

#' @rdname fit-influence
#' @export
rstandard.qsrr_fit <- function(model, ...) {
  check_no_dots(...)
  by_compound(model, influence_measures(model, NULL)$standardized)
}

#' @rdname fit-influence
#' @export
rstudent.qsrr_fit <- function(model, ...) {
  check_no_dots(...)
  by_compound(model, influence_measures(model)$studentized)
}

#' @rdname fit-influence
#' @export
cooks.distance.qsrr_fit <- function(model, ...) {
  check_no_dots(...)
  by_compound(model, influence_measures(model)$cooks)
}

#' @rdname fit-influence
#' @export
dfbeta.qsrr_fit <- function(model, ...) {
  check_no_dots(...)
  by_compound(model, coefficient_changes(model)$changes)
}

#' @rdname fit-influence
#' @export
dfbetas.qsrr_fit <- function(model, ...) {
  check_no_dots(...)
  deletions <- coefficient_changes(model)
  by_compound(model, deletions$changes / outer(deletions$scale, unit_errors(model)))
}

# A list of `changes`, with b - b(i) in row i, and `scale`, which holds s(i).
coefficient_changes <- function(fit) {
  refits <- if (is_lad(fit)) lad_deletions(fit, changes = TRUE)
  influence <- influence_measures(fit, refits)
  changes <- refits$changes
  if (is.null(changes)) {
    design <- factorise_design(fit, whiten = TRUE)
    errors <- scaled_residuals(fit) / (1 - influence$leverage)
    changes <- tcrossprod(design$whitened * errors, design$inverse)
  }
  changes[influence$leverage == 1, ] <- NA
  colnames(changes) <- names(which(!is.na(fit$coefficients)))
  list(changes = changes, scale = influence$deleted_scale)
}
