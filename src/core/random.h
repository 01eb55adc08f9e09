#ifndef QSRR_CORE_RANDOM_H
#define QSRR_CORE_RANDOM_H

#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/matrix.h"

namespace qsrr {

// The SplitMix64 finaliser (Steele, Lea and Flood 2014); also a good hash of one word.
inline std::uint64_t mix_bits(std::uint64_t z) {
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9ULL;
  z = (z ^ (z >> 27)) * 0x94d049bb133111ebULL;
  return z ^ (z >> 31);
}

// A stream fixed by a seed and a task number, whichever thread or worker runs the task.
// The distributions are spelt out because those of <random> differ between compilers.
class Random {
 public:
  Random(std::uint64_t seed, std::uint64_t task) : state_(mix_bits(mix_bits(seed) + task)) {}

  std::uint64_t bits() { return mix_bits(state_ += 0x9e3779b97f4a7c15ULL); }

  // In [0, 1).
  double uniform() { return static_cast<double>(bits() >> 11) * 0x1.0p-53; }

  // In 0, ..., count - 1.
  Index below(Index count) { return static_cast<Index>(uniform() * static_cast<double>(count)); }

  double normal() {
    const double radius = std::sqrt(-2.0 * std::log(1.0 - uniform()));
    return radius * std::cos(6.283185307179586 * uniform());
  }

  template <typename T>
  void shuffle(std::vector<T>& values) {
    for (auto i = static_cast<Index>(values.size()); i > 1; --i) {
      std::swap(values[i - 1], values[below(i)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace qsrr

#endif
