#' Say in plain words what a validation shows
#' @param metrics Named numeric vector.
#' @param origin String: `"procedure"` if the selection was repeated, `"selected"` for a fit that
#'   came from a selection, `"given"` for any other fit.
#' @return List of the strings `verdict`, one word or two, and `explanation`.
#' @noRd
reach_verdict <- function(metrics, origin) {
  if (origin == "selected") {
    return(list(verdict = "not validated", explanation = paste(
      "These descriptors were selected on the same compounds, so R2, every Q2 and the scrambling",
      "are optimistic: pure noise can pass them. Validate the selection or the study instead."
    )))
  }
  q2 <- metrics[[if (origin == "procedure") "q2_nested" else "q2_loo"]]
  verdict <- grade_evidence(q2, metrics[["scramble_p"]], metrics[["q2_f3"]])
  explanation <- c(
    verdict_words[[verdict]],
    if (verdict == "predictive" && isTRUE(metrics[["q2_f3"]] <= 0.7)) {
      "The test set's Q2F3 is above 0.5, but short of the stricter customary limit of 0.7."
    },
    if (origin == "given") "This holds only if the descriptors were chosen without these responses."
  )
  list(verdict = verdict, explanation = paste(explanation, collapse = " "))
}

grade_evidence <- function(q2, p, q2_test) {
  if (isTRUE(p > 0.05)) {
    "not predictive"
  } else if (isTRUE(q2 <= 0.5)) {
    "weak"
  } else if (is.na(q2) || is.na(p)) {
    "not validated"
  } else if (isTRUE(q2_test <= 0.5)) {
    "fails its test set"
  } else {
    "predictive"
  }
}

verdict_words <- c(
  "predictive" = "It predicts unseen compounds, and chance does not explain that.",
  "weak" = "It explains no more than half of the variance of unseen compounds.",
  "not predictive" = "Scrambled responses do as well too often: this may be chance.",
  "fails its test set" = "It passes cross-validation, but the test compounds' Q2F3 is 0.5 or less.",
  "not validated" = "The cross-validation or the scrambling could not be done."
)
