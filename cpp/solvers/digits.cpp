#include "solvers/digits.hpp"

#include <algorithm>

#include "solvers/bits.hpp"

namespace gridwave {

std::uint8_t largest_digit(const Grid& grid) {
  std::uint8_t largest = 0;
  for (const std::uint8_t digit : grid.cells) largest = std::max(largest, digit);
  return largest;
}

int count_digit(const Grid& grid, std::uint8_t digit) {
  return static_cast<int>(std::ranges::count(grid.cells, digit));
}

Cell find_digit(const Grid& grid, std::uint8_t digit) {
  return static_cast<Cell>(std::ranges::find(grid.cells, digit) - grid.cells.begin());
}

std::vector<Cell> cells_holding(const Grid& grid, std::uint8_t digit) {
  std::vector<Cell> found;
  const int count = grid.size.count();
  for (Cell first = 0; first < count; first += 64) {
    const auto strip = std::span(grid.cells).subspan(first, std::min(64, count - first));
    for_each_bit(match(strip, digit), [&](int place) { found.push_back(first + place); });
  }
  return found;
}

std::string last_digits(Size size, std::span<const std::int32_t> numbers) {
  std::string text(size.rows * (size.cols + 1) - 1, '\n');
  for (int row = 0; row < size.rows; ++row) {
    std::ranges::transform(
        numbers.subspan(row * size.cols, size.cols), &text[row * (size.cols + 1)],
        [](std::uint32_t number) { return static_cast<char>('0' + number % 10); });
  }
  return text;
}

}  // namespace gridwave
