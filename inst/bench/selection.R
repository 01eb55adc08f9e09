# Descriptor selection beside leaps, quantreg and gaselect, on QSARdata's AquaticTox table.
source("inst/bench/timing.R")
source("inst/bench/selection-data.R")
library(qsrr)

tox <- aquatic_tox()
wide <- filter_descriptors(tox$x)[, ]
set.seed(1)
few <- sort(sample(length(tox$y), 89L))
narrow <- filter_descriptors(tox$x[few, ])[, 1:400]

once <- function(call) time_side_by_side(list(call), rounds = 1L, at_least = 0)
often <- function(call) time_side_by_side(list(call), rounds = 3L)
show <- function(work, ours, peer, theirs, target) {
  layout <- "%-27s %7.3f s  %-10s %8.2f s %7.1fx (target %gx)\n"
  cat(sprintf(layout, work, ours, peer, theirs, theirs / ours, target))
}

# leaps ranks only by the residual sum of squares, and is asked for one subset where we keep ten.
# It searches one size too many if columns are dependent, so these are not.
x <- wide[, qr(scale(wide), tol = 1e-3)$pivot[1:200]]
by_leaps <- function() leaps::regsubsets(x, tox$y, nvmax = 4, really.big = TRUE)
show(
  "exact OLS by Q2, 4 of 200", often(function() select_descriptors(x, tox$y, 4)), "leaps",
  once(by_leaps), 300
)

y <- tox$y[few]
designs <- replicate(2000L, cbind(1, narrow[, sample(400L, 3L)]), simplify = FALSE)
designs <- Filter(function(design) qr(design)$rank == 4L, designs)
by_quantreg <- function() suppressWarnings(lapply(designs, quantreg::rq.fit.br, y))
each <- often(by_quantreg) / length(designs)
for (criterion in c("fit", "loo")) {
  show(
    paste0("exact LAD by ", criterion, ", 3 of 400"),
    once(function() select_descriptors(narrow, y, 3, "lad", criterion)),
    "rq.fit.br", each * choose(400, 3), 300
  )
}

# Both on one thread. Our time is that of the least budget, in steps of three, at which each of
# three seeds equals or beats the best of gaselect's three runs; theirs is that of one run.
options(qsrr.threads = 1L)
control <- gaselect::genAlgControl(200L, 300L, minVariables = 3L, maxVariables = 4L)
best <- 0
theirs <- vapply(1:3, function(seed) {
  once(function() {
    found <- gaselect::genAlg(tox$y, wide, control, gaselect::evaluatorLM("r.squared", 1L), seed)
    best <<- max(best, gaselect::fitness(found))
  })
}, 1)
total <- sum((tox$y - mean(tox$y))^2)
genetic <- function(seed, budget) {
  set.seed(seed)
  selection <- select_descriptors(wide, tox$y, 4, "ols", "fit", "genetic", budget = budget)
  1 - selection$ranking$score[[1L]] / total
}
budget <- Find(function(budget) all(vapply(1:3, genetic, 1, budget) >= best - 1e-9), 1e5 * 3^(0:12))
work <- sprintf("genetic to R2 %.5f", best)
if (is.null(budget)) {
  cat(work, "was not reached\n")
} else {
  show(work, often(function() genetic(1L, budget)), "gaselect", stats::median(theirs), 10)
}

with_threads <- function(threads, ...) {
  function() {
    options(qsrr.threads = threads)
    select_descriptors(...)
  }
}
for (job in list(list("OLS", wide[, 1:450], tox$y, 4), list("LAD", narrow[, 1:250], y, 3, "lad"))) {
  calls <- lapply(2:1, function(threads) do.call(with_threads, c(threads, job[-1L])))
  times <- time_side_by_side(calls, 3L)
  show(paste("two threads, exact", job[[1L]]), times[[1L]], "one thread", times[[2L]], 1.8)
}
