#include "text/paste/choose.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "text/characters.hpp"
#include "text/paste/doubts.hpp"
#include "text/paste/tidy.hpp"

namespace gridwave::text {
namespace {

// How sure it is that a block is meant as a grid. One row alone may be any number in a sentence.
enum class Rank : std::uint8_t { None, Scrap, OneRow, Grid };

Rank rank_of(const Block& block) {
  if (block.rows.empty()) return Rank::Scrap;
  if (block.header || block.rows.size() > 1) return Rank::Grid;
  if (block.enclosed && !block.stray) return Rank::Grid;
  return block.rows[0].other_digits ? Rank::Scrap : Rank::OneRow;
}

// The first sure grid; failing that, the widest row.
Block& best_of(Blocks& blocks) {
  return *std::ranges::max_element(blocks, {}, [](const Block& block) {
    const Rank rank = rank_of(block);
    const int width = rank == Rank::Grid || block.rows.empty() ? 0 : block.rows[0].width;
    return std::int64_t{std::to_underlying(rank)} << 32 | width;
  });
}

// A statement may give its grid twice, as an array and as a drawing.
bool same_cells(std::string_view text, const Block& one, const Block& other) {
  return std::ranges::equal(one.rows, other.rows, [&](const Row& left, const Row& right) {
    if (left.width != right.width) return false;
    std::size_t here = left.begin;
    std::size_t there = right.begin;
    while ((here = skip(text, here, kind::separator)) < left.end) {
      there = skip(text, there, kind::separator);
      if (text[here++] != peek(text, there++)) return false;
    }
    return true;
  });
}

bool is_rival(const View& view, const Block& block, const Block& best) {
  if (&block == &best || block.rows.empty()) return false;
  const bool same_budget =
      !block.header || !best.header || block.header->breaks == best.header->breaks;
  if (same_budget && same_cells(view.text, block, best)) return false;
  const bool is_array = block.enclosed && rank_of(block) == Rank::Grid;
  if (is_array && !view.schema.answers_with_grid) return true;
  // Other digits make it an output, such as the 303/050/303 under a sample.
  if (std::ranges::any_of(block.rows, &Row::other_digits)) return false;
  const int width = block.rows[0].width;
  // So is a bare column beside a grid that has a header.
  if (best.header && !block.header && !block.enclosed && width == 1) return false;
  if (rank_of(block) == Rank::Grid) return true;
  if (block.enclosed) return !best.rows.empty() && width == best.rows[0].width;
  return rank_of(best) != Rank::Grid && width > 2;
}

// Where each grid but the first begins. Once there are two, a block with a header or a budget of
// its own counts too, even if it repeats a grid or has a bad cell.
std::vector<std::size_t> find_others(const View& view, const Blocks& blocks, const Block& best) {
  std::vector<std::size_t> others;
  const auto rivals_best = [&](const Block& block) { return is_rival(view, block, best); };
  const bool has_rival = std::ranges::any_of(blocks, rivals_best);
  const Block* last = nullptr;
  for (const Block& block : blocks) {
    const bool is_whole = block.header
                              ? block.header->size.rows == std::ssize(block.rows)
                              : block.enclosed && !block.stray && view.schema.format.has_budget;
    // With no header or brackets to bound it, a grid that is repeated may be half of a grid.
    const bool repeats = !best.header && !best.enclosed && same_cells(view.text, block, best);
    const bool differs = rivals_best(block) && (!last || is_rival(view, block, *last));
    if (&block != &best && !repeats && !differs && !(has_rival && is_whole)) continue;
    if (last) others.push_back(skip(view.text, block.begin, kind::space));
    last = &block;
  }
  return others;
}

// The tiles of a problem that has two, spelled the other way: digits for a drawing, and back.
Tiles respelled(const Schema& schema, bool drawn) {
  static constexpr auto digits =
      std::to_array<Tile>({{.token = "0"}, {.token = "1", .role = Role::Wall}});
  static constexpr auto drawing =
      std::to_array<Tile>({{.token = "."}, {.token = "#", .role = Role::Wall}, {.token = "."}});
  return drawn ? Tiles(digits)
               : Tiles(drawing).subspan(schema.tiles[0].role == Role::Floor ? 0 : 1, 2);
}

Alphabet alphabet_for(Schema schema, bool own) {
  if (!own) schema.tiles = respelled(schema, Alphabet(schema).drawn);
  Alphabet alphabet(schema);
  alphabet.marks_ends |= schema.format.has_ends || (alphabet.drawn && schema.takes_ends);
  return alphabet;
}

}  // namespace

// Looks in up to four ways, and stops at the first that shows a sure grid: in the problem's own
// tokens and then in the other kind, each without the comments and then inside them.
Result<Choice> choose_block(const Source& source, const Schema& schema) {
  const int ways = schema.tiles.size() == 2 ? 4 : 2;
  Choice choice{.alphabet = Alphabet(schema)};
  Blocks found;
  Rank rank = Rank::None;
  for (int way = 0; way < ways && rank != Rank::Grid; ++way) {
    const Alphabet alphabet = alphabet_for(schema, way < 2);
    const Comments comments = way % 2 == 0 ? Comments::Drop : Comments::Read;
    std::string text = tidy(source.plain, alphabet, comments);
    auto blocks = find_blocks(
        source,
        {.text = text, .schema = schema, .alphabet = alphabet, .among_grids = source.among_grids});
    if (!blocks) return std::unexpected(blocks.error());
    if (blocks->empty()) continue;
    const Block& best = best_of(*blocks);
    if (rank_of(best) <= rank) continue;
    if (comments == Comments::Read && rank == Rank::OneRow) {
      // A row that was commented out does not join one that was not.
      const Block& live = best_of(found);
      if (live.begin < best.end && best.begin < live.end) continue;
    }
    rank = rank_of(best);
    found = std::move(*blocks);
    choice = {.text = std::move(text), .alphabet = alphabet};
  }
  if (found.empty()) return fail(Code::Empty, message("noGrid", choice.alphabet.listed()));

  Block& best = best_of(found);
  View view{.text = choice.text, .schema = schema, .alphabet = choice.alphabet};
  choice.others = find_others(view, found, best);
  if (choice.others.empty() || choice.others[0] >= best.end) {
    // What parts two grids may be a bad row of one.
    if (!choice.others.empty()) view.text = view.text.substr(0, choice.others[0]);
    const auto sure = check_doubts(source, view, best);
    if (!sure) return std::unexpected(sure.error());
  }
  choice.block = std::move(best);
  return choice;
}

}  // namespace gridwave::text
