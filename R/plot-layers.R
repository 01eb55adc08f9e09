#' A scatter layer that stays quick to draw, and small as a PDF, for any number of compounds
#' @param data Data frame.
#' @param x,y Strings: the columns to plot. The plot itself must map them.
#' @param by Character vector: the columns that the plot maps to colour, shape or panel.
#' @param ... Passed to `ggplot2::geom_point()`.
#' @return List to add to a ggplot.
#' @noRd
layer_points <- function(data, x, y, by = character(), ...) {
  crowded <- nrow(data) > 5000L
  data <- data[!is.na(data[[x]]) & !is.na(data[[y]]), , drop = FALSE]
  count <- rep(1L, nrow(data))
  if (crowded) {
    cell <- grid_cell(data[[x]], data[[y]], data[by])
    first <- !duplicated(cell)
    count <- tabulate(match(cell, cell[first]))
    data <- data[first, , drop = FALSE]
  }
  # One point stands for all those of its cell, and is as dark as they would be together.
  data$opacity <- 1 - (if (crowded) 0.65 else 0.2)^count
  list(
    ggplot2::geom_point(
      ggplot2::aes(alpha = .data$opacity), data,
      size = if (crowded) 1 else 1.8, ...
    ),
    ggplot2::scale_alpha_identity()
  )
}

#' Number the cells of a grid that is about as fine as a plotted point
#' @param x,y Numeric vectors without `NA`.
#' @param groups Data frame of columns whose groups never share a cell.
#' @return Numeric vector.
#' @noRd
grid_cell <- function(x, y, groups) {
  steps <- 200
  position <- function(values) {
    ends <- range(values, finite = TRUE)
    pmin(pmax(round(steps * (values - ends[[1L]]) / max(diff(ends), 1e-300)), -1), steps + 1) + 1
  }
  cell <- position(x) * (steps + 3) + position(y)
  for (group in groups) {
    levels <- unique(group)
    cell <- cell * length(levels) + match(group, levels) - 1
  }
  cell
}

#' Name the most extreme of the flagged compounds, without overlap
#' @param flagged Data frame with a row for each flagged compound: its name in `compound`, and the
#'   columns that the plot maps.
#' @param priority Numeric vector: the larger, the sooner a row is named.
#' @param most Integer: how many to name in each panel.
#' @param panel Vector: each row's panel.
#' @return List to add to a ggplot. It sets the caption when some compounds go unnamed.
#' @noRd
layer_names <- function(flagged, priority, most = 10L, panel = rep(1L, nrow(flagged))) {
  if (nrow(flagged) == 0L || most == 0L) {
    return(list())
  }
  by_priority <- order(priority, decreasing = TRUE)
  shown <- unlist(lapply(split(by_priority, panel[by_priority]), utils::head, most))
  named <- flagged[shown, , drop = FALSE]
  named$label <- wrap_names(named$compound)
  list(
    ggrepel::geom_text_repel(
      ggplot2::aes(label = .data$label), named,
      colour = "black", size = 2.6, lineheight = 0.85, bg.colour = "white", bg.r = 0.12,
      box.padding = 0.35, min.segment.length = 0.2, segment.size = 0.25, segment.colour = "grey45",
      max.overlaps = Inf, seed = 1L, show.legend = FALSE, na.rm = TRUE
    ),
    if (nrow(named) < nrow(flagged)) {
      ggplot2::labs(caption = paste("Only the", most, "most extreme flagged compounds are named."))
    }
  )
}

# Systematic names are long and have no spaces, so they also break after a hyphen or a bracket.
wrap_names <- function(names, width = 24L) {
  names <- as.character(names)
  long <- !is.na(names) & nchar(names) > 2L * width + 8L
  names[long] <- paste0(
    stringi::stri_sub(names[long], 1L, width + 8L), "...", stringi::stri_sub(names[long], -width)
  )
  line <- sprintf("(?=.{%d})(.{%d,%d}[-) ,]|.{%d})(?=.{4})", width + 5L, width %/% 2L, width, width)
  stringi::stri_replace_all_regex(names, line, "$1\n")
}
