#pragma once

#include <cstdint>
#include <string_view>

#include "grid/error.hpp"
#include "grid/grid.hpp"
#include "text/source.hpp"

// The .map files of the Moving AI Lab's benchmarks: `type octile`, `height`, `width`, `map`, rows.
namespace gridwave::text {

bool is_map_file(std::string_view plain);

// ".", "G" and "S" become the tile `open`, and anything else `wall`.
Result<Grid> read_map_file(const Source& source, std::uint8_t open, std::uint8_t wall);

}  // namespace gridwave::text
