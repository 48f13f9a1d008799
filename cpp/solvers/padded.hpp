#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

#include "grid/grid.hpp"

namespace gridwave {

// An index into a padded grid.
using Slot = std::int32_t;

// The layout of a grid with a border around it. The border stops a search as a wall would, so a
// neighbour is one addition away and needs no bounds check.
struct Padded {
  Size size;
  int border = 1;

  int stride() const { return size.cols + 2 * border; }
  int count() const { return (size.rows + 2 * border) * stride(); }
  Slot slot_at(Position at) const { return (at.row + border) * stride() + at.col + border; }
  Position position_of(Slot slot) const {
    return {.row = slot / stride() - border, .col = slot % stride() - border};
  }
  Slot slot_of(Cell cell) const { return slot_at(size.position_of(cell)); }
  Cell cell_of(Slot slot) const { return size.cell_at(position_of(slot)); }

  // In the order of `directions`.
  std::array<int, 4> steps() const { return {-stride(), stride(), -1, 1}; }

  // `convert` of each cell, inside a border.
  template <class Value, class From, class Convert>
  std::vector<Value> pad(const std::vector<From>& cells, Value edge, Convert convert) const {
    std::vector<Value> slots(count(), edge);
    for (int row = 0; row < size.rows; ++row) {
      const auto first = cells.begin() + size.cell_at({.row = row});
      std::transform(first, first + size.cols, slots.begin() + slot_at({.row = row}), convert);
    }
    return slots;
  }

  // Removes the border, in place.
  template <class Value>
  std::vector<Value> unpad(std::vector<Value> slots) const {
    for (int row = 0; row < size.rows; ++row) {
      const Value* const first = &slots[slot_at({.row = row})];
      // Not `std::copy`: Node 20 copies a byte at a time between unaligned addresses.
      std::transform(first, first + size.cols, &slots[size.cell_at({.row = row})], std::identity());
    }
    slots.erase(slots.begin() + size.count(), slots.end());
    return slots;
  }
};

}  // namespace gridwave
