#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "problems/solution.hpp"

namespace gridwave::testing {

inline double number(const Solution& solution, std::string_view name) {
  return std::get<double>(std::ranges::find(solution.fields, name, &Field::name)->numbers);
}

// One array of a solution; empty if it has none of that name.
template <class Number = std::int32_t>
std::vector<Number> field(const Solution& solution, std::string_view name) {
  const auto found = std::ranges::find(solution.fields, name, &Field::name);
  if (found == solution.fields.end()) return {};
  return std::get<std::vector<Number>>(found->numbers);
}

}  // namespace gridwave::testing
