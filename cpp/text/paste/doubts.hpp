#pragma once

#include "text/paste/block.hpp"

namespace gridwave::text {

// An error if the block may be only part of the grid that the paste means, or has no sure shape.
Result<void> check_doubts(const Source& source, const View& view, const Block& block);

}  // namespace gridwave::text
