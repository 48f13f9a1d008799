#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "grid/error.hpp"
#include "text/format.hpp"

namespace gridwave {

enum class Solver : std::uint8_t { Path, Regions, House };

// What the judge wants printed.
enum class Output : std::uint8_t {
  Cells,          // cells on the shortest path, or -1
  Moves,          // moves on the shortest path, or -1
  Directions,     // YES, the moves and a string of LRUD; or NO
  WallDigits,     // each wall's reach, mod 10
  SortedSizes,    // the count of regions, then their sizes in rising order
  Count,          // the count of regions
  Largest,        // the largest region, or 0
  LargestJoined,  // the largest region after opening at most one wall
  LeastTotal,     // the best spot's total, or -1
};

// What the judge promises of every input. Gridwave solves other grids too, but tests a user's
// program only on these.
struct Promises {
  int min_side = 1;
  int max_side;
  int min_cells = 1;
  // For a budget that the input gives: at least 1, at most this. 0 means the count of cells.
  int max_breaks = 0;
  bool square = false;
  bool has_path = false;
};

struct Problem {
  std::string_view id;
  Solver solver;
  Format format;
  Output output;
  // The budget of breaks where the input gives none.
  int breaks = 0;
  Promises judge;

  bool opens_a_wall() const {
    return output == Output::WallDigits || output == Output::LargestJoined;
  }
};

std::span<const Problem> problems();

Result<const Problem*> find_problem(std::string_view id);

}  // namespace gridwave
