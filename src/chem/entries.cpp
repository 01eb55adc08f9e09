#include "chem/entries.h"

#include "chem/text.h"

namespace qsrr {
namespace {

std::string_view between(const char* first, const char* last) {
  return {first, static_cast<std::size_t>(last - first)};
}

// The name in a header such as ">  <RI>  (12)"; empty if the line is no header.
std::string_view field_name(std::string_view line) {
  const std::size_t open = line.find('<');
  const std::size_t close = line.rfind('>');
  if (!starts_with(line, ">") || open == std::string_view::npos || close < open) return {};
  return trim(line.substr(open + 1, close - open - 1));
}

Entry describe_sdf_entry(std::string_view text, int first_line) {
  Entry entry{text, first_line, {}, {}};
  Lines lines(text, first_line);
  if (!lines.at_end()) entry.title = trim(lines.next());
  const char* value_start = nullptr;  // while a value is being read
  while (!lines.at_end()) {
    const std::string_view line = lines.next();
    const std::string_view name = field_name(line);
    if (!name.empty()) {
      entry.fields.push_back({name, {}});
      value_start = lines.rest().data();
    } else if (trim(line).empty()) {
      value_start = nullptr;
    } else if (value_start != nullptr) {
      entry.fields.back().value = trim(between(value_start, line.data() + line.size()));
    }
  }
  return entry;
}

}  // namespace

std::vector<Entry> split_sdf(std::string_view text) {
  std::vector<Entry> entries;
  Lines lines(text, 1);
  while (!trim(lines.rest()).empty()) {
    const char* const start = lines.rest().data();
    const char* end = start;
    const int first_line = lines.number() + 1;
    while (!lines.at_end() && !starts_with(lines.next(), "$$$$")) end = lines.rest().data();
    entries.push_back(describe_sdf_entry(between(start, end), first_line));
  }
  return entries;
}

std::vector<Entry> split_hin(std::string_view text) {
  std::vector<Entry> entries;
  for (Lines lines(text, 1); !lines.at_end();) {
    const std::string_view line = trim(lines.next());
    if (starts_with(line, "mol ") || starts_with(line, "mol\t")) {
      std::string_view title = trim(line.substr(3));
      title = trim(title.substr(split_words(title)[0].size()));  // after the molecule's number
      if (title.size() > 1 && title.front() == '"' && title.back() == '"') {
        title = title.substr(1, title.size() - 2);
      }
      entries.push_back({line, lines.number(), title, {}});
    }
    if (!entries.empty())
      entries.back().text = between(entries.back().text.data(), lines.rest().data());
  }
  return entries;
}

}  // namespace qsrr
