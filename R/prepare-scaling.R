#' The mean and standard deviation of each column that has them
#' @param x Numeric matrix with column names.
#' @return List of the named numeric vectors `centre` and `spread`, without the columns that are
#'   constant or incomplete.
#' @noRd
learn_scaling <- function(x) {
  centre <- colMeans(x)
  spread <- sqrt(rowSums((t(x) - centre)^2) / (nrow(x) - 1))
  varies <- is.finite(spread) & spread > 1e-14 * abs(centre)
  list(centre = centre[varies], spread = spread[varies])
}

#' Standardise compounds as the training set was
#' @param scaling List from `learn_scaling()`.
#' @param x Numeric matrix that has the scaling's columns.
#' @return Numeric matrix with a row for each descriptor and a column for each compound.
#' @noRd
apply_scaling <- function(scaling, x) {
  (t(x[, names(scaling$centre), drop = FALSE]) - scaling$centre) / scaling$spread
}

#' The eigenvalues and eigenvectors of `z %*% t(z)`, from the smaller of its two cross products
#' @param z Numeric matrix.
#' @return List of the `values` above rounding, descending, and their `vectors`.
#' @noRd
row_spectrum <- function(z) {
  is_tall <- nrow(z) > ncol(z)
  spectrum <- eigen(if (is_tall) crossprod(z) else tcrossprod(z), symmetric = TRUE)
  kept <- which(spectrum$values > 1e-10 * spectrum$values[[1L]])
  values <- spectrum$values[kept]
  vectors <- spectrum$vectors[, kept, drop = FALSE]
  if (is_tall) vectors <- z %*% sweep(vectors, 2L, sqrt(values), "/")
  list(values = values, vectors = unname(vectors))
}
