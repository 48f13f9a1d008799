#include "mistakes/mistake.hpp"

#include <string>

#include "grid/limits.hpp"

namespace gridwave {

std::vector<Mistake> mistakes_of(const Problem& problem) {
  std::vector<Mistake> mistakes;
  for (const Mistake& mistake : mistake_table_of(problem).mistakes) {
    if (mistake.applies_to(problem)) mistakes.push_back(mistake);
  }
  return mistakes;
}

Result<Mistake> find_mistake(const Problem& problem, std::string_view id) {
  std::string known;
  for (const Mistake& mistake : mistakes_of(problem)) {
    if (mistake.id == id) return mistake;
    known.append(known.empty() ? "" : ", ").append(mistake.id);
  }
  return fail(Code::Option, message("unknownMistake", id, problem.id, known));
}

Run run_textbook(const Setup& setup) {
  return mistake_table_of(setup.problem).textbook(setup);
}

bool can_try_mistakes(const Problem& problem, const Grid& grid) {
  return most_entries(problem, grid) <= limits::recorded_entries;
}

}  // namespace gridwave
