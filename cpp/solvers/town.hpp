#pragma once

#include <span>
#include <vector>

#include "solvers/wave.hpp"

namespace gridwave {

// The digits of a grid for the house solver.
inline constexpr std::uint8_t land = 0;
inline constexpr std::uint8_t building = 1;
inline constexpr std::uint8_t obstacle = 2;

// What can be known of a grid for the house problem before any search.
struct Town {
  Padded padded;
  // In reading order.
  std::vector<Slot> buildings;
  // The candidates: the land that reaches every building. No search needs to leave it.
  Unvisited is_candidate;
  int candidates = 0;
  // One slot in each region of candidates. If there is a building, there are at most four.
  std::vector<Slot> anchors;
};

// Land reaches every building exactly when its region touches them all. O(cells).
Town town_of(const Grid& grid);

// The sum of the moves from one candidate to these buildings. O(cells).
std::int64_t total_from(const Town& town, Slot candidate, std::span<const Slot> buildings);

}  // namespace gridwave
