#' @keywords internal
#' @useDynLib qsrr, .registration = TRUE
#' @importFrom Rcpp sourceCpp
#' @importFrom rlang %||% .data caller_env
"_PACKAGE"

#' @importFrom ggplot2 autoplot
#' @export
ggplot2::autoplot

#' @importFrom generics tidy
#' @export
generics::tidy

#' @importFrom generics glance
#' @export
generics::glance

#' @importFrom generics augment
#' @export
generics::augment

# The layout of saved results. Raise it, and add a migration, when a field changes meaning.
format_version <- 1L
