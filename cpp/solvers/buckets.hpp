#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

namespace gridwave {

// A heap for Dijkstra and A*, which gives out the same entries in the same order, sooner.
//
// Priorities there never fall, and one step raises them by a bounded amount. So what waits fits a
// ring of buckets, each half a unit wide, and a bucket is sorted only when its turn comes. A step
// that raises the priority at all raises it by 2 - √2 or more, which is past the bucket at hand.
// One that does not has come farther than all else of its priority, so it belongs at the top.
template <class Entry>
class Buckets {
 public:
  explicit Buckets(double largest_rise) : ring_(std::bit_ceil(index_of(largest_rise) + 2)) {}

  bool empty() const { return size_ == 0; }

  [[gnu::always_inline]] void push(const Entry& entry) {
    const std::size_t index = index_of(entry.priority);
    if (current_ == none) current_ = index;
    ++size_;
    if (index != current_) return bucket(index).push_back(entry);
    sorted_.push_back(entry);
    for (auto at = sorted_.end() - 1; at != sorted_.begin() && *at < at[-1]; --at) {
      std::swap(*at, at[-1]);
    }
  }

  [[gnu::always_inline]] const Entry& top() {
    if (sorted_.empty()) {
      while (bucket(++current_).empty()) {
      }
      sorted_.swap(bucket(current_));
      // Where all are of one priority and cost, they leave in the order in which they came.
      std::ranges::reverse(sorted_);
      if (!std::is_sorted(sorted_.begin(), sorted_.end()))
        std::sort(sorted_.begin(), sorted_.end());
    }
    return sorted_.back();
  }

  void pop() {
    --size_;
    sorted_.pop_back();
  }

 private:
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

  static std::size_t index_of(double priority) { return static_cast<std::size_t>(2 * priority); }
  std::vector<Entry>& bucket(std::size_t index) { return ring_[index & (ring_.size() - 1)]; }

  std::vector<std::vector<Entry>> ring_;
  // The bucket at hand, with the entry that leaves next at its back.
  std::vector<Entry> sorted_;
  std::size_t current_ = none;
  std::size_t size_ = 0;
};

}  // namespace gridwave
