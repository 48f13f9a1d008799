#pragma once

#include <optional>
#include <string_view>

#include "grid/grid.hpp"
#include "text/format.hpp"

namespace gridwave::text {

// The grid, if the text is rows joined by slashes and nothing else, as a link writes them: "01/00".
// What this reads, the finder of loose pastes reads alike, but a figure need not download that.
std::optional<Grid> read_bare(const Schema& schema, std::string_view text);

}  // namespace gridwave::text
