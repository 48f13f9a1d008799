#include <utility>

#include "families/families.hpp"

namespace gridwave::free {
namespace {

// Its five searches are all right by their own lights, so the solver can print for them.
Run run_chosen(const Setup& setup) {
  const std::unique_ptr<Search> search = family().search(setup.problem, setup.grid);
  search->run();
  return {.output =
              family().solve(setup.problem, setup.grid, Wanted::Answer).value_or(Solution{}).output,
          .trace = std::move(*search).finish()};
}

}  // namespace

// With no judge, there is no wrong answer to explain.
MistakeTable mistakes() {
  return {.textbook = run_chosen};
}

}  // namespace gridwave::free
