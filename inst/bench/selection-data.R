# Real descriptor tables for the selection benchmarks.

#' The 319 compounds of QSARdata's AquaticTox that have DRAGON descriptors
#' @return List of the numeric matrix `x`, with its constant columns dropped, and the vector `y`.
aquatic_tox <- function() {
  tables <- new.env()
  utils::data("AquaticTox", package = "QSARdata", envir = tables)
  x <- as.matrix(tables$AquaticTox_Dragon[-1L])
  described <- rowMeans(is.na(x)) < 0.5
  list(
    x = qsrr::filter_descriptors(x[described, ], 1, 1)[, ],
    y = tables$AquaticTox_Outcome$Activity[described]
  )
}
