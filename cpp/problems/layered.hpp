#pragma once

#include <cstdint>
#include <utility>

#include "grid/limits.hpp"
#include "problems/print.hpp"
#include "problems/solution.hpp"
#include "solvers/layered.hpp"

namespace gridwave {

// The solution of a search that keeps every state, if there are not too many. `find()` runs it.
template <class Find>
Result<Solution> solve_in_layers(const Problem& problem, Size size, int layers, Wanted wanted,
                                 Find find) {
  if (std::int64_t{size.count()} * layers > limits::kept_states) {
    return fail(Code::Limit, message("tooManyLayers", size.count(), layers, limits::kept_states));
  }
  LayeredPath path = find();
  Solution solution{.output = print_path(problem, size, path.cells, path.moves)};
  if (wanted != Wanted::Fields) return solution;
  solution.fields.add("path", std::move(path.cells));
  solution.fields.add("layers", std::move(path.layers));
  solution.fields.add("distance", std::move(path.distance));
  return solution;
}

}  // namespace gridwave
