# Which compounds train a study, which test it, which are only predicted and which are left out.

#' A table of compounds, named by its row names
#' @param data Data frame, matrix or file name.
#' @param arg String: the argument's name.
#' @return Data frame.
#' @noRd
as_compound_table <- function(data, arg) {
  if (is.character(data) && is.null(dim(data)) && !is_molecules(data)) data <- read_compounds(data)
  if (!is.data.frame(data) && !is.matrix(data)) {
    abort_argument(arg, "a data frame or the name of a file", data)
  }
  data <- as.data.frame(data)
  repeated <- unique(names(data)[duplicated(names(data))])
  if (length(repeated) > 0L) {
    abort_qsrr("{.arg {arg}} has more than one column named {.val {repeated}}.", "data")
  }
  if (!is.character(attr(data, "row.names")) || all(grepl("^[0-9]+$", rownames(data)))) {
    rownames(data) <- fill_names(given_names(data), rownames(data))
  }
  data
}

given_names <- function(data) {
  column <- name_column(data)
  if (!is.null(column)) {
    names <- trimws(data[[column]])
    replace(names, !nzchar(names), NA)
  }
}

fill_names <- function(names, fallback) {
  names <- names %||% rep(NA, length(fallback))
  make.unique(as.character(ifelse(is.na(names) | !nzchar(names), fallback, names)), " #")
}

#' Give each compound its role
#' @param data Data frame from `as_compound_table()`, its structures as molecules.
#' @param recipe List from `read_study_formula()`.
#' @param weights Numeric vector, or `NULL`.
#' @return Data frame of `role`, `observed`, `group` (equal for replicates) and `note`.
#' @noRd
assign_roles <- function(data, recipe, weights) {
  molecules <- if (!is.null(recipe$structure)) data[[recipe$structure]]
  observed <- evaluate_response(recipe, data)
  imported <- numeric_columns(data, recipe$columns)
  note <- if (!is.null(molecules)) {
    problems <- brief_problems(molecules)
    ifelse(is.na(problems), "", problems)
  } else if (ncol(imported) > 0L) {
    ifelse(rowSums(!is.na(imported)) == 0L, "it has no descriptor values", "")
  }
  note <- note %||% character(nrow(data))
  role <- ifelse(nzchar(note), "left out", ifelse(is.na(observed), "predicted", "train"))
  weightless <- which(role == "train" & weights == 0)
  role[weightless] <- "left out"
  note[weightless] <- "its weight is 0"
  keys <- if (is.null(molecules)) {
    list(telling_key(given_names(data)), if (ncol(imported) >= 5L) descriptor_key(imported))
  } else {
    list(structure_key(molecules))
  }
  data.frame(
    role = unname(role), observed = observed, group = group_replicates(keys, nrow(data)),
    note = unname(note)
  )
}

#' Move some training compounds to the test set
#' @param compounds Data frame from `assign_roles()`.
#' @param test `NULL`, a fraction, or a logical vector.
#' @param seed Integer.
#' @return `compounds`.
#' @noRd
hold_out <- function(compounds, test, seed) {
  measured <- compounds$role == "train"
  if (is.null(test) || identical(test, 0)) {
    return(compounds)
  }
  if (is.numeric(test) && length(test) == 1L) {
    groups <- unique(compounds$group[measured])
    count <- count_test_compounds(test, length(groups))
    test <- compounds$group %in% groups[random_orders(length(groups), 1L, seed, "split") <= count]
  }
  if (!is.logical(test) || length(test) != nrow(compounds) || anyNA(test[measured])) {
    rule <- paste("a fraction, or TRUE or FALSE for each of the", nrow(compounds), "rows")
    abort_argument("test", rule, test)
  }
  compounds$role[measured & test] <- "test"
  compounds
}

check_training_set <- function(compounds, response) {
  training <- compounds[compounds$role == "train", ]
  count <- length(unique(training$group))
  if (count < 5L) {
    abort_qsrr(
      c(
        "A study needs at least five different compounds to train on, and has {count}.",
        i = "Of the {nrow(compounds)} rows, {sum(is.na(compounds$observed))} have no {response}
             and {sum(compounds$role == 'left out')} cannot be used."
      ),
      "too_few_rows"
    )
  }
  if (all(training$observed == training$observed[[1L]])) {
    abort_qsrr("The response {.code {response}} is constant: there is nothing to explain.", "data")
  }
}

#' Tell the user of every compound that is left out or repeated
#' @param compounds Data frame from `hold_out()`.
#' @return Character vector of what was said, for the printout and the report.
#' @noRd
tell_of_compounds <- function(compounds) {
  left_out <- compounds[compounds$role == "left out", ]
  measured <- compounds[compounds$role %in% c("train", "test"), ]
  replicates <- Filter(function(rows) length(rows) > 1L, split(measured$compound, measured$group))
  in_both <- measured$role == "test" & measured$group %in% measured$group[measured$role == "train"]
  c(
    tell(nrow(left_out) > 0L, warn_qsrr, "left_out", paste0(
      "Left out: ", name_some(sprintf("%s (%s)", left_out$compound, left_out$note), 3L), "."
    )),
    tell(length(replicates) > 0L, inform_qsrr, "duplicates", paste0(
      "Duplicates, kept in one fold as replicates: ",
      name_some(vapply(replicates, paste, "", collapse = " = "), 3L), "."
    )),
    tell(any(in_both), warn_qsrr, "duplicates", paste0(
      "Test compounds that are also in the training set, and so flatter it: ",
      name_some(measured$compound[in_both], 3L), "."
    ))
  )
}

#' Signal a sentence and return it
#' @param applies Logical: is there anything to say?
#' @param signal Function: `warn_qsrr` or `inform_qsrr`.
#' @param kind String: the condition's kind.
#' @param sentence String, evaluated only if it applies.
#' @return `sentence`, or `NULL`.
#' @noRd
tell <- function(applies, signal, kind, sentence) {
  if (applies) {
    signal("{sentence}", kind)
    sentence
  }
}

# A descriptor with any gap leaves the pool, so one odd compound can cost many of them.
tell_of_gaps <- function(x) {
  gaps <- !is.finite(x)
  is_rare <- colSums(gaps) <= max(1, nrow(x) / 10)
  cost <- rowSums(gaps[, is_rare, drop = FALSE])
  culprits <- which(cost >= max(1, ncol(x) / 10))
  lost <- colnames(x)[is_rare & colSums(gaps[culprits, , drop = FALSE]) > 0L]
  tell(length(culprits) > 0L, warn_qsrr, "pool_lost", sprintf(
    "%d of the %d descriptors (%s) leave the pool because %s %s no value for them. %s",
    length(lost), ncol(x), name_some(lost, 3L), name_some(rownames(x)[culprits], 3L),
    if (length(culprits) == 1L) "has" else "have", "Mend or remove those rows to keep them."
  ))
}
