#include "chem/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "core/error.h"

namespace qsrr {
namespace {

constexpr int kLargestNumber = 100'000'000;

bool is_blank(char symbol) {
  return symbol == ' ' || symbol == '\t' || symbol == '\r' || symbol == '\n';
}

}  // namespace

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view column(std::string_view line, std::size_t first, std::size_t width) {
  return first < line.size() ? trim(line.substr(first, width)) : std::string_view{};
}

std::vector<std::string_view> split_words(std::string_view line) {
  std::vector<std::string_view> words;
  for (line = trim(line); !line.empty(); line = trim(line.substr(words.back().size()))) {
    words.push_back(
        line.substr(0, std::find_if(line.begin(), line.end(), is_blank) - line.begin()));
  }
  return words;
}

std::string quoted(std::string_view text) {
  std::string copy(text.substr(0, 20));
  std::replace_if(
      copy.begin(), copy.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
  return '"' + copy + '"';
}

std::string_view Lines::next() {
  if (at_end()) fail("The record ends too soon");
  const std::string_view line = rest_.substr(0, rest_.find('\n'));
  rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
  ++number_;
  return line;
}

void Lines::fail(const std::string& reason) const {
  throw Error(reason + " (line " + std::to_string(number_) + ").");
}

int Lines::integer(std::string_view word) const {
  if (starts_with(word, "+")) word.remove_prefix(1);
  if (word.empty()) return 0;
  int value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc{} || end != word.data() + word.size() || value > kLargestNumber ||
      value < -kLargestNumber) {
    fail("Expected a whole number but found " + quoted(word));
  }
  return value;
}

double Lines::real(std::string_view word) const {
  std::string copy(word);
  // Programs on a machine set to another language write decimal commas.
  std::replace(copy.begin(), copy.end(), ',', '.');
  char* end = nullptr;
  const double value = std::strtod(copy.c_str(), &end);
  if (copy.empty() || end != copy.c_str() + copy.size() || !(std::abs(value) < kLargestNumber)) {
    fail("Expected a coordinate but found " + quoted(word));
  }
  return value;
}

}  // namespace qsrr
