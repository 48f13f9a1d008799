#pragma once

#include <cstdint>

// Past these, work is refused before anything large is allocated.
namespace gridwave::limits {

inline constexpr int side = 4096;
inline constexpr std::int64_t text_bytes = 128 << 20;
// Cells × (breaks + 1).
inline constexpr std::int64_t path_states = 200'000'000;
// Cells × buildings.
inline constexpr std::int64_t house_work = 20'000'000'000;
// Queue entries in one recording. A larger search has an answer and a picture, but no playback.
inline constexpr int recorded_entries = 4'000'000;

}  // namespace gridwave::limits
