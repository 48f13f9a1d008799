#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/error.hpp"
#include "grid/grid.hpp"
#include "problems/problem.hpp"
#include "text/strict.hpp"

namespace gridwave {

// One input.
template <class Each>
struct ReadingOf {
  // One, unless the judge's input holds several.
  std::vector<Each> cases;
  std::vector<Message> notes;
  // The pasted text that follows it, if that is short enough for `posted_answers`.
  std::string_view after;
};
using Reading = ReadingOf<Grid>;

// What the caller has from elsewhere, such as a link's `breaks`, so the text need not give it.
struct Supplied {
  bool breaks = false;
  bool start = false;
  bool goal = false;
};

Schema schema_of(const Problem& problem);

// Reads UTF-8 text in any layout that docs/input.md lists. Linear in the text and its cells, in
// time and memory. A second input in the text is an error.
Result<Reading> read(const Problem& problem, std::string_view pasted, Supplied supplied = {});

// The same, for a caller that needs the cells of only one case at a time.
Result<ReadingOf<text::Case>> read_cases(const Problem& problem, std::string_view pasted,
                                         Supplied supplied);

// The same for the bare rows of a link, in far less code. In any other text it finds no grid. A
// link holds a board as it was, so this takes one with a second runner, which `read` calls a typo.
Result<Reading> read_link(const Problem& problem, std::string_view rows, Supplied supplied);

// Every input in the text.
Result<std::vector<Reading>> read_all(const Problem& problem, std::string_view pasted,
                                      Supplied supplied = {});

// A grid that a program has made: each of its cells is an index into `values`, which are written as
// JSON. A value is a token or, where none of those is a digit, a tile's index.
Result<Grid> read_values(const Problem& problem, Grid grid, std::span<const std::string> values);

// The problems for which the text is a valid input, exactly as their judges write one.
std::vector<const Problem*> problems_that_fit(std::string_view pasted);

}  // namespace gridwave
