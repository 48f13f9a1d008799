#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grid/grid.hpp"
#include "problems/problem.hpp"

// Judging what a program printed. Every grid here has passed `validate`.
namespace gridwave {

// As a judge: spacing at the end of each line and at both ends of the text is ignored, and where
// the output spells a path, any shortest one will do.
bool accepts(const Problem& problem, const Grid& grid, std::string_view output);

// The same, for a caller that has the solver's output already.
bool accepts(const Problem& problem, const Grid& grid, std::string_view output,
             std::string_view right);

// The lines of a text, without their endings, whether those are LF, CRLF or CR.
std::vector<std::string_view> lines_of(std::string_view text);

}  // namespace gridwave
