test_that("values agree with DRAGON at the same coordinates", {
  expected <- utils::read.csv(shared_path("reference", "dragon", "egfr-3d.csv"))[-1]
  ours <- compute_descriptors(as_molecules(shared_path("reference", "dragon", "egfr-3d.sdf")), "3d")
  agree <- abs(as.matrix(ours[names(expected)] - expected)) <= 0.01 + 0.002 * abs(expected)
  expect_gte(mean(agree), 0.98)
})

test_that("every family follows DRAGON on rigid molecules", {
  dragon <- utils::read.csv(shared_path("reference", "dragon", "dragonx-192.csv"))
  dragon <- dragon[dragon$RBN == 0 & !grepl("C1", dragon$smiles), ]
  ours <- compute_descriptors(dragon$smiles, "3d")
  catalog <- descriptor_catalog()
  families <- catalog$family[match(names(ours), catalog$name)]
  names(ours) <- make.names(names(ours))
  varies <- function(name) name %in% names(dragon) && sd(dragon[[name]]) * sd(ours[[name]]) > 0
  shared <- vapply(names(ours), varies, logical(1))
  correlations <- mapply(cor, ours[shared], dragon[names(ours)[shared]])
  medians <- tapply(correlations, families[shared], median)
  # DRAGON's geometries are unknown, and these two families feel a hundredth of an angstrom.
  sensitive <- c("morse", "rdf")
  expect_length(medians, 7L)
  expect_gt(min(medians[sensitive]), 0.7)
  expect_gt(min(medians[setdiff(names(medians), sensitive)]), 0.95)
})

test_that("values follow their defining equations", {
  molecule <- written_structure("ClCC(=O)NCCO")
  ours <- at_coordinates(molecule)
  xyz <- scale(molecule$xyz, scale = FALSE)
  w <- unname(c(H = 1.01, C = 12.01, N = 14.01, O = 16, Cl = 35.45)[molecule$symbols]) / 12.01
  r <- unname(as.matrix(dist(xyz)))
  steps <- replace(r + Inf, molecule$bonds[, 1:2], 1)
  steps <- pmin(steps, t(steps))
  for (k in seq_along(w)) steps <- pmin(steps, outer(steps[, k], steps[k, ], `+`))
  pairs <- upper.tri(r)
  over_pairs <- function(terms, among = TRUE) sum((outer(w, w) * terms)[pairs & among])
  hat <- xyz %*% solve(crossprod(xyz), t(xyz))
  influence <- sqrt(outer(diag(hat), diag(hat))) / (r + diag(Inf, nrow(r)))
  whim <- eigen(crossprod(xyz * sqrt(w)) / sum(w))
  heavy <- molecule$symbols != "H"
  about_mass <- sweep(xyz, 2, colSums(xyz * w) / sum(w))
  expected <- c(
    W3D = sum(r) / 2, FDI = min(1, max(eigen(r / steps)$values) / nrow(r)),
    Mor01m = over_pairs(1), Mor32m = over_pairs(sin(31 * r) / (31 * r)),
    RDF025m = over_pairs(exp(-100 * (2.5 - r)^2)), G1 = over_pairs(r^-2),
    RGyr = sqrt(sum(w * about_mass^2) / sum(w)),
    PMI3 = 12.01 * sum(eigen(crossprod(about_mass * sqrt(w)))$values[1:2]),
    DP03 = log1p(sum(r[heavy, heavy]^3) / sum(heavy) / 6), L2m = whim$values[[2]],
    E1m = whim$values[[1]]^2 / mean((xyz %*% whim$vectors[, 1])^4),
    H2m = over_pairs(pmax(hat, 0), steps == 2), HATSm = sum(w * diag(hat))^2,
    R3m = over_pairs(influence, steps == 3), `RTu+` = max(influence),
    REIG = max(eigen(influence)$values)
  )
  expect_equal(ours[names(expected)] / expected, expected / expected, tolerance = 1e-6)
})

test_that("no value changes with rotation, translation or renumbering", {
  withr::local_seed(3)
  # These 3-4-5 rotations keep the coordinates, rounded below, exact in a file's four decimals.
  turn <- rows_of(3, 0.6, -0.8, 0, 0.8, 0.6, 0, 0, 0, 1)
  rotation <- turn %*% turn[c(3, 1, 2), c(3, 1, 2)]
  tetrahedron <- rows_of(3, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1)
  structures <- c(
    list(list(symbols = c("C", rep("Cl", 4)), xyz = tetrahedron, bonds = cbind(1, 2:5, 1))),
    lapply(c("CC(C)Cc1nccnc1OC", "CC#N", "c1ccccc1", "OC1CCCCC1", "CC(C)(C)C"), written_structure)
  )
  for (structure in structures) {
    structure$xyz <- round(structure$xyz, 2)
    order <- sample(length(structure$symbols))
    moved <- list(
      symbols = structure$symbols[order], xyz = structure$xyz[order, ] %*% rotation + 7.25,
      bonds = cbind(matrix(match(structure$bonds[, 1:2], order), ncol = 2), structure$bonds[, 3])
    )
    before <- at_coordinates(structure)
    changed <- abs(at_coordinates(moved) - before) > 1e-6 * (1 + abs(before))
    expect_equal(names(which(changed)), character())
  }
})

test_that("volume and surface are those of the union of spheres", {
  withr::local_seed(4)
  for (smiles in c("Cl", "c1ccccc1O", "C1C2CC3CC1CC(C2)C3")) {
    molecule <- written_structure(smiles)
    radii <- c(H = 1.2, C = 1.7, O = 1.52, Cl = 1.75)[molecule$symbols]
    covered <- function(points, atoms) {
      inside <- function(i) colSums((points - molecule$xyz[i, ])^2) < radii[[i]]^2
      Reduce(`|`, lapply(atoms, inside), FALSE)
    }
    # Each point counts for the first sphere that holds it.
    shares <- vapply(seq_along(radii), function(i) {
      directions <- matrix(stats::rnorm(6e4), 3)
      directions <- radii[[i]] * directions / rep(sqrt(colSums(directions^2)), each = 3)
      within <- directions * rep(stats::runif(2e4)^(1 / 3), each = 3)
      1 - c(
        mean(covered(within + molecule$xyz[i, ], seq_len(i - 1))),
        mean(covered(directions + molecule$xyz[i, ], seq_along(radii)[-i]))
      )
    }, numeric(2))
    ours <- unlist(compute_descriptors(smiles, c("VdwVolume", "VdwSurface")), use.names = FALSE)
    sampled <- c(sum(shares[1, ] * 4 / 3 * pi * radii^3), sum(shares[2, ] * 4 * pi * radii^2))
    expect_equal(ours, sampled, tolerance = 0.01)
  }
})

test_that("Gasteiger charges match RDKit's and respect charge and symmetry", {
  # RDKit 2022.09, whose twelve rounds move the third decimal.
  ours <- compute_descriptors(c("CCO", "CC#N", "c1ccncc1", "CCCl"), "partial_charge")
  expect_equal(ours$ChargeMax, c(0.2100, 0.0587, 0.0840, 0.0432), tolerance = 0.01)
  expect_equal(ours$ChargeMin, c(-0.3967, -0.1987, -0.2647, -0.1270), tolerance = 0.01)
  ions <- compute_descriptors(c("CC(=O)[O-]", "C[NH3+]", "CN(=O)=O"), "partial_charge")
  expect_equal(ions$ChargePos + ions$ChargeNeg, c(-1, 1, 0))
  dipoles <- compute_descriptors(c("Clc1ccc(Cl)cc1", "Clc1ccccc1Cl"), "Dipole")$Dipole
  expect_identical(dipoles[[1]], 0)
  expect_gt(dipoles[[2]], 1)
})

test_that("flat and linear molecules have exact zeros, not noise", {
  ours <- compute_descriptors(c("c1ccc2ccccc2c1", "C#C"), c("L3u", "E3m", "H0u", "SPH"))
  expect_identical(c(ours$L3u, ours$E3m), rep(0, 4))
  expect_equal(c(ours$H0u, ours$SPH), c(2, 1, 1, 1))
})
