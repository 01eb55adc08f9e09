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

pool_for <- function(formula, data, ...) {
  study <- quiet_study(formula, data, size = 1, estimator = "ols", scrambles = 0, ...)
  c(study$pool, study$dropped$descriptor)
}

line_study <- function(slope, seed) {
  set.seed(seed)
  data <- data.frame(a = runif(60, 0, 10), b = runif(60, 0, 10))
  data$y <- 100 * data$a + slope * data$b + rnorm(60, sd = 10)
  quiet_study(y ~ a + b, data, size = 2, estimator = "ols", scrambles = 0)
}

printed <- function(x) gsub("\\s+", " ", paste(capture.output(print(x)), collapse = " "))
