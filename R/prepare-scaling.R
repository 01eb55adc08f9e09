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
#' @param most Number: how many of the vectors are wanted.
#' @return List of the `values` above rounding, descending, and their `vectors`.
#' @noRd
row_spectrum <- function(z, most = Inf) {
  is_tall <- nrow(z) > ncol(z)
  spectrum <- eigen(cross_products(if (is_tall) z else t(z)), symmetric = TRUE)
  values <- spectrum$values[spectrum$values > 1e-10 * spectrum$values[[1L]]]
  kept <- seq_len(min(length(values), most))
  vectors <- spectrum$vectors[, kept, drop = FALSE]
  if (is_tall) vectors <- cross_products(t(z), sweep(vectors, 2L, sqrt(values[kept]), "/"))
  list(values = values, vectors = unname(vectors))
}

#' `crossprod()` that shows progress, can be interrupted, and does not need a fast BLAS
#' @param a,b Double matrices with the same number of rows; `b` is `NULL` for `a` itself.
#' @noRd
cross_products <- function(a, b = NULL) {
  is_brief <- as.double(length(a)) * ncol(b %||% a) < 1e8
  execution <- if (is_brief) brief_execution else new_execution("Multiplying")
  products <- cpp_cross_products(a, b, execution)
  if (!is.null(colnames(a))) dimnames(products) <- list(colnames(a), colnames(b %||% a))
  products
}
