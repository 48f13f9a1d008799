#include "problems/answer.hpp"

#include <utility>

#include "problems/solve.hpp"
#include "text/write.hpp"

namespace gridwave {

Result<Answer> answer(const Problem& problem, std::string_view pasted, const Grid& given,
                      Wanted wanted) {
  auto reading = read_cases(problem, pasted,
                            {.breaks = given.breaks.has_value(),
                             .start = given.start.has_value(),
                             .goal = given.goal.has_value()});
  if (!reading) return std::unexpected(reading.error());
  for (auto& [grid, listed] : reading->cases) {
    if (given.breaks) grid.breaks = given.breaks;
    if (given.start) grid.start = given.start;
    if (given.goal) grid.goal = given.goal;
    if (given.algorithm) grid.algorithm = given.algorithm;
    if (given.diagonal) grid.diagonal = given.diagonal;
  }
  Result<Answer> found = answer(problem, std::move(reading->cases), wanted);
  if (!found) return found;
  for (Message& note : found->notes) reading->notes.push_back(std::move(note));
  found->notes = std::move(reading->notes);
  return found;
}

Result<Answer> answer(const Problem& problem, std::vector<text::Case> cases, Wanted wanted) {
  Answer found;
  std::vector<std::string> outputs;
  outputs.reserve(cases.size());
  for (text::Case& read : cases) {
    Result<Solution> solution = solve(problem, std::move(read).with_cells(), wanted);
    if (!solution) return std::unexpected(solution.error());
    if (wanted == Wanted::Fields) {
      outputs.push_back(solution->output);
      found.cases.push_back(std::move(*solution));
      continue;
    }
    outputs.push_back(std::move(solution->output));
    for (Message& note : solution->notes) found.notes.push_back(std::move(note));
  }
  found.output = write_output(problem.format, outputs);
  return found;
}

}  // namespace gridwave
