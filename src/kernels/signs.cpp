#include "kernels/signs.h"

#include <cstdint>

#include "kernels/dispatch.h"
#include "kernels/pack.h"

namespace qsrr {
namespace {

constexpr std::int64_t kSignBit = std::numeric_limits<std::int64_t>::min();

Index pack_count(const PanelVector& values) {
  return static_cast<Index>(values.size()) / kPackSize;
}

}  // namespace

Index find_sign_changes(const PanelVector& residuals, const PanelVector& slopes, double step,
                        int* rows) {
  return dispatch([r = packs(residuals.data()), a = packs(slopes.data()),
                   count = pack_count(residuals), step, rows]() QSRR_KERNEL {
    constexpr Index kPacksInWord = 16;
    Index found = 0;
    for (Index first = 0; first < count; first += kPacksInWord) {
      const Index last = first + kPacksInWord < count ? first + kPacksInWord : count;
      // One bit a row, shifted in from the last row so that the first ends lowest.
      PackBits bits = {};
#pragma GCC unroll 4
      for (Index p = last - 1; p >= first; --p) {
        const PackBits flipped = PackBits(r[p] - a[p] * step) ^ PackBits(r[p]);
        bits = (bits << kPackSize) - (flipped < 0);
      }
      std::uint64_t word = 0;
#pragma GCC unroll 4
      for (Index lane = 0; lane < kPackSize; ++lane) {
        word |= static_cast<std::uint64_t>(bits[lane]) << lane;
      }
      for (; word != 0; word &= word - 1) {
        rows[found++] = static_cast<int>(first * kPackSize) + __builtin_ctzll(word);
      }
    }
    return found;
  });
}

void move_residuals(const PanelVector& base, const PanelVector& slopes, double step, double zero,
                    const PanelVector& jitter, PanelVector& residuals) {
  dispatch([from = packs(base.data()), a = packs(slopes.data()), fresh = packs(jitter.data()),
            r = packs(residuals.data()), count = pack_count(residuals), step, zero]() QSRR_KERNEL {
    for (Index p = 0; p < count; ++p) {
      const Pack moved = from[p] - a[p] * step;
      const PackBits old = PackBits(r[p]);
      const PackBits tie =
          Pack(old & ~kSignBit) < kTied ? old : (PackBits(fresh[p]) & ~kSignBit) | (old & kSignBit);
      r[p] = Pack(PackBits(moved) & ~kSignBit) < zero ? Pack(tie) : moved;
    }
  });
}

void sign_weights(const PanelVector& residuals, const PanelVector& weights, PanelVector& out) {
  dispatch([r = packs(residuals.data()), w = packs(weights.data()), to = packs(out.data()),
            count = pack_count(residuals)]() QSRR_KERNEL {
    for (Index p = 0; p < count; ++p) {
      to[p] = Pack((PackBits(w[p]) | (PackBits(r[p]) & kSignBit)) & (r[p] < kAside));
    }
  });
}

void take_signs(const double* x, double* out, Index n) {
  dispatch([=]() QSRR_KERNEL {
#pragma omp simd
    for (Index i = 0; i < n; ++i) out[i] = std::copysign(1.0, x[i]);
  });
}

void record_sides(const double* x, std::int8_t* out, Index n) {
  dispatch([=]() QSRR_KERNEL {
#pragma omp simd
    for (Index i = 0; i < n; ++i) out[i] = static_cast<std::int8_t>(std::copysign(1.0, x[i]));
  });
}

double centred_dot(const double* x, double centre, const double* v, Index n) {
  return dispatch([=]() QSRR_KERNEL {
    constexpr Index kLanes = 16;
    double lanes[kLanes] = {};
    Index i = 0;
    for (; i + kLanes <= n; i += kLanes) {
#pragma GCC unroll 16
      for (Index lane = 0; lane < kLanes; ++lane) {
        lanes[lane] += (x[i + lane] - centre) * v[i + lane];
      }
    }
    double sum = 0.0;
    for (; i < n; ++i) sum += (x[i] - centre) * v[i];
    for (Index lane = 0; lane < 4; ++lane) {
      sum += (lanes[lane] + lanes[lane + 4]) + (lanes[lane + 8] + lanes[lane + 12]);
    }
    return sum;
  });
}

}  // namespace qsrr
