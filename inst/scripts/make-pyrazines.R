# Makes data/pyrazines.rda from inst/extdata/pyrazines.csv.
# Run from the package's root:  Rscript inst/scripts/make-pyrazines.R

pyrazines <- utils::read.csv(
  "inst/extdata/pyrazines.csv",
  colClasses = c(ov101 = "numeric", carbowax = "numeric")
)
save(pyrazines, file = "data/pyrazines.rda", compress = "xz", version = 3)
