#' Standard errors, tests and intervals for the coefficients of a fit
#'
#' With `n` compounds and `k` coefficients, the covariance is \eqn{s^2 (X'X)^{-1}} for OLS, where
#' \eqn{s^2 = RSS/(n - k)}, and \eqn{\tau^2 (X'X)^{-1}} for LAD. For \eqn{\tau}, sort the `m`
#' non-zero residuals and take those whose ranks are nearest \eqn{(m + 1)/2 \mp \sqrt{m}}; then
#' \eqn{\tau = \sqrt{m}\,(upper - lower)/4}. Tests and intervals use Student's t on `n - k` degrees
#' of freedom. Under weights, each row is first multiplied by \eqn{\sqrt{w}} (OLS) or `w` (LAD).
#'
#' Both formulas assume errors of equal spread. `se = "bootstrap"` does not: it takes the
#' covariance of the coefficients over refits to compounds drawn with replacement. Samples in which
#' a column becomes dependent are left out, with a warning. [set.seed()] fixes the samples.
#'
#' @section Statistics:
#' With sums of squares about the mean (about zero without an intercept): R2 = 1 - RSS/TSS;
#' Q2 = 1 - PRESS/TSS, where PRESS sums the squared errors of true leave-one-out refits;
#' SDEC = sqrt(RSS/n); SDEP = sqrt(PRESS/n); MAE is the mean absolute residual; and
#' R1 = 1 - sum|e| / sum|y - median(y)|. The robust scale of a LAD fit is 1.4826 times its median
#' non-zero absolute residual. The overall F test is that of [anova.qsrr_fit()].
#'
#' @param object A fit from [fit_ols()] or [fit_lad()].
#' @param se String: `"standard"` for the formulas above, or `"bootstrap"`.
#' @param resamples Integer: the number of bootstrap samples.
#' @param complete Logical: should dependent columns appear, as `NA`?
#' @param parm Character or integer vector: which coefficients; by default, all.
#' @param level Number: the confidence level.
#' @param ... Must be empty.
#' @return `summary()` gives a list of class `summary.qsrr_fit` with `coefficients`, `sigma`,
#'   `r.squared`, `adj.r.squared`, `fstatistic` and `df` as in [summary.lm()]; `tau` for LAD; and
#'   `statistics`, a named numeric vector. `vcov()` and `confint()` give numeric matrices.
#' @references Birkes, D. and Dodge, Y. (1993) *Alternative Methods of Regression*. Wiley.
#' @examples
#' fit <- fit_lad(stack.loss ~ ., stackloss)
#' summary(fit)
#' confint(fit)
#'
#' set.seed(1)
#' confint(fit, se = "bootstrap")
#' @export
summary.qsrr_fit <- function(object, se = c("standard", "bootstrap"), resamples = 1000L, ...) {
  check_no_dots(...)
  table <- coefficient_table(object, se, resamples)
  new_fit_summary(object, table, if (is_bootstrap(se)) resamples)
}

is_bootstrap <- function(se) match_choice(se, c("standard", "bootstrap")) == "bootstrap"

new_fit_summary <- function(fit, table, resamples) {
  statistics <- fit_statistics(fit)
  aliased <- is.na(fit$coefficients)
  structure(
    list(
      coefficients = table[!aliased, , drop = FALSE], aliased = aliased,
      sigma = residual_scale(fit), tau = if (is_lad(fit)) coefficient_scale(fit),
      r.squared = statistics[["r2"]], adj.r.squared = statistics[["adj_r2"]],
      fstatistic = overall_test(fit), df = c(fit$rank, residual_freedom(fit), length(aliased)),
      statistics = statistics, residuals = fit$residuals, unique = fit$unique,
      resamples = resamples, title = fit_title(fit), equation = format_equation(fit),
      figures = format_fit_statistics(fit, statistics), notes = fit_notes(fit, statistics),
      version = format_version
    ),
    class = "summary.qsrr_fit"
  )
}

#' @export
print.summary.qsrr_fit <- function(x, digits = 4L, ...) {
  writeLines(c(x$title, "", x$equation, ""))
  stats::printCoefmat(x$coefficients, digits, signif.stars = FALSE)
  source <- if (!is.null(x$resamples)) {
    paste("Standard errors from", count_of(x$resamples, "bootstrap sample"))
  } else if (!is.null(x$tau)) {
    paste("Standard errors from tau =", format_figure(x$tau, 5L))
  }
  test <- x$fstatistic
  writeLines(c(
    "", x$figures, sprintf("  %s", source),
    if (!is.na(test[["value"]])) {
      sprintf(
        "  All slopes zero: F = %s on %d and %d degrees of freedom, p %s",
        format_figure(test[["value"]]), test[["numdf"]], test[["dendf"]],
        sub("^(?=[0-9])", "= ", format_p_value(overall_p_value(test)), perl = TRUE)
      )
    },
    format_notes(x$notes)
  ))
  invisible(x)
}

#' @rdname summary.qsrr_fit
#' @export
vcov.qsrr_fit <- function(object, se = c("standard", "bootstrap"), resamples = 1000L,
                          complete = TRUE, ...) {
  check_no_dots(...)
  check_flag(complete)
  covariance <- if (is_bootstrap(se)) {
    bootstrap_covariance(object, resamples)
  } else {
    tcrossprod(coefficient_scale(object) * factorise_design(object)$inverse)
  }
  known <- !is.na(object$coefficients)
  position <- if (complete) match(seq_along(known), which(known)) else seq_len(sum(known))
  labels <- names(known)[complete | known]
  structure(covariance[position, position, drop = FALSE], dimnames = list(labels, labels))
}

bootstrap_covariance <- function(fit, resamples) {
  check_number(resamples, 20, 1e6, whole = TRUE)
  plan <- list(seed = draw_seed(), first = 0L, count = as.integer(resamples), groups = NULL)
  draws <- cpp_bootstrap(
    independent_columns(fit), fit$y, fit$weights, fit$intercept, fit$estimator, plan,
    new_execution("Bootstrapping")
  )$coefficients
  usable <- stats::complete.cases(draws)
  if (!all(usable)) {
    warn_qsrr(
      "{sum(!usable)} of {resamples} bootstrap samples had a dependent column and were left out.",
      "bootstrap"
    )
  }
  stats::cov(draws[usable, , drop = FALSE])
}

#' Estimates with their standard errors, t and p
#' @inheritParams summary.qsrr_fit
#' @return Double matrix with a row for every coefficient.
#' @noRd
coefficient_table <- function(fit, se = "standard", resamples = 1000L) {
  errors <- fit$coefficients
  errors[!is.na(errors)] <- if (is_bootstrap(se)) {
    sqrt(diag(bootstrap_covariance(fit, resamples)))
  } else {
    coefficient_scale(fit) * unit_errors(fit)
  }
  t <- fit$coefficients / errors
  p <- 2 * stats::pt(-abs(t), residual_freedom(fit))
  cbind("Estimate" = fit$coefficients, "Std. Error" = errors, "t value" = t, "Pr(>|t|)" = p)
}

t_multiplier <- function(fit, level) {
  if (residual_freedom(fit) > 0L) stats::qt((1 + level) / 2, residual_freedom(fit)) else NA_real_
}

coefficient_intervals <- function(fit, table, level) {
  limits <- table[, 1L] + outer(table[, 2L], c(-1, 1) * t_multiplier(fit, level))
  percentages <- format(50 * c(1 - level, 1 + level), trim = TRUE, scientific = FALSE, digits = 3L)
  structure(limits, dimnames = list(rownames(table), paste(percentages, "%")))
}

#' @rdname summary.qsrr_fit
#' @export
confint.qsrr_fit <- function(object, parm = NULL, level = 0.95, se = c("standard", "bootstrap"),
                             resamples = 1000L, ...) {
  check_no_dots(...)
  check_level(level)
  labels <- names(object$coefficients)
  rows <- stats::setNames(seq_along(labels), labels)[parm %||% TRUE]
  if (anyNA(rows)) abort_argument("parm", paste("among", name_some(labels, 10L)), parm)
  table <- coefficient_table(object, se, resamples)
  coefficient_intervals(object, table[rows, , drop = FALSE], level)
}
