test_that("both indices follow their definitions", {
  expect_equal(retention_index(6, c(5, 7), 8:9, "linear"), 850)
  expect_equal(round(retention_index(6, c(5, 7), 8:9, "Kovats", dead_time = 1), 2), 855.03)
  # On an ideal isothermal run, the Kovats index is exact across any gap in the ladder.
  time_of <- function(index) 0.8 + exp(index / 250)
  index <- c(a = 600, b = 733.3, c = 1000, d = 1299.5, e = 1400)
  carbons <- c(14, 6, 10, 7)
  ladder <- time_of(100 * carbons)
  expect_equal(retention_index(time_of(index), ladder, carbons, "kovats", 0.8), index)
  expect_equal(retention_index(c(6, NA), c(5, NA, 9), 8:10, "linear"), c(850, NA))
  expect_identical(retention_index(numeric(), c(5, 7), 8:9, "linear"), numeric())
})

test_that("a peak outside the ladder is NA, with the reason", {
  expect_warning(
    index <- retention_index(c(air = 0.5, x = 5, late = Inf), c(5, 7), 8:9, "kovats", 1),
    "Before C8 at 5: peak air.*After C9 at 7: peak late",
    class = "qsrr_warning_outside_ladder"
  )
  expect_equal(index, c(air = NA, x = 800, late = NA))
})

test_that("the method and the dead time must be named", {
  expect_error(retention_index(6, c(5, 7), 8:9), "isothermal", class = "qsrr_error_argument")
  expect_error(retention_index(6, c(5, 7), 8:9, c("linear", "kovats")), "method")
  expect_error(retention_index(6, c(5, 7), 8:9, "kovats"), "dead_time")
  expect_error(retention_index(6, c(5, 7), 8:9, "kovats", 5), "before the first alkane")
})

test_that("a faulty ladder is refused", {
  expect_error(retention_index(6, c(7, 5), 8:9, "linear"), "C8 is at 7")
  expect_error(retention_index(6, c(5, 7), c(8, 8), "linear"), "more than once")
  expect_error(retention_index(6, c(5, 7), 8:10, "linear"), class = "qsrr_error_ladder")
  expect_error(retention_index(6, c(5, NA), 8:9, "linear"), class = "qsrr_error_ladder")
  expect_error(retention_index(6, c(5, 7), c(800, 900), "linear"), "ladder_carbons")
  expect_error(retention_index(c("6", "6,5"), c(5, 7), 8:9, "linear"), "row 2")
})
