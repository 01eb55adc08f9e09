# Time and peak memory of each stage of a study.  Rscript inst/bench/study.R [compounds ...]
# The structures are real, and joined in pairs to make more. The response is made up.
library(qsrr)
source("inst/bench/timing.R")
options(cli.progress_show_after = Inf, rlang_interactive = TRUE)
sizes <- as.integer(commandArgs(TRUE))
if (length(sizes) == 0L) sizes <- c(100L, 1000L, 10000L)

make_table <- function(n, parts) {
  pick <- function(texts) sample(texts, 4 * n, replace = TRUE)
  left <- pick(grep("C$", parts, value = TRUE))
  right <- pick(grep("^C[CO/]", parts, value = TRUE))
  smiles <- utils::head(unique(paste0(left, pick(c("", "C", "CC", "O", "S", "N")), right)), n)
  x <- qsrr::compute_descriptors(smiles, c("McGowanV", "TPSA(NO)", "ALOGP", "nCIC"))
  ri <- 700 * x[[1L]] + 40 * sqrt(x[[2L]]) + 30 * abs(x[[3L]] - 4) + 50 * x[[4L]]
  data.frame(smiles, ri = ri + 20 * rt(nrow(x), 3))
}

# Linux keeps the high-water mark of a process's memory, and lets it be reset.
take_peak_mb <- function() {
  status <- grep("^VmHWM", readLines("/proc/self/status"), value = TRUE)
  writeLines("5", "/proc/self/clear_refs")
  round(as.numeric(gsub("\\D", "", status)) / 1024)
}

time_stages <- function(data, ...) {
  marks <- list()
  mark <- function(stage) {
    marks[[stage]] <<- c(time = as.numeric(Sys.time()), peak = take_peak_mb())
  }
  gc()
  withCallingHandlers(
    suppressWarnings(qsrr::qsrr(ri ~ smiles, data, seed = 1, ...)),
    message = function(message) {
      if (inherits(message, "qsrr_message_progress")) mark(conditionMessage(message))
      invokeRestart("muffleMessage")
    }
  )
  mark("end")
  marks <- do.call(rbind, marks)
  seconds <- diff(marks[, "time"])
  data.frame(
    seconds = round(c(seconds, sum(seconds)), 2L),
    peak_mb = c(marks[-1L, "peak"], max(marks[-1L, "peak"])),
    row.names = c(utils::head(rownames(marks), -1L), "All")
  )
}

set.seed(1)
parts <- read.csv(shared_file("retention", "flavours-ov101.csv"))$smiles
for (n in sizes) {
  data <- make_table(n, parts)
  cat("\nDefault study of", nrow(data), "compounds\n")
  print(time_stages(data))
  cat("size = 3, estimator = \"ols\":\n")
  print(time_stages(data, size = 3, estimator = "ols")["All", ])
}
