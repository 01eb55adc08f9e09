# Shared by the benchmarks, which run from the package's root:  Rscript inst/bench/<name>.R

#' Time rival calls in turn, so that a busy moment costs them all alike
#' @param calls Named list of functions without arguments.
#' @param rounds Integer: how many turns each call gets.
#' @param at_least Number: seconds for which a quick call is repeated within a turn.
#' @return Named numeric vector: the median seconds that one call takes.
time_side_by_side <- function(calls, rounds = 5L, at_least = 0.1) {
  time_one <- function(call) {
    gc(FALSE)
    start <- as.numeric(Sys.time())
    count <- 0
    repeat {
      batch <- max(1, count %/% 4)
      for (i in seq_len(batch)) call()
      count <- count + batch
      elapsed <- as.numeric(Sys.time()) - start
      if (elapsed >= at_least) {
        return(elapsed / count)
      }
    }
  }
  times <- replicate(rounds, vapply(calls, time_one, numeric(1)), simplify = FALSE)
  apply(do.call(cbind, times), 1, stats::median)
}

shared_file <- function(...) file.path(Sys.getenv("QSRR_SHARED", "../shared"), ...)

#' Run a program with RDKit, which times itself so that starting Python is not counted
#' @param smiles Character vector, which the program sees as `texts`.
#' @param program String of Python, for which `time` and `Chem` are imported.
#' @return Numeric vector: what the program prints.
run_rdkit <- function(smiles, program) {
  preamble <- "
import sys, time
from rdkit import Chem, RDLogger
RDLogger.DisableLog('rdApp.*')
texts = sys.stdin.read().split()
"
  python <- Sys.getenv("QSRR_PYTHON", "/usr/bin/python3")
  arguments <- c("-c", shQuote(paste0(preamble, program)))
  scan(text = system2(python, arguments, stdout = TRUE, input = smiles), quiet = TRUE)
}
