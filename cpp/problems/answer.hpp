#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problems/read.hpp"
#include "problems/solution.hpp"

// A whole program's job: every case of one input, solved and printed.
namespace gridwave {

struct Answer {
  // The judge's whole output.
  std::string output;
  // On the text, and on each case that is not kept below.
  std::vector<Message> notes;
  // Only if their fields are wanted.
  std::vector<Solution> cases;
};

// The options of `given`, such as its start, win over the text's. Its cells are not read.
Result<Answer> answer(const Problem& problem, std::string_view pasted, const Grid& given,
                      Wanted wanted);

Result<Answer> answer(const Problem& problem, std::vector<text::Case> cases, Wanted wanted);

}  // namespace gridwave
