test_that("tiled products equal crossprod() across the edges of tiles", {
  set.seed(1)
  for (columns in c(1, 47, 48, 101)) {
    a <- noise_pool(37, columns)
    b <- noise_pool(37, 50)
    expect_equal(cross_products(a), crossprod(a))
    expect_equal(cross_products(a, b), crossprod(a, b))
  }
})

test_that("the neighbours found in the tree are those of a full scan, ties included", {
  set.seed(1)
  for (descriptors in c(1, 3, 12)) {
    draw <- function(count) matrix(as.double(sample(9, descriptors * count, TRUE)), descriptors)
    references <- draw(700)
    queries <- draw(60)
    squared <- apply(queries, 2, function(query) colSums((references - query)^2))
    found <- cpp_nearest_neighbours(references, queries, 4L, new_execution())
    expect_equal(found$indices, apply(squared, 2, order)[1:4, ])
    expect_equal(found$distances, sqrt(apply(squared, 2, sort)[1:4, ]))
  }
})
