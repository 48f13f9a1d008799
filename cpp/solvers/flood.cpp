#include "solvers/flood.hpp"

#include <utility>

#include "solvers/padded.hpp"

namespace gridwave {

Regions flood_regions(const Grid& grid, std::span<const std::uint8_t> colours,
                      std::span<const Position> moves) {
  const Padded padded{grid.size};
  // A slot loses its colour when it is labelled.
  std::vector<std::uint8_t> left =
      padded.pad<std::uint8_t>(grid.cells, 0, [&](std::uint8_t digit) { return colours[digit]; });
  std::vector<std::int32_t> labels(padded.count(), no_region);
  std::vector<std::int32_t> sizes;
  std::vector<Slot> stack;
  for (Slot first = 0; first < padded.count(); ++first) {
    const std::uint8_t colour = std::exchange(left[first], 0);
    if (colour == 0) continue;
    int size = 0;
    for (stack.push_back(first); !stack.empty(); ++size) {
      const Slot slot = stack.back();
      stack.pop_back();
      labels[slot] = static_cast<int>(sizes.size());
      for (const Position move : moves) {
        const Slot next = slot + move.row * padded.stride() + move.col;
        if (left[next] != colour) continue;
        left[next] = 0;
        stack.push_back(next);
      }
    }
    sizes.push_back(size);
  }
  return {.labels = padded.unpad(std::move(labels)), .sizes = std::move(sizes)};
}

}  // namespace gridwave
