#' Elements and broad functional groups, in plain words
#'
#' @param molecules A molecule vector, or a character vector of SMILES.
#' @return A list with a character vector for each molecule, such as
#'   `c("carbon", "oxygen", "alcohol")`, describing its largest organic fragment. The vector is
#'   empty for a structure that could not be read.
#' @noRd
structure_features <- function(molecules) {
  cpp_structure_features(as_molecules(molecules), new_execution("Finding functional groups"))
}
