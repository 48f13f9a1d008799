#include "text/trim.hpp"

#include <algorithm>
#include <array>

namespace gridwave {
namespace {

constexpr auto wide_spaces = std::to_array<std::string_view>(
    {"\u00a0", "\u1680", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006",
     "\u2007", "\u2008", "\u2009", "\u200a", "\u2028", "\u2029", "\u202f", "\u205f", "\u3000",
     "\ufeff"});

enum class End : bool { Front, Back };

// The bytes of the space at this end of the text, or 0.
std::size_t space_at(End end, std::string_view text) {
  if (text.empty()) return 0;
  const unsigned char byte = end == End::Front ? text.front() : text.back();
  if (byte < 0x80) return byte == ' ' || (byte >= '\t' && byte <= '\r') ? 1 : 0;
  for (const std::string_view space : wide_spaces) {
    if (end == End::Front ? text.starts_with(space) : text.ends_with(space)) return space.size();
  }
  return 0;
}

}  // namespace

std::string_view trim_end(std::string_view text) {
  while (const std::size_t bytes = space_at(End::Back, text)) text.remove_suffix(bytes);
  return text;
}

std::string_view trim(std::string_view text) {
  while (const std::size_t bytes = space_at(End::Front, text)) text.remove_prefix(bytes);
  return trim_end(text);
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const auto ends_line = [](char here) { return here == '\r' || here == '\n'; };
    lines.emplace_back(text.begin(), std::ranges::find_if(text, ends_line));
    text.remove_prefix(lines.back().size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace gridwave
