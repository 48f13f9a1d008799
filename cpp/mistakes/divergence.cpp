#include "mistakes/divergence.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "mistakes/side.hpp"

namespace gridwave {
namespace {

using enum Divergence::Kind;

// Sums of √2 in another order differ by less than this.
constexpr double rounding = 1e-9;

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
  const bool is_too_good = wrong.cost_of_path() + rounding < right.cost_of_path();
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
        return {.kind = Value, .step = step, .cell = picked};
      }
    }
  }
  return {.kind = Value, .step = first, .cell = right.subject[first]};
}

// Land that is wrongly kept costs nothing unless it is picked. Finds the wave that misses it.
Divergence not_dropped(const Side& right, Cell picked, int first) {
  const Trace& trace = right.trace;
  for (int step = first; step < trace.steps() && picked != none; ++step) {
    if (!does(trace, step, Action::Drop)) continue;
    const int wave = trace.layer[trace.subject[step]];
    if (right.cost_of(picked, wave) == never) return {.kind = Drop, .step = step, .cell = picked};
  }
  return {.step = first};
}

// The first odd entry from this step on. One that has merely come by a shorter way is a last
// resort, since a flood comes to the same whichever way it goes.
std::optional<Divergence> first_odd_entry(const Side& right, const Side& wrong, int from, int end) {
  std::optional<Divergence> shorter;
  for (int step = from; step < end; ++step) {
    const auto found = odd_entry(right, wrong, step);
    if (!found) continue;
    const Trace& own = found->in_wrong ? wrong.trace : right.trace;
    if (found->kind != Sooner || own.parent[found->entry] == none) return found;
    if (!shorter) shorter = found;
  }
  return shorter;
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
  if (both_do(Action::Answer)) return {.kind = Answer, .step = first, .cell = right.answer_cell()};
  if (both_do(Action::Wall)) return wrong_number(right.trace, wrong.trace, first);
  if (const auto found = slow ? first_repeat(wrong) : lost_path(right, wrong)) return *found;
  if (both_do(Action::Drop)) return not_dropped(right, wrong.trace.subject.back(), first);
  if (does(right.trace, first, Action::Goal)) return right.at_goal();
  // It has lost nothing of the right path, and still ends on a dearer one.
  const double cost = wrong.cost_of_path();
  if (cost != never && cost > right.cost_of_path() + rounding) return wrong.at_goal();
  // Entries are the cause only if the two are still doing the same kind of thing.
  const bool in_step = right.trace.action[first] == wrong.trace.action[first];
  const int end = in_step ? wrong.trace.steps() : first + 1;
  const int from = std::max(first, first_uneven_flood(right.trace, wrong.trace));
  return first_odd_entry(right, wrong, from, end).value_or(Divergence{.step = first});
}

}  // namespace

std::optional<Divergence> divergence(const Run& right, const Run& wrong, bool slow) {
  int first = first_difference(right.trace, wrong.trace);
  if (first == none && right.output == wrong.output) return std::nullopt;
  if (first == none) first = right.trace.steps() - 1;
  Divergence found = what_matters({right, false}, {wrong, true}, first, slow || wrong.capped);
  if (wrong.misprint) found.cell = wrong.misprint->cell;
  found.first_difference = first;
  return found;
}

}  // namespace gridwave
