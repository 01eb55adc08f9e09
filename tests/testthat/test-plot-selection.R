test_that("the plots hold the selection's subsets", {
  selection <- select_descriptors(mtcars[-1], mtcars$mpg, 1:7, keep = 3)
  expect_identical(autoplot(selection)$data$value, selection$ranking$score)
  frequency <- autoplot(selection, "frequency", most = 4)$data
  expect_identical(frequency$share, selection$frequency$share[1:4])
  map <- autoplot(selection, "map", most = 7)$data
  best <- selection$ranking$descriptors[selection$ranking$rank == 1L]
  expect_identical(as.character(map$descriptor), unlist(best))
  expect_error(autoplot(selection, "williams"), class = "qsrr_error_argument")
})

test_that("a size rule that is not the score gets its own panel", {
  selection <- select_descriptors(mtcars[-1], mtcars$mpg, 1:3, keep = 1, size_rule = "bic")
  data <- autoplot(selection)$data
  expect_equal(data$value[data$figure == "Size rule: BIC"], as.data.frame(selection)$bic)
})

test_that("every plot draws without a warning, even of a single subset", {
  withr::local_pdf(NULL)
  for (size in list(10, 1:7)) {
    selection <- select_descriptors(mtcars[-1], mtcars$mpg, size, "lad", "fit", "stepwise")
    for (type in c("size", "frequency", "map")) expect_silent(plot(selection, type))
  }
  plot <- expect_silent(plot(filter_descriptors(cbind(mtcars, flat = 1))))
  expect_identical(plot$data$count, c(1L, 11L))
})
