#' Split a sheet of an Excel workbook into columns
#' @param path String.
#' @param options List of `read_compounds()`'s arguments `sheet` and `skip`.
#' @param report Function of the fraction done.
#' @return List like that of `read_delimited()`.
#' @noRd
read_workbook <- function(path, options, report) {
  check_file(path, table_limits$workbook_bytes)
  cells <- choose_sheet(path, options$sheet)
  report(0.5)
  top <- sheet_top(cells, top_rows(length(cells), options$skip))
  header <- find_header(top, options$skip, path)
  lines <- seq_along(cells[[1L]])[-seq_len(header$last)]
  columns <- lapply(seq_along(cells), function(j) {
    if (j %% 64L == 0L) report(0.5 + 0.2 * j / length(cells))
    sheet_column(cells[[j]][lines])
  })
  c(keep_compounds(stats::setNames(columns, header$names), lines, path), list(title = header$title))
}

# Without a choice, the first sheet that has numbers or structures, since notes often come first.
choose_sheet <- function(path, sheet) {
  sheets <- from_workbook(path, readxl::excel_sheets(path))
  if (!is.null(sheet)) {
    return(read_sheet(path, match_sheet(sheet, sheets, path)))
  }
  chosen <- 1L
  if (length(sheets) > 1L) {
    holds_data <- function(index) is_data_sheet(read_sheet(path, index, header_window))
    chosen <- Position(holds_data, seq_along(sheets), nomatch = 1L)
    inform_qsrr(
      "Read sheet {.val {sheets[[chosen]]}}. {.arg sheet} may also be {.val {sheets[-chosen]}}.",
      "sheet"
    )
  }
  read_sheet(path, chosen)
}

match_sheet <- function(sheet, sheets, path) {
  index <- match(sheet, if (is.character(sheet)) sheets else seq_along(sheets))
  if (is.na(index)) {
    abort_qsrr(
      c("{.file {path}} has no sheet {.val {sheet}}.", i = "It has {.val {sheets}}."),
      "argument"
    )
  }
  index
}

is_data_sheet <- function(cells) {
  top <- sheet_top(cells, header_window)
  wide <- rowSums(!is.na(top)) > 1L
  numeric <- rowSums(array(looks_numeric(top), dim(top))) > 0L
  (sum(wide & numeric) > max(1, sum(wide) / 2)) || any(is_structure_header(top[!numeric, ]))
}

#' Read a sheet from its corner, so that a row's position is its number in Excel
#' @param path String.
#' @param index Integer: which sheet.
#' @param rows Integer: the most rows to read, or `NA`.
#' @return For each column, a list with a number, string, logical, date or `NA` for each cell.
#' @noRd
read_sheet <- function(path, index, rows = NA) {
  read <- switch(readxl::format_from_signature(path),
    xlsx = readxl::read_xlsx,
    xls = readxl::read_xls
  )
  as.list(from_workbook(path, read(
    path, index, readxl::cell_limits(c(1L, 1L), c(rows, NA)),
    col_names = FALSE, col_types = "list", progress = FALSE, .name_repair = "minimal"
  )))
}

from_workbook <- function(path, code) {
  tryCatch(code, error = function(error) {
    abort_qsrr("{.file {path}} cannot be opened as an Excel workbook.", "file", parent = error)
  })
}

sheet_top <- function(cells, rows) {
  top <- unlist(lapply(cells, utils::head, rows), recursive = FALSE, use.names = FALSE)
  top <- matrix(trim_cells(sheet_text(top)), ncol = length(cells))
  replace(top, top == "", NA)
}

sheet_column <- function(cells) {
  other <- rapply(cells, Negate(is.na), c("character", "logical", "POSIXct"))
  if (any(other)) sheet_text(cells) else as.double(unlist(cells))
}

# A date is shown as one, so that a number which Excel took for a date is noticed.
sheet_text <- function(cells) {
  numeric <- vapply(cells, is.numeric, logical(1))
  text <- character(length(cells))
  text[numeric] <- cells_as_text(as.double(unlist(cells[numeric])))
  others <- rapply(as.list(cells[!numeric]), format, "POSIXct", how = "replace")
  text[!numeric] <- vapply(others, as.character, character(1))
  text
}
