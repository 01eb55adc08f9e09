#' Why each compound is outside a domain
#' @param domain List from `learn_domain()`.
#' @param measures Data frame of the domain's measures.
#' @param x Numeric matrix of the equation's descriptors.
#' @param shares List from `pool_contributions()`.
#' @param compounds List from `describe_compounds()`.
#' @return Character vector; empty for a compound inside.
#' @noRd
domain_notes <- function(domain, measures, x, shares, compounds) {
  beyond <- function(measure, words, describe = function(rows) "") {
    limit <- domain$limits[[measure]]
    note_rows(measures[[measure]] > limit, function(rows) {
      sprintf(words, signif(measures[[measure]][rows], 3L), signif(limit, 3L), describe(rows))
    })
  }
  culprits <- function(share) function(rows) largest_shares(share[, rows, drop = FALSE])
  notes <- join_notes(
    feature_notes(compounds$features, domain$features, nrow(x)),
    range_notes(x, domain$range),
    beyond("leverage", "its leverage, %s, is above %s%s"),
    beyond("neighbour_distance", "no training compound is near (distance %s, limit %s)%s"),
    beyond("t2", "it is extreme in the descriptor pool (T2 %s, limit %s), chiefly in %s",
      describe = culprits(shares$t2)
    ),
    beyond("q", "it is unlike the training set in the pool (Q %s, limit %s), chiefly in %s",
      describe = culprits(shares$q)
    )
  )
  # Two reasons are enough to act on; the measures hold the rest.
  notes <- sub("^([^;]*;[^;]*);.*", "\\1", notes)
  gaps <- note_rows(is.na(measures$fit), function(rows) {
    missing <- apply(is.na(x[rows, , drop = FALSE]), 1L, function(gap) name_some(colnames(x)[gap]))
    paste("no prediction: it has no value of", missing)
  })
  notes[nzchar(gaps)] <- gaps[nzchar(gaps)]
  unreadable <- which(!is.na(compounds$problems) & nzchar(gaps))
  notes[unreadable] <- paste("no prediction:", compounds$problems[unreadable])
  notes
}

note_rows <- function(applies, words) {
  notes <- character(length(applies))
  rows <- which(applies)
  if (length(rows) > 0L) notes[rows] <- words(rows)
  notes
}

join_notes <- function(...) {
  Reduce(function(a, b) paste0(a, ifelse(nzchar(a) & nzchar(b), "; ", ""), b), list(...))
}

# The names of the two largest shares in each column.
largest_shares <- function(shares) {
  shares <- t(shares)
  first <- max.col(shares, "first")
  shares[cbind(seq_along(first), first)] <- -Inf
  names <- colnames(shares)
  second <- max.col(shares, "first")
  if (length(names) == 1L) names[first] else paste0(names[first], ", ", names[second])
}

feature_notes <- function(features, known, count) {
  if (is.null(features)) {
    return(character(count))
  }
  novel <- lapply(features, setdiff, c(known, NA))
  note_rows(lengths(novel) > 0L, function(rows) {
    paste("no training compound has:", vapply(novel[rows], toString, ""))
  })
}

range_notes <- function(x, range) {
  margin <- (range[2L, ] - range[1L, ]) / 4
  outside <- t(x) < range[1L, ] - margin | t(x) > range[2L, ] + margin
  note_rows(colSums(outside) > 0L, function(rows) {
    first <- max.col(t(outside[, rows, drop = FALSE]), "first")
    others <- colSums(outside)[rows] - 1L
    sprintf(
      "%s is %s, far outside the training range of %s to %s%s",
      colnames(x)[first], signif(x[cbind(rows, first)], 4L),
      signif(range[1L, first], 4L), signif(range[2L, first], 4L),
      ifelse(others > 0L, sprintf(" (and %d more)", others), "")
    )
  })
}

#' @export
`[.qsrr_domain` <- function(x, ...) keep_class_if_whole(NextMethod(), x)

# Some of a result's rows are still that result; some of its columns are a plain table.
keep_class_if_whole <- function(part, whole) {
  if (!is.data.frame(part)) {
    return(part)
  }
  if (!identical(names(part), names(whole))) {
    return(plain_table(part))
  }
  attributes(part) <- utils::modifyList(attributes(whole), attributes(part))
  part
}

# A data frame without the class and attributes of the result that it came from.
plain_table <- function(x) {
  attributes(x) <- c(attributes(x)[c("names", "row.names")], class = "data.frame")
  x
}

#' @export
print.qsrr_domain <- function(x, ...) {
  outside <- which(!x$in_domain)
  cat(sprintf("Applicability domain: %d of %d compounds inside\n", sum(x$in_domain), nrow(x)))
  shown <- c("fit", "leverage", "neighbour_distance", "t2", "q", "in_domain")
  print(utils::head(plain_table(x)[shown], 10L), digits = 3L)
  if (nrow(x) > 10L) cat("... and", nrow(x) - 10L, "more rows\n")
  limits <- attr(x, "limits")
  cat_wrapped("Limits: ", toString(paste(names(limits), signif(limits, 3L))))
  if (length(outside) > 0L) cat("\nOutside:\n")
  for (row in utils::head(outside, 10L)) cat_wrapped(rownames(x)[row], ": ", x$note[row])
  if (length(outside) > 10L) cat("... and", length(outside) - 10L, "more; see the note column\n")
  invisible(x)
}

#' @param x A `qsrr_domain`.
#' @param what String: `"compounds"` for the measures, `"contributions"` for a row for each
#'   compound and descriptor.
#' @param ... Not used.
#' @rdname applicability_domain
#' @export
tidy.qsrr_domain <- function(x, what = c("compounds", "contributions"), ...) {
  check_no_dots(...)
  if (match_choice(what, c("compounds", "contributions")) == "compounds") {
    return(data.frame(compound = rownames(x), plain_table(x), row.names = NULL))
  }
  shares <- lapply(attr(x, "contributions"), function(share) share[, rownames(x), drop = FALSE])
  data.frame(
    compound = rep(rownames(x), each = nrow(shares$t2)),
    descriptor = rep(rownames(shares$t2) %||% NA_character_, nrow(x)),
    t2 = c(shares$t2), q = c(shares$q)
  )
}

#' @export
glance.qsrr_domain <- function(x, ...) {
  limits <- attr(x, "limits")
  names(limits) <- paste0(names(limits), "_limit")
  data.frame(compounds = nrow(x), inside = sum(x$in_domain), as.list(limits))
}
