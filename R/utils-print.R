# Print a sentence within 80 columns. Its leading spaces indent it.
cat_wrapped <- function(...) {
  text <- paste0(...)
  indent <- nchar(text) - nchar(trimws(text, "left"))
  writeLines(strwrap(text, 80L, indent, indent + 2L))
}

shorten <- function(text, width) {
  is_long <- nchar(text, "width") > width
  replace(text, is_long, paste0(strtrim(text[is_long], width - 3L), "..."))
}
