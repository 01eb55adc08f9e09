test_that("the force field's gradient is the derivative of its energy", {
  withr::local_seed(1)
  every_term <- c(
    "CC(=O)Nc1ccc(OC)cc1", "CC=C=CCC#N", "CSSC[Si](C)(C)OB(C)C", "FS(F)(F)(F)(F)C1CC1",
    "C=CCP(=O)(Cl)ON(C)C", "CCCCCC"
  )
  for (molecule in as.list(add_geometry(every_term))) {
    # The last is squeezed until atoms clash, where the repulsion changes its form.
    squeeze <- if (molecule == "CCCCCC") 0.6 else 1
    xyz <- squeeze * conformer(molecule)$xyz
    xyz <- xyz + stats::rnorm(length(xyz), sd = 0.1)
    energy_at <- function(i, step) cpp_force_field(molecule, replace(xyz, i, xyz[i] + step))$energy
    slopes <- vapply(seq_along(xyz), \(i) (energy_at(i, 1e-5) - energy_at(i, -1e-5)) / 2e-5, 0)
    expect_equal(c(cpp_force_field(molecule, xyz)$gradient), slopes, tolerance = 1e-6)
  }
})

test_that("geometries agree with another implementation of UFF", {
  # The mean distance between atoms after minimisation by RDKit 2022.09's UFF.
  rdkit <- c(
    "CC" = 2.0103, "c1ccccc1" = 2.7784, "C1CCCCC1" = 2.8282, "CC#N" = 1.9893, "COC" = 2.2574,
    "CN(C)C" = 2.5608, "CSC" = 2.4615, "CF" = 1.6264, "CCl" = 1.7708, "CBr" = 1.8285,
    "CI" = 1.9030, "C[Si](C)(C)C" = 3.1374, "CB(C)C" = 2.7805, "C=C" = 1.9196, "C=O" = 1.5432,
    "c1cnccn1" = 2.6131, "C1C2CC3CC1CC(C2)C3" = 3.1646
  )
  ours <- vapply(names(rdkit), \(smiles) mean(stats::dist(t(conformer(smiles)$xyz))), 0)
  expect_lt(max(abs(ours - rdkit)), 3e-4)
})

test_that("chains are extended, with trans esters, amides and dienes", {
  for (smiles in c("CCCCCCCCCC", "CCCOCCC", "CC=CC=CC", "C=CC=O", "ClCCCl")) {
    expect_near(dihedrals(smiles), 180, 2)
  }
  expect_near(dihedrals("CCCC(=O)CCC", c(6, 6, 6, 6)), 180, 2)
  expect_near(dihedrals("CCC(=O)OCC", c(6, 6, 8, 6)), 180, 2)
  expect_near(dihedrals("CCC(=O)NCC", c(6, 6, 7, 6)), 180, 2)
  expect_near(dihedrals("O=COC"), 0, 2)
  expect_near(dihedrals("CSSC"), 90, 10)
})

test_that("six-membered rings are chairs with the bulkiest substituents equatorial", {
  for (smiles in c("C1CCCCC1", "C1COCCO1", "C1CNCCN1", "C1COCCN1", "C1CCOCC1")) {
    expect_near(dihedrals(smiles), 57, 10)
  }
  expect_near(dihedrals("O=C1CCCCC1", c(6, 6, 6, 6)), 55, 8)
  # Decalin is trans unless it is marked cis.
  expect_near(dihedrals("C1CCC2CCCCC2C1"), c(57, 180), 4)
  expect_near(dihedrals("C1CC[C@H]2CCCC[C@H]2C1"), c(55, 74, 180), 5)
  expect_near(dihedrals("ClC1CCCCC1", c(17, 6, 6, 6)), 180, 6)
  expect_near(dihedrals("OC1CCC(O)CC1", c(8, 6, 6, 6)), 180, 6)
  expect_near(dihedrals("CC(C)[C@@H]1CC[C@@H](Cl)C[C@H]1O", c(17, 6, 6, 6)), 180, 6)
  # Cis-1,4: one group must be axial, and it is not the larger.
  expect_near(dihedrals("C[Si](C)(C)[C@H]1CC[C@@H](Cl)CC1", c(14, 6, 6, 6)), 180, 8)
  expect_near(dihedrals("C[Si](C)(C)[C@H]1CC[C@@H](Cl)CC1", c(17, 6, 6, 6)), 70, 12)
})

test_that("aromatic and conjugated systems are flat, unless they are crowded", {
  flat <- c(
    "c1cnccn1", "c1ccsc1", "c1cc[nH]c1", "c1ccc2cccc2cc1", "c1ccc2c(c1)ccc1ccccc12", "C=C1C=C1",
    "c1cc2ccc3ccc4ccc5ccc6ccc1c1c2c3c4c5c61", "O=c1cc[nH]c(=O)[nH]1", "O=[N+]([O-])c1ccccc1",
    "c1cc2cccc3c4cccc5cccc(c(c1)c23)c54", "c1ccc2c(c1)ccc1c3ccccc3ccc21"
  )
  for (smiles in flat) expect_lt(thickness(smiles), 0.005)
  expect_gt(thickness("c1ccccc1-c1ccccc1"), 0.3)
  expect_gt(thickness("c1ccc2c(c1)ccc1ccc3ccc4ccc5ccccc5c4c3c12"), 0.5)
})

test_that("double bonds keep their configuration, in chains and in rings", {
  expect_near(dihedrals("C/C=C/C"), 180, 1)
  expect_near(dihedrals("C/C=C\\C"), 0, 1)
  expect_near(dihedrals("C/C(Cl)=N/O", c(17, 6, 7, 8)), 0, 1)
  expect_near(dihedrals("Cl/C=C1/CCCO1", c(17, 6, 6, 8)), 0, 3)
  expect_near(dihedrals("Cl/C1=C(\\Br)CCCCCCCCCC1", c(17, 6, 6, 35)), 0, 15)
  expect_near(dihedrals("Cl/C1=C(/Br)CCCCCCCCCC1", c(17, 6, 6, 35)), 180, 20)
  expect_gt(max(dihedrals("C1CCC/C=C/CC1")), 120)
})

test_that("tetrahedral centres keep their hand, and enantiomers are mirror images", {
  # Seen from the first of these elements, do the other three run anticlockwise?
  is_anticlockwise <- function(smiles, elements) {
    shape <- conformer(smiles)
    corners <- shape$xyz[, match(elements, shape$elements)]
    det(corners[, -1] - corners[, 1]) < 0
  }
  expect_true(is_anticlockwise("F[C@](Cl)(Br)I", c(9, 17, 35, 53)))
  expect_false(is_anticlockwise("F[C@@](Cl)(Br)I", c(9, 17, 35, 53)))
  expect_true(is_anticlockwise("F[C@H](Cl)Br", c(9, 1, 17, 35)))
  expect_true(is_anticlockwise("F[C@]1(Cl)OCCS1", c(9, 16, 17, 8)))
  expect_false(is_anticlockwise("F[C@@](O1)(N2CCC1)SCCC2", c(9, 8, 7, 16)))
  expect_true(is_anticlockwise("F[C@](O1)(N2CCC1)SCCC2", c(9, 8, 7, 16)))

  left <- conformer("CC(C)[C@@H]1CC[C@@H](C)C[C@H]1O")$xyz
  right <- conformer("CC(C)[C@H]1CC[C@H](C)C[C@@H]1O")$xyz
  expect_equal(left * c(1, 1, -1), right)
})

test_that("fused, bridged, spiro, large and hypervalent structures reach a sound minimum", {
  hard <- c(
    cubane = "C12C3C4C1C5C2C3C45", camphor = "CC12CCC(CC1=O)C2(C)C", spiro = "C1CCC2(C1)CCCCC2",
    crown = "C1COCCOCCOCCOCCOCCO1", cyclophane = "C1Cc2ccc(cc2)CCc2ccc1cc2",
    morphine = "CN1CC[C@]23c4c5ccc(O)c4O[C@H]2[C@@H](O)C=C[C@H]3[C@H]1C5",
    caryophyllene = "C/C/1=C\\CCC(=C)[C@H]2CC([C@@H]2CC1)(C)C",
    crowded = "CC(C)(C)C(C(C)(C)C)C(C)(C)C", phosphorane = "ClP(Cl)(Cl)(Cl)Cl",
    hexaphenylbenzene = paste0("c1(-c2ccccc2)", strrep("c(-c2ccccc2)", 4), "c1-c1ccccc1"),
    long = strrep("C", 100)
  )
  for (shape in lapply(hard, conformer)) {
    expect_gt(closest_contact(shape), 1.6)
    expect_lt(max(bond_lengths(shape)), 2.3)
    expect_lt(sqrt(mean(shape$gradient^2)), 0.05)
  }
  expect_near(bond_angles(conformer("FS(F)(F)(F)(F)F")), c(90, 180), 1)
})

test_that("random acyclic stereoisomers are all built, each with its own shape", {
  withr::local_seed(1)
  units <- c("[C@H](C)", "[C@@H](C)", "[C@H](O)", "[C@@H](O)", "C/C=C/C", "C/C=C\\C", "C(C)(C)")
  middles <- replicate(60, paste(sample(units, 6, replace = TRUE), collapse = ""))
  molecules <- unique(add_geometry(paste0("Cl[C@H](F)", middles, "c1ccccc1")))
  expect_false(anyNA(geometry_source(molecules)))
  energies <- vapply(as.list(molecules), \(molecule) conformer(molecule)$energy, 0)
  expect_equal(anyDuplicated(energies), 0L)
})
