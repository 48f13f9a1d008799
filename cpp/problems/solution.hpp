#pragma once

#include <string>
#include <vector>

#include "grid/error.hpp"
#include "grid/fields.hpp"
#include "solvers/sink.hpp"

namespace gridwave {

struct Solution {
  // The judge's exact text, with no final newline.
  std::string output;
  std::vector<Message> notes;
  Fields fields;
  Size size;
};

}  // namespace gridwave
