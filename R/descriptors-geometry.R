#' Conventions of the 3D descriptors
#'
#' The 3D families of [compute_descriptors()] use every atom, hydrogens included, at the coordinates
#' from [add_geometry()] or from a file. Distances \eqn{r} are in angstroms. No value depends on
#' where the molecule lies, how it is turned or how its atoms are numbered.
#'
#' The suffixes `u`, `m`, `v`, `e` and `p` give the weight \eqn{w} of an atom: 1, or its mass, van
#' der Waals volume, Sanderson electronegativity or polarizability divided by carbon's.
#'
#' @section Families:
#' * `morse`: `MorNN` is the sum over pairs of \eqn{w_i w_j \sin(s r) / (s r)}, with
#'   \eqn{s} = `NN` - 1.
#' * `rdf`: `RDFNNN` is the sum over pairs of \eqn{w_i w_j \exp(-100 (R - r)^2)}, with
#'   \eqn{R} = `NNN` / 10. Pairs more than 0.4 from \eqn{R} add nothing.
#' * `geometrical`: `FDI` is the largest eigenvalue of the matrix of distances in space over
#'   distances in bonds, divided by the number of atoms and capped at 1. `W3D` is the sum of all
#'   distances. `MEcc`, `ASP` and `L/Bw` come from `L1m` to `L3m`, and `SPH` from `L1u` to `L3u`.
#'   `FDI`, `SEig` and `REIG` are `NA` above 800 atoms.
#' * `randic_profiles`: `DPk` is \eqn{\log(1 + x)} of the mean row sum of \eqn{r^k / k!} over heavy
#'   atoms. `SPk` keeps only those with at most two heavy neighbours.
#' * `whim`: principal components of the weighted coordinates about their unweighted centre. The
#'   suffix `s` weights each heavy atom by its electrotopological state plus 7. Where two variances
#'   tie, as in CCl4, the axes go through the outermost atoms in canonical order. An atom is
#'   symmetric along an axis if some atom lies within 0.01 of its mirror image; with \eqn{f} the
#'   share of such atoms among \eqn{n}, `G1` is \eqn{1 / (1 + f \log_2 f + (1 - f) \log_2 n)}.
#' * `getaway`: autocorrelations, by distance in bonds, of the hat matrix of the centred
#'   coordinates. `ITH` and `ISH` count leverages within 0.0005 as equal.
#' * `bond_alternation`: `HOMA` and `HOMT` cover the conjugated C-C, C-N, C-O, C-P, C-S, N-N and
#'   N-O bonds. They reflect the force field as much as the molecule.
#' * `van_der_waals`: the exact volume and area of the union of spheres with Bondi's radii.
#' * `charge_distribution`, and the 2D family `partial_charge`: Gasteiger-Marsili charges after six
#'   rounds. An atom's type follows from its own multiple bonds or aromaticity. The bare oxygens of
#'   a nitro group or carboxylate share their charge.
#'
#' @section Differences from DRAGON 5:
#' * A molecule whose atoms lie within 0.005 of a plane, as a root mean square, is flat: its `L3`
#'   and `E3` are 0 and its `H0u` is 2. For such molecules DRAGON's values can follow the rounding
#'   of the coordinates.
#' * DRAGON's `DISP` and `QXX` to `QZZ` depend on how the molecule lies in the file. `Shift` and
#'   `Quad1` to `Quad3` take their place.
#' * DRAGON's charge descriptors use whatever charges the file holds, so ours have other names.
#'
#' @seealso [descriptor_catalog()] for each descriptor and its source.
#' @examples
#' compute_descriptors(c(pyrazine = "c1cnccn1", hexane = "CCCCCC"), c("FDI", "Mor02m", "VdwVolume"))
#' @name geometry_descriptors
NULL
