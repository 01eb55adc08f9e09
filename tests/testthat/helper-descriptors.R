describe_quietly <- function(x, which = "2d") {
  suppressMessages(suppressWarnings(compute_descriptors(x, which)))
}

# For each of our columns, the share of molecules on which it is within DRAGON's printed precision.
dragon_agreement <- function(ours, theirs) {
  mapply(function(a, b) mean((abs(a - b) <= 0.002 + 0.002 * abs(b)) %in% TRUE), ours, theirs)
}

# A random connected structure: a tree with a few ring closures and multiple bonds.
random_structure <- function(size) {
  valences <- c(C = 4, N = 3, O = 2, S = 2, F = 1, Cl = 1, Br = 1, P = 3, Si = 4)
  symbols <- "C"
  orders <- matrix(0, size, size)
  spare <- function() valences[symbols] - rowSums(orders)[seq_along(symbols)]
  pick <- function(from) from[sample.int(length(from), 1L)]
  for (atom in 2:size) {
    parent <- pick(which(spare() > 0))
    allowed <- if (sum(spare()) > 1) names(valences) else "C"
    symbols[atom] <- pick(c(rep("C", 10L), allowed))
    orders[parent, atom] <- orders[atom, parent] <- 1
  }
  for (extra in seq_len(size %/% 3L)) {
    open <- which(spare() > 0)
    if (length(open) < 2L) break
    ends <- open[sample.int(length(open), 2L)]
    orders[cbind(ends, rev(ends))] <- orders[cbind(ends, rev(ends))] + 1
  }
  list(symbols = symbols, orders = orders, hydrogens = unname(spare()))
}

# SMILES that lists the atoms in the given order, with every bond written as a ring closure.
spell_structure <- function(structure, order = seq_along(structure$symbols), explicit = FALSE) {
  bonds <- which(structure$orders > 0 & upper.tri(structure$orders), arr.ind = TRUE)
  closures <- paste0(c("", "=", "#")[structure$orders[bonds]], "%", 9L + seq_len(nrow(bonds)))
  atoms <- vapply(order, function(atom) {
    hydrogens <- structure$hydrogens[[atom]]
    paste0(
      "[", structure$symbols[[atom]], if (!explicit) paste0("H", hydrogens), "]",
      paste(closures[bonds[, 1L] == atom | bonds[, 2L] == atom], collapse = ""),
      if (explicit) strrep("([H])", hydrogens)
    )
  }, "")
  paste(atoms, collapse = ".")
}
