#' Retention indices of pyrazines on two columns
#'
#' The 114 pyrazines of Table 1 of Mebarki and others, with the retention indices that survive in
#' the copy of the paper from which this table was made.
#'
#' @section Gaps:
#' * Only **29 OV-101 values and one Carbowax value** survive. The other cells are `NA`, and none
#'   was filled from a model or another source.
#' * The paper trains on 89 compounds and tests on 25, but does not say which.
#' * The names had lost their leading locants, so names and SMILES were reconstructed by a
#'   language model. `note` marks each guess; rows 40, 41, 70 and 73 are uncertain.
#' * The paper prints no descriptor values. Those here were computed from the SMILES by
#'   [compute_descriptors()], on built-in geometries, and rounded to four decimals.
#'
#' @format A data frame with 114 rows and 12 columns:
#' \describe{
#'   \item{row}{Integer: the row in the paper's Table 1.}
#'   \item{name, smiles}{Character: the compound's name and structure.}
#'   \item{ov101}{Numeric: retention index on OV-101, a non-polar phase.}
#'   \item{carbowax}{Numeric: retention index on Carbowax 20M, a polar phase.}
#'   \item{note}{Character: how a damaged name was read; otherwise empty.}
#'   \item{XMOD, FDI, Mor06v}{Numeric: the descriptors of the paper's OV-101 equation.}
#'   \item{RDCHI, GATS1p, Mor02m}{Numeric: the descriptors of its Carbowax equation.}
#' }
#' @source F. Mebarki, K. Amirat, S. Ali Mokhnach and D. Messadi, "Least Absolute Deviation
#'   Regression and Least Squares for Modeling Retention Indices of Set Compounds Food and
#'   Pollutants of the Environment", *American Journal of Applied Sciences*, licensed CC BY 3.0.
#'   It takes its measurements from Stanton and Jurs (1989) and Mihara and Enomoto (1985).
#' @examples
#' measured <- subset(pyrazines, !is.na(ov101))
#' head(measured[c("name", "smiles", "ov101", "XMOD")])
#' @name pyrazines
#' @docType data
#' @usage pyrazines
#' @keywords datasets
NULL
