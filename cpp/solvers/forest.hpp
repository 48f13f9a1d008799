#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace gridwave {

// Union-find in which an item's parent is always an earlier item, so a tree's root is its first.
class Forest {
 public:
  explicit Forest(int items) : parent_(items) { std::iota(parent_.begin(), parent_.end(), 0); }

  // Whether they were in two trees.
  bool join(int one, int other) {
    one = root_of(one);
    other = root_of(other);
    parent_[std::max(one, other)] = std::min(one, other);
    return one != other;
  }

  // The count of trees, and each item's tree, numbered in order. One pass is enough, because a
  // parent is numbered before its children.
  std::pair<int, std::vector<std::int32_t>> number_trees() && {
    int trees = 0;
    for (int item = 0; item < std::ssize(parent_); ++item) {
      const int parent = std::exchange(parent_[item], trees);
      parent_[item] = parent_[parent];
      trees += parent == item;
    }
    return {trees, std::move(parent_)};
  }

 private:
  int root_of(int item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  std::vector<std::int32_t> parent_;
};

}  // namespace gridwave
