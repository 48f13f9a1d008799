#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "mistakes/run.hpp"

// Classic wrong solutions. Every grid here has passed `validate`.
namespace gridwave {

// For `Mistake::applies_to`.
inline bool always(const Problem& /*problem*/) {
  return true;
}
inline bool allows_oblongs(const Problem& problem) {
  return !problem.judge.square;
}
template <Output... wanted>
bool prints(const Problem& problem) {
  return ((problem.output == wanted) || ...);
}

struct Mistake {
  // Stands in links, so it never changes. Families that share a mistake share its id.
  std::string_view id;
  // Which of its family's problems it can be made in.
  bool (*applies_to)(const Problem&) = always;
  // Only for a grid that `can_try_mistakes`.
  Run (*run)(const Setup&);
  // Grids that expose it, from the smallest up, with spaces between. See `gallery.hpp`.
  std::string_view drawings;
  // Its answer is right, but comes too late.
  bool slow = false;
  // Its answer can change with the order in which neighbours are tried.
  bool depends_on_order = false;
};

// What a family lists.
struct MistakeTable {
  // The search that they all depart from.
  Run (*textbook)(const Setup&);
  // In the order of the gallery: the family's own first, then the general, then the slow.
  std::span<const Mistake> mistakes;
};

MistakeTable mistake_table_of(const Problem& problem);

// Those that apply to this problem.
std::vector<Mistake> mistakes_of(const Problem& problem);

Result<Mistake> find_mistake(const Problem& problem, std::string_view id);

// The textbook search, with no mistake.
Run run_textbook(const Setup& setup);

// A mistake runs as a traced search, and so has the same limit.
bool can_try_mistakes(const Problem& problem, const Grid& grid);

}  // namespace gridwave
