noise_pool <- function(n, p) matrix(rnorm(n * p), n, dimnames = list(NULL, paste0("d", seq_len(p))))

# A table whose response is 100 + 10 (d1 - d2 + d3) plus standard normal noise.
planted_table <- function(n = 40, p = 12, seed = 1) {
  set.seed(seed)
  x <- noise_pool(n, p)
  data.frame(x, y = 100 + 10 * (x[, 1] - x[, 2] + x[, 3]) + rnorm(n))
}

quiet_study <- function(..., scrambles = 19, seed = 1) {
  suppressMessages(qsrr(..., scrambles = scrambles, seed = seed), "qsrr_message")
}

pyrazine_study <- function(data = pyrazines, ...) {
  families <- c("connectivity", "constitutional")
  quiet_study(ov101 ~ smiles, data, size = 2, estimator = "ols", descriptors = families, ...)
}

printed <- function(x) gsub("\\s+", " ", paste(capture.output(print(x)), collapse = " "))
