#' Split a delimited text file into columns
#' @param path String.
#' @param options List of `read_compounds()`'s arguments `skip`, `sep`, `dec` and `encoding`.
#' @param report Function of the fraction done.
#' @return List: `columns` (named list of numeric or character vectors), `lines` (integer: each
#'   row's line in the file), `title` (character: the cells above the names) and `marks` (the
#'   decimal mark that the numeric columns prove).
#' @noRd
read_delimited <- function(path, options, report) {
  text <- read_text(path, options$encoding)
  report(0.15)
  sep <- options$sep %||% find_separator(text)
  records <- split_records(text, sep)
  report(0.35)
  if (sep == " ") {
    records <- stringi::stri_replace_all_regex(trim_cells(records), " +", "\t")
  }
  mark <- if (sep == " ") "\t" else sep
  widths <- stringi::stri_count_fixed(records, mark) + 1L
  check_table_size(length(widths), max(widths), path)
  top <- top_cells(utils::head(records, header_window + (options$skip %||% 0L)), mark, sep)
  header <- find_header(top, options$skip, path)
  content <- sprintf("[^\\p{WHITE_SPACE}\\x{%x}]", utf8ToInt(mark))
  filled <- stringi::stri_detect_charclass(records, content)
  body <- which(filled & seq_along(records) > header$last)
  lines <- (seq_along(records) + cumsum(stringi::stri_count_fixed(records, "\002")))[body]
  check_widths(records[body], widths[body], widths[[header$row]], mark, lines, path)
  width <- max(widths[c(header$row, body)])
  names <- c(header$names, character(width))[seq_len(width)]
  plan <- plan_columns(top[-seq_len(header$last), , drop = FALSE], names, mark, options$dec)
  report(0.5)
  columns <- split_fields(records[body], widths[body], mark, plan)
  report(0.7)
  text <- vapply(columns, is.character, logical(1))
  columns[text] <- lapply(columns[text], restore_quoted, sep)
  list(
    columns = stats::setNames(columns, names), lines = lines, title = header$title,
    marks = plan$marks
  )
}

#' Split text into records in which every `sep` separates two fields
#'
#' Quoted fields lose their quotes, and hold control characters in place of their separators and
#' line breaks until `restore_quoted()`. A quote that does not enclose a whole field is text.
#' @param text,sep Strings.
#' @return Character vector.
#' @noRd
split_records <- function(text, sep) {
  edge <- sprintf("\\n\\x{%x}", utf8ToInt(sep))
  field <- sprintf(
    "\"(?<=(?:^|[%s]) {0,8}\")[^\"]*+(?:\"\"[^\"]*+)*+\"(?= *(?:[%s]|$))", edge, edge
  )
  if (stringi::stri_detect_fixed(text, "\"")) {
    at <- stringi::stri_locate_all_regex(text, field, omit_no_match = TRUE)[[1L]]
    content <- stringi::stri_replace_all_fixed(
      stringi::stri_sub(text, at[, 1L] + 1L, at[, 2L] - 1L),
      c("\"\"", sep, "\n"), c("\"", "\001", "\002"),
      vectorize_all = FALSE
    )
    text <- stringi::stri_sub_replace_all(text, list(at), replacement = list(content))
  }
  stringi::stri_split_fixed(text, "\n")[[1L]]
}

restore_quoted <- function(cells, sep) {
  stringi::stri_replace_all_fixed(cells, c("\001", "\002"), c(sep, "\n"), vectorize_all = FALSE)
}

# The separator that gives the most records one width. Commas come late in a tie, since they are
# also decimal marks and part of chemical names.
find_separator <- function(text) {
  start <- stringi::stri_sub(text, 1L, 1e6)
  start <- stringi::stri_replace_all_regex(start, "(?<![^\\n,;\\t| ])(?:\"[^\"]*+\")++", "_")
  records <- trim_spaces(utils::head(stringi::stri_split_fixed(start, "\n")[[1L]], header_window))
  records <- records[records != ""]
  agreeing <- vapply(c("\t" = "\t", ";" = ";", "," = ",", "|" = "[|]", " " = " +"), function(sep) {
    max(tabulate(stringi::stri_count_regex(records, sep)))
  }, integer(1))
  best <- which.max(agreeing[1:4])
  if (agreeing[[" "]] == length(records) && agreeing[[best]] < length(records) / 2) {
    return(" ")
  }
  if (agreeing[[best]] > 0L) names(best) else "\t"
}

trim_spaces <- function(records) stringi::stri_trim_both(records, "[^\\u0020]")

top_cells <- function(records, mark, sep) {
  top <- stringi::stri_split_fixed(records, mark, simplify = TRUE)
  top[] <- trim_cells(restore_quoted(top, sep))
  top[top == ""] <- NA
  top
}

# In a row of another width than the rest, values may lie under the wrong names.
check_widths <- function(records, widths, named, sep, lines, path) {
  long <- which(widths > named)
  beyond <- stringi::stri_split_fixed(records[long], sep, n = named + 1L, simplify = TRUE)
  overflowing <- if (length(long) > 0L) long[grepl("[[:alnum:]]", beyond[, named + 1L])]
  if (length(overflowing) > 0L) {
    abort_qsrr(
      c(
        "Each row of {.file {path}} must fit under its {named} column name{?s}.",
        x = "There are more cells in line {name_some(lines[overflowing])}.",
        i = "Quote a name or number that holds {.val {sep}}, or give {.arg sep} or {.arg skip}."
      ),
      "file"
    )
  }
  uneven <- widths < named | (widths > named & widths != which.max(tabulate(widths)))
  if (any(uneven)) {
    warn_qsrr(
      c(
        "The cells do not match the {named} column names in line {name_some(lines[uneven])}.",
        i = "They were filled in from the left. Check that none is missing or split in two."
      ),
      "uneven_rows"
    )
  }
}

#' Decide which columns `fread()` may turn into numbers, which it does much faster than R
#' @param sample Character matrix: the first rows of values.
#' @param names Character vector of column names.
#' @param sep,dec Strings; `dec` may be `NULL`.
#' @return List: `text` (logical, for each column), `dec` (string) and `marks` (those proven).
#' @noRd
plan_columns <- function(sample, names, sep, dec) {
  sample <- utils::head(sample, max(5L, 20000L %/% ncol(sample)))
  wordy <- which(colSums(!is.na(sample) & !looks_numeric(sample)) > 0L)
  text <- is_known_header(names) | seq_along(names) %in% wordy
  cells <- unique(as.vector(sample[, intersect(which(!text), seq_len(ncol(sample)))]))
  marks <- dec %||% proven_marks(parse_numbers(cells))
  # Until the mark is known, 1.234 must not be read. Commas as separators imply points.
  mark <- if (sep == "," && !any(grepl(",", cells, fixed = TRUE))) union(marks, ".") else marks
  if (length(mark) != 1L || mark == sep) {
    return(list(text = rep(TRUE, length(names)), dec = setdiff(c(".", ","), sep)[[1L]]))
  }
  list(text = text, dec = mark, marks = marks)
}

# fread() guesses at ragged rows and odd quotes, so it is given a plain rectangle.
split_fields <- function(records, widths, sep, plan) {
  width <- length(plan$text)
  short <- which(widths < width)
  records[short] <- paste0(records[short], strrep(sep, width - widths[short]))
  columns <- data.table::fread(
    text = stringi::stri_flatten(c(paste(seq_len(width), collapse = sep), records, ""), "\n"),
    sep = sep, dec = plan$dec, quote = "", header = TRUE, na.strings = NULL,
    colClasses = list(character = which(plan$text)), keepLeadingZeros = TRUE, integer64 = "double",
    logical01 = FALSE, encoding = "UTF-8", data.table = FALSE, showProgress = FALSE,
    nThread = thread_count()
  )
  lapply(columns, function(column) {
    if (is.numeric(column) && !is.object(column)) as.double(column) else as.character(column)
  })
}
