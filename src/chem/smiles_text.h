#ifndef QSRR_CHEM_SMILES_TEXT_H
#define QSRR_CHEM_SMILES_TEXT_H

#include <string>
#include <string_view>

#include "chem/molecule.h"

namespace qsrr {

inline bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }

// May an atom of this element be written without brackets?
bool in_organic_subset(int z);

// A cursor over a SMILES that reads its words: atoms and ring numbers.
class SmilesText {
 public:
  explicit SmilesText(std::string_view text) : text_(text) {}

  bool at_end() const { return position_ >= text_.size(); }
  int position() const { return static_cast<int>(position_); }
  // The character `ahead` places on, or 0 past the end.
  char peek(std::size_t ahead = 0) const {
    return position_ + ahead < text_.size() ? text_[position_ + ahead] : '\0';
  }
  void advance() { ++position_; }

  // `chirality` is as written, in the order of the text.
  Atom read_atom();
  int read_ring_number();

  // Throws Error with the reason, the hint, and the text with a caret under `position`.
  [[noreturn]] void fail(int position, const std::string& reason, const char* hint = "") const;

 private:
  bool accept(char symbol);
  // Reads up to `digits` digits; `otherwise` if there is none.
  int read_number(int digits, int otherwise);
  Atom read_bracket_atom();
  void read_element(Atom& atom);
  Chirality read_chirality();
  int read_charge();
  [[noreturn]] void fail_unexpected() const;

  std::string_view text_;
  std::size_t position_ = 0;
};

}  // namespace qsrr

#endif
