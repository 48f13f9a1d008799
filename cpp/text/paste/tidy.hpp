#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/alphabet.hpp"

namespace gridwave::text {

enum class Comments : std::uint8_t { Drop, Read };

// The plain text with its decoration turned to spaces, so that offsets stay as they were: comments
// (or only their markers), an answer after an arrow, quoting with ">", dashes, the "n" of "\n" and
// the ".0" of "1.0". In a drawing, "#" is a wall unless words follow it.
std::string tidy(std::string plain, const Alphabet& alphabet, Comments comments);

// The length of the comment at `at`, or 0.
std::size_t comment_at(std::string_view text, std::size_t at, bool drawn);

// Turns a stretch to spaces, but for its line breaks.
void blank(std::string& text, std::size_t begin, std::size_t end);

}  // namespace gridwave::text
