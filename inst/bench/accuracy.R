# The default study's error on the test rows of real retention data.
library(qsrr)
source("inst/bench/timing.R")
options(cli.progress_show_after = Inf)
seeds <- seq_len(as.integer(c(commandArgs(TRUE), 3L)[[1L]]))

# The best of forward OLS, LAD, lasso and random forest on RDKit's 399 2D descriptors.
peers <- c("flavours-ov101" = 42.9, "ionic-liquid-3" = 144, "pollutants-lc" = 1.34)

score_study <- function(data, seed) {
  training <- data[data$set == "train", ]
  test <- data[data$set == "test", ]
  study <- suppressMessages(qsrr::qsrr(y ~ smiles, training, seed = seed))
  predicted <- predict(study, test)
  error <- abs(predicted$fit - test$y)
  data.frame(
    seed = seed, size = study$size, estimator = study$estimator,
    expected = study$validation$metrics[["mae_nested"]], mae = mean(error),
    covered = mean(predicted$lwr <= test$y & test$y <= predicted$upr),
    in_domain = mean(predicted$in_domain),
    worst_in_domain = max(error[predicted$in_domain]) / mean(error)
  )
}

for (name in names(peers)) {
  path <- shared_file("retention", paste0(name, ".csv"))
  data <- read.csv(path, col.names = c("smiles", "y", "set"))
  scores <- do.call(rbind, lapply(seeds, score_study, data = data))
  cat(sprintf("\n%s: MAE %.3g, best peer %g\n", name, mean(scores$mae), peers[[name]]))
  print(scores, digits = 3L, row.names = FALSE)
}
