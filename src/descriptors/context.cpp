#include "descriptors/context.h"

#include <atomic>

namespace qsrr {
namespace {

std::atomic<std::size_t> slot_count{0};

}  // namespace

std::size_t Context::new_slot() { return slot_count++; }

void Context::fill(std::size_t slot, std::shared_ptr<const void> (*build)(Context&)) {
  if (slot >= slots_.size()) slots_.resize(slot_count);
  if (slots_[slot].failure) std::rethrow_exception(slots_[slot].failure);
  try {
    // Building may ask for other intermediates, which can move the slots.
    auto value = build(*this);
    slots_[slot].value = std::move(value);
  } catch (const Undefined&) {
    slots_[slot].failure = std::current_exception();
    throw;
  }
}

}  // namespace qsrr
