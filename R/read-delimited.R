#' Split a delimited text file into columns
#' @param path String.
#' @param options List of `read_compounds()`'s arguments `skip`, `sep`, `dec` and `encoding`.
#' @param report Function of the fraction done.
#' @return List: `columns` (named list of numeric or character vectors), `lines` (integer: the line
#'   in the file of each compound), `title` (character: the cells above the names) and `marks` (the
#'   decimal mark that the numeric columns prove).
#' @noRd
read_delimited <- function(path, options, report) {
  text <- read_text(path, options$encoding)
  report(0.2)
  records <- index_records(text, options$sep %||% find_separator(text))
  check_table_size(length(records$end), max(records$width), path)
  report(0.5)
  window <- min(top_rows(max(records$width), options$skip), length(records$end))
  top <- record_cells(records, seq_len(window))
  header <- find_header(top, options$skip, path)
  body <- seq_along(records$end)[-seq_len(header$last)]
  sample <- top[-seq_len(header$last), , drop = FALSE]
  named <- header$names[seq_len(records$width[[header$row]])]
  if (has_row_names(sample, named, records$sep)) named <- c("", named)
  names <- c(named, character(max(records$width[body] - length(named), 0L)))
  plan <- plan_columns(sample, names, records$mark, options$dec)
  columns <- split_fields(records, body, plan)
  report(0.8)
  table <- keep_compounds(stats::setNames(columns, names), records$line[body], path)
  check_widths(records, match(table$lines, records$line), length(named), path)
  c(table, list(title = header$title, marks = plan$marks))
}

# write.table() gives its row names no header. After commas, one more cell in every row is likelier
# to be a split number.
has_row_names <- function(sample, names, sep) {
  filled <- !is.na(sample[rowSums(!is.na(sample)) > 0L, , drop = FALSE])
  sep != "," && ncol(filled) == length(names) + 1L && nrow(filled) > 0L && all(filled[, 1L]) &&
    mean(filled[, ncol(filled)]) > 0.9
}

#' Decide which columns `fread()` may turn into numbers, which it does much faster than R
#' @param sample Character matrix: the first rows of values.
#' @param names Character vector of column names.
#' @param sep,dec Strings; `dec` may be `NULL`.
#' @return List: `text` (logical, for each column), `dec` (string), `na` (the missing codes seen)
#'   and `marks` (the decimal marks proven).
#' @noRd
plan_columns <- function(sample, names, sep, dec) {
  words <- !looks_numeric(sample)
  codes <- unique(c("NA", sample[words]))
  codes <- codes[is_missing_cell(codes)]
  wordy <- which(colSums(array(words & !sample %in% codes, dim(sample))) > 0L)
  text <- is_known_header(names) | seq_along(names) %in% wordy
  cells <- unique(as.vector(sample[, intersect(which(!text), seq_len(ncol(sample)))]))
  marks <- dec %||% proven_marks(parse_numbers(cells))
  # Until the mark is known, 1.234 must not be read. Commas as separators imply points.
  mark <- if (sep == "," && !any(grepl(",", cells, fixed = TRUE))) union(marks, ".") else marks
  if (length(mark) != 1L || mark == sep) {
    return(list(text = rep(TRUE, length(names)), dec = "."))
  }
  list(text = text, dec = mark, na = codes[!is.na(codes)], marks = marks)
}

#' Run `fread()` so that it gives exactly one row for each record
#'
#' It would guess at quotes, titles and the width of ragged rows, so it is given unquoted records
#' between two rows of the full width.
#' @param records List from `index_records()`.
#' @param rows Integer vector: the records from the first compound to the end.
#' @param plan List from `plan_columns()`.
#' @return List of numeric or character vectors.
#' @noRd
split_fields <- function(records, rows, plan) {
  path <- withr::local_tempfile()
  write_framed(records, rows, length(plan$text), path)
  read <- function(...) {
    data.table::fread(
      file = path, sep = records$mark, dec = plan$dec, quote = "", header = TRUE, fill = TRUE,
      colClasses = list(character = which(plan$text)), keepLeadingZeros = TRUE,
      integer64 = "double", logical01 = FALSE, encoding = "UTF-8", data.table = FALSE,
      showProgress = FALSE, nThread = thread_count(), ...
    )
  }
  columns <- as.list(read(na.strings = plan$na))
  # An identifier that looks like a missing code is still an identifier.
  blanked <- which(plan$text)[vapply(columns[plan$text], anyNA, logical(1))]
  if (length(blanked) > 0L) columns[blanked] <- read(na.strings = NULL)[blanked]
  lapply(columns, function(column) {
    column <- column[seq_along(rows)]
    if (is.numeric(column)) as.double(column) else restore_quoted(as.character(column), records$sep)
  })
}

write_framed <- function(records, rows, width, path) {
  file <- withr::local_connection(file(path, "wb"))
  writeLines(paste(seq_len(width), collapse = records$mark), file)
  if (length(rows) > 0L) {
    source <- withr::local_connection(rawConnection(records$bytes))
    seek(source, records$start[[rows[[1L]]]] - 1L)
    while (length(block <- readBin(source, "raw", 2^20)) > 0L) writeBin(block, file)
  }
  writeLines(paste(integer(width), collapse = records$mark), file)
}
