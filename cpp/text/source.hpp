#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "grid/error.hpp"

namespace gridwave::text {

// Stands in the plain text for any character that has no ASCII look-alike.
inline constexpr char foreign_letter = '\x7f';

// Pasted UTF-8, and the same text made plain: one ASCII byte for each visible character, and "\n"
// for each line end. The reader works on offsets into the plain text; only a message looks back.
class Source {
 public:
  explicit Source(std::string_view pasted);

  std::string plain;

  Place place(std::size_t offset) const;
  // What was pasted from `begin` to `end`, cut short if it is long.
  std::string quote(std::size_t begin, std::size_t end) const;

  std::unexpected<Error> fail(Code code, Remark why, std::size_t offset) const;

 private:
  std::string_view pasted_;
};

}  // namespace gridwave::text
