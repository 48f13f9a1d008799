#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "text/format.hpp"
#include "text/source.hpp"
#include "text/strict.hpp"

// Some judges' inputs are more than a header and rows: they hold several cases, a list of cells or
// a header of several lines. In loose text, the strict reader finds those.
namespace gridwave::text {

struct Excerpt {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<Case> cases;
};

struct Excerpts {
  std::vector<Excerpt> inputs;
  // The first line of several numbers that is in no input. One number alone may be an answer.
  std::optional<std::size_t> stray;
};

// None, for a format that is only a header and rows.
Result<Excerpts> find_excerpts(const Source& source, const Schema& schema);

}  // namespace gridwave::text
