#pragma once

#include <string>

#include "text/block.hpp"

namespace gridwave::text {

// The block that a paste means, and the tidied text that its rows point into.
struct Choice {
  std::string text;
  bool drawn = false;
  Block block;
};

// Finds the grid. If the paste has none, or could mean two, that is the error.
Result<Choice> choose_block(const Source& source, const Format& format);

}  // namespace gridwave::text
