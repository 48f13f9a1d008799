#include "text/choose.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "text/characters.hpp"
#include "text/tidy.hpp"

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
    for (int col = 0; col < left.width; ++col) {
      here = skip(text, here, kind::separator);
      there = skip(text, there, kind::separator);
      if (text[here++] != text[there++]) return false;
    }
    return true;
  });
}

bool is_rival(std::string_view text, const Block& block, const Block& best) {
  if (&block == &best || block.rows.empty()) return false;
  const bool same_budget =
      !block.header || !best.header || block.header->breaks == best.header->breaks;
  if (same_budget && same_cells(text, block, best)) return false;
  if (block.enclosed && rank_of(block) == Rank::Grid) return true;
  // Other digits make it an output, such as the 303/050/303 under a sample.
  if (std::ranges::any_of(block.rows, &Row::other_digits)) return false;
  if (rank_of(block) == Rank::Grid) return true;
  const int width = block.rows[0].width;
  if (block.enclosed) return !best.rows.empty() && width == best.rows[0].width;
  return rank_of(best) != Rank::Grid && width > 2;
}

// Whether a line of skipped text may be a row after all: it has a row's shape and some cells, or
// beside its words it has as many cells in a run as the grid is wide.
bool may_be_row(const View& view, const Row& line, const Row& model) {
  const std::string_view text = view.text.substr(0, line.end);
  const std::size_t first = skip(text, line.begin, kind::separator);
  const bool is_title = skip(text, first, kind::letter) > first + 1;
  if (line.has_shape_of(model) && line.cells > 0 && !line.other_digits && !is_title) return true;
  // A spreadsheet's row, with NaN or #N/A for a few of its cells.
  const bool is_table = model.words > 1 && model.has(kind::comma) && line.has(kind::comma);
  if (is_table && line.words >= model.words && 2 * line.cells >= model.width &&
      (line.cells < model.width || !is(text[first], kind::letter)))
    return true;

  const unsigned cell = view.drawn ? kind::drawing : kind::digit;
  for (std::size_t at = first; (at = seek(text, at, cell)) < line.end;) {
    const std::size_t begin = at;
    at = skip(text, at, cell | kind::space | kind::comma);
    const Row run = survey(view, begin, at);
    // One or two digits after a word are its value.
    const bool is_value = run.width <= 2 && begin != first;
    if (run.width == model.width && !run.other_digits && !is_value) return true;
  }
  return false;
}

// With no header or brackets to bound a grid, such a row would be skipped, and the answer wrong.
std::optional<std::size_t> find_lost_row(const View& view, const Block& block) {
  for (std::size_t at = 0, end = 0; at < view.text.size(); at = end + 1) {
    if (at >= block.begin && at <= block.end) at = block.end;
    end = line_end(view.text, at);
    const bool reaches_grid = at < block.begin && end >= block.begin;
    const Row line = survey(view, at, reaches_grid ? block.begin : end);
    if (may_be_row(view, line, block.rows[0])) return skip(view.text, at, kind::space);
    if (reaches_grid) end = block.end - 1;
  }
  return std::nullopt;
}

Result<void> check_doubts(const Source& source, const View& view, const Blocks& blocks,
                          const Block& best) {
  const auto start_of = [&](std::size_t at) { return skip(view.text, at, kind::space); };
  for (const Block& block : blocks) {
    if (!is_rival(view.text, block, best)) continue;
    const std::size_t second = std::max(block.begin, best.begin);
    return source.fail(Code::Ambiguous, remark("secondGrid"), start_of(second));
  }
  if (best.header || best.enclosed) return {};

  const Row& first = best.rows[0];
  const std::size_t cell = skip(view.text, first.begin, kind::separator);
  const std::size_t margin = skip_back(view.text, cell, kind::space | kind::quote);
  if (is(peek(view.text, margin - 1), kind::opener)) {
    if (seek(view.text, best.end, kind::closer) == view.text.size()) {
      return source.fail(Code::Shape, remark("neverClosed"), margin - 1);
    }
    if (best.rows.size() == 1 && first.words > 1) {
      return source.fail(Code::Ambiguous, remark("flatList"), margin - 1);
    }
  }
  const bool repeated = std::ranges::any_of(blocks, [&](const Block& block) {
    return &block != &best && same_cells(view.text, block, best);
  });
  if (repeated)
    return source.fail(Code::Ambiguous, remark("secondGrid"), start_of(blocks.back().begin));
  if (const auto lost = find_lost_row(view, best)) {
    return source.fail(Code::Ambiguous, remark("lostRow"), *lost);
  }
  return {};
}

}  // namespace

// Looks in up to four ways, and stops at the first that shows a sure grid: in the problem's own
// symbols and then in the other kind, each without the comments and then inside them.
Result<Choice> choose_block(const Source& source, const Format& format) {
  const bool drawn_by_judge = format.symbols == ".#";
  const int ways = format.symbols.size() == 2 ? 4 : 2;
  Choice choice;
  Blocks found;
  Rank rank = Rank::None;
  for (int way = 0; way < ways && rank != Rank::Grid; ++way) {
    const bool drawn = way < 2 ? drawn_by_judge : !drawn_by_judge;
    const Comments comments = way % 2 == 0 ? Comments::Drop : Comments::Read;
    std::string text = tidy(source.plain, drawn, comments);
    auto blocks = find_blocks(source, {.text = text, .format = format, .drawn = drawn});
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
    choice = {.text = std::move(text), .drawn = drawn};
  }
  if (found.empty()) return fail(Code::Empty, remark("noGrid", format.symbols));

  Block& best = best_of(found);
  const View view{.text = choice.text, .format = format, .drawn = choice.drawn};
  const auto sure = check_doubts(source, view, found, best);
  if (!sure) return std::unexpected(sure.error());
  choice.block = std::move(best);
  return choice;
}

}  // namespace gridwave::text
