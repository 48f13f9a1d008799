#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "grid/moves.hpp"
#include "grid/tile.hpp"
#include "solvers/unreached.hpp"

namespace gridwave {

// Where to go, over tiles that each cost their own to enter. A diagonal move cuts no corner.
struct WeightedQuery {
  const Grid& grid;
  Tiles tiles;
  Position start;
  Position goal;
  Algorithm algorithm = Algorithm::Dijkstra;
  bool diagonal = false;
};

struct WeightedPath {
  // From start to goal; empty if there is no path.
  std::vector<Cell> cells;
  // For each cell, the cost of the way by which the search took it, or `unreached`.
  std::vector<double> cost;
  // The cells taken, the goal among them.
  int taken = 0;
};

// The least that the way could cost, where no tile costs less than 1.
inline double least_cost(Position from, Position to, bool diagonal) {
  const int rows = std::abs(to.row - from.row);
  const int cols = std::abs(to.col - from.col);
  return rows + cols + (diagonal ? (diagonal_length - 2) * std::min(rows, cols) : 0);
}

// The same from every cell.
std::vector<double> least_costs(Size size, Position to, bool diagonal);

// The path that the textbook search finds with the same algorithm. O(cells × log cells).
WeightedPath find_weighted_path(const WeightedQuery& query);

}  // namespace gridwave
