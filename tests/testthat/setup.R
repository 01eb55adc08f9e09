# Progress appears after a delay, so with it what a test prints would depend on the machine.
withr::local_options(cli.progress_show_after = Inf, .local_envir = testthat::teardown_env())
