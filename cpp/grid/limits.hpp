#pragma once

#include <cstdint>

// Past these, work is refused before anything large is allocated.
namespace gridwave::limits {

inline constexpr int side = 4096;
inline constexpr int cells = side * side;
// For one input of several cases.
inline constexpr int cases = 100'000;
inline constexpr int cells_in_all = 100'000'000;
inline constexpr std::int64_t text_bytes = 128 << 20;
// Cells × (breaks + 1).
inline constexpr std::int64_t path_states = 200'000'000;
// Cells × layers, where the layers are jumps made or sets of keys.
inline constexpr std::int64_t kept_states = 70'000'000;
// Cells × buildings.
inline constexpr std::int64_t house_work = 20'000'000'000;
// Queue entries in one recording. A larger search has an answer and a picture, but no playback.
inline constexpr int recorded_entries = 4'000'000;

}  // namespace gridwave::limits
