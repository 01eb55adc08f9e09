test_that("every reference file gives its formulas", {
  folder <- shared_path("reference", "structures")
  for (path in list.files(folder, "[.](mol|sdf|hin|smi)$", full.names = TRUE)) {
    expected <- utils::read.csv(sub("[a-z]+$", "expected.csv", path))
    formulas <- molecular_formula(suppressWarnings(as_molecules(path)))
    ok <- expected$status == "ok"
    expect_equal(formulas[ok], expected$formula[ok], label = basename(path))
  }
})

test_that("SMILES files are read as people save them", {
  layouts <- list(
    c("CCO ethanol", "", "# a comment", "CC(O)=O acetic acid"),
    c("CCO\tethanol", "CC(O)=O\tacetic acid"), c("ethanol\tCCO", "acetic acid\tCC(O)=O"),
    c("CCO,ethanol", "CC(O)=O,\"acetic acid\""), c("CCO |$;;$| ethanol", "  CC(O)=O   acetic acid"),
    c("My compounds", "SMILES name", "CCO ethanol", "CC(O)=O acetic acid"),
    c("name;smiles", "ethanol;CCO", "acetic acid;CC(O)=O")
  )
  for (lines in layouts) {
    data <- read_as(lines, ".smi", end = "\r\n")
    expect_equal(data$name, c("ethanol", "acetic acid"))
    expect_equal(molecular_formula(data$structure), c("C2H6O", "C2H4O2"))
  }
  data <- read_as(c("smiles name ri", "CC(O)=O acetic acid 600", "CO methanol"), ".SMI")
  expect_equal(data[-2], data.frame(name = c("acetic acid", "methanol"), ri = c(600, NA)))
  expect_equal(read_as(c("CCO\ta\t1.5", "CO\tb"), ".smi")[[3]], c(1.5, NA))
  expect_named(read_as(c("CCO", "CO"), ".smi"), "structure")
  expect_error(read_as("# nothing", ".smi"), class = "qsrr_error_file")
  expect_error(as_molecules("absent.sdf"), "does not exist", class = "qsrr_error_file")
})

test_that("a drawing gives its stereochemistry but not its coordinates", {
  # With OH towards the viewer, O > ethyl > methyl run clockwise: (R).
  expect_same_structure(from_record(drawn_butanol(1)), "C[C@@H](O)CC")
  expect_same_structure(from_record(drawn_butanol(6)), "C[C@H](O)CC")
  for (stereo in c(0, 4)) expect_same_structure(from_record(drawn_butanol(stereo)), "CC(O)CC")
  mislabelled <- from_record(drawn_butanol(1, dimension = "3D"))
  expect_equal(geometry_source(mislabelled), NA_character_)
  expect_equal(compute_descriptors(mislabelled, "3d"), compute_descriptors("C[C@@H](O)CC", "3d"))

  butene <- function(y, stereo = 0) {
    xyz <- rows_of(3, -0.7, 1.3, 0, 0, 0, 0, 1.5, 0, 0, 2.2, y, 0)
    from_record(mol_record(rep("C", 4), xyz, rows_of(4, 1, 2, 1, 0, 2, 3, 2, stereo, 3, 4, 1, 0)))
  }
  expect_same_structure(
    c(butene(1.3), butene(-1.3), butene(1.3, 3)), c("C/C=C\\C", "C/C=C/C", "CC=CC")
  )
})

test_that("real coordinates are kept, even when the molecule is flat", {
  xyz <- rows_of(3, 0, 0, 0, 1.2, 0, 0, -0.6, 0.92, 0, -0.6, -0.92, 0)
  bonds <- rows_of(3, 1, 2, 2, 1, 3, 1, 1, 4, 1)
  formaldehyde <- from_record(mol_record(c("C", "O", "H", "H"), xyz, bonds))
  expect_equal(compute_descriptors(formaldehyde, "W3D")$W3D, sum(dist(xyz)))
})

test_that("charges, isotopes, radicals, labels and aromatic bonds are understood", {
  with <- function(...) from_record(drawn_butanol(0, properties = c(...)))
  expect_same_structure(with("M  CHG  1   2  -1", "M  ISO  1   3  13"), "[13CH3]C([O-])CC")
  expect_same_structure(with("M  RAD  1   2   2"), "CC([O])CC")
  expect_warning(with("A    5", "OMe"), "only a label")
  pyrrole <- mol_record(c("N", rep("C", 4)), matrix(0, 5, 3), cbind(1:5, c(2:5, 1), 4))
  expect_same_structure(from_record(pyrrole), "c1cc[nH]c1")
  expect_same_structure(from_record(drawn_butanol(0)[-(1:2)]), "CC(O)CC")
})

test_that("V3000 entries may be continued and numbered freely", {
  entries <- c(
    "BEGIN CTAB", "COUNTS 2 1 0 0 0", "BEGIN ATOM", "10 C 0 0 0 0 MA-", "SS=14",
    "7 N 1 0 0 0 CHG=1", "END ATOM", "BEGIN BOND", "1 2 10 7", "END BOND", "END CTAB"
  )
  counts <- "  0  0  0     0  0            999 V3000"
  lines <- c("", "", "", counts, paste("M  V30", entries), "M  END")
  expect_same_structure(from_record(lines), "[14CH2]=[NH2+]")
})

test_that("a damaged record spoils neither its fields nor its neighbours", {
  good <- drawn_butanol(0, title = "first")
  damaged <- list(sub(" O ", " Zz", good), good[-6], replace(good, 10, "  1  9  1  0"), good[1:7])
  entries <- lapply(c(list(good), damaged, list(good)), c, ">  <RI>  (1)", "605,5", "", "$$$$")
  entries[[1]] <- append(entries[[1]], c("> <note>", "two", "lines", ""), length(good))
  expect_warning(data <- read_as(unlist(entries), ".sdf"), "4 of 6 structures")
  expect_equal(data$RI, rep(605.5, 6))
  expect_equal(data$note, c("two\nlines", rep(NA, 5)))
  expect_equal(which(!is.na(data$structure)), c(1L, 6L))
  expect_equal(structure_problems(data$structure)[[2]], "\"Zz\" is not an element (line 28).")
})

test_that("HyperChem files give a row for each molecule, with the charges that they imply", {
  nitromethane <- function(first, second) {
    c(
      "mol 1 \"nitromethane\"", "atom 1 - C CT - 0 0 0 0 4 2 s 5 s 6 s 7 s",
      sprintf("atom 2 - N NO - 0 1.49 0 0 3 1 s 3 %s 4 %s", first, second),
      sprintf("atom %d - O ON - 0 2.05 %s 0 1 2 %s", 3:4, c(1.08, -1.08), c(first, second)),
      sprintf("atom %d - H HC - 0 -0.35 %s 1 1 s", 5:7, c("0 1.03", "0.9 -0.5", "-0.9 -0.5")),
      "endmol 1"
    )
  }
  lines <- c("; by hand", nitromethane("a", "a"), nitromethane("d", "s"), nitromethane("d", "d"))
  data <- read_as(lines, ".hin")
  expect_equal(data$name, rep("nitromethane", 3))
  expect_same_structure(data$structure, "CN(=O)=O")
  expect_equal(geometry_source(data$structure), rep("file", 3))
  expect_warning(read_as(nitromethane("x", "d"), ".hin"), "not a bond type (line 3)", fixed = TRUE)
})

test_that("a structure that a file repeats is reported and kept", {
  path <- local_text_file(c("CCO a", "CN b", "OCC c"), ext = ".smi")
  expect_message(data <- read_compounds(path), "row 3 = row 1", class = "qsrr_message_duplicates")
  expect_equal(nrow(data), 3L)
})
