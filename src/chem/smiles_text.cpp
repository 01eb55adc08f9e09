#include "chem/smiles_text.h"

#include <algorithm>

#include "chem/complete.h"
#include "chem/elements.h"

namespace qsrr {
namespace {

bool is_lower(char symbol) { return symbol >= 'a' && symbol <= 'z'; }
bool is_printable(char symbol) { return symbol >= ' ' && symbol <= '~'; }

// The element of one or two letters, the first in either case; 0 if there is none.
int find_letters(char first, char second = '\0') {
  const char letters[] = {is_lower(first) ? static_cast<char>(first - 'a' + 'A') : first, second};
  return find_element({letters, second == '\0' ? 1U : 2U});
}

bool has_aromatic_symbol(int z) {
  using namespace element;
  return z == Si || z == As || z == Se || z == Te || (in_organic_subset(z) && !is_halogen(z));
}

}  // namespace

bool in_organic_subset(int z) {
  using namespace element;
  return (z >= B && z <= F) || (z >= P && z <= Cl) || z == Br || z == I;
}

bool SmilesText::accept(char symbol) {
  if (peek() != symbol) return false;
  advance();
  return true;
}

int SmilesText::read_number(int digits, int otherwise) {
  if (!is_digit(peek())) return otherwise;
  int number = 0;
  for (; digits > 0 && is_digit(peek()); --digits, advance()) number = 10 * number + peek() - '0';
  return number;
}

int SmilesText::read_ring_number() {
  const int start = position();
  if (!accept('%')) return read_number(1, 0);
  if (is_digit(peek()) && is_digit(peek(1))) return read_number(2, 0);
  const int number = accept('(') ? read_number(5, -1) : -1;
  if (number < 0 || !accept(')')) fail(start, "A % must be followed by a two-digit ring number");
  return number;
}

Atom SmilesText::read_atom() {
  const char symbol = peek();
  if (symbol == '[') return read_bracket_atom();
  Atom atom;
  atom.hydrogens = kUnstatedHydrogens;
  atom.aromatic = is_lower(symbol);
  const bool two_letters = (symbol == 'C' && peek(1) == 'l') || (symbol == 'B' && peek(1) == 'r');
  atom.element = find_letters(symbol, two_letters ? peek(1) : '\0');
  const bool known =
      in_organic_subset(atom.element) && (!atom.aromatic || has_aromatic_symbol(atom.element));
  if (!known && symbol != '*') fail_unexpected();
  position_ += two_letters ? 2 : 1;
  return atom;
}

Atom SmilesText::read_bracket_atom() {
  const int start = position();
  advance();
  Atom atom;
  atom.isotope = read_number(3, 0);
  read_element(atom);
  atom.chirality = read_chirality();
  if (accept('H')) atom.hydrogens = read_number(1, 1);
  atom.charge = read_charge();
  if (accept(':')) read_number(9, 0);  // an atom class, which says nothing of the structure
  if (at_end()) fail(start, "The bracket is never closed");
  if (!accept(']')) fail(position(), "Expected ] to close the atom");
  return atom;
}

void SmilesText::read_element(Atom& atom) {
  if (accept('*')) {
    atom.element = kWildcard;
    return;
  }
  const bool two_letters = is_lower(peek(1));
  atom.aromatic = is_lower(peek());
  atom.element = find_letters(peek(), two_letters ? peek(1) : '\0');
  if (atom.element == 0 || (atom.aromatic && !has_aromatic_symbol(atom.element))) {
    fail(position(), "The brackets hold no known element");
  }
  position_ += two_letters ? 2 : 1;
}

Chirality SmilesText::read_chirality() {
  if (!accept('@')) return Chirality::none;
  if (accept('@')) return Chirality::clockwise;
  const std::string_view shape = text_.substr(position_, 2);
  if (shape != "TH" && shape != "AL" && shape != "SP" && shape != "TB" && shape != "OH") {
    return Chirality::anticlockwise;
  }
  position_ += 2;
  const int number = read_number(2, 0);
  if (number == 0) fail(position(), "The chirality class needs a number");
  if (shape != "TH") return Chirality::none;
  return number == 1 ? Chirality::anticlockwise : Chirality::clockwise;
}

int SmilesText::read_charge() {
  const int start = position();
  const char sign = peek();
  if (sign != '+' && sign != '-') return 0;
  int size = 0;
  while (accept(sign)) ++size;
  if (size == 1) size = read_number(2, 1);
  if (size > kMaxCharge) fail(start, "The charge is too large");
  return sign == '+' ? size : -size;
}

void SmilesText::fail_unexpected() const {
  const char symbol = peek();
  if (symbol == ' ') fail(position(), "A SMILES cannot hold a space");
  if (!is_printable(symbol)) fail(position(), "A SMILES holds only plain ASCII characters");
  const bool ends_element = position_ > 0 && !is_lower(text_[position_ - 1]) &&
                            find_letters(text_[position_ - 1], symbol) != 0;
  const bool starts_element =
      !is_lower(symbol) && (find_letters(symbol) != 0 || find_letters(symbol, peek(1)) != 0);
  fail(position(), std::string("Unexpected character '") + symbol + "'",
       ends_element || starts_element
           ? " Elements other than B, C, N, O, P, S and the halogens go in brackets, as in [Si]."
           : "");
}

void SmilesText::fail(int position, const std::string& reason, const char* hint) const {
  constexpr int kContext = 30;
  const int from = std::max(0, position - kContext);
  const std::string lead = from > 0 ? "..." : "";
  std::string excerpt(text_.substr(from, 2 * kContext));
  std::replace_if(
      excerpt.begin(), excerpt.end(), [](char c) { return !is_printable(c); }, '?');
  if (from + excerpt.size() < text_.size()) excerpt += "...";
  throw Error(reason + " (position " + std::to_string(position + 1) + ")." + hint + "\n" + lead +
              excerpt + "\n" + std::string(lead.size() + position - from, ' ') + "^");
}

}  // namespace qsrr
