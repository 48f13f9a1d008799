#include "mistakes/parting.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace gridwave {
namespace {

using State = std::array<int, 3>;

State state_of(const Recording& search, int entry) {
  return {search.cell[entry], search.layer[entry], search.depth[entry]};
}

bool same_step(const Recording& one, const Recording& other, int step) {
  return one.action[step] == other.action[step] && one.subject[step] == other.subject[step] &&
         one.value[step] == other.value[step] && one.taken[step] == other.taken[step] &&
         one.joined[step] == other.joined[step];
}

int first_difference(const Recording& one, const Recording& other) {
  // Each recording ends in its only Answer, so the shorter cannot be the start of the longer.
  int entry = 0;
  for (int step = 0; step < std::min(one.steps(), other.steps()); ++step) {
    if (!same_step(one, other, step)) return step;
    for (; entry < one.joined[step]; ++entry) {
      if (state_of(one, entry) != state_of(other, entry)) return step;
    }
  }
  return none;
}

// Breaking a wall and stepping straight back makes a new state, which is of no use.
bool doubles_back(const Recording& search, int entry) {
  const int parent = search.parent[entry];
  const int before = parent == none ? none : search.parent[parent];
  return before != none && search.cell[before] == search.cell[entry] &&
         search.layer[before] < search.layer[entry];
}

std::vector<State> useful_joins(const Recording& search, int step) {
  std::vector<State> joins;
  for (int entry = step > 0 ? search.joined[step - 1] : 0; entry < search.joined[step]; ++entry) {
    if (!doubles_back(search, entry)) joins.push_back(state_of(search, entry));
  }
  return joins;
}

bool take_the_same(const Recording& one, const Recording& other, int step) {
  return Action{one.action[step]} == Action::Take && Action{other.action[step]} == Action::Take &&
         state_of(one, one.subject[step]) == state_of(other, other.subject[step]);
}

}  // namespace

int parting(const Run& one, const Run& other) {
  const int first = first_difference(one.recording, other.recording);
  if (first == none) return one.output == other.output ? none : one.recording.steps() - 1;
  // A useless state would show nothing of the mistake, so look past it while the two keep in step.
  for (int step = first; take_the_same(one.recording, other.recording, step); ++step) {
    if (useful_joins(one.recording, step) != useful_joins(other.recording, step)) return step;
  }
  return first;
}

}  // namespace gridwave
