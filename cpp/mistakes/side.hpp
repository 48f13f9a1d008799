#pragma once

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "mistakes/divergence.hpp"

// What `divergence` looks up in a trace.
namespace gridwave {

inline constexpr double never = std::numeric_limits<double>::infinity();

inline bool does(const Trace& trace, int step, Action action) {
  return step < trace.steps() && Action{trace.action[step]} == action;
}

// One of the two runs, with its entries listed by cell.
struct Side {
  Side(const Run& run, bool wrong)
      : trace(run.trace), is_wrong(wrong), is_whole(!run.capped), next(trace.entries()) {
    for (int entry = trace.entries() - 1; entry >= 0; --entry) {
      if (trace.cell[entry] >= std::ssize(first)) first.resize(trace.cell[entry] + 1, none);
      next[entry] = std::exchange(first[trace.cell[entry]], entry);
    }
  }

  int first_in(Cell cell) const { return cell < std::ssize(first) ? first[cell] : none; }

  // The least cost at which the entries before `end` have this state.
  double cost_of(Cell cell, int layer, int end = std::numeric_limits<int>::max()) const {
    double least = never;
    for (int entry = first_in(cell); entry != none && entry < end; entry = next[entry]) {
      if (trace.layer[entry] == layer) least = std::min(least, trace.cost[entry]);
    }
    return least;
  }

  Divergence at(int entry, Divergence::Kind kind) const {
    const auto step = std::ranges::upper_bound(trace.joined, entry) - trace.joined.begin();
    return {.kind = kind,
            .step = static_cast<int>(step),
            .cell = trace.cell[entry],
            .entry = entry,
            .in_wrong = is_wrong};
  }

  // The entries of its path, from the goal back to the start.
  std::vector<int> trail() const {
    std::vector<int> entries;
    for (int step = 0; step < trace.steps(); ++step) {
      if (does(trace, step, Action::Goal) || does(trace, step, Action::Back)) {
        entries.push_back(trace.subject[step]);
      }
    }
    return entries;
  }

  double cost_of_path() const {
    const std::vector<int> entries = trail();
    return entries.empty() ? never : trace.cost[entries.front()];
  }

  // The answer is read at the end of the path, or else at the cell that it picks.
  Cell answer_cell() const {
    const std::vector<int> entries = trail();
    return entries.empty() ? trace.subject.back() : trace.cell[entries.front()];
  }

  Divergence at_goal() const {
    int step = 0;
    while (!does(trace, step, Action::Goal)) ++step;
    return {
        .kind = Divergence::Kind::Goal, .step = step, .cell = answer_cell(), .in_wrong = is_wrong};
  }

  const Trace& trace;
  bool is_wrong;
  // It ran to its end, so what it lacks it would never have had.
  bool is_whole;
  std::vector<int> first;
  std::vector<int> next;
};

}  // namespace gridwave
