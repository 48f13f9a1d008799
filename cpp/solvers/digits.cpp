#include "solvers/digits.hpp"

#include <algorithm>
#include <charconv>

#include "solvers/bits.hpp"

namespace gridwave {
namespace {

Bits strip_at(std::span<const std::uint8_t> cells, Cell first, std::uint8_t digit) {
  return match(cells.subspan(first, std::min<std::size_t>(64, cells.size() - first)), digit, digit);
}

void for_each_strip(std::span<const std::uint8_t> cells, std::uint8_t digit, auto visit) {
  for (Cell first = 0; first < std::ssize(cells); first += 64) {
    visit(first, strip_at(cells, first, digit));
  }
}

}  // namespace

std::uint8_t largest_digit(const Grid& grid) {
  std::uint8_t largest = 0;
  for (const std::uint8_t digit : grid.cells) largest = std::max(largest, digit);
  return largest;
}

int count_digit(const Grid& grid, std::uint8_t digit) {
  int count = 0;
  for_each_strip(grid.cells, digit,
                 [&](int /*first*/, Bits found) { count += std::popcount(found); });
  return count;
}

Cell find_digit(const Grid& grid, std::uint8_t digit) {
  const int count = grid.size.count();
  for (Cell first = 0; first < count; first += 64) {
    const Bits found = strip_at(grid.cells, first, digit);
    if (found != 0) return first + std::countr_zero(found);
  }
  return count;
}

std::vector<Cell> cells_holding(const Grid& grid, std::uint8_t digit) {
  std::vector<Cell> cells(count_digit(grid, digit));
  Cell* end = cells.data();
  for_each_strip(grid.cells, digit, [&](Cell first, Bits found) {
    for_each_bit(found, [&](int place) { *end++ = first + place; });
  });
  return cells;
}

std::vector<Slot> slots_holding(const Grid& grid, std::uint8_t digit) {
  std::vector<Slot> slots = cells_holding(grid, digit);
  const Padded padded{.size = grid.size};
  // They are in reading order, so no division is needed to find each one's row.
  int row = 0;
  for (Slot& slot : slots) {
    while (slot >= (row + 1) * grid.size.cols) ++row;
    slot = padded.slot_at({.row = row, .col = slot - row * grid.size.cols});
  }
  return slots;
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

int largest_of(std::span<const std::int32_t> numbers) {
  int largest = 0;
  for (const int number : numbers) largest = std::max(largest, number);
  return largest;
}

std::string join_numbers(std::span<const std::int32_t> numbers, char between, int cols) {
  const std::size_t longest = std::to_string(largest_of(numbers)).size() + 1;
  const std::size_t rows = cols == 0 ? 0 : numbers.size() / cols;
  std::string text;
  text.resize_and_overwrite((longest + 1) * numbers.size() + 2 * rows, [&](char* first, auto) {
    char* end = first;
    for (int col = 0; const int number : numbers) {
      const bool begins_row = col == cols && cols > 0;
      if (begins_row) *end++ = ']';
      if (col > 0) *end++ = between;
      if (begins_row) *end++ = '[';
      col = begins_row ? 1 : col + 1;
      end = std::to_chars(end, end + longest, number).ptr;
    }
    return end - first;
  });
  return text;
}

}  // namespace gridwave
