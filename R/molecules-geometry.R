#' Give molecules 3D coordinates
#'
#' Builds one low-energy conformer of each molecule, hydrogens included. Descriptors and studies
#' do this for you with the built-in method; call it yourself to get AM1 geometries, to build once
#' and reuse, or to save the coordinates.
#'
#' @section The built-in method:
#' Chains are laid out extended, with trans esters and amides. Each ring system is embedded
#' several times and the best shape is kept, which gives chairs with equatorial substituents. The
#' whole is then minimised by L-BFGS in the Universal Force Field (UFF), without charges. The result
#' is a local minimum, not the outcome of a search for the global one. Aromatic systems are flat
#' unless their substituents or hydrogens crowd each other, as in a helicene or, slightly, in
#' triphenylene.
#'
#' Tetrahedral centres and double bonds keep the configuration that you give. Where you give
#' none, one is chosen: the lowest in energy of those tried in rings, and the extended one (usually
#' E) at a double bond. Every geometry is checked for broken bonds, changed configurations,
#' clashes and bonds that pass through rings; one that fails is rebuilt from other starts.
#'
#' The coordinates depend only on the structure: not on its spelling, the seed, the other
#' molecules, or the number of threads or workers.
#'
#' The elements are H, B, C, N, O, F, Si, P, S, Cl, Br and I, with up to six neighbours. The
#' constants are the published ones. The rules differ from Rappe's in these points:
#' * Angles use the general Fourier form at every bent atom. At a flat atom in a ring of up to five,
#'   the natural angles are those of the regular polygon, which keeps such rings flat.
#' * Doubly bonded sulfur takes the type `S_R`, and phosphorus has no inversion term.
#' * Allenes have a torsion term, and five or six bonds at one atom simply repel each other.
#'
#' @section AM1:
#' `method = "am1"` optimises that geometry with the semi-empirical AM1 Hamiltonian in MOPAC,
#' which you install yourself: `apt-get install mopac`, `conda install -c conda-forge mopac`, or
#' from <https://openmopac.net>. It is looked for on the `PATH`, unless `options(qsrr.mopac = )`
#' gives its location. As many copies run at once as `options(qsrr.threads = )` allows.
#'
#' The charge is the sum of the formal charges. The state is a singlet, or an unrestricted doublet
#' if the number of electrons is odd. A result is accepted if its gradient norm is at most
#' 1 kcal/mol per angstrom (0.25 is asked for) and its bonds and configurations are unchanged. If
#' eigenvector following fails in these, L-BFGS is tried. A molecule that still fails does not fall
#' back on the built-in geometry, since the two methods give different descriptor values.
#'
#' @section Coordinates that are already there:
#' The built-in method leaves 3D coordinates from a file as they are, and places only the missing
#' hydrogens; AM1 starts from them. Flat drawings are rebuilt. A geometry from the other method is
#' replaced.
#'
#' Only the largest organic fragment of a salt or mixture is built. Large batches, and all AM1
#' runs, are shared among the workers of a [future::plan()] if you have set one.
#'
#' @param x Molecules, or anything that [as_molecules()] reads.
#' @param method String: `"builtin"` or `"am1"`.
#' @param timeout Number: the seconds that MOPAC may spend on one optimisation.
#' @return Molecules, as many as in `x`. Those that failed are named in a warning of class
#'   `qsrr_warning_geometry`, whose `rows` and `problems` fields hold every row and reason. They
#'   keep their structure and 2D descriptors, and their 3D descriptors are `NA` with the reason.
#' @references
#' Rappe, A. K., Casewit, C. J., Colwell, K. S., Goddard, W. A. and Skiff, W. M. (1992). UFF, a full
#' periodic table force field for molecular mechanics and molecular dynamics simulations. *Journal
#' of the American Chemical Society* 114, 10024-10035.
#'
#' Dewar, M. J. S., Zoebisch, E. G., Healy, E. F. and Stewart, J. J. P. (1985). AM1: a new general
#' purpose quantum mechanical molecular model. *Journal of the American Chemical Society* 107,
#' 3902-3909.
#' @examples
#' molecules <- add_geometry(c("CCCCCCc1cnccn1", "CC(C)[C@@H]1CC[C@@H](C)C[C@H]1O"))
#' molecules
#'
#' if (nzchar(Sys.which("mopac"))) add_geometry(molecules, method = "am1")
#' @export
add_geometry <- function(x, method = c("builtin", "am1"), timeout = 600) {
  method <- match_choice(method, c("builtin", "am1"))
  check_number(timeout, min = 0)
  x <- as_molecules(x)
  built <- build_geometry(x, method, timeout, discard_am1 = method == "builtin")
  inform_lost_fragments(built$fragmented)
  # Reading has already reported the unreadable ones.
  warn_geometry(built$problems, which(!is.na(built$problems) & !is.na(x)))
  built$molecules
}

#' Complete the coordinates of molecules, in silence
#' @param x Molecules.
#' @param method,timeout As for `add_geometry()`.
#' @param discard_am1 Logical: replace MOPAC's geometries and failures, rather than keep them?
#' @return List of `molecules`; `problems`, a character vector with the reason for each that has no
#'   complete coordinates and `NA` for the others; and `fragmented`, a logical vector.
#' @noRd
build_geometry <- function(x, method = "builtin", timeout = 600, discard_am1 = FALSE) {
  # Workers look for their own MOPAC, and this machine then needs none.
  if (method == "am1" && worker_count() == 0L) find_mopac()
  records <- unique(as.character(unclass(x)))
  built <- if (method == "am1") {
    in_batches(records, 1L, am1_batch, timeout = timeout, mopac = getOption("qsrr.mopac"))
  } else {
    in_batches(records, 500L, builtin_batch, discard_am1 = discard_am1)
  }
  at <- match(unclass(x), records)
  list(
    molecules = new_molecules(stats::setNames(built$text[at], names(x))),
    problems = built$problem[at],
    fragmented = built$fragmented[at]
  )
}

#' Run a batch function here, or on workers when there are enough records to repay the journey
#' @param records Character vector.
#' @param fewest Integer: the fewest records that are worth sending to a worker.
#' @param fun Function of records and `...` that returns a list of vectors as long as they are.
#' @param ... Further arguments of `fun`.
#' @return What `fun` returns for all the records.
#' @noRd
in_batches <- function(records, fewest, fun, ...) {
  batches <- min(8L * worker_count(), length(records) %/% fewest)
  if (batches == 0L) {
    return(fun(records, ...))
  }
  tasks <- split(records, ceiling(seq_along(records) * batches / length(records)))
  do.call(Map, c(list(c), map_tasks(tasks, fun, ..., label = "Building geometries")))
}

builtin_batch <- function(records, discard_am1) {
  built <- cpp_add_geometry(records, discard_am1, new_execution("Building geometries"))
  failed <- !is.na(built$problem)
  built$text[failed] <- records[failed]
  built
}

warn_geometry <- function(problems, rows) {
  if (length(rows) == 0L) {
    return(invisible())
  }
  by_reason <- split(rows, factor(problems[rows], unique(problems[rows])))
  lines <- paste0(
    ifelse(lengths(by_reason) > 1L, "Rows ", "Row "), vapply(by_reason, name_some, ""), ": ",
    names(by_reason), "."
  )
  bullets <- sprintf("{lines[[%d]]}", seq_len(min(length(lines), 5L)))
  warn_qsrr(
    c(
      "{length(rows)} of {length(problems)} molecule{?s} got no geometry, and will have no 3D
       descriptors.",
      stats::setNames(bullets, rep("x", length(bullets))),
      i = if (length(lines) > 5L) "The warning's {.field problems} field has the other reasons."
    ),
    "geometry",
    rows = rows, problems = problems[rows]
  )
}
