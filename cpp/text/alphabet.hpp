#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "grid/error.hpp"
#include "grid/grid.hpp"
#include "text/format.hpp"

namespace gridwave::text {

// From the tokens in a text to the tiles that they stand for.
class Alphabet {
 public:
  static constexpr std::uint8_t unknown = 255;

  explicit Alphabet(const Schema& schema);

  // For a token of one character.
  [[gnu::always_inline]] std::uint8_t tile_of(char token) const {
    return tile_of_[static_cast<unsigned char>(token)];
  }
  // The same, perhaps after a minus sign.
  std::uint8_t tile_of(bool is_negative, char token) const {
    return tile_of_[is_negative * negatives + static_cast<unsigned char>(token)];
  }
  std::uint8_t tile_of(std::string_view token) const;
  // The same, but A and B, where they are allowed, become floor and the grid's ends.
  std::uint8_t read(std::string_view token, Position at, Grid& grid) const;
  // Of a word that `read` did not know, the character to blame; or all of it, if it is a number.
  std::string_view fault_in(std::string_view word) const;
  // Why `read` did not know this token.
  Error refusal(std::string_view token) const;

  // Where the token that begins at `at` ends, if no separator need follow it.
  std::size_t token_end(std::string_view text, std::size_t at) const;
  // The tokens, for a message: "0, 1, -1" or "0–100".
  std::string listed() const;

  bool marks_ends;
  // The kinds of character that a token goes on after: the sign of -1, or the digits of 100.
  unsigned joining = 0;
  // Some token is not a number.
  bool drawn = false;

 private:
  bool is_end(std::string_view token) const { return marks_ends && (token == "A" || token == "B"); }

  static constexpr std::size_t negatives = 256;

  Tiles tiles_;
  std::array<std::uint8_t, 2 * negatives> tile_of_{};
};

// Whether the grid has a second of some tile that is unique, such as a runner.
bool repeats_a_tile(Tiles tiles, const Grid& grid);

}  // namespace gridwave::text
