#pragma once

#include <cstddef>
#include <vector>

#include "grid/error.hpp"
#include "text/format.hpp"
#include "text/source.hpp"

namespace gridwave::text {

// What was found in loose text.
struct Paste {
  std::vector<Grid> cases;
  std::vector<Message> notes;
  // Where the text after the input begins.
  std::size_t end = 0;
  // Where each further input begins. If there are any, nothing was read.
  std::vector<std::size_t> others;
};

// Finds the input among titles, code and answers, in any layout that docs/input.md lists.
Result<Paste> read_paste(Source& source, const Schema& schema);

// Moves each beginning back to its line's, unless another grid may end on that line, so that an
// input keeps its label and its comment marks.
std::vector<std::size_t> with_their_lines(const Source& source, std::vector<std::size_t> begins);

}  // namespace gridwave::text
