#include "mistakes/divergence.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>
#include <utility>
#include <vector>

namespace gridwave {
namespace {

using enum Divergence::Kind;

constexpr double never = std::numeric_limits<double>::infinity();

// Sums of √2 in another order differ by less than this.
constexpr double rounding = 1e-9;

bool does(const Trace& trace, int step, Action action) {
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
    return {.kind = kind, .step = static_cast<int>(step), .entry = entry, .in_wrong = is_wrong};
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

  const Trace& trace;
  bool is_wrong;
  // It ran to its end, so what it lacks it would never have had.
  bool is_whole;
  std::vector<int> first;
  std::vector<int> next;
};

std::optional<Divergence> lacked_by(const Side& other, const Side& own, int entry) {
  const double cost = other.cost_of(own.trace.cell[entry], own.trace.layer[entry]);
  if (cost <= own.trace.cost[entry] + rounding || !other.is_whole) return std::nullopt;
  return own.at(entry, cost == never ? Only : Sooner);
}

std::optional<Divergence> repeated_by(const Side& own, int entry) {
  const double earlier = own.cost_of(own.trace.cell[entry], own.trace.layer[entry], entry);
  return earlier <= own.trace.cost[entry] ? std::optional(own.at(entry, Again)) : std::nullopt;
}

std::optional<Divergence> first_repeat(const Side& wrong) {
  for (int entry = 0; entry < wrong.trace.entries(); ++entry) {
    if (const auto found = repeated_by(wrong, entry)) return found;
  }
  return std::nullopt;
}

// Takes the better of the two paths, and finds where the other search loses it for good. A state
// that it loses and then makes up for by another way costs it nothing.
std::optional<Divergence> lost_path(const Side& right, const Side& wrong) {
  const auto cost_of_path = [](const Side& side) {
    const std::vector<int> trail = side.trail();
    return trail.empty() ? never : side.trace.cost[trail.front()];
  };
  const bool is_too_good = cost_of_path(wrong) + rounding < cost_of_path(right);
  const Side& own = is_too_good ? wrong : right;
  std::optional<Divergence> earliest;
  for (const int entry : own.trail()) {
    const auto lost = lacked_by(is_too_good ? right : wrong, own, entry);
    if (!lost) break;
    earliest = lost;
    earliest->on_path = true;
  }
  return earliest;
}

// Of the entries that join at this step, the one that shows the most: a cell that the other search
// never enters, or else a repeat, or else a state that the other lacks.
std::optional<Divergence> odd_entry(const Side& right, const Side& wrong, int step) {
  std::optional<Divergence> repeat;
  std::optional<Divergence> lacked;
  for (const auto [own, other] : {std::pair{&wrong, &right}, std::pair{&right, &wrong}}) {
    const Trace& trace = own->trace;
    if (step >= trace.steps()) continue;
    for (int entry = step > 0 ? trace.joined[step - 1] : 0; entry < trace.joined[step]; ++entry) {
      const auto lost = lacked_by(*other, *own, entry);
      if (lost && other->first_in(trace.cell[entry]) == none) return lost;
      if (!lacked) lacked = lost;
      if (!repeat && own->is_wrong) repeat = repeated_by(*own, entry);
    }
  }
  return repeat ? repeat : lacked;
}

// Where an answer picks one wall, another wall's wrong number costs nothing.
Divergence wrong_number(const Trace& right, const Trace& wrong, int first) {
  for (const Cell picked : {wrong.subject.back(), right.subject.back()}) {
    for (int step = first; does(right, step, Action::Wall) && does(wrong, step, Action::Wall);
         ++step) {
      if (right.subject[step] == picked && right.value[step] != wrong.value[step]) {
        return {.kind = Value, .step = step};
      }
    }
  }
  return {.kind = Value, .step = first};
}

int first_difference(const Trace& one, const Trace& other) {
  const auto step_of = [](const Trace& trace, int step) {
    return std::array<int, 5>{trace.action[step], trace.subject[step], trace.value[step],
                              trace.taken[step], trace.joined[step]};
  };
  const auto state_of = [](const Trace& trace, int entry) {
    return std::tuple{trace.cell[entry], trace.layer[entry], trace.cost[entry]};
  };
  // Each trace ends in its only Answer, so the shorter cannot be the start of the longer.
  int entry = 0;
  for (int step = 0; step < std::min(one.steps(), other.steps()); ++step) {
    if (step_of(one, step) != step_of(other, step)) return step;
    for (; entry < one.joined[step]; ++entry) {
      if (state_of(one, entry) != state_of(other, entry)) return step;
    }
  }
  return none;
}

// A flood may take its cells in any order, so what differs before the first flood that ends at
// another step costs nothing. Gives the step that starts that flood.
int first_uneven_flood(const Trace& right, const Trace& wrong) {
  int begun = 0;
  for (int step = 0; step < std::min(right.steps(), wrong.steps()); ++step) {
    if (right.action[step] != wrong.action[step]) return begun;
    if (does(right, step, Action::Start)) begun = step;
  }
  return 0;
}

Divergence what_matters(const Side& right, const Side& wrong, int first, bool slow) {
  const auto both_do = [&](Action action) {
    return does(right.trace, first, action) && does(wrong.trace, first, action);
  };
  if (both_do(Action::Answer)) return {.kind = Answer, .step = first};
  if (both_do(Action::Wall)) return wrong_number(right.trace, wrong.trace, first);
  if (const auto found = slow ? first_repeat(wrong) : lost_path(right, wrong)) return *found;
  // Entries are the cause only if the two are still doing the same kind of thing.
  const bool in_step = right.trace.action[first] == wrong.trace.action[first];
  const int end = in_step && !both_do(Action::Drop) ? wrong.trace.steps() : first + 1;
  const int from = std::max(first, first_uneven_flood(right.trace, wrong.trace));
  for (int step = from; step < end && !does(right.trace, first, Action::Goal); ++step) {
    if (const auto found = odd_entry(right, wrong, step)) return *found;
  }
  return {.step = first};
}

}  // namespace

std::optional<Divergence> divergence(const Run& right, const Run& wrong, bool slow) {
  int first = first_difference(right.trace, wrong.trace);
  if (first == none && right.output == wrong.output) return std::nullopt;
  if (first == none) first = right.trace.steps() - 1;
  Divergence found = what_matters({right, false}, {wrong, true}, first, slow || wrong.capped);
  found.first_difference = first;
  return found;
}

}  // namespace gridwave
