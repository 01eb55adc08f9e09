#' The compounds of one fit, as points
#' @param fit A `qsrr_fit`.
#' @param outliers Its `qsrr_outliers`.
#' @param test Data frame of held-out compounds, or `NULL`.
#' @return Data frame of `estimator`, `compound`, `set`, `observed`, `fitted`, `residual`,
#'   `leverage`, `standardized`, `outlier`, and `excess`: the standardized residual's size as a
#'   multiple of its limit.
#' @noRd
compound_points <- function(fit, outliers, test = NULL) {
  points <- data.frame(
    compound = row.names(outliers), set = "Training", observed = unname(fit$y),
    fitted = unname(fit$y - fit$residuals), residual = scaled_residuals(fit),
    leverage = outliers$leverage, standardized = outliers$standardized, outlier = outliers$outlier
  )
  if (NROW(test) > 0L) {
    new <- new_diagnostics(fit, test)
    points <- stack_rows(list(
      points, data.frame(compound = row.names(new), set = "Test", new, outlier = FALSE)
    ))
  }
  points$excess <- abs(points$standardized) / attr(outliers, "cutoffs")[["standardized"]]
  cbind(estimator = estimator_panel(fit$estimator), points)
}

stack_points <- function(fits, outliers, test) {
  stack_rows(Map(compound_points, fits, outliers, list(test)))
}

#' Scatter compounds, a panel for each estimator
#' @param points Data frame from `compound_points()`. Rows with `excess` above 1 are named.
#' @param x,y Strings: the columns to plot.
#' @param guides List of layers to draw beneath the points.
#' @param labels Integer: the most compounds to name in a panel.
#' @param note String for the caption, or `NULL`.
#' @return A ggplot.
#' @noRd
plot_compounds <- function(points, x, y, guides, labels, note = NULL) {
  points$estimator <- droplevels(points$estimator)
  placed <- !is.na(points[[x]]) & !is.na(points[[y]])
  flagged <- points[which(placed & (points$outlier | points$excess > 1)), ]
  legend <- if (any(points$set == "Test")) NA else FALSE
  unplaced <- unique(points$compound[!placed])
  if (length(unplaced) > 0L) {
    note <- c(note, paste0("Without a value to plot: ", name_some(unplaced, 3L), "."))
  }
  ggplot2::ggplot(
    points, ggplot2::aes(.data[[x]], .data[[y]], colour = .data$set, shape = .data$set)
  ) +
    guides +
    layer_points(points, x, y, c("set", "estimator"), show.legend = legend) +
    layer_rings(flagged[flagged$outlier, ], x, y, "estimator") +
    layer_names(flagged, flagged$excess + flagged$outlier, labels, flagged$estimator, note) +
    scale_groups(c("Training", "Test")) +
    ggplot2::facet_wrap("estimator") +
    theme_qsrr()
}

# Rings the outliers, and says so in the legend.
layer_rings <- function(outliers, x, y, by) {
  if (nrow(outliers) == 0L) {
    return(list())
  }
  many <- nrow(outliers) > 100L
  cell <- grid_cell(outliers[[x]], outliers[[y]], outliers[by], outliers[[by]])
  list(
    ggplot2::geom_point(
      ggplot2::aes(fill = "Outlier by three or more of six tests"),
      outliers[!(many & duplicated(cell)), ],
      shape = 21, colour = "black", size = if (many) 1.8 else 3.4, stroke = if (many) 0.15 else 0.4,
      show.legend = c(fill = TRUE, colour = FALSE, shape = FALSE)
    ),
    ggplot2::scale_fill_manual(NULL, values = "transparent")
  )
}

plot_williams <- function(fits, outliers, test, labels) {
  points <- stack_points(fits, outliers, test)
  if (all(is.na(points$standardized))) {
    abort_qsrr("The fit is exact, so it has no residuals to standardize.", "untestable")
  }
  cutoffs <- attr(outliers[[1L]], "cutoffs")
  limits <- c(-1, 1) * cutoffs[["standardized"]]
  warning_leverage <- cutoffs[["leverage"]]
  points$excess <- pmax(points$excess, points$leverage / warning_leverage)
  guides <- list(
    layer_guide(ggplot2::geom_hline, yintercept = limits),
    layer_guide(ggplot2::geom_vline, xintercept = warning_leverage)
  )
  # The limits are labelled outside the panel, where no point can hide them.
  label_at <- function(at, text) ggplot2::dup_axis(name = NULL, breaks = at, labels = text)
  plot_compounds(points, "leverage", "standardized", guides, labels) +
    ggplot2::scale_x_continuous(
      limits = c(0, NA),
      sec.axis = label_at(warning_leverage, paste("h* =", signif(warning_leverage, 3L)))
    ) +
    ggplot2::scale_y_continuous(
      expand = ggplot2::expansion(0.1), sec.axis = label_at(limits, sprintf("%+g", limits))
    ) +
    ggplot2::labs(x = "Leverage, h", y = "Standardized residual")
}

plot_observed <- function(fits, outliers, test, labels) {
  points <- stack_points(fits, outliers, test)
  equality <- layer_guide(ggplot2::geom_abline, slope = 1, intercept = 0, linetype = "solid")
  span <- range(points$observed, points$fitted, na.rm = TRUE)
  response <- fits[[1L]]$response
  plot_compounds(points, "fitted", "observed", equality, labels) +
    ggplot2::coord_fixed(xlim = span, ylim = span) +
    ggplot2::labs(x = paste("Predicted", response), y = paste("Observed", response))
}

plot_residuals <- function(fits, outliers, test, labels) {
  bands <- stack_rows(lapply(fits, function(fit) {
    limit <- unname(residual_band(fit)[c("lower", "upper")])
    data.frame(estimator = estimator_panel(fit$estimator), limit)
  }))
  guides <- list(
    layer_guide(ggplot2::geom_hline, yintercept = 0, linetype = "solid"),
    layer_guide(ggplot2::geom_hline, ggplot2::aes(yintercept = .data$limit), bands, na.rm = TRUE)
  )
  note <- "Dashed: the 95% band of the training residuals."
  plot_compounds(stack_points(fits, outliers, test), "fitted", "residual", guides, labels, note) +
    ggplot2::labs(x = paste("Predicted", fits[[1L]]$response), y = residual_title(fits[[1L]]))
}

residual_title <- function(fit) if (is.null(fit$weights)) "Residual" else "Weighted residual"
