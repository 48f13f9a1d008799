#pragma once

#include <string>
#include <string_view>
#include <vector>

// A counterexample is posted with its answer after it, under a label in the poster's own words. A
// wrong answer beside a grid is worse than none, so a label that is not known gives none.
namespace gridwave::text {

// Whether the text that follows an input is short enough to be searched.
bool may_hold_answer(std::string_view after);

// The answer to each case, if the text that follows an input surely gives them; otherwise none. The
// text is in Unicode's form NFKC, with no invisible characters.
std::vector<std::string> posted_answers(std::string_view after, int cases);

}  // namespace gridwave::text
