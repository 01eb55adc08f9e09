#' Predict with a study: a value, an interval and a verdict
#'
#' The interval comes from the errors of the nested cross-validation (a conformal interval), so it
#' allows for the selection and for heavy tails. Each error is divided by sqrt(1 + h), h being its
#' leverage; the half width is their quantile of rank (n + 1) `level`, times sqrt(1 + h) of the new
#' compound. With too few errors to reach that rank, the largest is scaled up as Student's t would
#' be. The interval holds for compounds like the training set: heed `in_domain`.
#'
#' A study of structures computes the descriptors that its equation and its domain need, on the
#' kind of geometry that it was built with. A descriptor that came from the study's table must
#' come from `newdata` too; ours of the same name is never put in its place.
#'
#' @param object A study from [qsrr()].
#' @param newdata Data frame, matrix or file name; for a study of structures also a character
#'   vector of SMILES, or molecules. `NULL` gives every row of the study's own table.
#' @param level Number: the share of new compounds that the interval should cover.
#' @param ... Not used.
#' @return Data frame with a row for each compound, in order: `fit`, `lwr`, `upr`, `in_domain` (see
#'   [applicability_domain()]) and `note`, which says why a compound is outside or has no value.
#' @examples
#' set.seed(1)
#' study <- qsrr(ov101 ~ smiles, pyrazines, size = 2, estimator = "ols", descriptors = "2d")
#' predict(study, c("CCCc1cnccn1", "Brc1cnccn1"))
#' @export
predict.qsrr_study <- function(object, newdata = NULL, level = 0.95, ...) {
  check_no_dots(...)
  check_level(level)
  judged <- if (is.null(newdata)) object$compounds else judge_for_study(object, newdata)
  half <- conformal_margin(object$validation$nested$predictions, level) * sqrt(1 + judged$leverage)
  data.frame(
    fit = judged$fit, lwr = judged$fit - half, upr = judged$fit + half,
    in_domain = judged$in_domain, note = judged$note, row.names = rownames(judged)
  )
}

#' Predict and judge compounds, in batches that keep the pool's matrices small
#' @param study A study; its validation is not needed.
#' @param newdata What `predict()` takes.
#' @return Data frame of `fit`, `leverage`, `in_domain`, `note` and the matrix `x` of the
#'   equation's descriptors.
#' @noRd
judge_for_study <- function(study, newdata) {
  data <- as_new_compounds(newdata, study$recipe, study$descriptors)
  rows <- seq_len(nrow(data))
  batches <- split(rows, (rows - 1L) %/% max(100, 2e6 %/% (length(study$pool) + 50)))
  report <- new_progress("Predicting")
  judged <- lapply(if (nrow(data) > 0L) unname(batches) else list(rows), function(batch) {
    compounds <- describe_for_study(study, data[batch, , drop = FALSE], whole_pool = TRUE)
    if (length(batches) > 1L) report(max(batch) / nrow(data))
    judge_briefly(study, compounds)
  })
  do.call(rbind, judged)
}

judge_briefly <- function(study, compounds) {
  judged <- judge_domain(study$domain, best_fit(study), compounds)
  judged <- judged[c("fit", "leverage", "in_domain", "note")]
  judged$x <- compounds$x
  judged
}
