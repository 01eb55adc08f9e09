# Reading structures against RDKit, and the 3D descriptors against the geometry that they need.
# QSRR_PYTHON names a Python that has RDKit.
library(qsrr)
source("inst/bench/timing.R")

# Prints the seconds for the SMILES in `texts`, or for the one SDF that it names.
rdkit_reader <- "
def once():
    start = time.perf_counter()
    sdf = texts[0].endswith('.sdf')
    for _ in Chem.SDMolSupplier(texts[0]) if sdf else map(Chem.MolFromSmiles, texts):
        pass
    return time.perf_counter() - start
print(sorted(once() for _ in range(3))[1])
"

on_threads <- function(threads, call) {
  function() rlang::with_options(suppressWarnings(suppressMessages(call())), qsrr.threads = threads)
}

files <- shared_file("reference", c(
  "structures/nci_first_5K.smi", "smiles-writers/chembl_rdkit_2017.03.3.smi", "dragon/egfr-3d.sdf"
))
reading <- lapply(files, function(path) {
  input <- if (endsWith(path, ".smi")) sub("\\s.*", "", readLines(path)) else path
  read <- function() as_molecules(input)
  ours <- time_side_by_side(list(one = on_threads(1L, read), two = on_threads(2L, read)), 3L)
  theirs <- run_rdkit(input, rdkit_reader)
  count <- length(suppressWarnings(read()))
  data.frame(
    file = basename(path), rdkit_per_s = round(count / theirs),
    qsrr_per_s = round(count / ours[["two"]]), ratio = round(theirs / ours[["two"]], 1),
    ratio_one_thread = round(theirs / ours[["one"]], 1)
  )
})
cat("Reading (target for SMILES: 10 times RDKit)\n")
print(do.call(rbind, reading), row.names = FALSE)

smiles <- sub("\\s.*", "", readLines(files[[1L]], 300L))
built <- on_threads(2L, function() add_geometry(smiles))()
seconds <- time_side_by_side(list(
  geometry = on_threads(2L, function() add_geometry(smiles)),
  descriptors = on_threads(2L, function() compute_descriptors(built, "3d"))
), 3L)
cat("\nMilliseconds a molecule (target: all 3D descriptors cost less than the geometry)\n")
print(round(1000 * seconds / length(smiles), 3))
