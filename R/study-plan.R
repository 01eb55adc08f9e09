most_descriptors <- 20L

#' Check what the user asks of the search, before any long work starts
#' @inheritParams qsrr
#' @inheritParams select_descriptors
#' @return List of `size`, `estimators`, `smooth`, `budget`, and `options` for `new_search_spec()`.
#' @noRd
search_wishes <- function(size, estimator, smooth, ..., criterion = "loo", search = "auto",
                          force = character(), quik = NULL, vif = NULL, budget = NULL) {
  check_no_dots(...)
  if (!is.null(size)) check_number(size, 1, 100, whole = TRUE, several = TRUE)
  if (!is.null(smooth)) check_flag(smooth)
  if (!is.null(vif)) check_number(vif, 1)
  if (!is.null(budget)) check_number(budget, 1)
  both <- c("ols", "lad")
  if (length(estimator) == 0L) estimator <- both
  choose <- function(estimator) match_choice(estimator, both)
  list(
    size = size, smooth = smooth, budget = budget,
    estimators = intersect(both, vapply(estimator, choose, "")),
    options = list(
      criterion = match_choice(criterion, c("loo", "fit")),
      search = match_choice(search, c("auto", "exact", "genetic", "stepwise")),
      keep = 1L, force = force, quik = as_quik(quik), vif = vif
    )
  )
}

#' Settle the procedure, which every fold then repeats unchanged
#' @param study The study so far.
#' @param wishes List from `search_wishes()`.
#' @return List from `new_procedure()`.
#' @noRd
plan_study <- function(study, wishes) {
  problem <- study$problem
  rows <- length(problem$y)
  columns <- length(study$pool)
  forced <- length(unique(wishes$options$force))
  data <- c(problem, list(usable = match(study$pool, colnames(problem$x)), dropped = study$dropped))
  check_forced(wishes$options$force, data)
  least <- max(forced, 1L)
  most <- min(most_descriptors, columns, max(problem$groups) %/% 5L)
  size <- check_sizes(wishes$size %||% least:max(least, most), forced, data)
  budget <- wishes$budget %||% study_budget(length(size) * length(wishes$estimators), rows)
  specs <- lapply(wishes$estimators, function(estimator) {
    spec <- do.call(new_search_spec, c(list(size, estimator, budget = budget), wishes$options))
    spec <- plan_search(spec, rows, columns)
    check_affordable(spec, rows, columns)
    spec
  })
  new_procedure(specs, "cv", study_max_share(wishes, rows), plan_smoothing(study, wishes))
}

# Where the study is free to choose, ten compounds are enough to set a coefficient, however small
# a share of a large table they are.
study_max_share <- function(wishes, rows) max(0.95, if (is.null(wishes$size)) 1 - 10 / rows)

plan_smoothing <- function(study, wishes) {
  computed <- study$recipe$computed
  pays <- is.null(wishes$size) && length(computed) > 0L && length(study$pool) > 100L &&
    length(study$problem$y) <= most_smoothed_compounds
  if (isTRUE(wishes$smooth)) {
    check_limit(
      min(length(study$problem$y), length(study$pool)), "smoothed_rank", "principal components",
      "Use {.code smooth = FALSE}."
    )
  }
  if (wishes$smooth %||% pays) smoothing_blocks(colnames(study$problem$x), computed)
}

# One candidate gets the budget of a selection. Many share a smaller one, since each is searched
# again in every inner fold.
study_budget <- function(candidates, rows) {
  if (candidates == 1L) new_search_spec(1L)$budget else max(path_budget(rows), 2e9 / candidates)
}

check_candidates <- function(candidates, procedure) {
  if (all(lengths(candidates$columns) == 0L)) {
    spec <- procedure$specs[[1L]]
    report_gaps(rep(list(list(finished = TRUE)), length(spec$size)), spec)
  }
}
