#pragma once

#include <span>
#include <string_view>

namespace gridwave {

// An example from a judge's statement, with the output that the judge publishes.
struct Sample {
  std::string_view problem;
  std::string_view input;
  std::string_view output;
};

// They stand beside the table of problems and not in its rows, so that no figure downloads them.
std::span<const Sample> samples();

}  // namespace gridwave
