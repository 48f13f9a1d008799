#include "families/families.hpp"
#include "grid/patterns.hpp"
#include "problems/constraints.hpp"

namespace gridwave::free {
namespace {

class FreeInputs final : public Inputs {
  bool allows(const Problem& problem, const Grid& grid) const override {
    return has_open_ends(problem, grid);
  }

  void repair(const Problem& problem, Grid& grid) const override { open_ends(problem, grid); }

  void vary(const Problem& problem, Grid& grid, Random& random) const override {
    for (std::uint8_t& cell : grid.cells) {
      if (cell == problem.rules.floor() && random.chance(40)) cell = random.between(2, 9);
    }
    repair(problem, grid);
  }

  Grid generate(const Problem& problem, Pattern pattern, Size size,
                std::uint32_t seed) const override {
    if (pattern != Pattern::Terrain) return Inputs::generate(problem, pattern, size, seed);
    // Wide plains, slopes that cost more as they rise, and peaks that cannot be crossed.
    Random random(seed);
    Grid grid = patterns::hills(size, 16, random);
    for (std::uint8_t& cell : grid.cells) {
      cell = cell == 15 ? problem.rules.wall() : cell < 7 ? problem.rules.floor() : cell - 5;
    }
    repair(problem, grid);
    return grid;
  }
};

}  // namespace

const Inputs& inputs() {
  static constexpr FreeInputs instance;
  return instance;
}

}  // namespace gridwave::free
