#' Plot the correlations among a fit's descriptors
#'
#' Shows the correlation of each pair among the response and the descriptors, each descriptor's
#' variance inflation factor (VIF), and the K indices. Of more than 30 descriptors, those with the
#' largest VIFs are shown.
#'
#' @param object,x The result of [collinearity()].
#' @param ... Not used.
#' @return A ggplot; from `plot()`, invisibly.
#' @examples
#' autoplot(collinearity(fit_ols(ov101 ~ XMOD + FDI + Mor06v, pyrazines)))
#' @export
autoplot.qsrr_collinearity <- function(object, ...) {
  check_no_dots(...)
  kept <- sort(utils::head(order(-object$vif), 30L))
  shown <- c(1L, kept + 1L)
  correlation <- object$correlation[shown, shown]
  names <- colnames(correlation)
  cells <- which(lower.tri(correlation), arr.ind = TRUE)
  pairs <- data.frame(
    first = names[cells[, 2L]], second = names[cells[, 1L]], r = correlation[cells],
    p_value = object$p_value[shown, shown][cells]
  )
  with_vif <- sprintf("%s (VIF %.1f)", wrap_names(names[-1L]), object$vif[kept])
  ggplot2::ggplot(pairs, ggplot2::aes(.data$first, .data$second, fill = .data$r)) +
    ggplot2::geom_tile(colour = "white") +
    (if (length(kept) <= 10L) {
      ggplot2::geom_text(ggplot2::aes(label = sprintf("%.2f", .data$r)), size = 3)
    }) +
    ggplot2::scale_x_discrete(limits = unique(pairs$first), labels = wrap_names) +
    ggplot2::scale_y_discrete(limits = rev(names[-1L]), labels = rev(with_vif)) +
    ggplot2::scale_fill_gradient2(
      "r",
      low = qsrr_palette[["sky"]], high = qsrr_palette[["orange"]], limits = c(-1, 1),
      na.value = "grey85"
    ) +
    ggplot2::coord_fixed() +
    ggplot2::labs(
      x = NULL, y = NULL, subtitle = sprintf("Kx = %.3f, Kxy = %.3f", object$kx, object$kxy),
      caption = if (length(object$vif) > 30L) "The 30 descriptors with the largest VIFs."
    ) +
    theme_qsrr() +
    ggplot2::theme(
      legend.position = "right", axis.text.x = ggplot2::element_text(angle = 45, hjust = 1)
    )
}

#' @rdname autoplot.qsrr_collinearity
#' @export
plot.qsrr_collinearity <- function(x, ...) print_autoplot(x, ...)
