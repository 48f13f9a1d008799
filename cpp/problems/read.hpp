#pragma once

#include <string_view>
#include <vector>

#include "grid/error.hpp"
#include "grid/grid.hpp"
#include "problems/problem.hpp"

namespace gridwave {

struct Reading {
  Puzzle puzzle;
  std::vector<Remark> notes;
};

// What the caller has from elsewhere, such as a link's `breaks`, so the text need not give it.
struct Supplied {
  bool breaks = false;
  bool start = false;
  bool goal = false;
};

// Reads UTF-8 text in any layout that docs/input.md lists. Linear in the text, in time and memory.
Result<Reading> read(const Problem& problem, std::string_view pasted, Supplied supplied = {});

}  // namespace gridwave
