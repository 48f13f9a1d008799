#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace gridwave {

// One number or array, under its name in TypeScript. A dot puts it in an inner object.
struct Field {
  std::string_view name;
  std::variant<std::vector<std::int32_t>, std::vector<std::int16_t>, std::vector<double>, double>
      numbers;
};

// What a family has found, in a form that crosses to TypeScript with no binding of its own.
struct Fields {
  std::vector<Field> all;

  template <class Number>
  void add(std::string_view name, std::vector<Number>&& numbers) {
    all.push_back({.name = name, .numbers = std::move(numbers)});
  }
  void add(std::string_view name, double number) {
    all.push_back({.name = name, .numbers = number});
  }

  // An array of integers that has been added.
  const std::vector<std::int32_t>& operator[](std::string_view name) const {
    return *std::get_if<0>(&std::ranges::find(all, name, &Field::name)->numbers);
  }
};

}  // namespace gridwave
