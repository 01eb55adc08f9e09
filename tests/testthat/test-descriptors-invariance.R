expect_same_rows <- function(descriptors, first, second) {
  values <- unname(as.matrix(descriptors))
  testthat::expect_identical(values[first, ], values[second, ])
}

test_that("no 2D descriptor depends on atom order or on how hydrogens are written", {
  withr::local_seed(5)
  structures <- lapply(sample(2:24, 150L, replace = TRUE), random_structure)
  shuffled <- function(x, ...) spell_structure(x, sample(seq_along(x$symbols)), ...)
  descriptors <- describe_quietly(c(
    vapply(structures, spell_structure, ""),
    vapply(structures, shuffled, ""),
    vapply(structures, shuffled, "", explicit = TRUE)
  ))
  expect_false(anyNA(descriptors$MW))
  expect_same_rows(descriptors, 1:150, 151:300)
  expect_same_rows(descriptors, 1:150, 301:450)
})

test_that("no 2D descriptor depends on the aromatic, Kekule or charged form", {
  forms <- rbind(
    c("Cc1cnccn1", "CC1=CN=CC=N1", "CC1=NC=CN=C1"),
    c("c1ccc2ccccc2c1", "C1=CC=C2C=CC=CC2=C1", "C1=CC2=C(C=C1)C=CC=C2"),
    c("Oc1ccccc1C=O", "OC1=CC=CC=C1C=O", "OC1=C(C=O)C=CC=C1"),
    c("c1ccc2[nH]ccc2c1", "C1=CC=C2NC=CC2=C1", "[H]N1C=CC2=C1C=CC=C2"),
    c("c1ccc2cc3ccccc3cc2c1", "C1=CC=C2C=C3C=CC=CC3=CC2=C1", "C1=CC2=CC3=C(C=CC=C3)C=C2C=C1"),
    c("O=[N+]([O-])c1cccs1", "O=N(=O)C1=CC=CS1", "s1cccc1[N+](=O)[O-]"),
    c("CS(C)=O", "C[S+](C)[O-]", "O=S(C)C"),
    c("O=c1cccc[nH]1", "O=C1C=CC=CN1", "N1C=CC=CC1=O")
  )
  descriptors <- compute_descriptors(c(forms), "2d")
  rows <- seq_len(nrow(forms))
  expect_same_rows(descriptors, rows, rows + nrow(forms))
  expect_same_rows(descriptors, rows, rows + 2L * nrow(forms))
})

test_that("ring systems have the same descriptors whichever toolkit wrote them", {
  read_writer <- function(writer) {
    path <- shared_path("reference", "smiles-writers", paste0("chembl_", writer, ".smi"))
    lines <- readLines(path)
    stats::setNames(sub("\\s.*", "", lines), sub(".*\\s", "", lines))
  }
  kekule <- read_writer("kekule")
  for (writer in c("cdk_2.0", "openbabel_dev4Aug17")) {
    aromatic <- read_writer(writer)[names(kekule)]
    # A lower-case spelling can stand for several bond-shift isomers, or for none.
    same <- which(suppressWarnings(as_molecules(aromatic) == as_molecules(kekule)))
    expect_gt(length(same), 400L)
    descriptors <- describe_quietly(unname(c(kekule[same], aromatic[same])))
    expect_same_rows(descriptors, seq_along(same), seq_along(same) + length(same))
  }
})
