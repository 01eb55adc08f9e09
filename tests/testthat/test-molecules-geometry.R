records <- function(x) unname(unclass(x))
coordinates <- function(x) conformer(x)$xyz

assorted <- c(
  "CCCCCCc1cnccn1", "CC(C)[C@@H]1CC[C@@H](C)C[C@H]1O", "O=C1CCCCCCCCCCO1", "CC12CCC(CC1=O)C2(C)C",
  "C/C=C/C(=O)NCC#N", "COP(=S)(OC)Oc1ccc([N+](=O)[O-])cc1", "CC=C=CC", "FS(F)(F)(F)(F)c1ccccc1"
)

test_that("every spelling of a structure gets the same coordinates", {
  spellings <- list(
    c("Cc1cnccn1", "CC1=CN=CC=N1", "n1ccnc(C)c1", "[H]C([H])([H])c1nccnc1"),
    c("CCCCCCc1cnccn1", "n1ccnc(CCCCCC)c1", "C(CCC)CCC1=NC=CN=C1"),
    c("C[C@H](N)C(=O)O", "N[C@@H](C)C(O)=O", "OC(=O)[C@@H](N)C"),
    c("CC1CCC2CCCCC2C1O", "OC1C(C)CCC2C1CCCC2", "C1CC2C(O)C(C)CCC2CC1"),
    c("C/C=C\\CCO", "OCC/C=C\\C", "C(/C)=C/CCO"),
    c("CN(=O)=O", "[O-][N+](C)=O")
  )
  for (smiles in spellings) {
    expect_length(unique(lapply(smiles, coordinates)), 1L)
  }
})

test_that("the seed, the batch and the threads change nothing, and no random number is drawn", {
  withr::local_seed(1)
  state <- .Random.seed
  together <- records(add_geometry(assorted))
  expect_identical(.Random.seed, state)
  withr::local_seed(2)
  withr::local_options(qsrr.threads = 1L)
  expect_identical(vapply(assorted, add_geometry, "", USE.NAMES = FALSE), together)
  expect_identical(records(add_geometry(rep(rev(assorted), 2))), rep(rev(together), 2))
})

test_that("workers give the same molecules and the same reasons", {
  chains <- c(outer(strrep("C", 1:6), c("O", "N", "S", "[Se]"), paste0))
  smiles <- c(outer(c(outer(chains, strrep("C", 1:6), paste0)), c("", "F", "Cl", "Br"), paste0))
  here <- build_geometry(as_molecules(smiles))
  local_workers()
  expect_identical(build_geometry(as_molecules(smiles)), here)
})

test_that("names, length and structures are kept, and a second call changes nothing", {
  built <- add_geometry(c(a = "CCO", b = "c1ccccc1"))
  expect_named(built, c("a", "b"))
  expect_true(all(built == c("OCC", "C1=CC=CC=C1")))
  expect_equal(geometry_source(built), c("builtin", "builtin"))
  expect_identical(add_geometry(built), built)
  expect_length(add_geometry(character()), 0L)
})

test_that("the largest organic fragment is built, and the user is told", {
  expect_message(salt <- add_geometry(c("CC", "CCN.Cl")), "row 2", class = "qsrr_message_fragments")
  expect_identical(coordinates(salt[2]), coordinates("CCN"))
  expect_equal(molecular_formula(salt[2]), "C2H8ClN")
})

test_that("a molecule that cannot be built is named with the reason and keeps its structure", {
  # The last has one bridgehead of norbornane turned inside out.
  smiles <- c("C[Hg]C", "CCO", "C[Se]C", "[C@H]12CC[C@@H](C1)CC2")
  warning <- expect_warning(built <- add_geometry(smiles), class = "qsrr_warning_geometry")
  expect_equal(warning$rows, c(1L, 3L, 4L))
  expect_match(conditionMessage(warning), "Row 1: the force field does not cover Hg")
  expect_match(warning$problems[[3]], "no sound geometry")
  expect_equal(geometry_source(built), c(NA, "builtin", NA, NA))

  values <- suppressWarnings(compute_descriptors(built, c("W", "W3D")))
  expect_false(anyNA(values$W))
  expect_equal(is.na(values$W3D), c(TRUE, FALSE, TRUE, TRUE))
  expect_match(missing_reasons(values)$reason[[2]], "Se")
})

test_that("an unreadable structure is reported once and stays missing", {
  expect_warning(built <- add_geometry(c("c1cncn1", "CC", NA)), class = "qsrr_warning_structure")
  expect_equal(is.na(built), c(TRUE, FALSE, TRUE))
})

# A molfile of acetic acid's heavy atoms; `xyz` has a row for each.
read_acetic_acid <- function(xyz, dimension) {
  path <- withr::local_tempfile(fileext = ".mol")
  writeLines(c(
    "", paste0(strrep(" ", 20), dimension), "", "  4  3  0  0  0  0  0  0  0  0999 V2000",
    sprintf("%10.4f%10.4f%10.4f %s   0  0", xyz[, 1], xyz[, 2], xyz[, 3], c("C", "C", "O", "O")),
    "  1  2  1  0", "  2  3  2  0", "  2  4  1  0", "M  END"
  ), path)
  as_molecules(path)
}

test_that("a file's coordinates stay, and its missing hydrogens are placed", {
  xyz <- rbind(c(0, 0, 0), c(1.5, 0, 0), c(2.15, 0.72, 0.72), c(2.1, -0.85, -0.85))
  built <- add_geometry(read_acetic_acid(xyz, "3D"))
  expect_equal(geometry_source(built), "file")
  shape <- conformer(built)
  expect_setequal(asplit(shape$xyz[, 1:4], 2), asplit(xyz, 1))
  expect_near(bond_lengths(shape)[-(1:3)], c(1.11, 1.01), 0.02)
  expect_lt(max(abs(shape$gradient[, -(1:4)])), 0.05)
  # The acid's hydrogen lies beside the carbonyl oxygen.
  acidic <- shape$bonds[shape$elements[shape$bonds[, 1]] == 8, 2]
  gaps <- as.matrix(stats::dist(t(shape$xyz)))[acidic[acidic > 4], shape$elements == 8]
  expect_lt(max(gaps), 2.6)
})

test_that("a flat drawing is rebuilt", {
  drawing <- read_acetic_acid(cbind(c(0, 1, 1.5, 1.5), c(0, 0, 0.87, -0.87), 0), "2D")
  expect_equal(coordinates(add_geometry(drawing)), coordinates("CC(=O)O"))
})

test_that("complete coordinates from a file are untouched", {
  molecules <- as_molecules(shared_path("reference", "dragon", "egfr-3d.sdf"))
  expect_identical(suppressMessages(add_geometry(molecules)), molecules)
})

test_that("bad arguments are refused", {
  expect_error(add_geometry("CC", "pm3"), class = "qsrr_error_argument")
  expect_error(add_geometry("CC", timeout = -1), class = "qsrr_error_argument")
  expect_error(add_geometry(1:3), class = "qsrr_error_argument")
})

test_that("3D descriptors follow DRAGON's table", {
  dragon <- utils::read.csv(shared_path("reference", "dragon", "dragonx-192.csv"))
  least <- c(FDI = 0.77, Mor06v = 0.78, Mor02m = 0.98, W3D = 0.99)
  ours <- compute_descriptors(dragon$smiles, names(least))
  for (name in names(least)) expect_gt(stats::cor(ours[[name]], dragon[[name]]), least[[name]])
})

test_that("the paper's OV-101 equation meets the measured indices on built-in geometries", {
  measured <- pyrazines[!is.na(pyrazines$ov101), ]
  ours <- compute_descriptors(measured$smiles, c("XMOD", "FDI", "Mor06v"))
  errors <- measured$ov101 - with(ours, -809.4 + 29.2454 * XMOD + 1028.3 * FDI + 70.453 * Mor06v)
  expect_lt(sqrt(mean(errors^2)), 42)
  expect_lt(abs(mean(errors)), 20)
})

test_that("NCI's molecules get sound geometries", {
  lines <- readLines(shared_path("reference", "structures", "nci_first_5K.smi"))
  built <- build_geometry(as_molecules_quietly(lines[seq(1, length(lines), by = 8)]))
  covered <- !grepl("does not cover", built$problems)
  expect_gt(mean(is.na(built$problems[covered])), 0.99)
  shapes <- lapply(as.list(built$molecules[is.na(built$problems)]), conformer)
  expect_gt(min(vapply(shapes, closest_contact, 0)), 1.4)
  expect_lt(max(unlist(lapply(shapes, bond_lengths))), 2.6)
})
