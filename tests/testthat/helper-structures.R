# A V2000 record. `bonds` has a row for each bond: first atom, second atom, type and perhaps stereo.
mol_record <- function(symbols, xyz, bonds, properties = character(), dimension = "", title = "") {
  bonds <- cbind(bonds, 0)
  c(
    title, sprintf("  test              %s", dimension), "",
    sprintf("%3d%3d  0  0  0  0  0  0  0  0999 V2000", length(symbols), nrow(bonds)),
    sprintf("%10.4f%10.4f%10.4f %-3s 0  0", xyz[, 1], xyz[, 2], xyz[, 3], symbols),
    sprintf("%3d%3d%3d%3d", bonds[, 1], bonds[, 2], bonds[, 3], bonds[, 4]),
    properties, "M  END"
  )
}

from_record <- function(lines) as_molecules(paste(lines, collapse = "\n"))

rows_of <- function(columns, ...) matrix(c(...), ncol = columns, byrow = TRUE)

# The symbols, coordinates and bonds, hydrogens included, that write_molecules() gives a molecule.
written_structure <- function(molecule) {
  lines <- readLines(write_molecules(molecule, withr::local_tempfile(fileext = ".sdf")))
  counts <- as.integer(substring(lines[[4]], c(1, 4), c(3, 6)))
  atoms <- utils::read.table(text = lines[4 + seq_len(counts[[1]])])
  bonds <- utils::read.table(text = lines[4 + counts[[1]] + seq_len(counts[[2]])])
  list(symbols = atoms[[4]], xyz = unname(as.matrix(atoms[1:3])), bonds = as.matrix(bonds[1:3]))
}

expect_same_structure <- function(x, y) {
  testthat::expect_false(anyNA(structure_key(x)))
  testthat::expect_equal(structure_key(x), rep_len(structure_key(y), length(x)))
}

drawn_butanol <- function(stereo, ...) {
  xyz <- rows_of(3, 0, 0, 0, 0, 1.5, 0, -1.3, -0.75, 0, 1.3, -0.75, 0, 2.6, 0, 0)
  bonds <- rows_of(4, 1, 2, 1, stereo, 1, 3, 1, 0, 1, 4, 1, 0, 4, 5, 1, 0)
  mol_record(c("C", "O", "C", "C", "C"), xyz, bonds, ...)
}

at_coordinates <- function(structure, which = "3d") {
  molecule <- from_record(mol_record(structure$symbols, structure$xyz, structure$bonds))
  testthat::expect_equal(geometry_source(molecule), "file")
  unlist(suppressWarnings(compute_descriptors(molecule, which)))
}

read_as <- function(lines, ext, ...) {
  suppressMessages(read_compounds(local_text_file(lines, ext = ext, ...))) # nolint: object_usage.
}
