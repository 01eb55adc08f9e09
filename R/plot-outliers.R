#' Plot the six outlier tests
#'
#' A panel for each test of [find_outliers()] shows every compound's value against the cutoff.
#' Outliers by the vote are ringed, and the most extreme compounds that a test flags are named.
#' Under weights, the first panel shows plain residuals although its test is on scaled ones.
#'
#' @param object,x The result of [find_outliers()].
#' @param labels Integer: the most compounds to name in a panel.
#' @param ... For `plot()`, arguments of `autoplot()`.
#' @return A ggplot; from `plot()`, invisibly.
#' @examples
#' autoplot(find_outliers(fit_lad(stack.loss ~ ., stackloss)))
#' @export
autoplot.qsrr_outliers <- function(object, labels = 3L, ...) {
  check_no_dots(...)
  check_number(labels, 0, 200, whole = TRUE)
  plot_tests(list(object), names(test_titles), labels)
}

#' @rdname autoplot.qsrr_outliers
#' @export
plot.qsrr_outliers <- function(x, ...) print_autoplot(x, ...)

test_titles <- c(
  residual = "residual", standardized = "standardized residual",
  studentized = "studentized residual", leverage = "leverage", dffits = "DFFITS",
  cooks = "Cook's distance"
)

#' Plot outlier tests against the order of the compounds
#' @param outliers List of one or two `qsrr_outliers`.
#' @param tests Character vector: names of `test_titles`.
#' @param labels Integer: the most compounds to name in a panel.
#' @return A ggplot.
#' @noRd
plot_tests <- function(outliers, tests, labels) {
  panels <- Map(test_points, rep(outliers, length(tests)), rep(tests, each = length(outliers)))
  points <- stack_rows(lapply(panels, `[[`, "points"))
  limits <- stack_rows(lapply(panels, `[[`, "limits"))
  flagged <- points[points$verdict == "Flagged by this test", ]
  ggplot2::ggplot(
    points, ggplot2::aes(.data$position, .data$value, colour = .data$verdict, shape = .data$verdict)
  ) +
    layer_guide(ggplot2::geom_hline, ggplot2::aes(yintercept = .data$limit), limits, na.rm = TRUE) +
    layer_points(points, "position", "value", c("verdict", "panel"), panel = "panel") +
    layer_rings(flagged[flagged$outlier, ], "position", "value", "panel") +
    layer_names(flagged, abs(flagged$value), labels, flagged$panel) +
    scale_groups(c("Not flagged", "Flagged by this test")) +
    ggplot2::scale_y_continuous(expand = ggplot2::expansion(0.1)) +
    ggplot2::facet_wrap("panel", ncol = if (length(panels) > 2L) 2L else 1L, scales = "free_y") +
    ggplot2::labs(x = "Compound, in the order fitted", y = NULL) +
    theme_qsrr() +
    ggplot2::theme(strip.text = ggplot2::element_text(size = ggplot2::rel(0.8)))
}

test_points <- function(outliers, test) {
  cutoff <- attr(outliers, "cutoffs")[[test]]
  estimator <- toupper(attr(outliers, "estimator"))
  panel <- factor(sprintf("%s %s (cutoff %s)", estimator, test_titles[[test]], signif(cutoff, 3L)))
  flagged <- outliers[[paste0("flag_", test)]]
  list(
    points = data.frame(
      panel, estimator, test,
      compound = row.names(outliers), position = seq_len(nrow(outliers)), value = outliers[[test]],
      verdict = c("Not flagged", "Flagged by this test")[flagged + 1L], outlier = outliers$outlier
    ),
    limits = data.frame(panel, limit = cutoff * c(1, if (!test %in% c("leverage", "cooks")) -1))
  )
}
