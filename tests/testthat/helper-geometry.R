# One molecule's atomic numbers, bonds, coordinates (a column an atom), energy and gradient.
conformer <- function(x) {
  cpp_force_field(if (is_molecules(x)) x else add_geometry(x), NULL)
}

cross_product <- function(a, b) a[c(2, 3, 1)] * b[c(3, 1, 2)] - a[c(3, 1, 2)] * b[c(2, 3, 1)]

# Every path of `size` atoms, a row each, in both directions.
atom_paths <- function(shape, size, heavy = FALSE) {
  steps <- rbind(shape$bonds, shape$bonds[, 2:1])
  if (heavy) steps <- steps[pmin(shape$elements[steps[, 1]], shape$elements[steps[, 2]]) > 1, ]
  paths <- steps
  while (ncol(paths) < size) {
    joins <- which(outer(paths[, ncol(paths)], steps[, 1], "=="), arr.ind = TRUE)
    paths <- cbind(paths[joins[, 1], , drop = FALSE], steps[joins[, 2], 2])
    paths <- paths[apply(paths, 1, anyDuplicated) == 0, , drop = FALSE]
  }
  paths
}

bond_lengths <- function(shape) {
  sqrt(colSums((shape$xyz[, shape$bonds[, 1], drop = FALSE] - shape$xyz[, shape$bonds[, 2]])^2))
}

angle_between <- function(u, v) atan2(sqrt(sum(cross_product(u, v)^2)), sum(u * v)) * 180 / pi

bond_angles <- function(shape) {
  apply(atom_paths(shape, 3), 1, function(atoms) {
    arms <- shape$xyz[, atoms[-2]] - shape$xyz[, atoms[[2]]]
    angle_between(arms[, 1], arms[, 2])
  })
}

# Unsigned dihedral angles among heavy atoms; only along these elements, if they are given.
dihedrals <- function(x, elements = NULL) {
  shape <- conformer(x)
  paths <- atom_paths(shape, 4, heavy = TRUE)
  if (!is.null(elements)) {
    paths <- paths[colSums(matrix(shape$elements[t(paths)], 4) == elements) == 4, , drop = FALSE]
  }
  stopifnot(nrow(paths) > 0)
  apply(paths, 1, function(atoms) {
    legs <- shape$xyz[, atoms[-1]] - shape$xyz[, atoms[-4]]
    angle_between(cross_product(legs[, 1], legs[, 2]), cross_product(legs[, 2], legs[, 3]))
  })
}

# The root-mean-square distance of the atoms from their best plane.
thickness <- function(x) {
  xyz <- conformer(x)$xyz
  svd(xyz - rowMeans(xyz))$d[[3]] / sqrt(ncol(xyz))
}

# The least distance between two atoms that are not bonded.
closest_contact <- function(shape) {
  distances <- as.matrix(stats::dist(t(shape$xyz)))
  distances[rbind(shape$bonds, shape$bonds[, 2:1])] <- Inf
  min(distances[upper.tri(distances)])
}

expect_near <- function(values, targets, within) {
  testthat::expect_lt(max(apply(abs(outer(values, targets, "-")), 1, min)), within)
}

skip_without_mopac <- function() {
  testthat::skip_if_not(nzchar(Sys.which("mopac")), "MOPAC is not installed")
}
