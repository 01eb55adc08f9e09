# Leave-one-out and the bootstrap against a loop over .lm.fit() or quantreg's fastest method.
timing <- new.env()
source("inst/bench/timing.R", local = timing)
core <- asNamespace("qsrr")

bootstrap_fits <- 2000L
# Every turn of a peer's loop costs the same, so a share of the turns is timed and scaled up.
timed_turns <- 50L

peers <- list(
  ols = list(.lm.fit = .lm.fit),
  lad = list(br = quantreg::rq.fit.br, fn = quantreg::rq.fit.fnb)
)

compare <- function(estimator, scheme, n, p) {
  set.seed(1)
  x <- matrix(rnorm(n * p), n) + rnorm(n)
  y <- drop(x %*% rep(1, p)) + rt(n, 3)
  design <- cbind(1, x)
  plan <- list(seed = 1L, first = 0L, count = bootstrap_fits, groups = NULL)
  execution <- core$new_execution()
  ours <- switch(scheme,
    loo = function() core$cpp_loo_residuals(x, y, NULL, TRUE, estimator, execution),
    bootstrap = function() core$cpp_bootstrap(x, y, NULL, TRUE, estimator, plan, execution)
  )
  loops <- lapply(peers[[estimator]], function(fit) {
    function() {
      for (turn in seq_len(timed_turns)) {
        rows <- if (scheme == "loo") -turn else sample.int(n, replace = TRUE)
        fit(design[rows, ], y[rows])
      }
    }
  })
  times <- suppressWarnings(timing$time_side_by_side(c(qsrr = ours, loops), 3L, at_least = 0.05))
  theirs <- times[-1L] * (if (scheme == "loo") n else bootstrap_fits) / timed_turns
  data.frame(
    estimator, scheme,
    shape = paste(n, "x", p), qsrr_ms = 1000 * times[["qsrr"]], peer = names(which.min(theirs)),
    peer_ms = 1000 * min(theirs), ratio = min(theirs) / times[["qsrr"]]
  )
}

cases <- expand.grid(
  n = c(89, 2000), scheme = c("loo", "bootstrap"), estimator = c("lad", "ols"),
  stringsAsFactors = FALSE
)
results <- Map(compare, cases$estimator, cases$scheme, cases$n, ifelse(cases$n == 89, 3, 10))
print(format(do.call(rbind, results), digits = 3, scientific = FALSE), row.names = FALSE)
