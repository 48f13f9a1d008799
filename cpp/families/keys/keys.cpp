// The shortest path to a goal, where keys open doors and a lever opens the goal itself.
#include "solvers/keys.hpp"

#include "families/families.hpp"
#include "families/keys/search.hpp"
#include "problems/layered.hpp"

namespace gridwave::keys {
namespace {

class KeysFamily final : public Family {
  Options options() const override { return {}; }

  Result<Solution> solve(const Problem& problem, const Grid& grid, Wanted wanted) const override {
    return solve_in_layers(problem, grid.size, layers(problem, grid), wanted,
                           [&] { return find_keyed_path(grid, problem.rules, wanted); });
  }

  std::unique_ptr<Search> search(const Problem& problem, const Grid& grid) const override {
    return std::make_unique<KeySearch>(problem, grid);
  }

  int layers(const Problem& problem, const Grid& grid) const override {
    return count_key_layers(grid, problem.rules.tiles);
  }
};

}  // namespace

const Family& family() {
  static constexpr KeysFamily instance;
  return instance;
}

}  // namespace gridwave::keys
