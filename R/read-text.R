#' Check that a path names a readable file of a sensible size
#' @param path String.
#' @param most Number: the largest size allowed, in bytes.
#' @return `NULL`, invisibly.
#' @noRd
check_file <- function(path, most = size_limits$text_bytes) {
  if (!rlang::is_string(path)) abort_argument("path", "the path of a file", path)
  problem <- if (dir.exists(path)) {
    "is a folder, not a file"
  } else if (!file.exists(path)) {
    "does not exist"
  } else if (file.access(path, 4L) != 0L) {
    "may not be read by this user"
  } else if (file.size(path) == 0) {
    "is empty"
  }
  if (!is.null(problem)) abort_qsrr("{.file {path}} {problem}.", "file")
  if (file.size(path) > most) {
    abort_qsrr("{.file {path}} is over the limit of {most / 1e6} MB for its kind of file.", "limit")
  }
}

#' Read a text file in UTF-8, UTF-16 or Windows-1252
#' @param path String.
#' @param encoding String that names another encoding, or `NULL`.
#' @return One UTF-8 string whose lines end in `"\n"`, without a byte-order mark.
#' @noRd
read_text <- function(path, encoding = NULL) {
  check_file(path)
  bytes <- readBin(path, "raw", file.size(path))
  from <- encoding %||% encoding_of(bytes)
  if (!is.null(from)) bytes <- stringi::stri_encode(bytes, from, "UTF-8", to_raw = TRUE)[[1L]]
  text <- utf8_string(without_padding(bytes))
  if (stringi::stri_detect_regex(stringi::stri_sub(text, 1L, 1000L), "[\\x01-\\x08]")) {
    abort_qsrr("{.file {path}} is neither a text file nor an Excel workbook.", "file")
  }
  # stringi drops a byte-order mark from any string that it is given.
  stringi::stri_replace_all_fixed(text, c("\r\n", "\r"), "\n", vectorize_all = FALSE)
}

# NULL for UTF-8. ICU tells wide encodings reliably, but not one code page from another.
encoding_of <- function(bytes) {
  found <- stringi::stri_enc_detect(utils::head(bytes, 4096L))[[1L]]
  wide <- found$Encoding[grepl("^UTF-(16|32)", found$Encoding) & found$Confidence > 0.5]
  if (length(wide) > 0L) {
    wide[[1L]]
  } else if (!stringi::stri_enc_isutf8(without_padding(bytes))) {
    "windows-1252"
  }
}

utf8_string <- function(bytes) `Encoding<-`(rawToChar(bytes), "UTF-8")

# Fixed-width exports pad with NUL, which an R string cannot hold.
without_padding <- function(bytes) {
  padding <- grepRaw(as.raw(0L), bytes, fixed = TRUE, all = TRUE)
  if (length(padding) > 0L) bytes[-padding] else bytes
}
