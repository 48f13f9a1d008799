#pragma once

#include <cstdint>
#include <vector>

#include "problems/inputs.hpp"

// The inputs on which `gridwave check` tries a user's program. Each keeps the judge's promises.
namespace gridwave::judge {

// One cell, one row, all walls and the like.
std::vector<Trial> edge_trials(const Problem& problem);

// The smallest grid for each classic mistake.
std::vector<Trial> gallery_trials(const Problem& problem);

// Small structured grids. More of them from the same seed begin with the same ones.
std::vector<Trial> seeded_trials(const Problem& problem, std::uint32_t seed, int count);

// The judge's largest sizes, for time and depth of recursion.
std::vector<Trial> largest_trials(const Problem& problem, std::uint32_t seed);

}  // namespace gridwave::judge
