# Draws a plot on a device that writes nothing, and expects no complaint.
expect_draws <- function(plot) {
  grDevices::pdf(NULL)
  on.exit(grDevices::dev.off())
  testthat::expect_silent(print(plot))
}

# The data of the first layer that has the named column.
layer_with <- function(plot, column) {
  Find(function(data) column %in% names(data), ggplot2::ggplot_build(plot)$data)
}
