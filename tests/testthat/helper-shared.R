# Reference data belongs to other people and is not shipped; QSRR_SHARED names its folder.
shared_path <- function(...) {
  path <- file.path(Sys.getenv("QSRR_SHARED", "<unset>"), ...)
  testthat::skip_if_not(all(file.exists(path)), "QSRR_SHARED does not name the reference data")
  path
}

# Two real worker processes for the rest of the calling test.
local_workers <- function(frame = parent.frame()) {
  testthat::skip_if_not_installed("future.apply")
  previous <- future::plan(future::multisession, workers = 2L)
  withr::defer(future::plan(previous), envir = frame)
}
