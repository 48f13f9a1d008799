#pragma once

#include <string>

#include "problems/print.hpp"
#include "search/route_search.hpp"
#include "solvers/digits.hpp"
#include "solvers/keys.hpp"

namespace gridwave {

// An entry's layer is the set of keys that it holds, one bit each. With a new key, ground that has
// been walked already is worth walking again.
class KeySearch : public RouteSearch {
 public:
  KeySearch(const Problem& problem, const Grid& grid)
      : RouteSearch(grid, problem.rules, count_key_layers(grid, problem.rules.tiles)),
        start_(find_digit(grid_, problem.rules.start())) {}

  std::string output(const Problem& problem) const { return print_path(problem, grid_.size, path); }

 protected:
  void begin() override { start_at({.cell = start_}); }

  std::optional<Entry> enter(Entry from, Cell cell) const override {
    const Tile& here = tile(cell);
    if (here.role == Role::Wall) return std::nullopt;
    if (here.role == Role::Door && !holds(from.layer, here)) return std::nullopt;
    return from.step_to(cell, here.role == Role::Key ? from.layer | here.group : from.layer);
  }

  bool is_goal(Entry entry) const override {
    return tile(entry.cell).role == Role::Goal && holds(entry.layer, tile(entry.cell));
  }

 private:
  Cell start_;
};

}  // namespace gridwave
