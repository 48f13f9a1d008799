#include "solvers/layered.hpp"

namespace gridwave {

// States leave the queue in the order in which they joined. So a state's parent is the last one
// that left before it joined, and none need be written down.
void walk_back(const Padded& padded, Packing packing, std::span<const Taken> taken,
               LayeredPath& path) {
  path.cells = path.layers = std::vector<std::int32_t>(taken.empty() ? 0 : path.moves + 1);
  int at = static_cast<int>(taken.size()) - 1;
  for (int moves = static_cast<int>(path.cells.size()) - 1; moves >= 0; --moves) {
    const State state = packing.unpack(taken[at].packed);
    path.cells[moves] = padded.cell_of(state.slot);
    path.layers[moves] = state.layer;
    for (const int child = at; moves > 0 && taken[at].joined > child;) --at;
  }
}

}  // namespace gridwave
