#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "grid/random.hpp"
#include "mistakes/gallery.hpp"

// The search behind the drawings of the gallery.
namespace gridwave::testing {

struct Found {
  Size size;
  std::string rows;
  int breaks;

  // Fewer cells, then squarer, wider, with a smaller budget, and emptier.
  auto rank() const {
    const auto marks = std::ranges::count_if(rows, [](char symbol) { return symbol != '.'; });
    return std::tuple(size.count(), std::abs(size.rows - size.cols), size.rows, breaks, marks,
                      rows);
  }
};

// Looks for the smallest grid that exposes a mistake in all 24 orders of neighbours.
class SmallestSearch {
 public:
  // A shape that has more grids than `effort` is searched by hill climbing, and not in full.
  SmallestSearch(const Problem& problem, const Mistake& mistake, int effort)
      : problem_(problem), mistake_(mistake), effort_(effort) {
    for (const Tile& tile : problem.rules.tiles) {
      if (&tile == &problem.rules.tiles[problem.rules.floor()]) continue;
      if (tile.token.size() > 1 && tile.role != Role::Wall) continue;
      symbols_ += tile.role == Role::Wall ? '#' : tile.token.front();
    }
  }

  std::optional<Found> up_to(int most_cells) {
    for (int cells = 1; cells <= most_cells && !best_; ++cells) {
      for (int rows = 1; rows <= cells; ++rows) {
        if (cells % rows == 0) try_shape({.rows = rows, .cols = cells / rows});
      }
    }
    return best_;
  }

 private:
  void try_shape(Size size) {
    if (mistake_.slow) return try_plain_squares(size);
    const std::string_view symbols = symbols_;
    std::string cells(size.count(), '.');
    if (std::pow(symbols.size(), size.count()) > effort_) {
      for (int climbs = 1 + effort_ / 50'000; climbs > 0; --climbs) climb(size, symbols);
      return;
    }
    // Counts through every grid, like an odometer.
    for (std::size_t turned = 0; turned < cells.size();) {
      try_every_end(size, cells);
      for (turned = 0; turned < cells.size(); ++turned) {
        cells[turned] = symbols[(symbols.find(cells[turned]) + 1) % symbols.size()];
        if (cells[turned] != '.') break;
      }
    }
  }

  // Slowness is a matter of degree, and shows best on a plain picture: open ground, or pillars.
  void try_plain_squares(Size size) {
    if (size.rows != size.cols) return;
    std::string cells(size.count(), '.');
    try_grid(size, cells);
    for (Cell cell = 0; cell < size.count(); ++cell) {
      if (cell / size.cols % 2 == 1 && cell % size.cols % 2 == 1) cells[cell] = '#';
    }
    if (size.rows % 2 == 1) try_grid(size, cells);
  }

  void try_every_end(Size size, std::string cells) {
    try_grid(size, cells);
    if (!problem_.format.has_ends || size.count() > most_cells_for_every_end) return;
    for (char& start : cells) {
      if (start != '.') continue;
      start = 'A';
      for (char& goal : cells) {
        if (goal != '.') continue;
        goal = 'B';
        try_grid(size, cells);
        goal = '.';
      }
      start = '.';
    }
  }

  // Changes a cell or two at a time, and keeps the change unless fewer orders fail.
  void climb(Size size, std::string_view symbols) {
    std::string cells(size.count(), '.');
    if (problem_.format.has_ends) std::tie(cells.front(), cells.back()) = std::pair('A', 'B');
    int height = 0;
    for (int change = 0; change < changes_in_a_climb; ++change) {
      std::string next = cells;
      for (int left = random_.between(1, 2); left > 0; --left) {
        char& cell = next[random_.below(size.count())];
        if (symbols.contains(cell)) {
          cell = symbols[random_.below(static_cast<int>(symbols.size()))];
        } else {
          std::swap(cell, next[random_.below(size.count())]);
        }
      }
      const auto grid = grid_of(problem_, rows_of(size, next));
      if (next == cells || !grid) continue;
      int failing = 24;
      for (int order = 0; order < 24 && failing >= height; ++order) {
        if (!exposes(problem_, mistake_, *grid, all_orders().subspan(order, 1))) --failing;
      }
      if (failing >= height) std::tie(cells, height) = std::pair(next, failing);
      if (failing == 24) try_grid(size, cells);
    }
  }

  static std::string rows_of(Size size, const std::string& cells) {
    std::string rows;
    for (int row = 0; row < size.rows; ++row) {
      rows.append(row > 0 ? "/" : "").append(cells, row * size.cols, size.cols);
    }
    return rows;
  }

  void try_grid(Size size, const std::string& cells) {
    Found found{.size = size, .rows = rows_of(size, cells)};
    for (found.breaks = 1; found.breaks <= (problem_.format.has_budget ? 2 : 1); ++found.breaks) {
      if (best_ && best_->rank() <= found.rank()) return;
      const auto grid = grid_of(problem_, found.rows, found.breaks);
      if (grid && exposes(problem_, mistake_, *grid, all_orders())) best_ = found;
    }
  }

  static constexpr int changes_in_a_climb = 1000;
  static constexpr int most_cells_for_every_end = 12;

  const Problem& problem_;
  const Mistake& mistake_;
  int effort_;
  std::string symbols_ = ".";
  Random random_{1};
  std::optional<Found> best_;
};

}  // namespace gridwave::testing
