test_that("the report is whole, self-contained, and keeps names as text", {
  data <- pyrazines
  data$name[1:3] <- c("<script>alert(1)</script>", "\u03b1-{x} & co", "<b>broken")
  data$smiles[3] <- "C1CC"
  study <- suppressWarnings(pyrazine_study(data, test = 0.2))
  path <- withr::local_tempfile(fileext = ".html")
  expect_identical(expect_invisible(write_report(study, path, title = "<i>Title")), path)
  page <- paste(readLines(path, encoding = "UTF-8"), collapse = "\n")
  wanted <- c(
    "1. A defined endpoint", "2. An unambiguous algorithm", "3. A defined domain",
    "4. Goodness of fit", "5. A mechanistic interpretation", "To be completed",
    "Verdict: predictive", "&lt;script&gt;alert(1)", "\u03b1-{x} &amp; co", "&lt;b&gt;broken",
    trimws(format_equation(best_fit(study, estimator = "lad"))[1]), data$name[-(1:3)]
  )
  expect_identical(Filter(function(text) !grepl(text, page, fixed = TRUE), wanted), character())
  expect_false(grepl("<(script|b|i|link)[ >]", page))
  sources <- regmatches(page, gregexpr("(src|href)=\"[^,]*", page))[[1]]
  expect_identical(sources, rep("src=\"data:image/png;base64", 6))
})

test_that("an exact fit, whose residuals cannot be tested, still has a report", {
  study <- quiet_study(y ~ ., transform(planted_table(), y = d1 + d2), size = 2)
  path <- expect_silent(write_report(study, withr::local_tempfile(fileext = ".html")))
  expect_match(readLines(path), "Not drawn. The fit is exact", all = FALSE)
})

test_that("a report never replaces a data file", {
  study <- quiet_study(y ~ ., planted_table(), size = 1, estimator = "ols", scrambles = 0)
  path <- withr::local_tempfile(lines = "a,b", fileext = ".csv")
  expect_error(write_report(study, path), class = "qsrr_error_file")
  expect_identical(readLines(path), "a,b")
  expect_error(write_report(study, file.path(path, "no", "report.html")), class = "qsrr_error_file")
  expect_error(write_report(best_fit(study), "report.html"), "`study`")
})
