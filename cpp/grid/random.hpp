#pragma once

#include <cstdint>
#include <utility>

namespace gridwave {

// SplitMix64. The standard library's distributions differ between platforms, and a seed must give
// the same grid everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint32_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return (bits ^ (bits >> 31)) >> 32;
  }

  // From 0 to `bound` - 1, for a `bound` of at least 1.
  int below(int bound) { return static_cast<int>((std::uint64_t{next()} * bound) >> 32); }
  // Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }
  bool chance(int percent) { return below(100) < percent; }

  void shuffle(auto& items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridwave
