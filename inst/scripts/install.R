# Functions that setup.R and test.R share. They need nothing but base R and a compiler.

# A library that the user can write to, placed first on the search path.
use_writable_library <- function() {
  library <- .libPaths()[[1L]]
  if (file.access(library, 2L) != 0L) {
    library <- path.expand(strsplit(Sys.getenv("R_LIBS_USER"), .Platform$path.sep)[[1L]][[1L]])
    dir.create(library, recursive = TRUE, showWarnings = FALSE)
    .libPaths(c(library, .libPaths()))
  }
  invisible(library)
}

#' The packages under some fields of DESCRIPTION that are absent or too old
#' @param fields Character vector of field names.
#' @return Character vector of package names.
missing_packages <- function(fields) {
  entries <- trimws(unlist(strsplit(read.dcf("DESCRIPTION", fields), ",")))
  packages <- sub("[ (].*", "", entries)
  needed <- ifelse(grepl(">=", entries), sub(".*>= *([0-9.-]+).*", "\\1", entries), "0.0")
  is_present <- function(package, version) {
    nzchar(system.file(package = package)) && utils::packageVersion(package) >= version
  }
  unique(packages[!mapply(is_present, packages, needed)])
}

install_missing <- function(fields) {
  packages <- missing_packages(fields)
  if (length(packages) == 0L) {
    return(invisible())
  }
  if (identical(unname(getOption("repos")["CRAN"]), "@CRAN@")) {
    utils::chooseCRANmirror(ind = 1L)
  }
  # fs, which testthat needs, would otherwise want a system library that only root can install.
  Sys.setenv(USE_BUNDLED_LIBUV = "1")
  utils::install.packages(packages, Ncpus = 2L)
}

install_qsrr <- function() {
  if (!file.exists("DESCRIPTION")) stop("Run this from the root of the checkout.", call. = FALSE)
  library <- use_writable_library()
  required <- c("Imports", "LinkingTo")
  install_missing(required)
  if (length(missing_packages(required)) > 0L) {
    stop("Could not install ", toString(missing_packages(required)), ".", call. = FALSE)
  }
  if (!nzchar(Sys.getenv("MAKEFLAGS"))) Sys.setenv(MAKEFLAGS = "-j2")
  Sys.setenv(R_LIBS = paste(.libPaths(), collapse = .Platform$path.sep))
  status <- tools::Rcmd(c("INSTALL", paste0("--library=", shQuote(library)), "."))
  if (status != 0L) stop("qsrr did not install.", call. = FALSE)
}
