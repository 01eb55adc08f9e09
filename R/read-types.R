#' Give each column of a table its type
#'
#' Text becomes numbers or logicals where every cell allows it. A mostly numeric column with other
#' cells stays text, and one warning names those cells.
#' @param columns Named list of vectors of one length. Numeric ones are already settled.
#' @param dec String: the decimal mark that the user named, or `NULL`.
#' @param na Character vector: further codes for a missing value.
#' @param marks Character vector: decimal marks that columns already settled have proven.
#' @param lines Integer vector: each row's line in the file, or `NULL`.
#' @return Named list of vectors.
#' @noRd
type_columns <- function(columns, dec = NULL, na = character(), marks = character(), lines = NULL) {
  text <- vapply(columns, is.character, logical(1))
  identifier <- is_identifier_header(names(columns))
  structure <- is_structure_header(names(columns))
  columns[identifier] <- lapply(columns[identifier], type_identifier)
  columns[text & structure] <- lapply(columns[text & structure], type_text, na)
  open <- which(text & !identifier & !structure)
  cells <- read_cells(columns[open], na)
  numeric <- vapply(cells, is_mostly_numeric, logical(1))
  marks <- union(marks, unlist(lapply(cells[numeric], proven_marks)))
  columns[open[!numeric]] <- lapply(cells[!numeric], type_words)
  values <- Map(settle_numbers, cells[numeric], names(cells)[numeric], list(marks), list(dec))
  strays <- Map(function(read, x) which(is.na(x) & !is.na(read$text)), cells[numeric], values)
  unsettled <- lengths(strays) > 0L
  values[unsettled] <- lapply(cells[numeric][unsettled], `[[`, "text")
  columns[open[numeric]] <- values
  if (any(unsettled)) warn_strays(cells[numeric][unsettled], strays[unsettled], lines)
  columns
}

#' Parse all the text columns in one pass, since a table may have thousands
#' @param columns Named list of character vectors.
#' @param na Character vector: further codes for a missing value.
#' @return For each column, a list of `text` (`NA` where missing), `point` and `comma` as from
#'   `parse_numbers()`, `padded` (digits that begin with a zero) and `annotated` (a number with a
#'   unit, a bracket or the like).
#' @noRd
read_cells <- function(columns, na = character()) {
  all_cells <- as.character(unlist(columns, use.names = FALSE))
  distinct <- unique(all_cells)
  position <- data.table::chmatch(all_cells, distinct)
  text <- type_text(distinct, na)
  has <- function(pattern) stringi::stri_detect_regex(text, pattern) %in% TRUE
  annotated <- "^[(<>~]? ?-?[0-9]+[.,]?[0-9]*(?:[-)*%]| [a-z/]{1,5}| ?\u00b1.*|)$"
  parsed <- c(
    list(text = text, padded = has("^0[0-9]+$"), annotated = has(annotated)),
    parse_numbers(text)
  )
  failed <- mordred_descriptor(text)
  rows <- if (length(columns) > 0L) length(columns[[1L]]) else 0L
  cells <- lapply(seq_along(columns), function(j) {
    at <- position[(j - 1) * rows + seq_len(rows)]
    read <- lapply(parsed, `[`, at)
    read$text[which(failed[at] == names(columns)[j])] <- NA
    read
  })
  stats::setNames(cells, names(columns))
}

# In place of a value, Mordred writes the reason and the descriptor: "division by zero (MDEC-14)".
mordred_descriptor <- function(text) {
  named <- rep(NA_character_, length(text))
  possible <- which(endsWith(text, ")"))
  named[possible] <- stringi::stri_match_last_regex(text[possible], " \\(([^ /()]+)[/)]")[, 2L]
  named
}

is_mostly_numeric <- function(cells) {
  codes <- any(cells$padded) && length(proven_marks(cells)) == 0L
  !codes && 2 * sum(is_number(cells) | cells$annotated) >= sum(!is.na(cells$text))
}

type_text <- function(cells, na) {
  cells <- trim_cells(cells)
  cells[is_missing_cell(cells) | cells %in% na] <- NA
  cells
}

type_words <- function(cells) {
  words <- c("TRUE", "FALSE", "True", "False", "true", "false", NA)
  if (all(cells$text %in% words)) as.logical(cells$text) else cells$text
}

# Identifiers stay as typed, "NA" included. They become integers only if that changes no character.
type_identifier <- function(cells) {
  cells <- trim_cells(cells_as_text(cells))
  cells[cells %in% c("", "#N/A")] <- NA
  other <- stringi::stri_detect_regex(
    cells, "^(0|[1-9][0-9]{0,8}|NA)$",
    negate = TRUE, max_count = 1L
  )
  if (!any(other, na.rm = TRUE)) strtoi(cells, 10L) else cells
}

# as.character() would write the identifier 100000 as 1e+05.
cells_as_text <- function(cells) {
  if (is.double(cells)) ifelse(is.na(cells), NA, sprintf("%.15g", cells)) else as.character(cells)
}

#' Say where a column's stray cells are
#' @param name String: the column's name.
#' @param text Character vector: its cells.
#' @param rows Integer vector: the rows to report.
#' @param lines Integer vector: each row's line in the file, or `NULL`.
#' @return String.
#' @noRd
describe_strays <- function(name, text, rows, lines = NULL) {
  shown <- utils::head(rows, 3L)
  places <- paste0(
    dQuote(stringi::stri_sub(text[shown], 1L, 40L), FALSE), " in row ", shown,
    if (!is.null(lines)) paste0(" (line ", lines[shown], " of the file)")
  )
  more <- if (length(rows) > 3L) paste(" and", length(rows) - 3L, "more")
  paste0("Column `", name, "` has ", toString(places), more, ".")
}

warn_strays <- function(cells, strays, lines) {
  shown <- seq_len(min(length(cells), 5L))
  bullets <- sprintf(
    "{describe_strays(names(cells)[%1$d], cells[[%1$d]]$text, strays[[%1$d]], lines)}", shown
  )
  doubtful <- unlist(Map(function(read, rows) is_number(read)[rows], cells, strays))
  warn_qsrr(
    c(
      "{length(cells)} column{?s} of numbers {?was/were} left as text and cannot be modelled.",
      stats::setNames(bullets, rep("x", length(shown))),
      i = if (!all(doubtful)) "Correct those cells, or list in {.arg na} those that mean missing.",
      i = if (any(doubtful)) {
        "A number such as 1,234 or 1.234 is ambiguous here: give the decimal mark in {.arg dec}."
      }
    ),
    "stray_text",
    rows = strays
  )
}

#' Refuse a column of numbers that is held as text
#' @param values Vector: a column. Numbers, and text that is mostly words, pass.
#' @param name String: its name.
#' @return `NULL`, invisibly.
#' @noRd
check_numeric_column <- function(values, name) {
  cells <- if (is.character(values) && !is.object(values)) read_cells(list(values))[[1L]]
  if (is.null(cells) || all(is.na(cells$text)) || !is_mostly_numeric(cells)) {
    return(invisible())
  }
  # If every cell is a number, those to blame are the ones that R could not read.
  rows <- which(!is_number(cells) & !is.na(cells$text))
  if (length(rows) == 0L) {
    rows <- which(!is.na(values) & is.na(suppressWarnings(as.numeric(values))))
  }
  abort_qsrr(
    c(
      "Column {.var {name}} must be numeric, but it is text.",
      x = if (length(rows) > 0L) "{describe_strays(name, values, rows)}",
      i = "Correct it, or read the file with {.fn read_compounds} and its {.arg na} and {.arg dec}."
    ),
    "stray_text",
    rows = rows
  )
}
