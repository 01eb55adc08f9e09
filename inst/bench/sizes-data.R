# Inputs of any size, for scaling.R and interrupts.R.

#' Descriptors that share five hidden factors, and a heavy-tailed response to the first two
#' @return Data frame: `y`, then `d1`, `d2` and so on.
simulate_table <- function(rows, columns) {
  noise <- function(rows, columns) matrix(stats::rnorm(rows * columns), rows)
  x <- noise(rows, 5L) %*% noise(5L, columns) / 2 + noise(rows, columns)
  colnames(x) <- paste0("d", seq_len(columns))
  data.frame(y = 1000 + 50 * x[, 1L] - 30 * x[, 2L] + 10 * stats::rt(rows, 4), x)
}

#' Distinct disubstituted rings, with an index that grows with their size
#' @return Data frame of `smiles` and `ri`.
simulate_compounds <- function(count) {
  links <- c("C", "CC", "CCC", "C(C)", "CO", "C(=O)", "C=C", "CS", "CN(C)", "C(C)(C)")
  ends <- c("C", "CO", "CCl", "C#N", "C(=O)OC", "CF", "c2ccccc2", "C2CCCC2")
  rings <- c("c1ccc(%s)cc1%s", "c1nc(%s)cnc1%s", "C1CCC(%s)CC1%s", "c1cc(%s)sc1%s")
  draw <- function(parts) sample(parts, 2L * count, replace = TRUE)
  chain <- function() paste0(draw(links), draw(c("", links)), draw(ends))
  smiles <- unique(sprintf(draw(rings), chain(), chain()))[seq_len(count)]
  data.frame(smiles, ri = 100 * nchar(gsub("[^A-Za-z]", "", smiles)) + stats::rnorm(count, sd = 20))
}

write_csv <- function(table) {
  path <- tempfile(fileext = ".csv")
  data.table::fwrite(table, path)
  path
}
