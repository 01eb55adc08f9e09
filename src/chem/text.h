#ifndef QSRR_CHEM_TEXT_H
#define QSRR_CHEM_TEXT_H

// Lines, words and numbers, for the readers of structure files.

#include <string>
#include <string_view>
#include <vector>

namespace qsrr {

std::string_view trim(std::string_view text);

inline bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

// The trimmed text of a fixed-width field; empty if the line ends before it.
std::string_view column(std::string_view line, std::size_t first, std::size_t width);

std::vector<std::string_view> split_words(std::string_view line);

// A short, plain ASCII copy in quotes, safe to put in a message whatever the input was.
std::string quoted(std::string_view text);

// A cursor over lines that knows their numbers in the file, so that errors can name them.
class Lines {
 public:
  Lines(std::string_view text, int first_number) : rest_(text), number_(first_number - 1) {}

  bool at_end() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }
  // Of the line last read.
  int number() const { return number_; }
  // Fails if there is none.
  std::string_view next();

  // Throws Error with the reason and the number of the line last read.
  [[noreturn]] void fail(const std::string& reason) const;
  // These fail unless the whole word is a number of a sensible size. An empty integer is 0.
  int integer(std::string_view word) const;
  double real(std::string_view word) const;

 private:
  std::string_view rest_;
  int number_;
};

}  // namespace qsrr

#endif
