#' Durbin-Watson test of autocorrelated residuals
#'
#' The statistic is \eqn{\sum (e_i - e_{i-1})^2 / \sum e_i^2}: near 2 for independent errors, and
#' lower when neighbours err alike. It means something only for a stated order, such as the order
#' of injection or a homologous series; by default it is the order of the rows. Under weights, the
#' scaled residuals are tested.
#'
#' For OLS the p-value assumes normal errors. As in `lmtest::dwtest()`, it is exact below 100
#' compounds, and otherwise comes from the normal distribution with the statistic's exact mean and
#' variance. For LAD it is simulated, by refitting LAD to errors drawn from the residuals, so
#' [set.seed()] fixes it. Above 2,000 compounds, where the statistic has nearly one distribution
#' for both estimators, LAD uses the normal approximation by default.
#'
#' @param fit A fit from [fit_ols()] or [fit_lad()], or a study from [qsrr()].
#' @param alternative String: `"greater"` for positive autocorrelation, `"two.sided"` or `"less"`.
#' @param order_by Vector with a value for each fitted compound, or for each row of the data, by
#'   which the compounds are sorted; or `NULL`.
#' @param method String: `"auto"`, as described above; `"exact"`, for OLS fits of up to 1,000
#'   compounds; `"normal"`; or `"simulation"`.
#' @param simulations Integer: the number of simulated fits.
#' @return A list of class `htest`, with the `statistic` and the `p.value`.
#' @references Durbin, J. and Watson, G. S. (1971) Testing for serial correlation in least squares
#'   regression. III. *Biometrika* 58, 1-19.
#' @examples
#' durbin_watson(fit_ols(stack.loss ~ ., stackloss))
#'
#' set.seed(1)
#' durbin_watson(fit_lad(stack.loss ~ ., stackloss), order_by = stackloss$Air.Flow)
#' @export
durbin_watson <- function(fit, alternative = c("greater", "two.sided", "less"), order_by = NULL,
                          method = c("auto", "exact", "normal", "simulation"),
                          simulations = 999L) {
  fit <- as_fit(fit)
  alternative <- match_choice(alternative, c("greater", "two.sided", "less"))
  method <- choose_dw_method(fit, match_choice(method, c("auto", "exact", "normal", "simulation")))
  check_number(simulations, 19, 1e6, whole = TRUE)
  check_residuals(fit)
  if (residual_freedom(fit) < 2L) {
    abort_qsrr("The test needs at least two more compounds than coefficients.", "untestable")
  }
  rows <- compound_order(fit, order_by)
  statistic <- dw_statistic(scaled_residuals(fit)[rows])
  basis <- factorise_design(fit, whiten = TRUE)$whitened[rows, , drop = FALSE]
  tails <- switch(method,
    exact = dw_exact_tails(statistic, basis),
    normal = dw_normal_tails(statistic, basis),
    simulation = dw_simulated_tails(statistic, basis, fit, simulations)
  )
  p <- c(greater = tails[[1L]], less = tails[[2L]], two.sided = min(1, 2 * tails))[[alternative]]
  source <- c(exact = "exact", normal = "normal approximation", simulation = "simulated")[[method]]
  order <- if (is.null(order_by)) "the rows" else rlang::as_label(substitute(order_by))
  structure(
    list(
      statistic = c(DW = statistic), p.value = p, null.value = c(autocorrelation = 0),
      alternative = alternative, method = paste0("Durbin-Watson test (", source, ")"),
      data.name = paste0(describe_residuals(fit), ", in the order of ", order)
    ),
    class = "htest"
  )
}

choose_dw_method <- function(fit, method) {
  n <- length(fit$y)
  if (method == "exact" && (is_lad(fit) || n > 1000L)) {
    abort_qsrr("Exact p-values are for OLS fits of up to 1,000 compounds.", "argument")
  }
  if (method != "auto") {
    method
  } else if (is_lad(fit)) {
    if (n <= 2000L) "simulation" else "normal"
  } else {
    if (n < 100L) "exact" else "normal"
  }
}

compound_order <- function(fit, order_by) {
  if (is.null(order_by)) {
    return(seq_along(fit$y))
  }
  if (length(order_by) == total_rows(fit)) order_by <- order_by[fitted_rows(fit)]
  if (!is.atomic(order_by) || length(order_by) != length(fit$y) || anyNA(order_by)) {
    rule <- paste("a vector with a value for each of the", length(fit$y), "compounds")
    abort_argument("order_by", rule, order_by)
  }
  order(order_by)
}

dw_statistic <- function(residuals) {
  sum((residuals[-1L] - residuals[-length(residuals)])^2) / sum(residuals^2)
}

# Each of these takes the statistic and an orthonormal basis of the design, and returns the
# probabilities of a statistic as low and of one as high. D is the matrix that takes differences.

dw_normal_tails <- function(statistic, basis) {
  n <- nrow(basis)
  freedom <- n - ncol(basis)
  steps <- diff(basis)
  bends <- sum(diff(steps)^2) + sum(steps[c(1L, n - 1L), ]^2)
  trace <- 2 * (n - 1) - sum(steps^2)
  trace_of_square <- 2 * (3 * n - 4) - 2 * bends + sum(cross_products(steps)^2)
  mean <- trace / freedom
  z <- (statistic - mean) / sqrt(2 * (trace_of_square - trace * mean) / freedom / (freedom + 2))
  stats::pnorm(c(z, -z))
}

# The statistic is a ratio of quadratic forms, with the eigenvalues of D'D on the residual space.
dw_exact_tails <- function(statistic, basis) {
  complement <- qr.Q(qr(basis), complete = TRUE)[, seq.int(ncol(basis) + 1L, nrow(basis))]
  weights <- eigen(crossprod(diff(complement)), TRUE, only.values = TRUE)$values - statistic
  if (sum(weights) > 0) {
    lower <- negative_form_probability(weights)
    c(lower, 1 - lower)
  } else {
    upper <- negative_form_probability(-weights)
    c(1 - upper, upper)
  }
}

#' The probability that a weighted sum of squared standard normal variables is negative
#'
#' The moment generating function is inverted along a line through its saddle point, which keeps
#' the relative accuracy of small probabilities.
#' @param weights Double vector.
#' @return Number.
#' @noRd
negative_form_probability <- function(weights) {
  if (min(weights) > -1e-12) {
    return(0)
  }
  weights <- weights / -min(weights)
  log_integrand <- function(s) -colSums(log(1 + outer(weights, s))) / 2 - log(s)
  saddle <- stats::optimize(log_integrand, c(0, 1))
  along_line <- function(t) {
    Re(exp(log_integrand(saddle$minimum * complex(real = 1, imaginary = t)) - saddle$objective))
  }
  area <- stats::integrate(along_line, 0, Inf, rel.tol = 1e-9, subdivisions = 1000L)$value
  area * saddle$minimum * exp(saddle$objective) / pi
}

dw_simulated_tails <- function(statistic, basis, fit, simulations) {
  errors <- unname(normality_sample(fit))
  report <- new_progress("Simulating Durbin-Watson statistics")
  simulated <- vapply(seq_len(simulations), function(i) {
    if (i * length(basis) > 1e6) report(i / simulations)
    y <- errors[sample.int(length(errors), nrow(basis), replace = TRUE)]
    dw_statistic(new_fit(basis, y, fit$estimator, NULL, FALSE)$residuals)
  }, 1)
  simulated <- simulated[!is.na(simulated)]
  (1 + c(sum(simulated <= statistic), sum(simulated >= statistic))) / (1 + length(simulated))
}
