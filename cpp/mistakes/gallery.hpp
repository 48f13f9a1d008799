#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "mistakes/mistake.hpp"

namespace gridwave {

// A grid drawn for no problem in particular. Rows are joined by `/`; `.` is open, `#` is a wall or
// an obstacle, `H` is a building, and `A` and `B` are a start and goal away from the corners.
struct Sketch {
  std::string_view mistake;
  std::string_view rows;
  // For the problems whose input gives a budget.
  int breaks = 1;
};

// For each mistake, from the smallest up.
std::span<const Sketch> sketches();

// The sketch in the problem's own digits, if that is an input which its judge could give.
std::optional<Puzzle> puzzle_of(const Problem& problem, const Sketch& sketch);

// A slow mistake fails when it makes this many times the visits of the textbook search.
inline constexpr int too_slow = 10;

// Whether the mistake fails on this puzzle in each of these orders of neighbours.
bool exposes(const Problem& problem, const Mistake& mistake, const Puzzle& puzzle,
             std::span<const Order> orders);

}  // namespace gridwave
