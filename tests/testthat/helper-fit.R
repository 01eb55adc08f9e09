# A table with two numeric descriptors, a category, weights and named compounds.
toy_compounds <- function(n = 40L, seed = 1L) {
  withr::local_seed(seed)
  data <- data.frame(
    a = rnorm(n), b = rexp(n) + 1, class = rep_len(c("acid", "ester", "ketone"), n),
    w = runif(n, 0.5, 2), row.names = paste0("c", seq_len(n))
  )
  data$y <- 900 + 40 * data$a - 15 * data$b + 20 * (data$class == "ester") + 5 * rt(n, 4)
  data
}

# The first wrong value is so large that it hides the second from OLS.
contaminated_compounds <- function() {
  data <- toy_compounds(50)
  data$y <- 900 + 40 * data$a - 15 * data$b + sin(1:50)
  data$y[c(10, 20)] <- data$y[c(10, 20)] + c(2000, 60)
  data$a[3] <- NA
  data
}

alkanes <- function() data.frame(nC = 1:6, y = c(110, 190, 320, 390, 520, 580))

# A printout as one line, so that a match does not depend on where it wraps.
printed <- function(x) gsub("\\s+", " ", paste(utils::capture.output(print(x)), collapse = " "))

both_estimators <- list(ols = fit_ols, lad = fit_lad)
