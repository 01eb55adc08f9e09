#include "fit/weighted_quantile.h"

#include <algorithm>
#include <utility>

namespace qsrr {
namespace {

constexpr Index kFewItems = 6;

struct Split {
  Index end;
  double weight;
};

// Moves the items that pass to the front. No branch depends on the data, which are unpredictable.
template <typename Test>
Split partition(WeightedValue* items, Index first, Index last, const Test& passes) {
  Split split{first, 0.0};
  for (Index i = first; i < last; ++i) {
    const WeightedValue item = items[i];
    const bool passed = passes(item.value);
    items[i] = items[split.end];
    items[split.end] = item;
    split.end += static_cast<Index>(passed);
    split.weight += static_cast<double>(passed) * item.weight;
  }
  return split;
}

void move_least_first(WeightedValue* items, Index first, Index last) {
  Index least = first;
  double value = items[first].value;
  for (Index i = first + 1; i < last; ++i) {
    least = items[i].value < value ? i : least;
    value = std::min(value, items[i].value);
  }
  std::swap(items[first], items[least]);
}

double median_of_three(double a, double b, double c) {
  return std::max(std::min(a, b), std::min(std::max(a, b), c));
}

}  // namespace

Index weighted_quantile(WeightedValue* items, Index count, double need) {
  Index first = 0;
  Index last = count;
  bool all_equal = false;
  while (last - first > kFewItems && !all_equal) {
    const Index quarter = (last - first) / 4;
    const double pivot = median_of_three(items[first + quarter].value,
                                         items[first + 2 * quarter].value, items[last - 1].value);
    Split low = partition(items, first, last, [pivot](double value) { return value < pivot; });
    const bool pivot_is_least = low.end == first;
    if (pivot_is_least) {
      low = partition(items, first, last, [pivot](double value) { return !(value > pivot); });
    }
    if (low.weight >= need) {
      last = low.end;
      all_equal = pivot_is_least;
    } else {
      need -= low.weight;
      first = low.end;
    }
  }
  // If a part was found to hold enough, rounding in a second sum must not contradict that.
  Index heavy = count;
  for (; first < last; ++first) {
    if (!all_equal) move_least_first(items, first, last);
    need -= items[first].weight;
    if (need <= 0.0) return first;
    if (items[first].weight > 0.0) heavy = first;
  }
  return last < count ? heavy : count;
}

}  // namespace qsrr
