#' From a table of compounds to a validated equation
#'
#' Computes descriptors from structures, drops the useless ones, searches for the best few,
#' chooses the size and the estimator by cross-validation, fits the chosen descriptors by both
#' least squares (OLS) and least absolute deviations (LAD), and validates all of that by repeating
#' it without sight of held-out compounds.
#'
#' @section The candidates:
#' The right side of the formula names them:
#' * A column of structures (SMILES or molecules) stands for their descriptors.
#' * `.` stands for every other numeric column but identifiers such as `No.`, `MOL_ID`, CAS and
#'   CID. In a table without such columns it stands for the structures; otherwise write
#'   `. + smiles` to have both. Where a column has the name of one of our descriptors, the column
#'   is used and ours is not.
#' * Other terms are as in [fit_ols()]: `` `D/D` ``, `log(MW)`, factors, `. - logP`.
#'
#' The default [filter_descriptors()] then drops columns, on the training compounds alone.
#'
#' @section The compounds:
#' A row without a response is predicted. A row whose structure cannot be read, that has no
#' descriptor values, or whose weight is 0 is left out with a warning. Outliers are flagged and
#' never removed; see [trim_outliers()]. Rows with one structure or, without structures, one name
#' or equal descriptors are replicates: they stay together in every split. Compounds are named by
#' the table's row names or its column of names.
#'
#' @section The choice:
#' Each size and estimator gets the subset with the least leave-one-out loss, proven by exact
#' search where [select_descriptors()] can afford it and found by genetic search beyond. With one
#' `size` and one `estimator`, that is the equation. Otherwise the candidates are compared by
#' their mean absolute error in five folds, each of which repeats the filter and the search.
#' [validate_model()] describes the validation, which repeats this choice too.
#'
#' @section Without a `size`:
#' The study then aims at accuracy on new compounds, and guards against overfitting in three ways:
#' * The pool of structures is 2D, since 3D descriptors carry the noise of one conformer.
#' * The filter keeps a sparse column that ten or more compounds differ in.
#' * For structures, with over 100 descriptors and at most 2,000 compounds, the search aims at the
#'   fitted values of a ridge regression on the whole pool rather than at the measurements
#'   (preconditioning: Paul, Bair, Hastie and Tibshirani 2008). The ridge shrinks descriptors with
#'   a physical meaning least, and for LAD it clips outliers. The coefficients and every figure
#'   still come from the measurements, and each fold makes its own ridge. Each size's error is
#'   averaged with those of the sizes up to two away before the least is taken. Such a subset is
#'   never called proven: give `size` or `smooth = FALSE` for the best leave-one-out subset.
#'
#' @param formula Formula, such as `ri ~ smiles` or `RI ~ .`.
#' @param data Data frame, or what [read_compounds()] takes as its `path`.
#' @param size Integer vector: the numbers of descriptors to consider. `NULL` is 1 to 20, with at
#'   least five compounds for each.
#' @param estimator String: `"ols"` or `"lad"`. `NULL` considers both.
#' @param test `NULL` for no test set; a fraction, held out at random; or a logical vector, `TRUE`
#'   for the test rows, such as [split_compounds()] gives. Test rows play no part in the model.
#' @param descriptors Character vector: which descriptors of the structures are candidates, as
#'   `which` in [compute_descriptors()]. `NULL` is all of them if `size` or `geometry` is given, and
#'   else the 2D ones.
#' @param geometry String: `"builtin"` or `"am1"`; see [add_geometry()].
#' @param weights Numeric vector with a weight for each row, or `NULL`.
#' @param smooth Logical: should the search aim at a smoothed response? `NULL` decides as above.
#' @param folds,scrambles Integers, as in [validate_model()].
#' @param seed Integer that fixes every random step. `NULL` draws it, so that [set.seed()] does.
#' @param ... `criterion`, `search`, `force`, `quik`, `vif` and `budget`, as in
#'   [select_descriptors()].
#' @return A list of class `qsrr_study`:
#' * `descriptors`, `size` and `estimator`: the choice. `coef()` and [best_fit()] give its equation.
#' * `comparison`: both fits of those descriptors, from [compare_fits()].
#' * `validation`: as from [validate_model()].
#' * `compounds`: a data frame with every row's `role`, `observed` value, `fit` and `note`.
#' * `candidates`: a data frame of each size and estimator's descriptors and cross-validated error.
#' * `pool` and `dropped`: the descriptors searched, and the others with their reasons.
#'
#' `tidy()` gives the coefficients, `glance()` the figures and `augment()` the compounds. The
#' diagnostics, such as [find_outliers()], take a study and look at its equation.
#' @seealso [predict.qsrr_study()], [autoplot.qsrr_study()], [rank_candidates()], [write_report()],
#'   [qsrr_limits]
#' @examples
#' set.seed(1)
#' study <- qsrr(ov101 ~ smiles, pyrazines, size = 1:2, descriptors = c("connectivity", "rings"))
#' study
#' autoplot(study, "williams")
#' @export
qsrr <- function(formula, data, size = NULL, estimator = NULL, test = NULL, descriptors = NULL,
                 geometry = c("builtin", "am1"), weights = NULL, smooth = NULL, folds = NULL,
                 scrambles = NULL, seed = NULL, ...) {
  formula <- as_model_formula(if (!missing(formula)) formula, parent.frame())
  if (missing(data)) abort_argument("data", "a data frame or the name of a file", NULL)
  stage <- new_stages()
  settings <- validation_settings(folds, scrambles)
  wishes <- search_wishes(size, estimator, smooth, ...)
  if (is.null(descriptors) && is.null(size) && missing(geometry)) descriptors <- "2d"
  geometry <- match_choice(geometry, c("builtin", "am1"))
  seed <- if (is.null(seed)) draw_seed() else check_number(seed, 0, .Machine$integer.max, TRUE)
  # The LAD residual test simulates with R's generator, which is then put back as it was.
  withr::local_seed(seed)

  stage("Reading the compounds")
  inputs <- read_study_inputs(formula, data, test, weights, seed)
  stage("Preparing descriptors")
  study <- prepare_study(inputs, descriptors, geometry, wishes, environment(formula))
  check_scramble_size(study$problem, settings)
  study$procedure <- plan_study(study, wishes)
  stage("Searching for the best descriptors")
  kept <- match(study$pool, colnames(study$problem$x))
  everyone <- visible_part(study$problem, TRUE, study$procedure, kept)
  candidates <- search_candidates(everyone, study$procedure, seed, "Searching")
  check_candidates(candidates, study$procedure)
  stage("Repeating the selection in folds")
  folded <- cross_validate(study$problem, study$procedure, settings$folds, seed)
  study <- choose_equation(study, candidates, folded$errors)
  stage("Scrambling and resampling")
  evidence <- resample_procedure(
    as_fit(study), study$problem, study$procedure, folded, settings, seed
  )
  stage("Judging the domain")
  finish_study(study, inputs, evidence)
}

#' Announce each stage: at once in a console, and elsewhere once the study is two seconds old
#' @return Function of the stage's name.
#' @noRd
new_stages <- function() {
  start <- Sys.time()
  count <- 0L
  function(name) {
    count <<- count + 1L
    waited <- difftime(Sys.time(), start, units = "secs")
    if (rlang::is_interactive() || waited > getOption("cli.progress_show_after", 2)) {
      inform_qsrr("[{count}/6] {name}", "progress")
    }
  }
}
