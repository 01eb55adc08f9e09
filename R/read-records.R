# The separator that gives the most records one width. Commas come late in a tie, since they are
# also decimal marks and part of chemical names.
find_separator <- function(text) {
  start <- stringi::stri_sub(text, 1L, 1e6)
  start <- stringi::stri_replace_all_regex(start, "(?<![^\\n,;\\t| ])(?:\"[^\"]*+\")++", "_")
  records <- utils::head(stringi::stri_split_fixed(start, "\n")[[1L]], header_window)
  records <- stringi::stri_trim_both(records, "[^\\u0020]")
  records <- records[records != ""]
  agreeing <- vapply(c("\t" = "\t", ";" = ";", "," = ",", "|" = "[|]", " " = " +"), function(sep) {
    max(tabulate(stringi::stri_count_regex(records, sep)))
  }, integer(1))
  best <- which.max(agreeing[1:4])
  # Names hold spaces too, so spaces separate only where they set numbers apart.
  spaced <- agreeing[[" "]] >= length(records) - 1L && any(grepl(" [-.0-9]+( |$)", records))
  if (spaced && agreeing[[best]] < length(records) / 2) {
    return(" ")
  }
  if (agreeing[[best]] > 0L) names(best) else "\t"
}

#' Make every `sep` in a text separate two fields, and every line break two records
#'
#' Quoted fields lose their quotes, and hold control characters in place of their separators and
#' line breaks until `restore_quoted()`. A quote that does not enclose a whole field is text.
#' @param text,sep Strings.
#' @return String.
#' @noRd
remove_quotes <- function(text, sep) {
  if (!stringi::stri_detect_fixed(text, "\"")) {
    return(text)
  }
  edge <- sprintf("[\\n\\x{%x}]", utf8ToInt(sep))
  field <- sprintf("\"(?<=(?:^|%s) {0,8}\")[^\"]*+(?:\"\"[^\"]*+)*+\"(?= *(?:%s|$))", edge, edge)
  at <- stringi::stri_locate_all_regex(text, field, omit_no_match = TRUE)[[1L]]
  content <- stringi::stri_replace_all_fixed(
    stringi::stri_sub(text, at[, 1L] + 1L, at[, 2L] - 1L),
    c("\"\"", sep, "\n"), c("\"", "\001", "\002"),
    vectorize_all = FALSE
  )
  stringi::stri_sub_replace_all(text, list(at), replacement = list(content))
}

restore_quoted <- function(cells, sep) {
  quoted <- grep("[\001\002]", cells, perl = TRUE, useBytes = TRUE)
  if (length(quoted) > 0L) {
    cells[quoted] <- stringi::stri_trans_char(cells[quoted], "\001\002", paste0(sep, "\n"))
  }
  cells
}

#' Find the records of a delimited text without making a string of each
#' @param text String: the whole file.
#' @param sep String. A space stands for any run of spaces.
#' @return List: `bytes` (raw), `sep` as given, `mark` (string: what separates fields in `bytes`),
#'   and for each record the integers `start`, `end` (its line break), `width` (its number of
#'   fields) and `line` (where it begins in the file).
#' @noRd
index_records <- function(text, sep) {
  text <- remove_quotes(text, sep)
  mark <- if (sep == " ") "\t" else sep
  if (sep == " ") {
    text <- stringi::stri_replace_all_regex(
      text, c("(?m)^ +| +$", " +"), c("", mark),
      vectorize_all = FALSE
    )
  }
  bytes <- c(charToRaw(text), charToRaw("\n"))
  positions <- function(character) grepRaw(character, bytes, fixed = TRUE, all = TRUE)
  end <- positions("\n")
  start <- c(1L, end[-length(end)] + 1L)
  list(
    bytes = bytes, sep = sep, mark = mark, start = start, end = end,
    width = diff(c(0L, findInterval(end, positions(mark)))) + 1L,
    line = seq_along(end) + findInterval(start - 1L, positions("\002"))
  )
}

#' The cells of some records
#' @param records List from `index_records()`.
#' @param rows Integer vector: which records.
#' @return Character matrix, with `NA` for an empty cell.
#' @noRd
record_cells <- function(records, rows) {
  start <- records$start[rows]
  text <- utf8_string(records$bytes[sequence(records$end[rows] - start + 1L, start)])
  lines <- stringi::stri_split_fixed(text, "\n")[[1L]][seq_along(rows)]
  cells <- stringi::stri_split_fixed(lines, records$mark, simplify = TRUE)
  cells[] <- trim_cells(restore_quoted(cells, records$sep))
  replace(cells, cells == "", NA)
}

#' Check that each row's values lie under the right names
#' @param records List from `index_records()`.
#' @param rows Integer vector: the records that hold compounds.
#' @param named Integer: the number of fields in the header.
#' @param path String, for messages.
#' @return `NULL`, invisibly.
#' @noRd
check_widths <- function(records, rows, named, path) {
  widths <- records$width[rows]
  long <- rows[widths > named]
  # Only a record with more bytes than separators past the last name can have a value there.
  surplus <- records$width[long] - named
  ending <- records$bytes[sequence(surplus, records$end[long] - surplus)]
  long <- unique(rep(long, surplus)[ending != charToRaw(records$mark)])
  if (length(long) > 0L) {
    beyond <- record_cells(records, utils::head(long, 1000L))[, -seq_len(named), drop = FALSE]
    long <- long[which(rowSums(!is.na(beyond)) > 0L)]
  }
  if (length(long) > 0L) {
    abort_qsrr(
      c(
        "Each row of {.file {path}} must fit under its {named} column name{?s}.",
        x = "There are more cells in line {name_some(records$line[long])}.",
        i = "Quote a name or number that holds {.val {records$sep}}, or give {.arg sep}."
      ),
      "file"
    )
  }
  uneven <- rows[widths < named | (widths > named & widths != which.max(tabulate(widths)))]
  if (length(uneven) > 0L) {
    warn_qsrr(
      c(
        "The cells do not match the {named} names in line {name_some(records$line[uneven])}.",
        i = "They were filled in from the left. Check that none is missing or split in two."
      ),
      "uneven_rows"
    )
  }
}
