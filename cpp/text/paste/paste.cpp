// Text that is not exactly a judge's input passes through these files in turn:
//   tidy                    turns comments and decoration into spaces
//   typos, excerpts         look for a judge's input, with a stray mark or among other text
//   brackets, lines, row    find blocks of rows
//   header                  tells headers and answers from rows
//   choose, doubts          pick one block, or say why that is in doubt
//   cells, around           read its cells, and then the budget
// A new judge needs a `Format`, and no new rule here.
#include "text/paste/paste.hpp"

#include <utility>

#include "text/paste/around.hpp"
#include "text/paste/choose.hpp"
#include "text/paste/excerpts.hpp"
#include "text/paste/typos.hpp"

namespace gridwave::text {
namespace {

// The budget comes from the header, from `k = …`, or else from the number after the grid.
Result<void> settle_budget(Source& source, const Format& format, const Choice& choice,
                           std::optional<int> named, Paste& paste) {
  const Block& block = choice.block;
  std::optional<int> budget = block.header ? block.header->breaks : std::nullopt;
  if (budget && named && *budget != *named) {
    return source.fail(Code::Ambiguous, message("twoBudgets", *budget, *named), block.begin);
  }
  if (!budget) budget = named;
  if (!format.has_budget) {
    if (budget) paste.notes.push_back(message("budgetUnused", *budget));
    return {};
  }
  if (!budget) {
    budget = take_number_after(source, choice);
    if (budget)
      paste.end = skip(choice.text, skip(choice.text, block.end, kind::separator), kind::digit);
    // Only after an array is that the judge's own way to give it.
    if (budget && !block.enclosed) paste.notes.push_back(message("budgetAfterGrid", *budget));
  }
  paste.cases[0].breaks = budget;
  return {};
}

Result<Paste> read_block(Source& source, const Schema& schema) {
  const auto named = take_named_budget(source);
  auto choice = choose_block(source, schema);
  // Several grids may each have a budget of their own.
  if (choice && !choice->others.empty()) return Paste{.others = std::move(choice->others)};
  if (!named) return std::unexpected(named.error());
  if (!choice) return std::unexpected(choice.error());

  const View view{.text = choice->text, .schema = schema, .alphabet = choice->alphabet};
  auto grid = read_cells(source, view, choice->block);
  if (!grid) return std::unexpected(grid.error());
  Paste paste{.end = choice->block.end};
  if (auto size = note_size(view, choice->block, grid->size))
    paste.notes.push_back(std::move(*size));
  paste.cases.push_back(std::move(*grid));

  const auto settled = settle_budget(source, schema.format, *choice, *named, paste);
  if (!settled) return std::unexpected(settled.error());
  if (view.alphabet.drawn != Alphabet(schema).drawn) {
    paste.notes.push_back(view.alphabet.drawn ? message("readDrawing", view.alphabet.tile_of('.'),
                                                        view.alphabet.tile_of('#'))
                                              : message("readDigits"));
  }
  if (auto skipped = note_skipped(source, *choice)) paste.notes.push_back(std::move(*skipped));
  return paste;
}

}  // namespace

Result<Paste> read_paste(Source& source, const Schema& schema) {
  if (const auto clean = check_typos(source, schema); !clean) return std::unexpected(clean.error());
  auto found = find_excerpts(source, schema);
  if (!found) return std::unexpected(found.error());
  auto& [inputs, stray] = *found;
  if (inputs.empty()) {
    auto paste = read_block(source, schema);
    // Where the judge writes no rows, numbers that make no grid were meant as its input.
    if (paste || !stray || schema.format.has_rows()) return paste;
  }
  if (stray) return source.fail(Code::Shape, message("noCase"), *stray);

  Paste paste{.end = inputs[0].end};
  for (const Excerpt& other : std::span(inputs).subspan(1)) paste.others.push_back(other.begin);
  if (!paste.others.empty()) return paste;
  paste.cases = with_cells(std::move(inputs[0].cases));
  const Choice read{.text = source.plain,
                    .alphabet = Alphabet(schema),
                    .block = {.begin = inputs[0].begin, .end = paste.end}};
  if (auto skipped = note_skipped(source, read)) paste.notes.push_back(std::move(*skipped));
  return paste;
}

std::vector<std::size_t> with_their_lines(const Source& source, std::vector<std::size_t> begins) {
  const std::string_view text = source.plain;
  for (std::size_t& begin : begins) {
    const std::size_t edge = text.substr(0, begin).find_last_of("\n]}\"");
    if (peek(text, edge) == '\n') begin = edge + 1;
  }
  return begins;
}

}  // namespace gridwave::text
