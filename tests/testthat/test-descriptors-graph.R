# The defining formulas, written out in matrix algebra, on random structures without aromatic rings.
as_cases <- function(structures, smiles) {
  descriptors <- compute_descriptors(smiles, "2d")
  lapply(which(descriptors$nAB == 0), function(i) {
    adjacency <- (structures[[i]]$orders > 0) + 0
    paths <- all_paths(adjacency)
    ends <- lapply(list(utils::head, utils::tail), function(end) vapply(paths, end, 1L, n = 1L))
    c(structures[[i]], list(
      ours = unlist(descriptors[i, ]), adjacency = adjacency, degrees = rowSums(adjacency),
      paths = paths, distances = unname(tapply(lengths(paths) - 1, ends, min)),
      detours = unname(tapply(lengths(paths) - 1, ends, max))
    ))
  })
}

# Every path in both directions, lone atoms included.
all_paths <- function(adjacency) {
  grow <- function(path) {
    steps <- setdiff(which(adjacency[path[length(path)], ] > 0), path)
    c(list(path), unlist(lapply(steps, function(step) grow(c(path, step))), recursive = FALSE))
  }
  unlist(lapply(seq_len(nrow(adjacency)), grow), recursive = FALSE)
}

expect_values <- function(cases, formulas) {
  expected <- do.call(rbind, lapply(cases, formulas))
  ours <- do.call(rbind, lapply(cases, function(case) case$ours[colnames(expected)]))
  testthat::expect_equal(ours, expected, tolerance = 1e-8)
}

bond_sum <- function(case, x) sum(case$adjacency * outer(x, x)) / 2
matrix_power <- function(x, power) Reduce(`%*%`, rep(list(x), power))
spectrum <- function(x) eigen(x, symmetric = TRUE, only.values = TRUE)$values
relative_masses <- c(
  H = 1.01, C = 12.01, N = 14.01, O = 16, F = 19, Si = 28.09, P = 30.97, S = 32.07, Cl = 35.45,
  Br = 79.9
) / 12.01

structures <- withr::with_seed(11, lapply(sample(5:11, 25L, replace = TRUE), random_structure))
cases <- as_cases(structures, vapply(structures, spell_structure, ""))

test_that("the paper's descriptors have their check values", {
  expect_equal(
    unlist(compute_descriptors("c1cnccn1", c("XMOD", "RDCHI", "X1sol", "GATS1p"))),
    c(XMOD = 19, RDCHI = 1.8, X1sol = 3, GATS1p = 1.25)
  )
  solvation <- compute_descriptors(c("CCC", "CC(F)C", "CCCl"), "X1sol")
  expect_equal(solvation$X1sol, c(2, 2, 2.5) / sqrt(2))
})

test_that("distance and detour indices follow their definitions", {
  expect_values(cases, function(case) {
    d <- case$distances
    pairs <- upper.tri(d)
    bonds <- sum(case$degrees) / 2
    reciprocal <- ifelse(d > 0, 1 / d, 0)
    galvez <- case$adjacency %*% reciprocal^2
    c(
      W = sum(d) / 2, Har2 = sum(reciprocal) / 2, ECC = sum(apply(d, 1L, max)),
      J = bonds / (bonds - nrow(d) + 2) * bond_sum(case, rowSums(d)^-0.5),
      SMTI = sum((case$adjacency + d) %*% case$degrees),
      RDCHI = bond_sum(case, rowSums(reciprocal)^-0.5),
      GGI2 = sum(abs(galvez - t(galvez))[d == 2]) / 2,
      w = sum(case$detours) / 2, "D/D" = sum((d / case$detours)[pairs]),
      "F02[C-C]" = sum(d[case$symbols == "C", case$symbols == "C"] == 2) / 2
    )
  })
})

test_that("walks, paths and rings match a plain enumeration", {
  expect_values(cases, function(case) {
    sizes <- lengths(case$paths)
    closed <- sizes > 2 & vapply(case$paths, function(p) case$adjacency[p[1], p[length(p)]] > 0, NA)
    orders <- function(p) prod(case$orders[cbind(p[-1], p[-length(p)])])
    c(
      MPC04 = sum(sizes == 5) / 2, Wap = sum(sizes - 1) / 2,
      piPC03 = log1p(sum(vapply(case$paths[sizes == 4], orders, 1)) / 2),
      X3 = sum(vapply(case$paths[sizes == 4], function(p) prod(case$degrees[p])^-0.5, 1)) / 2,
      nCIR = sum(1 / sizes[closed]) / 2, nR04 = sum(closed & sizes == 4) / 8,
      MWC06 = log1p(sum(matrix_power(case$adjacency, 6))),
      SRW07 = sum(diag(matrix_power(case$adjacency, 7))),
      SRW10 = sum(diag(matrix_power(case$adjacency, 10)))
    )
  })
})

test_that("autocorrelations follow their definitions", {
  mixed <- Filter(function(case) any(case$symbols != "C"), cases)
  expect_values(mixed, function(case) {
    w <- relative_masses[case$symbols]
    at_lag <- case$distances == 2
    c(
      ATS2m = log1p(sum(outer(w, w)[at_lag]) / 2),
      MATS2m = mean(outer(w - mean(w), w - mean(w))[at_lag]) / mean((w - mean(w))^2),
      GATS2m = mean(outer(w, w, "-")[at_lag]^2) / 2 / stats::var(w)
    )
  })
  expect_equal(
    unlist(compute_descriptors("CCCC", c("MATS1v", "GATS1v", "MATS4v"))),
    c(MATS1v = 1, GATS1v = 0, MATS4v = 0)
  )
})

test_that("eigenvalue indices match those of the full matrices", {
  expect_values(cases, function(case) {
    size <- length(case$symbols)
    parents <- rep(seq_len(size), case$hydrogens)
    burden <- diag(relative_masses[c(case$symbols, rep("H", length(parents)))])
    burden[seq_len(size), seq_len(size)] <- burden[seq_len(size), seq_len(size)] + sqrt(case$orders)
    burden[cbind(size + seq_along(parents), parents)] <- 1
    burden <- spectrum(replace(burden, burden == 0, 0.001))
    bonds <- which(case$orders > 0 & upper.tri(case$orders), arr.ind = TRUE)
    incidence <- apply(bonds, 1L, tabulate, nbins = size)
    edges <- crossprod(incidence) + diag(case$orders[bonds] - 2)
    laplacian <- diag(case$degrees) - case$adjacency
    c(
      BEHm1 = burden[[1L]], BEHm8 = max(burden[8L], 0, na.rm = TRUE),
      BELm2 = max(-rev(burden)[[2L]], 0),
      EEig02x = spectrum(edges)[[2L]], ESpm09x = log1p(sum(diag(matrix_power(edges, 9)))),
      LP1 = spectrum(case$adjacency)[[1L]], STN = log(det(laplacian[-1L, -1L])),
      VEA1 = abs(sum(eigen(case$adjacency)$vectors[, 1L])),
      VED1 = abs(sum(eigen(case$distances)$vectors[, 1L]))
    )
  })
})

test_that("information contents count the classes of atoms", {
  bits <- function(...) -sum(c(...) / sum(...) * log2(c(...) / sum(...)))
  expect_equal(
    unlist(compute_descriptors("CCO", paste0("IC", c(0:3, 5L))), use.names = FALSE),
    c(
      bits(2, 1, 6), bits(1, 1, 1, 5, 1), bits(1, 1, 1, 3, 2, 1),
      bits(1, 1, 3, 2, 1), # no path of three bonds starts at the middle carbon
      bits(1, 1, 1, 3, 2, 1) # none of five starts anywhere, so all atoms count
    )
  )
})

test_that("counts follow DRAGON's conventions", {
  counts <- function(smiles, ...) unlist(compute_descriptors(smiles, c(...)), use.names = FALSE)
  expect_equal(counts("c1ccc2ccccc2c1", "nCIC", "nCIR", "nR06", "nR10", "nAB"), c(2, 3, 2, 1, 11))
  expect_equal(counts(c("CCCCO", "CCCCl", "CCC#N", "CC(=O)NCC"), "RBN"), c(2, 0, 0, 1))
  expect_equal(counts("OC(=O)CCO", "T(O..O)"), 8)
  expect_equal(counts(c("CO", "[2H]C([2H])([2H])O"), "MW"), c(32.05, 35.05))
})

test_that("a descriptor that is zero for a series is exactly zero", {
  alkanes <- compute_descriptors(strrep("C", 2:40), "2d")
  values <- abs(as.matrix(alkanes))
  expect_identical(names(which(colSums(values > 0 & values < 1e-9) > 0)), character())
})
