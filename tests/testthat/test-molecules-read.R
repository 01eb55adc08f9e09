test_that("formulas follow from the valence rules, brackets and fragments", {
  expected <- c(
    "CCO" = "C2H6O", "c1cc[nH]c1" = "C4H5N", "c1ccsc1" = "C4H4S", "CCN.Cl" = "C2H8ClN",
    "C[N+](C)(C)C" = "C4H12N+", "[O-]S(=O)(=O)[O-]" = "O4S-2", "[2H]C([2H])([2H])O" = "CH4O",
    "[H][H]" = "H2", "[CH3]" = "CH3", "O=n1ccccc1" = "C5H5NO", "C%10CC%10" = "C3H6",
    "C1.C1" = "C2H6", "C=1CC1" = "C3H4", "[se]1cccc1" = "C4H4Se", "[cH-]1cccc1" = "C5H5-",
    "[Fe++]" = "Fe+2", "[CH3:7]Br" = "CH3Br", "*CC" = "C2H5*", "c1cc2cccccc2c1" = "C10H8"
  )
  expect_equal(molecular_formula(names(expected)), unname(expected))
})

test_that("spellings of one structure share a key, and other structures do not", {
  groups <- list(
    c("Cc1cnccn1", "CC1=CN=CC=N1", "CC1=NC=CN=C1", "[H]C([H])([H])c1nccnc1"),
    c("CN(=O)=O", "C[N+](=O)[O-]", "[O-][N+](C)=O"),
    c("CN=N#N", "CN=[N+]=[N-]", "C[N-][N+]#N"),
    c("CS(C)=O", "C[S+](C)[O-]"), c("C[N+]#[C-]", "CN=[C]"), c("CCN.Cl", "Cl.NCC"),
    c("c1ccc2c(c1)-c1ccccc1-2", "C1=CC2=C3C=CC=CC3=C2C=C1"),
    c("N[C@@H](C)C(=O)O", "[C@H](N)(C)C(=O)O", "N[C@@]([H])(C)C(=O)O", "C[C@H](N)C(O)=O"),
    "N[C@H](C)C(=O)O", "NC(C)C(=O)O",
    c("F/C=C/Cl", "C(\\F)=C/Cl", "F\\C=C\\Cl", "Cl/C=C/1.F1", "F/C([H])=C(\\[H])Cl"),
    "F/C=C\\Cl", "FC=CCl",
    c("C[C@H]1CC[C@@H](C)CC1", "C[C@@H]1CC[C@H](C)CC1"), "C[C@H]1CC[C@H](C)CC1",
    c("O[C@H](C)C", "OC(C)C"), c("C[C@H]1CCCCC1", "CC1CCCCC1"), c("C/C(C)=C/C", "CC(C)=CC"),
    c("C1CCC/C=C/1", "C1CCCC=C1"), "[2H]OC", "CO", "[13CH3]O", "Oc1ccccn1", "O=c1cccc[nH]1"
  )
  keys <- lapply(groups, function(spellings) unique(structure_key(spellings)))
  expect_equal(lengths(keys), rep(1L, length(groups)))
  keys <- unlist(keys)
  expect_equal(anyDuplicated(c(keys, NA)), 0L)
  expect_equal(structure_key(keys), keys)
})

test_that("the key of a regular graph does not depend on its numbering", {
  withr::local_seed(1)
  spell <- function(edges) {
    order <- sample(max(edges))
    labels <- lapply(order, function(atom) which(rowSums(edges == atom) > 0) + 9)
    paste0("C", vapply(labels, function(x) paste0("%", x, collapse = ""), ""), collapse = ".")
  }
  cubic <- function(jumps) {
    atoms <- seq_along(jumps)
    edges <- rbind(cbind(atoms, atoms %% 12 + 1), cbind(atoms, (atoms + jumps - 1) %% 12 + 1))
    unique(t(apply(edges, 1, sort)))
  }
  # The Frucht graph has no symmetry, yet all its atoms look alike to colour refinement.
  graphs <- list(
    cubic(c(-5, -2, -4, 2, 5, -2, 2, 5, -2, -5, 4, 2)), cubic(rep(6, 12)),
    cubic(rep(c(5, -5), 6)), cubic(rep(c(2, 6, -2), 4))
  )
  keys <- lapply(graphs, function(edges) unique(structure_key(replicate(25, spell(edges)))))
  expect_equal(lengths(keys), rep(1L, 4))
  expect_equal(anyDuplicated(keys), 0L)
})

test_that("large symmetric molecules get a stable key", {
  large <- c(
    strrep("C", 1000), strrep("c1ccc(cc1)", 100), strrep("[C@H]1CC[C@@H](CC1)", 40),
    paste0("F", strrep("C(F)(F)", 300), "F")
  )
  expect_same_structure(structure_key(large), large)
})

test_that("an unreadable structure is NA in its own row, with one warning", {
  warnings <- capture_warnings(molecules <- as_molecules(c("CCO", "c1cncn1", NA, "", "C{x}", "N")))
  expect_length(warnings, 1L)
  expect_match(warnings, "4 of 6 structures")
  expect_match(warnings, "[nH].\n  c1cncn1\n       ^", fixed = TRUE)
  expect_equal(is.na(molecules), c(FALSE, TRUE, TRUE, TRUE, TRUE, FALSE))
  expect_match(structure_problems(rev(molecules))[[2]], "Unexpected character '{'", fixed = TRUE)
  expect_equal(structure_problems(molecules)[c(1, 3)], c(NA, "The structure is missing."))
  expect_warning(as_molecules("C("), class = "qsrr_warning_structure")
})

test_that("each fault is pointed at", {
  positions <- c(
    "CC(C" = 3, "CC)C" = 3, "C1CC" = 2, "CC=" = 3, "C==C" = 3, "C[Xx]" = 3, "C[CH3" = 2, "CSi" = 3,
    "C()C" = 3, "(C)C" = 1, "C..C" = 3, "CC." = 3, "C=1CC#1" = 6, "C11" = 1, "C1C1" = 1, "Cc" = 2,
    "CC(C)(C)(C)C" = 2, "C%1C" = 2, "CC O" = 3, "c1cccc1" = 6, "C[C+99]" = 4, "C\u2013C" = 2
  )
  problems <- structure_problems(names(positions))
  expect_equal(as.numeric(sub("(?s).*position (\\d+).*", "\\1", problems, perl = TRUE)),
               unname(positions))
  expect_equal(nchar(sub(".*\n", "", problems)), unname(positions))
})

test_that("odd valences are reported and oversized structures are refused singly", {
  expect_warning(as_molecules(c("C", "CN(C)(C)C")), "row 2 (N with 5 bonds)", fixed = TRUE)
  expect_no_warning(as_molecules(c("CN(=O)=O", "F[P-](F)(F)(F)(F)F", "OCl(=O)(=O)=O")))
  problems <- structure_problems(c(strrep("C", c(1000, 1001, 1e6)), strrep("C(", 1e4)))
  expect_equal(grepl("1000 heavy atoms", problems), c(FALSE, TRUE, TRUE, TRUE))
  expect_error(as_molecules(1:3), class = "qsrr_error_argument")
})

test_that("names, factors and names after a SMILES are understood", {
  expect_named(as_molecules(factor(c(a = "C", b = "N"))), c("a", "b"))
  expect_equal(as.character(as_molecules(c(" CCO ethanol", "CN\t2", "CO\n"))), c("CCO", "CN", "CO"))
  expect_length(as_molecules(character()), 0L)
})

test_that("a column of structures is told from other text", {
  expect_true(looks_like_smiles(pyrazines$smiles))
  expect_true(looks_like_smiles(c("CCO", "c1cncn1", NA, "CCC")))
  others <- list(pyrazines$name, c("B", "C", "NO"), c("C8", "C9"), NA_character_, character(), 1:3)
  expect_false(any(vapply(others, looks_like_smiles, logical(1))))
})

test_that("hydrogen counts agree with the majority of toolkits", {
  files <- list.files(shared_path("reference", "smiles-writers"), "[.]smi$", full.names = TRUE)
  agree <- unlist(lapply(files, function(file) {
    table <- utils::read.csv(sub("smi$", "expected.csv", file), colClasses = "character")
    majority <- strsplit(table$h_per_atom_majority %||% table$h_count, " ")
    expected <- vapply(majority, function(h) sum(strtoi(h)), numeric(1))
    formulas <- suppressWarnings(molecular_formula(file))
    counts <- stringi::stri_match_first_regex(formulas, "H(?![a-z])(\\d*)")[, 2]
    counts <- ifelse(is.na(counts), 0, ifelse(counts == "", 1, strtoi(counts)))
    (!is.na(formulas) & counts == expected) %in% TRUE
  }))
  expect_gt(length(agree), 3000)
  expect_gte(mean(agree), 0.995)
})
