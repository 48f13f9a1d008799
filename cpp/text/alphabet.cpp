#include "text/alphabet.hpp"

#include "solvers/digits.hpp"
#include "text/characters.hpp"

namespace gridwave::text {

Alphabet::Alphabet(const Schema& schema)
    : marks_ends(schema.format.marks_ends), tiles_(schema.tiles) {
  tile_of_.fill(unknown);
  std::uint8_t index = 0;
  for (const Tile& tile : tiles_) {
    const unsigned first = kind_of(tile.token[0]);
    const auto last = static_cast<unsigned char>(tile.token.back());
    if (tile.token.size() == 1) tile_of_[last] = index;
    if (tile.token.size() == 2 && tile.token[0] == '-') tile_of_[negatives + last] = index;
    if (tile.token.size() > 1) joining |= first & (kind::minus | kind::digit);
    if (!is(tile.token.back(), kind::digit)) drawn = true;
    ++index;
  }
  const std::string_view pairs = schema.format.synonyms;
  for (std::size_t at = 0; at + 1 < pairs.size(); at += 2) {
    tile_of_[static_cast<unsigned char>(pairs[at])] = tile_of(pairs[at + 1]);
  }
}

std::uint8_t Alphabet::tile_of(std::string_view token) const {
  if (token.size() == 1) return tile_of(token[0]);
  // A number is its own index.
  const std::size_t number = number_at(token, 0);
  if (number < tiles_.size() && tiles_[number].token == token) return number;
  // The digits come first in a list of tiles, so any other token is nearer its end.
  for (std::size_t index = tiles_.size(); index-- > 0;) {
    if (tiles_[index].token == token) return static_cast<std::uint8_t>(index);
  }
  return unknown;
}

std::uint8_t Alphabet::read(std::string_view token, Position at, Grid& grid) const {
  const std::uint8_t tile = tile_of(token);
  if (tile != unknown || !is_end(token)) return tile;
  std::optional<Position>& end = token == "A" ? grid.start : grid.goal;
  if (end) return unknown;
  end = at;
  return first_with(tiles_, Role::Floor);
}

std::string_view Alphabet::fault_in(std::string_view word) const {
  const bool is_signed = word.size() > 1 && word[0] == '-' && is(word[1], kind::digit);
  for (std::size_t at = is_signed ? 1 : 0; at < word.size(); ++at) {
    const bool is_cell = tile_of(word[at]) != unknown || (!drawn && is(word[at], kind::digit));
    if (!is_cell) return word.substr(at, 1);
  }
  return word;
}

Error Alphabet::refusal(std::string_view token) const {
  if (is_end(token)) return {.code = Code::Ambiguous, .message = message("secondEnd", token)};
  return {.code = Code::Symbol, .message = message("badSymbol", token, listed())};
}

std::size_t Alphabet::token_end(std::string_view text, std::size_t at) const {
  while (is(text[at], joining) && !is(peek(text, at + 1), kind::separator)) ++at;
  return at + 1;
}

std::string Alphabet::listed() const {
  std::string list(tiles_[0].token);
  // A board of one tile has nothing to show but its ends.
  if (tiles_.size() == 1) return list.append(", A, B");
  if ((joining & kind::digit) != 0) return list.append("–").append(tiles_.back().token);
  for (const Tile& tile : tiles_.subspan(1)) list.append(", ").append(tile.token);
  return list;
}

bool repeats_a_tile(Tiles tiles, const Grid& grid) {
  for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
    if (tiles[tile].unique && count_digit(grid, tile) > 1) return true;
  }
  return false;
}

}  // namespace gridwave::text
