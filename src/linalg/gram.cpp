#include "linalg/gram.h"

#include <algorithm>

#include "kernels/lanes.h"
#include "kernels/products.h"

namespace qsrr {

void tiled_cross_products(MatrixView a, MatrixView b, double* out, Index stride,
                          const Execution& execution) {
  constexpr Index kTile = 48;
  const bool symmetric = a.data == b.data && a.cols == b.cols;
  const auto tiles = [](MatrixView x) { return (x.cols + kTile - 1) / kTile; };
  parallel_for(tiles(a) * tiles(b), execution, [&](Index task, int /*thread*/) {
    const Index row = task % tiles(a) * kTile;
    const Index column = task / tiles(a) * kTile;
    if (symmetric && row < column) return;
    const Index rows = std::min(kTile, a.cols - row);
    const Index columns = std::min(kTile, b.cols - column);
    cross_products(column_range(a, row, rows), column_range(b, column, columns),
                   out + row + column * stride, stride);
    for (Index i = row; symmetric && row > column && i < row + rows; ++i) {
      for (Index j = column; j < column + columns; ++j) out[j + i * stride] = out[i + j * stride];
    }
  });
}

Matrix pad_rows(MatrixView x) {
  Matrix copy(padded(x.rows), x.cols);
  for (Index j = 0; j < x.cols; ++j) std::copy_n(x.column(j), x.rows, copy.column(j));
  return copy;
}

}  // namespace qsrr
