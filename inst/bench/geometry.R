# Built-in geometry from SMILES beside RDKit's ETKDG with MMFF94; then coverage and large molecules.
# Needs Debian's python3-rdkit.
library(qsrr)
source("inst/bench/timing.R")

smiles <- sub("\\s.*", "", readLines(shared_file("reference", "structures", "nci_first_5K.smi")))
sample <- utils::head(smiles, 300L)

build <- function(x, threads = 1L) {
  rlang::local_options(qsrr.threads = threads)
  suppressMessages(suppressWarnings(add_geometry(x)))
}

rdkit_seconds <- run_rdkit(sample, "
from rdkit.Chem import AllChem
start = time.perf_counter()
for molecule in filter(None, map(Chem.MolFromSmiles, texts)):
    molecule = Chem.AddHs(molecule)
    if AllChem.EmbedMolecule(molecule, randomSeed=1) == 0:
        AllChem.MMFFOptimizeMolecule(molecule)
print(time.perf_counter() - start)
")

built <- build(sample)
seconds <- c("RDKit, ETKDG and MMFF94" = rdkit_seconds, time_side_by_side(list(
  "qsrr, 1 thread" = function() build(sample),
  "qsrr, 2 threads" = function() build(sample, threads = 2L)
)))
print(data.frame(
  molecules_a_second = round(length(sample) / seconds),
  times_rdkit = round(rdkit_seconds / seconds, 1L)
))

cat("\nAll of nci_first_5K.smi, two threads\n")
elapsed <- system.time(
  failures <- tryCatch(
    suppressMessages(add_geometry(suppressWarnings(as_molecules(smiles)))),
    qsrr_warning_geometry = function(warning) warning$problems
  )
)[["elapsed"]]
other_elements <- grepl("does not cover", failures)
print(data.frame(
  molecules = length(smiles), seconds = elapsed,
  other_elements = sum(other_elements), failed = sum(!other_elements)
), row.names = FALSE)

cat("\nLarge molecules, seconds each\n")
large <- c(
  "alkane, 100 carbons" = strrep("C", 100L),
  "alkane, 1,000 carbons" = strrep("C", 1000L),
  "ring, 100 carbons" = paste0("C1", strrep("C", 98L), "C1"),
  "peptide, 951 heavy atoms" =
    paste0(strrep("N[C@@H](Cc1ccccc1)C(=O)N[C@@H](CC(C)C)C(=O)", 50L), "O")
)
print(data.frame(seconds = vapply(large, \(x) system.time(build(x))[["elapsed"]], numeric(1))))
