#pragma once

#include <string>

#include "problems/output.hpp"
#include "search/house_search.hpp"
#include "search/path_search.hpp"
#include "search/region_search.hpp"

// What a program prints once its search has run.
namespace gridwave {

inline std::string print(const Problem& problem, const PathSearch& search) {
  return print(problem.output, search.size(), Path{.cells = search.path});
}

inline std::string print(const Problem& problem, const RegionSearch& search) {
  const Regions regions{.sizes = search.sizes, .reach = search.numbers};
  return print(problem.output, search.size(), regions);
}

inline std::string print(const Problem& /*problem*/, const HouseSearch& search) {
  return std::to_string(search.spot == none ? -1 : search.totals[search.spot]);
}

}  // namespace gridwave
