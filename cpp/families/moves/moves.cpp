// The shortest path by moves other than the usual four: diagonals, a knight's, jumps or slides.
#include "solvers/moves.hpp"

#include "families/families.hpp"
#include "families/moves/search.hpp"
#include "problems/layered.hpp"
#include "solvers/slides.hpp"

namespace gridwave::moves {
namespace {

class MovesFamily final : public Family {
  Options options() const override { return {.ends = true}; }

  Result<Solution> solve(const Problem& problem, const Grid& grid, Wanted wanted) const override {
    return solve_in_layers(problem, grid.size, layers(problem, grid), wanted, [&] {
      if (problem.rules.slides) return find_sliding_path(grid, problem.rules, wanted);
      return find_jumping_path(grid, problem.rules, MovesSearch::budget_of(grid), wanted);
    });
  }

  std::unique_ptr<Search> search(const Problem& problem, const Grid& grid) const override {
    return std::make_unique<MovesSearch>(problem, grid);
  }

  int layers(const Problem& /*problem*/, const Grid& grid) const override {
    return MovesSearch::budget_of(grid) + 1;
  }
};

}  // namespace

const Family& family() {
  static constexpr MovesFamily instance;
  return instance;
}

}  // namespace gridwave::moves
