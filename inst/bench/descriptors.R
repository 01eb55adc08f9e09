# All 2D descriptors from SMILES, beside RDKit's; then the cost of a few, and of many molecules.
# Needs Debian's python3-rdkit.
library(qsrr)
source("inst/bench/timing.R")

smiles <- sub("\\s.*", "", readLines(shared_file("reference", "structures", "nci_first_5K.smi")))
sample <- utils::head(smiles, 300L)

describe <- function(x, which = "2d", threads = 1L) {
  rlang::local_options(qsrr.threads = threads)
  suppressMessages(suppressWarnings(compute_descriptors(x, which)))
}

# Timed inside Python, so that starting it and loading RDKit are not counted.
rdkit_program <- "
from rdkit.Chem import Descriptors
# Ipc fails with Debian's NumPy.
calculators = [compute for name, compute in Descriptors.descList if name != 'Ipc']
start = time.perf_counter()
for molecule in filter(None, map(Chem.MolFromSmiles, texts)):
    values = [compute(molecule) for compute in calculators]
print(len(values), time.perf_counter() - start)
"

few <- c("MW", "nO", "XMOD", "RDCHI", "X1sol", "GATS1p", "W", "IC1", "piPC03", "nCIC")
rdkit <- apply(replicate(3L, run_rdkit(sample, rdkit_program)), 1L, stats::median)
seconds <- c(RDKit = rdkit[[2L]], time_side_by_side(list(
  "qsrr, 1 thread" = function() describe(sample),
  "qsrr, 2 threads" = function() describe(sample, threads = 2L),
  "qsrr, 1 thread, named" = function() describe(sample, few)
)))
print(data.frame(
  descriptors = c(rdkit[[1L]], rep(ncol(describe("CCO")), 2L), length(few)),
  molecules_a_second = round(length(sample) / seconds),
  times_rdkit = round(seconds[["RDKit"]] / seconds, 1L)
))

# The process's high-water mark, where Linux reports it.
peak_megabytes <- function() {
  status <- if (file.exists("/proc/self/status")) readLines("/proc/self/status")
  as.numeric(gsub("\\D", "", grep("^VmHWM", status, value = TRUE))[1L]) / 1024
}

cat("\nTwo threads; the peak is that of the whole R process\n")
scaling <- lapply(c(5000L, 20000L, 100000L), function(count) {
  gc(FALSE)
  seconds <- system.time(result <- describe(rep_len(smiles, count), threads = 2L))[["elapsed"]]
  data.frame(
    molecules = count, seconds = seconds, molecules_a_second = round(count / seconds),
    result_mb = round(8 * prod(dim(result)) / 2^20), peak_mb = round(peak_megabytes())
  )
})
print(do.call(rbind, scaling), row.names = FALSE)
