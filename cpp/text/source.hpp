#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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
  // It was cut from a paste that lists several grids.
  bool among_grids = false;

  // An offset past the text gives the end of what was pasted.
  Place place(std::size_t offset) const;
  // What was pasted from `begin` to `end`, cut short if it is long.
  std::string quote(std::size_t begin, std::size_t end) const;

  // All that was pasted from `offset` on.
  std::string_view rest(std::size_t offset) const;
  // What was pasted, cut at these offsets, which rise.
  std::vector<std::string_view> split(std::span<const std::size_t> cuts) const;

  std::unexpected<Error> fail(Code code, Message why, std::size_t offset) const;
  // Gives an error its place, and quotes a bad symbol as it was pasted.
  std::unexpected<Error> fail(Error error, std::size_t offset) const;

 private:
  std::string_view pasted_;
};

}  // namespace gridwave::text
