#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "grid/error.hpp"

namespace gridwave {

// One number or array of a solution, under its name in the library. A dot puts it in an inner
// object.
struct Field {
  std::string_view name;
  std::variant<std::vector<std::int32_t>, std::vector<std::int16_t>, std::vector<double>, double>
      numbers;
};

struct Solution {
  // The judge's exact text, with no final newline.
  std::string output;
  std::vector<Message> notes;
  // What the family found, for its picture.
  std::vector<Field> fields;

  template <class Number>
  void add(std::string_view name, std::vector<Number>&& numbers) {
    fields.push_back({.name = name, .numbers = std::move(numbers)});
  }
  void add(std::string_view name, double number) {
    fields.push_back({.name = name, .numbers = number});
  }
};

}  // namespace gridwave
