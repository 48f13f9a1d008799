#include <utility>

#include "families/families.hpp"
#include "grid/patterns.hpp"
#include "problems/constraints.hpp"

namespace gridwave::costs {
namespace {

int dearest(const Problem& problem) {
  return static_cast<int>(problem.rules.tiles.size()) - 1;
}

class CostsInputs final : public Inputs {
  bool allows(const Problem& problem, const Grid& grid) const override {
    return !problem.judge.open_ends || has_open_ends(problem, grid);
  }

  void repair(const Problem& problem, Grid& grid) const override {
    if (problem.judge.open_ends) open_ends(problem, grid);
  }

  // Walls stay dear and floor cheap, so that the cheapest path winds as the shape does.
  void furnish(const Problem& problem, Grid& grid, Random& random) const override {
    const int spread = dearest(problem) / 3;
    for (std::uint8_t& cell : grid.cells) {
      cell = cell == 0 ? random.between(0, spread) : cell - random.between(0, spread);
    }
    repair(problem, grid);
  }

  Grid generate(const Problem& problem, Pattern pattern, Size size,
                std::uint32_t seed) const override {
    Random random = second_random(seed);
    if (pattern == Pattern::Terrain) {
      Grid hills = patterns::hills(size, dearest(problem) + 1, random);
      repair(problem, hills);
      return hills;
    }
    // A pattern has a free way through, which would make every answer 0.
    Grid grid = generate_walls(pattern, size, seed);
    for (std::uint8_t& cell : grid.cells) cell = random.chance(25) ? patterns::wall : cell;
    return make_input(problem, std::move(grid), 0, random);
  }
};

}  // namespace

const Inputs& inputs() {
  static constexpr CostsInputs instance;
  return instance;
}

}  // namespace gridwave::costs
