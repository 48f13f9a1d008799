#include "problems/problem.hpp"

#include <array>

namespace gridwave {
namespace {

constexpr auto table = std::to_array<Problem>({
    {.id = "programmers-1844",
     .solver = Solver::Path,
     .format = {.layout = Layout::Array, .open = 1},
     .output = Output::Cells,
     .judge = {.max_side = 100, .min_cells = 2}},
    {.id = "boj-2206",
     .solver = Solver::Path,
     .format = {.layout = Layout::Rows},
     .output = Output::Cells,
     .breaks = 1,
     .judge = {.max_side = 1000}},
    {.id = "boj-16946",
     .solver = Solver::Regions,
     .format = {.layout = Layout::Rows},
     .output = Output::WallDigits,
     .judge = {.max_side = 1000}},
    {.id = "leetcode-317",
     .solver = Solver::House,
     .format = {.layout = Layout::Array, .symbols = "012"},
     .output = Output::LeastTotal,
     .judge = {.max_side = 50}},
    {.id = "boj-2178",
     .solver = Solver::Path,
     .format = {.layout = Layout::Rows, .open = 1},
     .output = Output::Cells,
     .judge = {.min_side = 2, .max_side = 100, .has_path = true}},
    {.id = "boj-14442",
     .solver = Solver::Path,
     .format = {.layout = Layout::Rows, .has_budget = true},
     .output = Output::Cells,
     .judge = {.max_side = 1000, .max_breaks = 10}},
    {.id = "leetcode-1293",
     .solver = Solver::Path,
     .format = {.layout = Layout::Array, .has_budget = true},
     .output = Output::Moves,
     .judge = {.max_side = 40}},
    {.id = "cses-1193",
     .solver = Solver::Path,
     .format = {.layout = Layout::Rows, .symbols = ".#", .has_ends = true},
     .output = Output::Directions,
     .judge = {.max_side = 1000, .min_cells = 2}},
    {.id = "boj-2667",
     .solver = Solver::Regions,
     .format = {.layout = Layout::SquareRows, .open = 1},
     .output = Output::SortedSizes,
     .judge = {.min_side = 5, .max_side = 25, .square = true}},
    {.id = "leetcode-200",
     .solver = Solver::Regions,
     .format = {.layout = Layout::QuotedArray, .open = 1},
     .output = Output::Count,
     .judge = {.max_side = 300}},
    {.id = "leetcode-695",
     .solver = Solver::Regions,
     .format = {.layout = Layout::Array, .open = 1},
     .output = Output::Largest,
     .judge = {.max_side = 50}},
    {.id = "leetcode-827",
     .solver = Solver::Regions,
     .format = {.layout = Layout::Array, .open = 1},
     .output = Output::LargestJoined,
     .judge = {.max_side = 500, .square = true}},
    {.id = "cses-1192",
     .solver = Solver::Regions,
     .format = {.layout = Layout::Rows, .symbols = ".#"},
     .output = Output::Count,
     .judge = {.max_side = 1000}},
});

}  // namespace

std::span<const Problem> problems() {
  return table;
}

Result<const Problem*> find_problem(std::string_view id) {
  std::string known;
  for (const Problem& problem : table) {
    if (problem.id == id) return &problem;
    known.append(known.empty() ? "" : ", ").append(problem.id);
  }
  return fail(Code::Option, remark("unknownProblem", id, known));
}

}  // namespace gridwave
