test_that("each missing value has its own reason", {
  descriptors <- describe_quietly(c("CCO", "C[Pt]C", "C", "C(C"), c("WA", "MW", "ATS1e"))
  reasons <- missing_reasons(descriptors)
  expect_identical(reasons$row, c(2L, 3L, 4L, 4L, 4L))
  expect_identical(reasons$descriptor, c("ATS1e", "WA", "WA", "MW", "ATS1e"))
  expect_match(reasons$reason[[1L]], "electronegativity is tabulated for Pt")
  expect_match(reasons$reason[[2L]], "no bond")
  expect_identical(reasons$reason[[3L]], structure_problems("C(C"))
})

test_that("reasons follow their rows, and are never guessed", {
  descriptors <- describe_quietly(c("CCO", "C[Pt]C", "C"), c("WA", "ATS1e"))
  expect_identical(
    missing_reasons(descriptors[3:2, ])$reason, rev(missing_reasons(descriptors)$reason)
  )
  expect_error(missing_reasons(descriptors["WA"]), class = "qsrr_error_argument")
  descriptors$WA[[1L]] <- NA
  expect_identical(missing_reasons(descriptors)$reason[[1L]], NA_character_)
})

test_that("a complete table has no reasons", {
  expect_identical(
    missing_reasons(compute_descriptors("CCO", "MW")),
    data.frame(row = integer(), descriptor = character(), reason = character())
  )
})
