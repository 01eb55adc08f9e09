# What honest validation costs, in selections: 3 of 1,320 descriptors on 89 compounds.
library(qsrr)
source("inst/bench/timing.R")
options(cli.progress_show_after = Inf)

set.seed(1)
x <- matrix(rnorm(89 * 1320), 89) + matrix(rnorm(89 * 8), 89) %*% matrix(rnorm(8 * 1320), 8)
y <- x[, 5] - x[, 500] + x[, 900] + rnorm(89)
selection <- select_descriptors(x, y, size = 3)
times <- time_side_by_side(rounds = 3L, list(
  selection = function() qsrr::select_descriptors(x, y, size = 3),
  validation = function() qsrr::validate_model(selection)
))
cat(sprintf(
  "Selection %.2f s, validation %.2f s: %.1f selections\n",
  times[[1L]], times[[2L]], times[[2L]] / times[[1L]]
))
