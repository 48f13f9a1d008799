#include "problems/read.hpp"

#include <algorithm>
#include <utility>

#include "grid/limits.hpp"
#include "text/around.hpp"
#include "text/choose.hpp"
#include "text/far_ends.hpp"
#include "text/moving_ai.hpp"

namespace gridwave {
namespace {

Result<Reading> read_map(const Problem& problem, const text::Source& source) {
  if (problem.solver == Solver::House) return fail(Code::Symbol, remark("mapHasNoBuildings"));
  auto grid = text::read_map_file(source, problem.format.open);
  if (!grid) return std::unexpected(grid.error());
  Reading reading{.puzzle = {.grid = std::move(*grid)}};
  const bool needs_ends = problem.solver == Solver::Path;
  if (needs_ends) text::place_far_ends(reading.puzzle, problem.format.open);
  if (problem.format.has_budget) reading.puzzle.breaks = 0;
  reading.notes.push_back(needs_ends ? remark("mapWithEnds") : remark("map"));
  return reading;
}

// A wrong symbol often means the wrong problem, so the error names one that has the symbol.
Error with_hint(Error error, const Problem& problem) {
  if (error.remark.reason != "badSymbol") return error;
  const std::string& symbol = error.remark.facts[0];
  const auto other = std::ranges::find_if(problems(), [&](const Problem& candidate) {
    if (symbol == "A" || symbol == "B") return candidate.format.has_ends;
    return !problem.format.symbols.contains(symbol) && candidate.format.symbols.contains(symbol);
  });
  if (other != problems().end()) error.remark.facts.emplace_back(other->id);
  return error;
}

// The budget comes from the header, from `k = …`, or else from the number after the grid.
Result<void> settle_budget(const Problem& problem, text::Source& source, const text::Choice& choice,
                           std::optional<int> named, Reading& reading) {
  const text::Block& block = choice.block;
  std::optional<int> budget = block.header ? block.header->breaks : std::nullopt;
  if (budget && named && *budget != *named) {
    return source.fail(Code::Ambiguous, remark("twoBudgets", *budget, *named), block.begin);
  }
  if (!budget) budget = named;
  if (!problem.format.has_budget) {
    if (budget) reading.notes.push_back(remark("budgetUnused", *budget));
    return {};
  }
  if (!budget) {
    budget = text::take_number_after(source, choice);
    // Only after an array is that the judge's own way to give it.
    if (budget && !block.enclosed) reading.notes.push_back(remark("budgetAfterGrid", *budget));
  }
  reading.puzzle.breaks = budget;
  return {};
}

Result<Reading> read_paste(const Problem& problem, text::Source& source) {
  const auto named = text::take_named_budget(source);
  if (!named) return std::unexpected(named.error());
  const auto choice = text::choose_block(source, problem.format);
  if (!choice) return std::unexpected(choice.error());

  text::View view{.text = choice->text, .format = problem.format, .drawn = choice->drawn};
  // A drawing may mark the ends for any path problem.
  if (view.drawn && problem.solver == Solver::Path) view.format.has_ends = true;
  auto puzzle = text::read_cells(source, view, choice->block);
  if (!puzzle) return std::unexpected(with_hint(puzzle.error(), problem));

  Reading reading{.puzzle = std::move(*puzzle)};
  const auto settled = settle_budget(problem, source, *choice, *named, reading);
  if (!settled) return std::unexpected(settled.error());
  if (view.drawn != (problem.format.symbols == ".#")) {
    const int open = problem.format.open;
    reading.notes.push_back(view.drawn ? remark("readDrawing", open, 1 - open)
                                       : remark("readDigits"));
  }
  if (auto skipped = text::note_skipped(source, *choice))
    reading.notes.push_back(std::move(*skipped));
  return reading;
}

}  // namespace

Result<Reading> read(const Problem& problem, std::string_view pasted, Supplied supplied) {
  if (std::cmp_greater(pasted.size(), limits::text_bytes)) {
    return fail(Code::Limit, remark("textTooLong", limits::text_bytes >> 20));
  }
  // UTF-16 read as UTF-8 has a NUL beside every digit.
  if (pasted.contains('\0')) return fail(Code::Symbol, remark("notUtf8"));

  text::Source source(pasted);
  auto reading =
      text::is_map_file(source.plain) ? read_map(problem, source) : read_paste(problem, source);
  if (!reading) return reading;
  const Puzzle& puzzle = reading->puzzle;
  const Format& format = problem.format;
  if (format.has_budget && !puzzle.breaks && !supplied.breaks) {
    return fail(Code::Missing, remark("noBudget"));
  }
  if (format.has_ends && !puzzle.start && !supplied.start)
    return fail(Code::Missing, remark("noStart"));
  if (format.has_ends && !puzzle.goal && !supplied.goal)
    return fail(Code::Missing, remark("noGoal"));
  return reading;
}

}  // namespace gridwave
