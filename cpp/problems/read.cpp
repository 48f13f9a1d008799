#include "problems/read.hpp"

#include <algorithm>
#include <utility>

#include "grid/limits.hpp"
#include "problems/family.hpp"
#include "problems/solve.hpp"
#include "text/bare.hpp"
#include "text/characters.hpp"
#include "text/far_ends.hpp"
#include "text/moving_ai.hpp"
#include "text/paste/paste.hpp"
#include "text/paste/posted.hpp"

namespace gridwave {
namespace {

using text::Alphabet;
using text::Case;
using text::Paste;
using text::Source;

Result<Paste> read_map(const Source& source, const Schema& schema) {
  const Tiles tiles = schema.tiles;
  const std::uint8_t floor = first_with(tiles, Role::Floor);
  const std::uint8_t wall = tiles.size() == 2 ? 1 - floor : first_with(tiles, Role::Wall);
  if (wall >= tiles.size() || first_with(tiles, Role::Source) < tiles.size()) {
    return fail(Code::Symbol, message("mapLacksTiles"));
  }
  auto found = text::read_map_file(source, floor, wall);
  if (!found) return std::unexpected(found.error());
  Paste map{.end = source.plain.size()};
  Grid& grid = map.cases.emplace_back(std::move(*found));
  if (schema.takes_ends) text::place_far_ends(grid, floor);
  if (schema.format.has_budget) grid.breaks = 0;
  map.notes.push_back(schema.takes_ends ? message("mapWithEnds") : message("map"));
  return map;
}

// A wrong symbol often means the wrong problem, so the error names one that has the symbol.
Error with_hint(Error error, const Problem& problem) {
  if (error.message.reason != "badSymbol") return error;
  const auto uses_it = [symbol = error.message.facts[0]](const Problem& user) {
    Grid scratch;
    return Alphabet(schema_of(user)).read(symbol, {}, scratch) != Alphabet::unknown;
  };
  const auto other = std::ranges::find_if(problems(), uses_it);
  if (other != problems().end() && !uses_it(problem)) error.message.facts.emplace_back(other->id);
  return error;
}

Result<void> check_complete(const Format& format, const Grid& grid, Supplied supplied) {
  if (format.has_budget && !grid.breaks && !supplied.breaks) {
    return fail(Code::Missing, message("noBudget"));
  }
  if (!format.has_ends) return {};
  if (!grid.start && !supplied.start) return fail(Code::Missing, message("noStart"));
  if (!grid.goal && !supplied.goal) return fail(Code::Missing, message("noGoal"));
  return {};
}

using Pieces = std::vector<std::string_view>;

// Reads the one input in the text. If there are more, that is the error, and `pieces`, if given,
// gets the text cut into one piece for each.
Result<ReadingOf<Case>> read_one(const Problem& problem, std::string_view pasted, Supplied supplied,
                                 bool among_grids, Pieces* pieces = nullptr) {
  if (std::cmp_greater(pasted.size(), limits::text_bytes)) {
    return fail(Code::Limit, message("textTooLong", limits::text_bytes >> 20));
  }
  const Schema schema = schema_of(problem);
  ReadingOf<Case> reading;
  if (auto cases = text::read_exactly(schema, pasted)) {
    reading.cases = std::move(*cases);
  } else {
    // UTF-16 read as UTF-8 has a NUL beside every digit.
    if (pasted.contains('\0')) return fail(Code::Symbol, message("notUtf8"));
    Source source(pasted);
    source.among_grids = among_grids;
    auto paste = text::is_map_file(source.plain) ? read_map(source, schema)
                                                 : text::read_paste(source, schema);
    if (!paste) return std::unexpected(with_hint(paste.error(), problem));
    if (!paste->others.empty()) {
      const std::size_t second = paste->others[0];
      if (pieces) *pieces = source.split(text::with_their_lines(source, paste->others));
      return source.fail(Code::Ambiguous, message("secondGrid"), second);
    }
    reading = {.cases = text::as_cases(std::move(paste->cases)), .notes = std::move(paste->notes)};
    if (!reading.notes.empty()) reading.after = source.rest(paste->end);
    if (!text::may_hold_answer(reading.after)) reading.after = {};
  }
  if (const int wanted = problem.judge.cases;
      wanted > 0 && reading.cases.size() > 1 && std::ssize(reading.cases) != wanted) {
    reading.notes.push_back(message("otherCaseCount", std::ssize(reading.cases), wanted));
  }
  const auto complete = check_complete(schema.format, reading.cases[0].grid, supplied);
  if (!complete) return std::unexpected(complete.error());
  return reading;
}

Result<Reading> with_cells(Result<ReadingOf<Case>> reading) {
  if (!reading) return std::unexpected(reading.error());
  return Reading{.cases = text::with_cells(std::move(reading->cases)),
                 .notes = std::move(reading->notes),
                 .after = reading->after};
}

// An error's place in a piece of the text, as a place in the whole. With none, the piece's own.
Error placed_in(std::string_view pasted, std::string_view piece, Error error) {
  const Source before(pasted.substr(0, piece.data() - pasted.data()));
  const Place begin = before.place(std::string::npos);
  const Place inner = error.place.line > 0 ? error.place : Place{.line = 1, .column = 1};
  error.place = {.line = begin.line + inner.line - 1,
                 .column = inner.column + (inner.line == 1 ? begin.column - 1 : 0)};
  return error;
}

}  // namespace

Schema schema_of(const Problem& problem) {
  return {.format = problem.format,
          .tiles = problem.rules.tiles,
          .longest_side = std::max(limits::side, problem.judge.max_side),
          .takes_ends = options_of(problem).ends,
          .answers_with_grid = problem.signature.returns == Type::IntRows};
}

Result<Reading> read(const Problem& problem, std::string_view pasted, Supplied supplied) {
  return with_cells(read_cases(problem, pasted, supplied));
}

Result<ReadingOf<Case>> read_cases(const Problem& problem, std::string_view pasted,
                                   Supplied supplied) {
  return read_one(problem, pasted, supplied, /*among_grids=*/false);
}

Result<Reading> read_link(const Problem& problem, std::string_view rows, Supplied supplied) {
  auto grid = text::read_bare(schema_of(problem), rows);
  if (!grid) return fail(Code::Empty, message("noGrid", ""));
  Reading reading;
  const auto complete =
      check_complete(problem.format, reading.cases.emplace_back(std::move(*grid)), supplied);
  if (!complete) return std::unexpected(complete.error());
  return reading;
}

Result<std::vector<Reading>> read_all(const Problem& problem, std::string_view pasted,
                                      Supplied supplied) {
  Pieces pieces;
  std::vector<Reading> readings;
  auto reading = with_cells(read_one(problem, pasted, supplied, /*among_grids=*/false, &pieces));
  if (reading) readings.push_back(std::move(*reading));
  if (!reading && pieces.empty()) return std::unexpected(reading.error());
  for (const std::string_view piece : pieces) {
    reading = with_cells(read_one(problem, piece, supplied, /*among_grids=*/true));
    if (!reading) return std::unexpected(placed_in(pasted, piece, reading.error()));
    // Between grids, text is expected.
    std::erase_if(reading->notes, [](const Message& note) { return note.reason == "skipped"; });
    readings.push_back(std::move(*reading));
  }
  return readings;
}

Result<Grid> read_values(const Problem& problem, Grid grid, std::span<const std::string> values) {
  const Schema schema = schema_of(problem);
  Alphabet alphabet(schema);
  alphabet.marks_ends |= schema.format.has_ends;
  const bool takes_indexes = std::ranges::none_of(
      schema.tiles, [](const Tile& tile) { return text::is(tile.token[0], text::kind::digit); });

  const auto token_of = [](std::string_view value) {
    return value[0] == '"' ? value.substr(1, value.size() - 2) : value;
  };
  std::vector<std::uint8_t> tiles(values.size());
  for (std::size_t index = 0; index < values.size(); ++index) {
    const std::string_view token = token_of(values[index]);
    const auto digit = static_cast<unsigned>(token.size() == 1 ? token[0] - '0' : -1);
    const bool is_index = takes_indexes && digit < 10 && digit < schema.tiles.size();
    tiles[index] = is_index ? digit : alphabet.tile_of(token);
  }

  for (std::uint8_t& cell : grid.cells) {
    const std::uint8_t index = cell;
    cell = tiles[index];
    if (cell != Alphabet::unknown) continue;
    const std::string_view value = values[index];
    const std::string_view token = token_of(value);
    const Position at = grid.size.position_of(static_cast<Cell>(&cell - grid.cells.data()));
    cell = alphabet.read(token, at, grid);
    if (cell != Alphabet::unknown) continue;
    if (alphabet.refusal(token).code == Code::Ambiguous) {
      return fail(Code::Ambiguous, message("markedTwice", token, at.row, at.col));
    }
    return fail(Code::Symbol, message("badCell", at.row, at.col, value,
                                      alphabet.listed() + (alphabet.marks_ends ? ", A, B" : "")));
  }
  return grid;
}

std::vector<const Problem*> problems_that_fit(std::string_view pasted) {
  const Source source(pasted);
  std::vector<const Problem*> fitting;
  for (const Problem& problem : problems()) {
    auto cases = text::read_exactly(schema_of(problem), source.plain);
    const auto is_valid = [&](const Grid& grid) {
      return check_complete(problem.format, grid, {}) && validate_whole(problem, grid);
    };
    if (cases && std::ranges::all_of(text::with_cells(std::move(*cases)), is_valid))
      fitting.push_back(&problem);
  }
  return fitting;
}

}  // namespace gridwave
