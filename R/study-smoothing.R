# Preconditioning (Paul, Bair, Hastie and Tibshirani 2008). A hard search of hundreds of
# descriptors on few compounds fits their noise. Aimed at the fitted values of a ridge regression
# on the whole pool, it has less noise to fit. The coefficients still come from the measurements.

# With more compounds than this, the search no longer overfits enough to repay the cost.
most_smoothed_compounds <- 2000L

physical_families <- c("retention", "constitutional", "rings", "properties")
fragment_families <- c("functional_groups", "atom_fragments", "estate", "partial_charge")

#' Sort a pool into blocks that share a prior variance
#' @param names Character vector: the pool's columns.
#' @param computed Character vector: those that are our own descriptors.
#' @return Character vector with a name of `block_variances` for each column.
#' @noRd
smoothing_blocks <- function(names, computed) {
  catalog <- descriptor_catalog()
  entry <- match(names, replace(catalog$name, !catalog$name %in% computed, NA))
  block <- ifelse(catalog$dimension[entry] == 3L, "conformer", "graph")
  block[catalog$family[entry] %in% fragment_families] <- "fragment"
  block[catalog$family[entry] %in% physical_families | is.na(entry)] <- "physical"
  block
}

block_variances <- c(physical = 1, fragment = 0.3, graph = 0.3, conformer = 0.1)

#' The response that each estimator's search aims at
#' @param part List of `x`, `y` and `weights`.
#' @param blocks Character vector from `smoothing_blocks()`, for the columns of `part$x`.
#' @return List of the numeric vectors `ols` and `lad`; the latter resists outliers.
#' @noRd
smooth_response <- function(part, blocks) {
  weights <- part$weights %||% rep(1, length(part$y))
  weights <- weights / mean(weights)
  centre <- function(x) sweep(x, 2L, colMeans(weights * x)) * sqrt(weights)
  z <- centre(part$x)
  y <- drop(centre(as.matrix(part$y)))
  prior <- sqrt(block_variances[blocks] / table(blocks)[blocks])
  z <- sweep(z, 2L, as.vector(prior) / pmax(sqrt(colSums(z^2)), .Machine$double.xmin), "*")

  # A second pass shrinks less the descriptors that mattered in the first.
  first <- row_spectrum(z)
  slopes <- drop(crossprod(z, fit_ridge(first, clip_outliers(first, y))$dual))
  if (all(slopes == 0)) {
    return(list(ols = part$y, lad = part$y))
  }
  second <- row_spectrum(sweep(z, 2L, sqrt(abs(slopes)), "*"))
  lapply(list(ols = y, lad = clip_outliers(second, y)), function(y) {
    fit_ridge(second, y)$fitted / sqrt(weights)
  })
}

#' Ridge regression with the penalty that maximises the marginal likelihood
#' @param spectrum List from `row_spectrum()` of the centred descriptors.
#' @param y Numeric vector, centred.
#' @return List of `fitted`, `leverage` and `dual`, whose products with the columns are the slopes.
#' @noRd
fit_ridge <- function(spectrum, y) {
  values <- spectrum$values
  along <- drop(crossprod(spectrum$vectors, y))
  across <- max(sum(y^2) - sum(along^2), 0)
  penalties <- sum(values) / length(y) * 10^seq(-4, 1, by = 0.25)
  deviance <- vapply(penalties, function(penalty) {
    spread <- 1 + values / penalty
    (length(y) - 1) * log(across + sum(along^2 / spread)) + sum(log(spread))
  }, 1)
  share <- values / (values + penalties[[which.min(deviance)]])
  list(
    fitted = drop(spectrum$vectors %*% (share * along)),
    leverage = drop(spectrum$vectors^2 %*% share),
    dual = drop(spectrum$vectors %*% (share * along / values))
  )
}

# Pulls each response to within 2.5 robust standard deviations of its leave-one-out prediction.
clip_outliers <- function(spectrum, y) {
  ridge <- fit_ridge(spectrum, y)
  error <- (y - ridge$fitted) / (1 - ridge$leverage)
  limit <- 2.5 * stats::mad(error)
  y - error + pmin(pmax(error, -limit), limit)
}
