#include "problems/output.hpp"

#include <algorithm>

#include "solvers/digits.hpp"

namespace gridwave {
namespace {

std::string text_of(std::int64_t number) {
  return std::to_string(number);
}

int largest_of(const std::vector<std::int32_t>& numbers) {
  return numbers.empty() ? 0 : std::ranges::max(numbers);
}

std::string letters_of(Size size, const std::vector<Cell>& cells) {
  std::string letters;
  for (std::size_t at = 1; at < cells.size(); ++at) {
    // Rows first: in a grid of one column, a step of 1 is a step down.
    const int step = cells[at] - cells[at - 1];
    letters += step == size.cols ? 'D' : step == -size.cols ? 'U' : step == 1 ? 'R' : 'L';
  }
  return letters;
}

// A counting sort, since no size is larger than the grid.
std::string sorted_sizes(const std::vector<std::int32_t>& sizes) {
  std::vector<std::int32_t> regions_of_size(largest_of(sizes) + 1);
  for (const int size : sizes) ++regions_of_size[size];
  std::string text = text_of(std::ssize(sizes));
  for (int size = 1; size < std::ssize(regions_of_size); ++size) {
    for (int left = regions_of_size[size]; left > 0; --left)
      text.append("\n").append(text_of(size));
  }
  return text;
}

}  // namespace

std::string print(Output output, Size size, const Path& path) {
  if (path.cells.empty()) return output == Output::Directions ? "NO" : "-1";
  const std::int64_t moves = std::ssize(path.cells) - 1;
  switch (output) {
    case Output::Directions: return "YES\n" + text_of(moves) + "\n" + letters_of(size, path.cells);
    case Output::Moves: return text_of(moves);
    default: return text_of(moves + 1);
  }
}

std::string print(Output output, Size size, const Regions& regions) {
  switch (output) {
    case Output::WallDigits: return last_digits(size, regions.reach);
    case Output::SortedSizes: return sorted_sizes(regions.sizes);
    case Output::Largest: return text_of(largest_of(regions.sizes));
    case Output::LargestJoined:
      // With no wall to open, the grid is one region already.
      return text_of(std::max(largest_of(regions.reach), largest_of(regions.sizes)));
    default: return text_of(std::ssize(regions.sizes));
  }
}

std::string print(const House& house) {
  if (house.spots.empty()) return "-1";
  return text_of(static_cast<std::int64_t>(house.totals[house.spots.front()]));
}

}  // namespace gridwave
