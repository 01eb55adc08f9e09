# Installs what is missing, then qsrr, and runs the tests. A test whose oracle cannot be installed,
# or whose reference data QSRR_SHARED does not name, is skipped with that reason.
source("inst/scripts/install.R")
install_qsrr()
install_missing("Suggests")

Sys.setenv(NOT_CRAN = "true")
results <- as.data.frame(testthat::test_dir(
  "tests/testthat",
  package = "qsrr", load_package = "installed", reporter = "check", stop_on_failure = FALSE
))
failed <- sum(results$failed) + sum(results$error)
cat(sum(results$passed), "passed,", failed, "failed,", sum(results$skipped), "skipped\n")
quit(status = as.integer(failed > 0L))
