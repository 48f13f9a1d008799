#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "mistakes/mistake.hpp"

// A drawing is a grid drawn for no problem in particular, with `/` between its rows. `.` is floor,
// `#` a wall, `*` a source and `@` a runner. `A` and `B` are a start and goal away from the
// corners, and `=` is both. Any of a problem's own tokens is that tile. `docs/adding-a-problem.md`
// says how the smallest ones are found.
namespace gridwave {

std::vector<std::string_view> drawings_of(const Mistake& mistake);

// The drawing in the problem's own tiles, if that is an input which its judge could give. `breaks`
// is for the problems whose input gives a budget.
std::optional<Grid> grid_of(const Problem& problem, std::string_view drawing, int breaks = 1);

// A slow mistake fails when it makes this many times the visits of the textbook search.
inline constexpr int too_slow = 10;

// Whether the mistake fails on this grid in each of these orders of neighbours.
bool exposes(const Problem& problem, const Mistake& mistake, const Grid& grid,
             std::span<const Order> orders);

// The smallest input within the judge's constraints that is known to expose the mistake.
Grid gallery_grid(const Problem& problem, const Mistake& mistake);

}  // namespace gridwave
