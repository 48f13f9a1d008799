#pragma once

#include <span>

#include "solvers/house.hpp"

namespace gridwave {

// The searches that one byte can count.
inline constexpr int most_bitboard_searches = 255;

// Adds each candidate's moves from these buildings to `totals`, which is padded. The same as one
// `send_wave` from each building, but quicker on open ground.
// O(cells × buildings), for at most `most_bitboard_searches` buildings.
void add_by_bitboards(const Town& town, std::span<const Slot> buildings, Totals& totals);

}  // namespace gridwave
