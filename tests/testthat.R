library(testthat)
library(qsrr)

test_check("qsrr")
