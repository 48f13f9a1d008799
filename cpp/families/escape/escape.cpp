// The shortest way off the board, ahead of a fire that spreads as fast.
#include "solvers/escape.hpp"

#include "families/escape/search.hpp"
#include "families/families.hpp"

namespace gridwave::escape {
namespace {

class EscapeFamily final : public Family {
  Options options() const override { return {}; }

  Result<Solution> solve(const Problem& problem, const Grid& grid, Wanted wanted) const override {
    Escape escape = find_escape(grid, problem.rules, wanted);
    Solution solution{.output = print_path(problem, grid.size, escape.cells, escape.moves)};
    if (wanted != Wanted::Fields) return solution;
    solution.fields.add("path", std::move(escape.cells));
    solution.fields.add("fire", std::move(escape.fire));
    solution.fields.add("distance", std::move(escape.distance));
    return solution;
  }

  void annotate(const Problem& /*problem*/, const Grid& grid, Fields& fields) const override {
    fields.add("ties", find_ties(grid.size, fields["fire"], fields["distance"]));
  }

  std::unique_ptr<Search> search(const Problem& problem, const Grid& grid) const override {
    return std::make_unique<EscapeSearch>(problem, grid);
  }

  int layers(const Problem& /*problem*/, const Grid& /*grid*/) const override { return 2; }
};

}  // namespace

const Family& family() {
  static constexpr EscapeFamily instance;
  return instance;
}

}  // namespace gridwave::escape
