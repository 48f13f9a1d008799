#include "solvers/weighted.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <queue>
#include <stack>

#include "solvers/buckets.hpp"
#include "solvers/padded.hpp"

namespace gridwave {
namespace {

constexpr std::uint8_t wall = 255;
constexpr std::uint8_t not_taken = 255;

struct Waiting {
  double priority;
  double cost;
  // Its place in the order of joining, × 8, plus the index of the move that led here.
  std::uint32_t ticket;
  Slot slot;

  // Whether it leaves a heap later.
  bool operator<(const Waiting& other) const {
    if (priority != other.priority) return priority > other.priority;
    return cost != other.cost ? cost < other.cost : ticket > other.ticket;
  }
};

struct Queue : std::queue<Waiting> {
  const Waiting& top() const { return front(); }
};

// What each slot costs to enter, or `wall`.
std::vector<std::uint8_t> prices_of(const WeightedQuery& query) {
  std::array<std::uint8_t, 256> prices{};
  std::ranges::transform(query.tiles, prices.begin(), [](const Tile& tile) {
    return tile.role == Role::Wall ? wall : tile.cost;
  });
  return Padded{.size = query.grid.size}.pad(query.grid.cells, wall,
                                             [&](std::uint8_t tile) { return prices[tile]; });
}

class WeightedSearch {
 public:
  explicit WeightedSearch(const WeightedQuery& query)
      : query_(query),
        padded_{.size = query.grid.size},
        price_(prices_of(query)),
        came_by_(padded_.count(), not_taken),
        cost_(query.grid.size.count(), unreached) {
    std::ranges::transform(eight_directions, steps_.begin(), [this](Position move) {
      return move.row * padded_.stride() + move.col;
    });
  }

  template <class Frontier>
  WeightedPath run(Frontier frontier) && {
    const Slot start = padded_.slot_at(query_.start);
    const Slot goal = padded_.slot_at(query_.goal);
    WeightedPath path;
    if (price_[start] != wall)
      frontier.push({.priority = priority(0, query_.start), .slot = start});
    while (!frontier.empty()) {
      const Waiting entry = frontier.top();
      frontier.pop();
      if (is_taken(entry.slot)) continue;
      came_by_[entry.slot] = entry.ticket % 8;
      const Position at = padded_.position_of(entry.slot);
      cost_[padded_.size.cell_at(at)] = entry.cost;
      ++path.taken;
      if (entry.slot == goal) break;
      expand(entry, at, frontier);
    }
    for (; !frontier.empty(); frontier.pop()) {
      const Slot slot = frontier.top().slot;
      if (!is_taken(slot)) cost_[padded_.cell_of(slot)] = unreached;
    }
    if (is_taken(goal)) path.cells = walk_back(start, goal);
    path.cost = std::move(cost_);
    return path;
  }

 private:
  bool is_taken(Slot slot) const { return came_by_[slot] != not_taken; }

  double priority(double cost, Position at) const {
    if (query_.algorithm < Algorithm::AStar) return cost;
    const double rest = least_cost(at, query_.goal, query_.diagonal);
    return query_.algorithm == Algorithm::AStar ? cost + rest : rest;
  }

  // Whether a cell that waits at `known` joins again at `cost`.
  bool rejoins(double cost, double known) const {
    using enum Algorithm;
    const Algorithm algorithm = query_.algorithm;
    return algorithm == Dfs || ((algorithm == Dijkstra || algorithm == AStar) && cost < known);
  }

  // A bit for each move that leads to a cell not yet taken. There is no branch to guess wrong.
  [[gnu::always_inline]] unsigned ways_from(Slot from) const {
    const auto is_open = [&](int step) { return unsigned{price_[from + step] != wall}; };
    const auto is_new = [&](int step) { return is_open(step) & unsigned{!is_taken(from + step)}; };
    unsigned ways = 0;
    for (int way = 0; way < 4; ++way) ways |= is_new(steps_[way]) << way;
    if (!query_.diagonal) return ways;
    for (int way = 4; way < 8; ++way) {
      const int across = eight_directions[way].col;
      ways |= (is_new(steps_[way]) & is_open(across) & is_open(steps_[way] - across)) << way;
    }
    return ways;
  }

  void expand(const Waiting& from, Position at, auto& frontier) {
    for (unsigned ways = ways_from(from.slot); ways != 0; ways &= ways - 1) {
      const int way = std::countr_zero(ways);
      const Slot next = from.slot + steps_[way];
      const Position to = at + eight_directions[way];
      const double cost = from.cost + price_[next] * (way < 4 ? 1 : diagonal_length);
      double& known = cost_[padded_.size.cell_at(to)];
      if (known != unreached && !rejoins(cost, known)) continue;
      known = cost;
      frontier.push({.priority = priority(cost, to),
                     .cost = cost,
                     .ticket = ++joined_ * 8 + way,
                     .slot = next});
    }
  }

  std::vector<Cell> walk_back(Slot start, Slot goal) const {
    std::vector<Cell> cells{padded_.cell_of(goal)};
    for (Slot slot = goal; slot != start;) {
      slot -= steps_[came_by_[slot]];
      cells.push_back(padded_.cell_of(slot));
    }
    std::ranges::reverse(cells);
    return cells;
  }

  const WeightedQuery& query_;
  Padded padded_;
  std::vector<std::uint8_t> price_;
  std::vector<std::uint8_t> came_by_;
  // For each cell: what it was taken at, or else what it waits at.
  std::vector<double> cost_;
  std::array<int, 8> steps_{};
  std::uint32_t joined_ = 0;
};

}  // namespace

std::vector<double> least_costs(Size size, Position to, bool diagonal) {
  std::vector<double> costs(size.count());
  for (Position from; from.row < size.rows; ++from.row) {
    for (from.col = 0; from.col < size.cols; ++from.col) {
      costs[size.cell_at(from)] = least_cost(from, to, diagonal);
    }
  }
  return costs;
}

WeightedPath find_weighted_path(const WeightedQuery& query) {
  switch (query.algorithm) {
    case Algorithm::Bfs: return WeightedSearch(query).run(Queue());
    case Algorithm::Dfs: return WeightedSearch(query).run(std::stack<Waiting>());
    case Algorithm::Greedy: return WeightedSearch(query).run(std::priority_queue<Waiting>());
    default: {
      const int dearest = std::ranges::max(query.tiles, {}, &Tile::cost).cost;
      return WeightedSearch(query).run(Buckets<Waiting>((dearest + 1) * diagonal_length));
    }
  }
}

}  // namespace gridwave
