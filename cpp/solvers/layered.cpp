#include "solvers/layered.hpp"

namespace gridwave {

// States leave the queue in the order in which they joined. So a state's parent is the last one
// that left before it joined, and none need be written down.
void walk_back(const Padded& padded, Packing packing, const std::deque<Taken>& taken, int goal,
               LayeredPath& path) {
  path.cells = std::vector<Cell>(path.moves + 1);
  path.layers = std::vector<std::int32_t>(path.moves + 1);
  for (int at = goal, moves = path.moves; moves >= 0; --moves) {
    const State state = packing.unpack(taken[at].packed);
    path.cells[moves] = padded.cell_of(state.slot);
    path.layers[moves] = state.layer;
    for (const int child = at; moves > 0 && taken[at].joined > child;) --at;
  }
}

}  // namespace gridwave
