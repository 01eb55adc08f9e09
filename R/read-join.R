#' Join tables by the names of their compounds, keeping every row
#' @param tables List of data frames.
#' @param by Character vector with each table's key column, or `NULL` to find them.
#' @param paths Character vector, for messages.
#' @return Data frame: the first table's rows in order, then those that it lacks.
#' @noRd
join_tables <- function(tables, by, paths) {
  keys <- vapply(seq_along(tables), function(i) key_column(tables[[i]], by[i], paths[[i]]), "")
  joined <- tables[[1L]]
  for (i in seq_along(tables)[-1L]) {
    joined <- join_pair(joined, tables[[i]], keys[c(1L, i)], basename(paths[c(1L, i)]))
  }
  joined
}

key_column <- function(table, by, path) {
  key <- by %||% name_column(table) %||% names(table)[is_structure_header(names(table))][1L]
  found <- c(intersect(key, names(table)), names(table)[tolower(names(table)) %in% tolower(key)])
  if (length(found) == 0L) {
    wanted <- if (is.null(by)) "of compound names" else "{.var {by}}"
    abort_qsrr(
      c(
        paste("{.file {path}} has no column", wanted, "to join by."),
        i = "Name one for each file in {.arg by}. This file has {name_some(names(table))}."
      ),
      "join"
    )
  }
  found[[1L]]
}

join_pair <- function(left, right, keys, files) {
  left_names <- cells_as_text(left[[keys[[1L]]]])
  right_names <- cells_as_text(right[[keys[[2L]]]])
  repeated <- unique(right_names[duplicated(right_names, incomparables = NA)])
  if (length(repeated) > 0L) {
    abort_qsrr(
      c(
        "Each compound must occur once in {.file {files[[2]]}} to be joined.",
        x = "Repeated: {name_some(repeated)}."
      ),
      "join"
    )
  }
  partner <- match_names(left_names, right_names, any(is_structure_header(keys)))
  extra <- setdiff(seq_along(right_names), partner)
  report_unmatched(left_names[is.na(partner)], right_names[extra], all(is.na(partner)), files)
  left <- lapply(left, `[`, c(seq_along(partner), rep(NA, length(extra))))
  if (length(extra) > 0L) left[[keys[[1L]]]] <- c(left_names, right_names[extra])
  right <- lapply(right[names(right) != keys[[2L]]], `[`, c(partner, extra))
  bind_columns(left, right)
}

# Names that differ only in letter case match if nothing else could; in a SMILES, case has meaning.
match_names <- function(left, right, structures) {
  partner <- match(left, right, incomparables = NA)
  if (!structures) {
    folded <- stringi::stri_trans_tolower(right)
    folded[folded %in% folded[c(which(duplicated(folded)), partner)]] <- NA
    open <- is.na(partner)
    partner[open] <- match(stringi::stri_trans_tolower(left[open]), folded, incomparables = NA)
  }
  partner
}

report_unmatched <- function(left, right, none_match, files) {
  lists <- c(
    x = if (length(left) > 0L) "Not in {.file {files[[2]]}}: {name_some(left)}.",
    x = if (length(right) > 0L) "Only in {.file {files[[2]]}}: {name_some(right)}."
  )
  if (none_match) {
    abort_qsrr(c("The files share no compound name. Check {.arg by}.", lists), "join")
  }
  if (length(lists) > 0L) {
    warn_qsrr(
      c("{length(c(left, right))} row{?s} found no partner, and {?has/have} empty cells.", lists),
      "unmatched",
      unmatched = c(left, right)
    )
  }
}

# A column that both tables have is kept once if they agree.
bind_columns <- function(left, right) {
  for (name in intersect(names(left), names(right))) {
    same_type <- identical(class(left[[name]]), class(right[[name]]))
    if (same_type && all(unclass(left[[name]]) == unclass(right[[name]]), na.rm = TRUE)) {
      absent <- is.na(left[[name]])
      left[[name]][absent] <- right[[name]][absent]
      right[[name]] <- NULL
    }
  }
  columns <- c(left, right)
  list2DF(stats::setNames(columns, repair_names(names(columns))))
}
