#pragma once

#include <cstdint>
#include <optional>

#include "problems/problem.hpp"
#include "search/path_search.hpp"
#include "search/region_search.hpp"

// The textbook search for a problem. Every puzzle here has passed `validate`.
namespace gridwave {

Errand errand_of(const Problem& problem, const Puzzle& puzzle);
WallNumber wall_number_of(const Problem& problem);

// The most entries that the search could make: cells × layers.
std::int64_t most_entries(const Problem& problem, const Puzzle& puzzle);

// Nothing, if `most_entries` passes `limits::recorded_entries`.
std::optional<Recording> record(const Problem& problem, const Puzzle& puzzle);

}  // namespace gridwave
