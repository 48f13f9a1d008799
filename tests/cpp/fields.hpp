#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "problems/solution.hpp"

namespace gridwave::testing {

inline double number(const Solution& solution, std::string_view name) {
  return std::get<double>(std::ranges::find(solution.fields.all, name, &Field::name)->numbers);
}

// One array of a solution or a trace; empty if it has none of that name.
template <class Number = std::int32_t>
std::vector<Number> field(const auto& owner, std::string_view name) {
  const auto found = std::ranges::find(owner.fields.all, name, &Field::name);
  if (found == owner.fields.all.end()) return {};
  return std::get<std::vector<Number>>(found->numbers);
}

}  // namespace gridwave::testing
