#' Read a table of compounds
#'
#' Reads delimited text, Excel workbooks, the exports of descriptor programs (DRAGON, alvaDesc,
#' PaDEL, Mordred) and structure files, and joins several of them by compound name.
#'
#' @section Layout:
#' The separator (tab, semicolon, comma, bar or spaces), the line ends and the encoding (UTF-8,
#' UTF-16 or Windows-1252) are found from the file. Titles above the column names, a row of
#' units below them, and totals or notes at the foot are skipped with a message. Empty rows, empty
#' columns without a name and spaces around a cell are dropped. `#` starts no comment.
#'
#' Column names such as `D/D`, `C-001` and `R1u+` stay as they are; write them in backticks in a
#' formula. A repeated name gets a suffix (`CID`, `CID_1`), and a column without one is called
#' `unnamed_` and its position.
#'
#' @section Cells:
#' * **Numbers** may have a decimal point or comma, and marks between thousands. `1,234` and
#'   `1.234` are read as the rest of their column, or else of the table, shows.
#' * **A numeric column with a stray text cell**, or with a number that stays ambiguous, is left
#'   as text, and a warning gives the rows. Nothing is turned into `NA` by guesswork.
#' * **Missing values** are empty cells, `NA`, `n/a`, `n.d.`, `NaN`, `null`, `-`, `?` and the like
#'   in any letter case, spreadsheet errors such as `#N/A`, the error texts that Mordred writes,
#'   and `-999` in a table of DRAGON or alvaDesc descriptors.
#' * **Identifiers** stay as typed: columns headed `name`, `ID`, `MOL_ID`, `CAS` and the like,
#'   and digits with a leading zero such as `007`. A SMILES column stays text.
#'
#' @section Several files:
#' The files are joined by name, whatever the order of their rows; letter case is ignored where
#' that leaves no doubt. Every row is kept: one without a partner has empty cells, and a warning
#' names it. Only the first file may repeat a name, as for replicate measurements.
#'
#' @section Structure files:
#' Files that end in `.smi`, `.smiles`, `.sdf`, `.sd`, `.mol` or `.hin` give a `structure` column
#' of molecules, their names and any data fields.
#'
#' [qsrr_limits] gives the largest files and tables that can be read.
#'
#' @param path Character vector: the path of a file, or of several to join.
#' @param sheet String or integer: the name or position of a workbook's sheet; one for all files,
#'   or one for each. By default, the first sheet that holds numbers or structures.
#' @param by Character vector: the column by which to join; one for all files, or one for each. By
#'   default, each file's column of compound names.
#' @param na Character or numeric vector: further codes for a missing value.
#' @param dec String, `"."` or `","`: the decimal mark, for numbers that could be read both ways.
#' @param sep String: the one character between fields, if not to be found from the file.
#' @param skip Integer: the number of lines above the column names, if not to be found from the
#'   file.
#' @param encoding String: another encoding, from [stringi::stri_enc_list()].
#' @return A data frame with a row for each compound.
#' @examples
#' example <- function(file) system.file("extdata", file, package = "qsrr")
#'
#' # A title, semicolons, decimal commas and "n.d."
#' read_compounds(example("indices.csv"))
#'
#' # Measurements joined to a descriptor export
#' read_compounds(example(c("indices.csv", "descriptors.txt")))
#' @export
read_compounds <- function(path, sheet = NULL, by = NULL, na = character(), dec = NULL, sep = NULL,
                           skip = NULL, encoding = NULL) {
  if (!is.character(path) || length(path) == 0L) abort_argument("path", "a file's path", path)
  sheet <- one_for_each(sheet, length(path), "sheet")
  by <- one_for_each(by, length(path), "by")
  if (length(path) == 1L && !is.null(by)) {
    abort_qsrr("{.arg by} joins several files, but {.arg path} names one.", "argument")
  }
  options <- reading_options(na, dec, sep, skip, encoding)
  tables <- lapply(seq_along(path), function(i) {
    read_one_file(path[[i]], c(options, list(sheet = sheet[i])))
  })
  if (length(tables) == 1L) tables[[1L]] else join_tables(tables, by, path)
}

one_for_each <- function(value, files, arg) {
  valid <- (is.character(value) || is.numeric(value)) && length(value) %in% c(1L, files)
  if (!is.null(value) && !valid) abort_argument(arg, "one name, or one for each file", value)
  if (!is.null(value)) rep_len(value, files)
}

reading_options <- function(na, dec, sep, skip, encoding) {
  if (!is.atomic(na)) abort_argument("na", "a vector of codes", na)
  if (!is.null(dec) && !rlang::is_string(dec, c(".", ","))) {
    abort_argument("dec", "\".\" or \",\"", dec)
  }
  if (!is.null(sep) && !(rlang::is_string(sep) && grepl("^[\t ,;:|~^!/]$", sep))) {
    abort_argument("sep", "one character, such as \";\"", sep)
  }
  if (!is.null(skip)) check_number(skip, 0, 1e6, whole = TRUE)
  if (!is.null(encoding)) check_encoding(encoding)
  list(na = as.character(na), dec = dec, sep = sep, skip = skip, encoding = encoding)
}

check_encoding <- function(encoding) {
  known <- rlang::is_string(encoding) &&
    !inherits(try(stringi::stri_encode("a", "UTF-8", encoding, TRUE), silent = TRUE), "try-error")
  if (!known) abort_argument("encoding", "the name of an encoding", encoding)
}

read_one_file <- function(path, options) {
  check_file(path)
  if (is_structure_path(path)) {
    return(read_structures(path, options))
  }
  read_table_file(path, options)
}
