# Okabe and Ito's colours, which stay distinct under every common colour blindness.
qsrr_palette <- c(
  blue = "#0072B2", vermilion = "#D55E00", green = "#009E73", orange = "#E69F00",
  purple = "#CC79A7", sky = "#56B4E9", grey = "#666666", black = "#000000"
)

theme_qsrr <- function() {
  ggplot2::theme_bw(base_size = 11) +
    ggplot2::theme(
      panel.grid = ggplot2::element_blank(),
      axis.text = ggplot2::element_text(colour = "black"),
      strip.background = ggplot2::element_blank(),
      strip.text = ggplot2::element_text(face = "bold", size = ggplot2::rel(1), hjust = 0),
      strip.placement = "outside",
      legend.box.spacing = ggplot2::unit(4, "pt"),
      legend.position = "bottom",
      legend.margin = ggplot2::margin(),
      plot.title = ggplot2::element_text(face = "bold", size = ggplot2::rel(1.1)),
      plot.subtitle = ggplot2::element_text(size = ggplot2::rel(0.85)),
      plot.caption = ggplot2::element_text(size = ggplot2::rel(0.7), hjust = 0),
      plot.caption.position = "plot"
    )
}

#' Scales that tell groups apart by colour and by shape, so that they survive a grey print
#' @param groups Character vector: the groups that can occur, at most eight. Each keeps the look
#'   of its position whether or not the others occur.
#' @return List to add to a ggplot that maps `colour` and `shape` to the groups.
#' @noRd
scale_groups <- function(groups) {
  named <- function(values) stats::setNames(values[seq_along(groups)], groups)
  occurring <- function(found) intersect(groups, found)
  shapes <- c(16, 17, 15, 18, 1, 2, 0, 4)
  list(
    ggplot2::scale_colour_manual(NULL, values = named(qsrr_palette), limits = occurring),
    ggplot2::scale_shape_manual(NULL, values = named(shapes), limits = occurring)
  )
}

#' Dashed limits, or a solid reference line
#' @param geom Function: `ggplot2::geom_hline()`, `geom_vline()` or `geom_abline()`.
#' @param ... Its arguments.
#' @param linetype String.
#' @return A ggplot layer.
#' @noRd
layer_guide <- function(geom, ..., linetype = "dashed") {
  geom(..., linetype = linetype, colour = qsrr_palette[["grey"]], linewidth = 0.4)
}

#' Draw a result: the body of every `plot()` method
#' @param x A result that has an `autoplot()` method.
#' @param ... Passed to that method.
#' @return The ggplot, invisibly.
#' @noRd
print_autoplot <- function(x, ...) invisible(print(autoplot(x, ...)))
