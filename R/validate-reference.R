# Models that use the whole pool, scored on the folds of the nested validation.

reference_labels <- c(pls = "PLS", pcr = "PCR", knn = "k nearest neighbours")

match_reference <- function(reference) {
  if (isTRUE(reference)) {
    return(names(reference_labels))
  }
  if (isFALSE(reference) || is.null(reference)) {
    return(character())
  }
  choose <- function(model) match_choice(model, names(reference_labels), arg = "reference")
  unique(vapply(reference, choose, "", USE.NAMES = FALSE))
}

#' Score reference models beside the equation
#' @param models Character vector of names in `reference_labels`.
#' @param problem List from `new_problem()`.
#' @param procedure List from `new_procedure()`, whose filter they share.
#' @param predictions Data frame of the equation's out-of-fold predictions.
#' @return Data frame of `model`, `complexity`, `q2`, `rmse` and `mae`.
#' @noRd
score_references <- function(models, problem, procedure, predictions) {
  if (any(models != "knn")) rlang::check_installed("pls", "for the PLS and PCR reference models.")
  fold <- predictions$fold
  folds <- map_tasks(
    seq_len(max(fold)), predict_references,
    models = models, problem = problem, fold = fold, procedure = procedure,
    label = "Fitting reference models"
  )
  predicted <- do.call(rbind, lapply(folds, `[[`, "predicted"))[order(order(fold)), , drop = FALSE]
  error <- cbind(predictions$predicted, predicted) - problem$y
  complexity <- do.call(rbind, lapply(folds, `[[`, "complexity"))
  data.frame(
    model = c("equation", models),
    complexity = c(stats::median(predictions$size), apply(complexity, 2L, stats::median)),
    q2 = q2_of_errors(error, problem$y, problem$weights),
    rmse = sqrt(colMeans(error^2)), mae = colMeans(abs(error)),
    row.names = NULL
  )
}

# The number of components or neighbours is chosen on the other folds, without the held-out one.
predict_references <- function(held, models, problem, fold, procedure) {
  training <- fold != held
  x <- problem$x[, visible_part(problem, training, procedure)$columns, drop = FALSE]
  inner <- (match(fold, unique(fold[training])) - 1L) %% 5L
  results <- lapply(models, function(model) {
    paths <- function(from, to) reference_paths(model, x, problem$y, from, to)
    errors <- lapply(unique(inner[training]), function(part) {
      rows <- training & inner == part
      colSums((paths(training & !rows, rows) - problem$y[rows])^2)
    })
    best <- which.min(Reduce(`+`, errors))
    list(predicted = paths(training, !training)[, best], complexity = best)
  })
  list(
    predicted = do.call(cbind, lapply(results, `[[`, "predicted")),
    complexity = vapply(results, `[[`, 1L, "complexity")
  )
}

#' Predictions with 1 to 20 components or neighbours
#' @param model String: a name in `reference_labels`.
#' @param x,y Numeric matrix and vector, for all compounds.
#' @param from,to Logical vectors: the rows to learn from and to predict.
#' @return Numeric matrix of 20 columns; the last repeats where the data allow fewer.
#' @noRd
reference_paths <- function(model, x, y, from, to) {
  scaling <- learn_scaling(x[from, , drop = FALSE])
  known <- apply_scaling(scaling, x[from, , drop = FALSE])
  new <- apply_scaling(scaling, x[to, , drop = FALSE])
  y <- y[from]
  most <- min(20L, length(y) - 1L, if (model != "knn") nrow(known))
  if (most < 1L) {
    return(matrix(mean(y), ncol(new), 20L))
  }
  paths <- if (model == "knn") {
    nearest <- cpp_nearest_neighbours(known, new, most, new_execution())$indices
    running_mean <- outer(seq_len(most), seq_len(most), function(i, k) (i <= k) / k)
    crossprod(matrix(y[nearest], most), running_mean)
  } else {
    fit <- if (model == "pls") pls::kernelpls.fit else pls::svdpc.fit
    slopes <- fit(t(known), y, ncomp = most, stripped = TRUE)$coefficients
    mean(y) + crossprod(new, matrix(slopes, nrow(known)))
  }
  paths[, pmin(seq_len(20L), most), drop = FALSE]
}
