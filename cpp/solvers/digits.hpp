#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "grid/grid.hpp"
#include "solvers/padded.hpp"

// Plain passes over every cell. They are here because this folder is built for speed, so the
// compiler does them sixteen cells at a time.
namespace gridwave {

std::uint8_t largest_digit(const Grid& grid);

int count_digit(const Grid& grid, std::uint8_t digit);

// The first cell that holds it; the count of cells if none does.
Cell find_digit(const Grid& grid, std::uint8_t digit);

// Every cell that holds it, in reading order.
std::vector<Cell> cells_holding(const Grid& grid, std::uint8_t digit);
std::vector<Slot> slots_holding(const Grid& grid, std::uint8_t digit);

// The last digit of each cell's number, a line for each row.
std::string last_digits(Size size, std::span<const std::int32_t> numbers);

// Or 0, if none is larger.
int largest_of(std::span<const std::int32_t> numbers);

// In decimals; none is less than -1. With `cols`, a bracket is closed after each row but the last,
// and opened again.
std::string join_numbers(std::span<const std::int32_t> numbers, char between, int cols = 0);

}  // namespace gridwave
