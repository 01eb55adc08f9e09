#' Retention indices from an alkane ladder
#'
#' Turns retention times into indices by interpolating between the two n-alkanes that bracket
#' each peak. With \eqn{z} and \eqn{Z} carbons, eluting at \eqn{t_z} and \eqn{t_Z}:
#'
#' * `"linear"` (van den Dool and Kratz), for **temperature-programmed** runs:
#'   \deqn{I = 100 \left(z + (Z - z) \frac{t - t_z}{t_Z - t_z}\right)}{
#'   I = 100 (z + (Z - z) (t - tz) / (tZ - tz))}
#' * `"kovats"`, for **isothermal** runs: the same, with each time replaced by the logarithm of
#'   that time less the dead time.
#'
#' The two differ by several index units on the same peaks, so neither is a default. The ladder
#' may have gaps and be in any order. Nothing is extrapolated.
#'
#' @param time Numeric vector: the peaks' retention times. Its names are kept.
#' @param ladder_time Numeric vector: the alkanes' retention times, in the same unit. An alkane
#'   whose time is `NA` is a gap in the ladder.
#' @param ladder_carbons Numeric vector: the alkanes' numbers of carbon atoms.
#' @param method String: `"linear"` or `"kovats"`.
#' @param dead_time Number: the time of an unretained peak, which `"kovats"` requires. Give 0 if
#'   the times are already adjusted. It has no effect on the linear index.
#' @return A numeric vector as long as `time`. A peak outside the ladder gets `NA`, and a warning
#'   names it and says on which side it lies.
#' @examples
#' retention_index(6, ladder_time = c(5, 7), ladder_carbons = 8:9, method = "linear")
#' retention_index(6, c(5, 7), 8:9, method = "kovats", dead_time = 1)
#'
#' # A ladder of even alkanes
#' retention_index(c(a = 4.4, b = 9.1), c(3.2, 6.9, 10.8), c(8, 10, 12), method = "linear")
#' @export
retention_index <- function(time, ladder_time, ladder_carbons, method, dead_time = NULL) {
  if (missing(method) || length(method) != 1L) {
    abort_qsrr(
      c(
        "{.arg method} must name the index, since the two give different values.",
        i = "Use {.val linear} for a temperature programme and {.val kovats} for an isothermal run."
      ),
      "argument"
    )
  }
  method <- match_choice(method, c("linear", "kovats"))
  check_times(time, "time")
  ladder <- alkane_ladder(ladder_time, ladder_carbons)
  check_dead_time(dead_time, method, ladder)
  scale <- if (method == "kovats") function(t) log(t - dead_time) else identity
  early <- time < ladder$time[[1L]]
  late <- time > max(ladder$time)
  inside <- which(!early & !late)
  index <- stats::setNames(rep(NA_real_, length(time)), names(time))
  index[inside] <- stats::approx(scale(ladder$time), 100 * ladder$carbons, scale(time[inside]))$y
  warn_outside_ladder(which(early), which(late), ladder)
  index
}

check_times <- function(time, arg) {
  if (!is.numeric(time) && !(is.logical(time) && all(is.na(time)))) {
    check_numeric_column(time, arg)
    abort_argument(arg, "a numeric vector of times", time)
  }
}

#' Check a ladder and sort it
#' @param time,carbons Numeric vectors, as the user gave them.
#' @return List of `time` and `carbons`, both rising.
#' @noRd
alkane_ladder <- function(time, carbons) {
  check_times(time, "ladder_time")
  check_number(carbons, 1, 200, whole = TRUE, several = TRUE, arg = "ladder_carbons")
  if (length(time) != length(carbons)) {
    abort_qsrr(
      "The ladder has {length(time)} time{?s} but {length(carbons)} carbon number{?s}.", "ladder"
    )
  }
  kept <- intersect(order(carbons), which(!is.na(time)))
  time <- time[kept]
  carbons <- carbons[kept]
  if (length(time) < 2L || !all(is.finite(time) & time >= 0)) {
    abort_qsrr("The ladder needs two or more alkanes, with finite times of at least 0.", "ladder")
  }
  if (anyDuplicated(carbons) > 0L) {
    abort_qsrr("The ladder lists C{carbons[anyDuplicated(carbons)]} more than once.", "ladder")
  }
  step <- which(diff(time) <= 0)[1L]
  if (!is.na(step)) {
    abort_qsrr(
      c(
        "Each alkane of the ladder must elute after the one before it.",
        x = "C{carbons[step]} is at {time[step]} and C{carbons[step + 1]} at {time[step + 1]}."
      ),
      "ladder"
    )
  }
  list(time = time, carbons = carbons)
}

check_dead_time <- function(dead_time, method, ladder) {
  if (is.null(dead_time) && method == "kovats") {
    abort_qsrr(
      c("A Kovats index needs {.arg dead_time}.", i = "Give 0 if the times are already adjusted."),
      "argument"
    )
  }
  if (!is.null(dead_time)) check_number(dead_time, 0)
  if (method == "kovats" && dead_time >= ladder$time[[1L]]) {
    abort_argument("dead_time", paste("before the first alkane, at", ladder$time[[1L]]), dead_time)
  }
}

warn_outside_ladder <- function(early, late, ladder) {
  side <- function(peaks, word, end) {
    if (length(peaks) > 0L) {
      paste0(
        word, " C", ladder$carbons[[end]], " at ", ladder$time[[end]], ": peak ",
        name_some(names(peaks) %||% peaks), "."
      )
    }
  }
  sides <- c(side(early, "Before", 1L), side(late, "After", length(ladder$time)))
  if (length(sides) > 0L) {
    warn_qsrr(
      c(
        "{length(c(early, late))} peak{?s} outside the ladder got {.code NA}.",
        x = "{sides[[1]]}",
        x = if (length(sides) > 1L) "{sides[[2]]}"
      ),
      "outside_ladder",
      early = early, late = late
    )
  }
}
