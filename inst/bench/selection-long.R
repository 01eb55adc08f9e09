# The long checks of descriptor selection: the paper's problem, wide pools, and how often the
# genetic search finds the proven optimum. Takes a few minutes.
source("inst/bench/timing.R")
source("inst/bench/selection-data.R")
library(qsrr)

timed <- function(work, call) {
  times <- system.time(result <- call)
  cat(sprintf("%-44s %7.2f s (%.2f s of CPU)\n", work, times[["elapsed"]], sum(times[1:2])))
  invisible(result)
}

tox <- aquatic_tox()
pac <- utils::read.csv(shared_file("retention", "pac.csv"))
tables <- list(
  AquaticTox = list(x = filter_descriptors(tox$x, max_correlation = 0.99)[, ], y = tox$y),
  PAC = list(x = as.matrix(pac[-1L]), y = pac$RI)
)
for (name in names(tables)) {
  x <- tables[[name]]$x
  y <- tables[[name]]$y
  work <- sprintf("%s, 4 of %d", name, ncol(x))
  optimum <- timed(paste0(work, ", exact"), select_descriptors(x, y, 4, search = "exact"))
  scores <- timed(paste0(work, ", ten genetic searches"), vapply(1:10, function(seed) {
    set.seed(seed)
    select_descriptors(x, y, 4, search = "genetic")$ranking$score[[1L]]
  }, 1))
  found <- sum(scores <= optimum$ranking$score[[1L]] * (1 + 1e-9))
  cat("  optimum found from", found, "seeds of 10 (target 9)\n")
}

# The paper's table is lost, so a real one is cut to its shape.
set.seed(1)
few <- sort(sample(length(tox$y), 89L))
x <- filter_descriptors(tox$x[few, ], 1, 1)[, 1:1320]
y <- tox$y[few]
timed("3 of 1,320 on 89 rows, OLS", select_descriptors(x, y, 3, search = "exact"))
timed("3 of 1,320 on 89 rows, LAD", select_descriptors(x, y, 3, "lad", search = "exact"))
timed("4 of 1,320 on 89 rows, OLS", select_descriptors(x, y, 4, search = "exact"))

factor_table <- function(rows, columns) {
  loadings <- matrix(stats::rnorm(8 * columns), 8)
  matrix(stats::rnorm(rows * 8), rows) %*% loadings + stats::rnorm(rows * columns)
}
x <- factor_table(300, 20000)
timed("filter, 300 x 20,000", filter_descriptors(x))
y <- x[, 1L] - x[, 2L] + stats::rnorm(300)
timed("1, 2 and 6 of 5,000 on 300 rows, OLS", select_descriptors(x[, 1:5000], y, c(1, 2, 6)))
x <- factor_table(10000, 1400)
timed("filter, 10,000 x 1,400", filter_descriptors(x))
if (file.exists("/proc/self/status")) {
  peak <- grep("VmHWM", readLines("/proc/self/status"), value = TRUE)
  cat("Peak memory:", sub("VmHWM:\\s*", "", peak), "\n")
}
