scatter <- function(data, layers) ggplot2::ggplot(data, ggplot2::aes(.data$x, .data$y)) + layers

test_that("a crowd is thinned, but keeps its lone points and every group", {
  set.seed(1)
  data <- data.frame(x = c(rnorm(1e5), 9, 0), y = c(rnorm(1e5), 9, 0), group = "many")
  data$group[nrow(data)] <- "one"
  drawn <- ggplot2::layer_data(scatter(data, layer_points(data, "x", "y", "group")))
  expect_lt(nrow(drawn), 15000)
  expect_true(any(drawn$x == 9) && any(drawn$x == 0))
  expect_gt(mean(drawn$alpha[abs(drawn$x) < 1]), mean(drawn$alpha[abs(drawn$x) > 3]))
  few <- data[rep(1, 10), ]
  expect_equal(nrow(ggplot2::layer_data(scatter(few, layer_points(few, "x", "y")))), 10)
})

test_that("the most extreme compounds are named, and the cap is stated", {
  data <- data.frame(x = 1:26, y = 1:26, compound = letters)
  plot <- scatter(data, layer_names(data, data$y, most = 3))
  expect_equal(layer_with(plot, "label")$label, c("z", "y", "x"))
  expect_match(plot$labels$caption, "3 most extreme")
})

test_that("long names wrap, and many of them move to a key", {
  names <- utils::tail(pyrazines$name[nchar(pyrazines$name) > 40], 8)
  wrapped <- wrap_names(names)
  expect_equal(gsub("\n", "", wrapped), names)
  expect_lte(max(nchar(unlist(strsplit(wrapped, "\n")))), 28)
  data <- data.frame(x = 1:8, y = 1:8, compound = names)
  plot <- scatter(data, layer_names(data, -data$y))
  expect_equal(layer_with(plot, "label")$label, paste(1:8))
  for (i in 1:8) expect_match(plot$labels$caption, paste0(i, ": ", names[[i]]), fixed = TRUE)
})
