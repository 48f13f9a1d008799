#pragma once

#include <string>
#include <vector>

#include "text/paste/block.hpp"

namespace gridwave::text {

// The block that a paste means, the tidied text that its rows point into, and how they spell cells.
struct Choice {
  std::string text;
  Alphabet alphabet;
  Block block;
  // Where each further grid begins.
  std::vector<std::size_t> others;
};

// Finds the grid. If the paste has none, or it is in doubt, that is the error.
Result<Choice> choose_block(const Source& source, const Schema& schema);

}  // namespace gridwave::text
