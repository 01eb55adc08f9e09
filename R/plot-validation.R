#' Plot a validation
#'
#' * `"scrambling"`: the scores of the scrambled responses, and that of the real one.
#' * `"out-of-fold"`: each compound's observed value against its prediction by the whole procedure
#'   run without it. A test set is drawn too, and alone for a fit.
#' * `"frequency"`: how many folds chose each descriptor.
#'
#' @param object,x A validation from [validate_model()].
#' @param type String: which plot.
#' @param ... Not used; `plot()` passes it to `autoplot()`.
#' @return A ggplot; `plot()` draws it and returns it invisibly.
#' @examples
#' set.seed(1)
#' x <- matrix(rnorm(40 * 30), 40, dimnames = list(NULL, paste0("d", 1:30)))
#' validation <- validate_model(select_descriptors(x, x[, 1] - x[, 2] + rnorm(40), size = 2))
#' autoplot(validation, "scrambling")
#' autoplot(validation, "out-of-fold")
#' @export
autoplot.qsrr_validation <- function(object, type = c("scrambling", "out-of-fold", "frequency"),
                                     ...) {
  check_no_dots(...)
  switch(match_choice(type, validation_plots),
    scrambling = plot_scrambling(object),
    "out-of-fold" = plot_out_of_fold(object),
    frequency = plot_fold_frequency(object)
  ) + theme_qsrr()
}

validation_plots <- c("scrambling", "out-of-fold", "frequency")

#' @rdname autoplot.qsrr_validation
#' @export
plot.qsrr_validation <- function(x, ...) print_autoplot(x, ...)

abort_no_plot <- function(why) abort_qsrr("There is nothing to plot: {why}.", "no_plot")

plot_scrambling <- function(validation) {
  scrambling <- validation$scrambling
  scores <- scrambling$scrambled[is.finite(scrambling$scrambled)]
  if (length(scores) == 0L) abort_no_plot("this validation has no scrambles")
  # One wild fold can give a score of -1000, which would squeeze the rest into one bar.
  lowest <- min(-2, scrambling$real, 2 * stats::median(scores), na.rm = TRUE)
  p <- validation$metrics[["scramble_p"]]
  repeated <- validation$origin == "procedure"
  ggplot2::ggplot(data.frame(score = pmax(scores, lowest)), ggplot2::aes(.data$score)) +
    ggplot2::geom_histogram(bins = 40L, fill = qsrr_palette[["sky"]], colour = "white") +
    ggplot2::geom_vline(
      xintercept = scrambling$real, colour = qsrr_palette[["vermilion"]], linewidth = 1
    ) +
    ggplot2::labs(
      title = "Y-scrambling", x = paste("Score:", scrambling$score), y = "Scrambled responses",
      subtitle = paste0(
        length(scores), " scrambles, ",
        if (repeated) "with the selection repeated" else "with the descriptors held fixed",
        sprintf(".\nThe line is the real response: %.3f", scrambling$real),
        if (validation$origin != "selected") sprintf(", p = %.2g", p)
      ),
      caption = if (any(scores < lowest)) sprintf("Scores under %.2g are drawn there.", lowest)
    )
}

plot_out_of_fold <- function(validation) {
  sets <- list("Out of fold" = validation$nested$predictions, "Test" = validation$test)
  sets <- Filter(Negate(is.null), sets)
  if (length(sets) == 0L) abort_no_plot("this validation has no folds and no test set")
  data <- do.call(rbind, unname(Map(function(table, set) {
    data.frame(table[c("compound", "observed", "predicted")], set = rep(set, nrow(table)))
  }, sets, names(sets))))
  error <- abs(data$observed - data$predicted)
  far <- which(error > 4 * stats::mad(error, center = 0, na.rm = TRUE))
  figures <- validation$metrics[c("q2_nested", "mae_nested", "q2_f3", "mae_test")]
  labels <- paste(c("Nested Q2", "MAE", "test Q2F3", "MAE"), format_figure(figures, 3L))
  ggplot2::ggplot(
    data, ggplot2::aes(.data$predicted, .data$observed, colour = .data$set, shape = .data$set)
  ) +
    layer_guide(ggplot2::geom_abline, linetype = "solid") +
    layer_points(data, "predicted", "observed", by = "set") +
    layer_names(data[far, ], error[far]) +
    scale_groups(c("Out of fold", "Test")) +
    ggplot2::labs(
      title = "Compounds that the selection did not see",
      subtitle = toString(labels[!is.na(figures)]),
      x = paste("Predicted", validation$response), y = paste("Observed", validation$response)
    )
}

plot_fold_frequency <- function(validation) {
  if (is.null(validation$nested)) abort_no_plot("this validation did not repeat a selection")
  data <- utils::head(validation$nested$frequency, 25L)
  groups <- c("In the equation", "Not in the equation")
  data$group <- groups[2L - data$descriptor %in% validation$descriptors]
  data$descriptor <- factor(data$descriptor, rev(data$descriptor))
  folds <- max(validation$nested$predictions$fold)
  ggplot2::ggplot(
    data, ggplot2::aes(.data$folds, .data$descriptor, colour = .data$group, shape = .data$group)
  ) +
    ggplot2::geom_linerange(ggplot2::aes(xmin = 0, xmax = .data$folds), show.legend = FALSE) +
    ggplot2::geom_point(size = 2.5) +
    ggplot2::scale_x_continuous(limits = c(0, folds), breaks = unique(round(pretty(c(0, folds))))) +
    scale_groups(groups) +
    ggplot2::labs(
      title = "Descriptors chosen most often", x = paste("Folds, of", folds), y = NULL
    )
}
