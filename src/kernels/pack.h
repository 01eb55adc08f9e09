#ifndef QSRR_KERNELS_PACK_H
#define QSRR_KERNELS_PACK_H

// Four doubles at a time, through the vector extension of GCC and clang, for loops that neither
// vectorises by itself. Packs never cross a call by value: that would depend on the instruction
// set.

#include <cstdint>

#include "core/matrix.h"
#include "kernels/dispatch.h"

namespace qsrr {

inline constexpr Index kPackSize = 4;

using Pack = double __attribute__((vector_size(32)));
using PackBits = std::int64_t __attribute__((vector_size(32)));

// The address must be a multiple of 32, as every fourth entry of a PanelVector is.
QSRR_KERNEL inline const Pack* packs(const double* values) {
  return reinterpret_cast<const Pack*>(values);
}
QSRR_KERNEL inline Pack* packs(double* values) { return reinterpret_cast<Pack*>(values); }

}  // namespace qsrr

#endif
