# Makes data/pyrazines.rda from inst/extdata/pyrazines.csv, after computing the descriptor columns
# of both afresh with the installed package. Run it again when a descriptor or the geometry changes.
# Run from the package's root:  Rscript inst/scripts/make-pyrazines.R

source_file <- "inst/extdata/pyrazines.csv"
pyrazines <- utils::read.csv(source_file, colClasses = c(ov101 = "numeric", carbowax = "numeric"))
descriptors <- c("XMOD", "RDCHI", "GATS1p", "FDI", "Mor06v", "Mor02m")
pyrazines[descriptors] <- round(qsrr::compute_descriptors(pyrazines$smiles, descriptors), 4)
stopifnot(!anyNA(pyrazines[descriptors]))

utils::write.csv(pyrazines, source_file, row.names = FALSE, na = "")
save(pyrazines, file = "data/pyrazines.rda", compress = "xz", version = 3)
