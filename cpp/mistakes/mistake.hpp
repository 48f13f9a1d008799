#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "mistakes/run.hpp"

// Classic wrong solutions. Every puzzle here has passed `validate`.
namespace gridwave {

struct Mistake {
  // Stands in links, so it never changes.
  std::string_view id;
  bool (*applies_to)(const Problem&);
  // Only for a puzzle that `can_try_mistakes`.
  Run (*run)(const Attempt&);
  // Its answer is right, but comes too late.
  bool slow = false;
  // Its answer can change with the order in which neighbours are tried.
  bool depends_on_order = false;
};

std::span<const Mistake> mistakes();

// The mistake with this id, if it applies to the problem.
Result<const Mistake*> find_mistake(const Problem& problem, std::string_view id);

// A mistake runs as a recorded search, and so has the same limit.
bool can_try_mistakes(const Problem& problem, const Puzzle& puzzle);

// The smallest input within the judge's promises that is known to expose the mistake.
Puzzle gallery_puzzle(const Problem& problem, const Mistake& mistake);

// The ids of the mistakes that print this wrong output, whatever its spacing.
std::vector<std::string_view> matching_mistakes(const Problem& problem, const Puzzle& puzzle,
                                                std::string_view output);

}  // namespace gridwave
