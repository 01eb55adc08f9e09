#' Find outliers by six tests and a vote
#'
#' A compound is an outlier when three or more of six tests flag it. Nothing is removed: see
#' [trim_outliers()].
#'
#' With `n` compounds, `k` coefficients, residual `e`, leverage `h` and scale `s`, let `b(i)` and
#' `s(i)` come from the fit without the compound, and let `d = b - b(i)`.
#'
#' | Test | Measure | Flags when its size is above |
#' |---|---|---|
#' | `residual` | `e` | `limit * s` |
#' | `standardized` | `e / (s sqrt(1 - h))` | `limit` |
#' | `studentized` | `(y - x'b(i)) sqrt(1 - h) / s(i)` | `limit` |
#' | `leverage` | `h` | `3 k / n` |
#' | `dffits` | `x'd / (s(i) sqrt(h))` | `2 sqrt(k / n)` |
#' | `cooks` | `d'X'Xd / (k s^2)` | the median of F(`k`, `n - k`) |
#'
#' Under weights, the tests apply to rows multiplied by `sqrt(w)` (OLS) or `w` (LAD). A compound of
#' leverage 1 cannot be left out, so it has only a residual and a leverage; the printout names it.
#'
#' @section LAD fits:
#' `s` is 1.4826 times the median non-zero absolute residual, and `b(i)` comes from a true refit,
#' so a compound that pulls the plane through itself is caught although its residual is zero.
#' LAD planes move in jumps, so the last two cutoffs are raised, by factors found by simulation
#' with normal descriptors and errors, until they flag as few clean compounds as they do for OLS
#' (or 1 in 5,000, where OLS flags fewer still).
#'
#' Dodge's detector stands beside the vote and takes no part in it. It flags LAD residuals of 2.5
#' scales or more as response outliers and sets them aside. On the rest, it regresses each
#' descriptor by LAD on the response and the other descriptors, and flags leverage points likewise.
#' It flags several clean compounds in a hundred and can miss a cluster of bad ones.
#'
#' @param fit A fit from [fit_ols()] or [fit_lad()], or a study from [qsrr()].
#' @param limit Number: the cutoff of the three residual tests. Mebarki and others use 2.
#' @param dodge Logical: should Dodge's detector run? It costs a LAD fit for each descriptor, so by
#'   default it runs for LAD fits of up to 20 descriptors.
#' @return A data frame of class `qsrr_outliers` with a row for each fitted compound: the six
#'   measures, `votes`, `outlier`, a logical `flag_` column for each test, and perhaps
#'   `dodge_response` and `dodge_leverage`. The attributes `cutoffs` and `scale` hold the six
#'   cutoffs and `s`. It prints only the flagged compounds; [as.data.frame()] shows them all.
#' @references Dodge, Y. (1997) LAD regression for detecting outliers in response and explanatory
#'   variables. *Journal of Multivariate Analysis* 61, 144-158.
#' @examples
#' find_outliers(fit_ols(stack.loss ~ ., stackloss))
#'
#' outliers <- find_outliers(fit_lad(stack.loss ~ ., stackloss))
#' outliers
#' which(outliers$outlier)
#' @export
find_outliers <- function(fit, limit = 2.5, dodge = NULL) {
  fit <- as_fit(fit)
  check_number(limit, min = 0)
  dodge <- dodge %||% (is_lad(fit) && ncol(fit$x) <= 20L)
  check_flag(dodge)
  cutoffs <- outlier_cutoffs(fit, limit)
  measures <- influence_measures(fit)[names(cutoffs)[-1L]]
  poll <- cpp_vote(c(list(scaled_residuals(fit)), measures), cutoffs)
  columns <- c(
    list(residual = c(fit$residuals, use.names = FALSE)), measures,
    list(votes = poll$votes, outlier = poll$votes >= 3L),
    stats::setNames(poll$flags, paste0("flag_", names(cutoffs))),
    if (dodge) dodge_flags(fit)
  )
  new_outliers(columns, fit, cutoffs)
}

new_outliers <- function(columns, fit, cutoffs) {
  attributes(columns) <- list(
    names = names(columns), class = c("qsrr_outliers", "data.frame"),
    row.names = if (is.null(rownames(fit$x))) .set_row_names(length(fit$y)) else compound_names(fit),
    cutoffs = cutoffs, scale = residual_scale(fit), estimator = fit$estimator,
    notes = c(left_out_notes(fit), exactness_note(fit)), version = format_version
  )
  columns
}

#' Dodge's detector
#' @param fit A `qsrr_fit`.
#' @return List of two logical vectors, `dodge_response` and `dodge_leverage`.
#' @noRd
dodge_flags <- function(fit) {
  far_out <- function(lad) {
    residuals <- scaled_residuals(lad)
    residuals != 0 & abs(residuals) >= 2.5 * nonzero_scale(residuals)
  }
  response <- far_out(if (is_lad(fit)) fit else refit(fit, "lad"))
  rest <- which(!response)
  x <- unname(independent_columns(fit))[rest, , drop = FALSE]
  leverage <- logical(length(response))
  report <- new_progress("Running Dodge's detector")
  for (j in seq_len(if (length(rest) > fit$rank) ncol(x) else 0L)) {
    descriptor <- x[, j]
    x[, j] <- fit$y[rest]
    auxiliary <- solve_model(x, descriptor, "lad", fit$weights[rest], fit$intercept, "")
    leverage[rest[far_out(auxiliary)]] <- TRUE
    x[, j] <- descriptor
    if (length(x) > 1e6) report(j / ncol(x))
  }
  list(dodge_response = response, dodge_leverage = leverage)
}

# A part of the table is no longer the verdict on a fit.
#' @export
`[.qsrr_outliers` <- function(x, ...) as.data.frame(x)[...]

#' @export
as.data.frame.qsrr_outliers <- function(x, ...) {
  attributes(x) <- list(names = names(x), class = "data.frame", row.names = .row_names_info(x, 0L))
  x
}

#' @export
print.qsrr_outliers <- function(x, n = 10L, ...) {
  check_number(n, min = 1, whole = TRUE)
  cutoffs <- attr(x, "cutoffs")
  if (!all(c(names(cutoffs), paste0("flag_", names(cutoffs)), "votes") %in% names(x))) {
    return(NextMethod())
  }
  writeLines(sprintf(
    "%s among %s in the %s fit (3 or more of 6 votes)", count_of(sum(x$outlier), "outlier"),
    count_of(nrow(x), "compound"), toupper(attr(x, "estimator"))
  ))
  flagged <- which(x$votes > 0L)
  flagged <- flagged[order(-x$votes[flagged], -abs(x$studentized[flagged]))]
  writeLines(c("", format_flagged(x[utils::head(flagged, n), ], cutoffs)))
  hidden <- length(flagged) - n
  writeLines(c(character(), format_notes(c(
    if (length(flagged) > 0L) "* marks a vote." else "No test flags any compound.",
    if (hidden > 0L) paste("Not shown:", count_of(hidden, "more compound"), "with a vote."),
    outlier_notes(x)
  ))))
  invisible(x)
}

format_flagged <- function(rows, cutoffs) {
  headings <- c("residual", "standard.", "student.", "leverage", "DFFITS", "Cook")
  cells <- Map(function(test, heading) {
    values <- c(rows[[test]], cutoffs[[test]])
    text <- if (test == "residual") format_figure(values, 3L) else sprintf("%.2f", values)
    if (test == "leverage") text <- formatC(values, 2L, format = "fg", flag = "#")
    paste0(c(heading, text), ifelse(c(FALSE, rows[[paste0("flag_", test)]], FALSE), "*", " "))
  }, names(cutoffs), headings)
  format_table(c("", row.names(rows), "cutoff"), c(cells, list(c("votes", rows$votes, ""))))
}

#' Lay out a table in 80 columns, shortening the labels if need be
#' @param labels Character vector: the first column, set flush left.
#' @param columns List of character vectors as long as `labels`, set flush right.
#' @return Character vector of lines.
#' @noRd
format_table <- function(labels, columns) {
  body <- do.call(paste, c(lapply(unname(columns), format, justify = "right"), sep = "  "))
  room <- max(76L - nchar(body[[1L]], "width"), 12L)
  long <- nchar(labels, "width") > room
  labels[long] <- paste0(strtrim(labels[long], room - 3L), "...")
  trimws(paste0("  ", format(labels), "  ", body), "right")
}

outlier_notes <- function(x) {
  listed <- function(flags) if (any(flags)) name_some(row.names(x)[flags], 8L) else "none"
  c(
    if (any(x$leverage == 1) && !all(x$leverage == 1)) {
      full_leverage_note(row.names(x)[x$leverage == 1], "it cannot be tested")
    },
    if (!is.null(x$dodge_response)) {
      paste0(
        "Dodge's detector, which has no vote. Response outliers: ", listed(x$dodge_response),
        ". Leverage points: ", listed(x$dodge_leverage), "."
      )
    },
    attr(x, "notes")
  )
}
