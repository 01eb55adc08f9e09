#' Y-scrambling that repeats the procedure
#'
#' The real response and each scramble go through the same steps on the same folds: filter, a
#' cheaper search, and a fit of every candidate size and estimator. Each scores the out-of-fold
#' Q2 of its best candidate, so the real response has no advantage and the p-value is exact.
#' @param problem List from `new_problem()`.
#' @param procedure List from `new_procedure()`.
#' @param folded List from `cross_validate()`.
#' @param count Integer: how many scrambles.
#' @param seed Integer.
#' @return List of the `real` score, the `scrambled` ones, and the `score` and `search` in words.
#' @noRd
scramble_procedure <- function(problem, procedure, folded, count, seed) {
  fold <- folded$predictions$fold
  responses <- cbind(problem$y, scramble_responses(problem$y, problem$groups, count, seed))
  folds <- map_tasks(
    seq_len(max(fold)), screen_fold,
    problem = problem, procedure = procedure, fold = fold, filtered = folded$filtered,
    responses = responses, label = "Scrambling the response"
  )
  press <- matrix(Reduce(`+`, folds), nrow(procedure$candidates))
  total <- apply(responses, 2L, total_squares, weights = problem$weights)
  scores <- 1 - apply(press, 2L, min) / total
  list(
    real = scores[[1L]], scrambled = scores[-1L], score = "cross-validated Q2",
    search = "least-squares forward selection"
  )
}

# Each candidate's sum of squared errors in one fold, for each response in turn.
screen_fold <- function(held, problem, procedure, fold, filtered, responses) {
  training <- fold != held
  part <- visible_part(problem, training, procedure, filtered[[held]])
  # The errors of all candidates for all responses at once could fill the memory.
  in_batch <- max(1, 5e7 %/% (as.double(sum(!training)) * nrow(procedure$candidates)))
  columns <- seq_len(ncol(responses))
  unlist(use.names = FALSE, lapply(split(columns, (columns - 1L) %/% in_batch), function(batch) {
    screen_responses(responses[, batch, drop = FALSE], training, part, problem, procedure)
  }))
}

screen_responses <- function(responses, training, part, problem, procedure) {
  seen <- responses[training, , drop = FALSE]
  found <- screen_subsets(part$x, seen, part$weights, procedure$specs[[1L]], "Searching scrambles")
  subsets <- unlist(lapply(found, rep, length(procedure$specs)), recursive = FALSE)
  subsets <- lapply(subsets, function(subset) part$columns[subset])
  errors <- holdout_errors(problem, training, subsets, procedure, responses)
  # A search that finds nothing leaves the training mean as the prediction.
  for (gap in which(lengths(subsets) == 0L)) {
    response <- (gap - 1L) %/% nrow(procedure$candidates) + 1L
    errors[, gap] <- responses[!training, response] - mean(seen[, response])
  }
  colSums((problem$weights[!training] %||% 1) * errors^2)
}

scrambling_figures <- function(scrambling) {
  scrambled <- scrambling$scrambled
  if (length(scrambled) == 0L) {
    return(absent_figures("scramble_p", "no scrambles were asked for"))
  }
  as_good <- sum(scrambled >= scrambling$real - 1e-12, na.rm = TRUE)
  p <- if (is.na(scrambling$real)) NA_real_ else (1 + as_good) / (1 + sum(!is.na(scrambled)))
  new_figures(c(scramble_p = p), "the real response has no score to compare")
}
