#include "text/source.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace gridwave::text {
namespace {

constexpr char invisible = '\0';

struct LookAlike {
  char16_t first;
  char16_t last;
  char plain;
};

constexpr auto look_alikes = std::to_array<LookAlike>({
    {.first = 0x000b, .last = 0x000d, .plain = '\n'},
    {.first = 0x001a, .last = 0x001a, .plain = invisible},  // DOS's end of file
    {.first = 0x0085, .last = 0x0085, .plain = '\n'},
    {.first = 0x00a0, .last = 0x00a0, .plain = ' '},
    {.first = 0x00ad, .last = 0x00ad, .plain = invisible},
    {.first = 0x00d7, .last = 0x00d7, .plain = 'x'},
    {.first = 0x2000, .last = 0x200a, .plain = ' '},
    {.first = 0x200b, .last = 0x200f, .plain = invisible},
    {.first = 0x2010, .last = 0x2015, .plain = '-'},
    {.first = 0x2018, .last = 0x201f, .plain = '"'},
    {.first = 0x2028, .last = 0x2029, .plain = '\n'},
    {.first = 0x202a, .last = 0x202e, .plain = invisible},
    {.first = 0x202f, .last = 0x202f, .plain = ' '},
    {.first = 0x2060, .last = 0x2069, .plain = invisible},
    {.first = 0x2192, .last = 0x2192, .plain = '>'},  // arrows
    {.first = 0x21d2, .last = 0x21d2, .plain = '>'},
    {.first = 0x2212, .last = 0x2212, .plain = '-'},
    {.first = 0x2500, .last = 0x257f, .plain = '|'},  // box drawing
    {.first = 0x3000, .last = 0x3000, .plain = ' '},
    {.first = 0x3001, .last = 0x3001, .plain = ','},
    {.first = 0xfeff, .last = 0xfeff, .plain = invisible},
});

// Removes one character from the front of `text`, and gives its plain form.
char take(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto length = std::min<std::size_t>(std::max(std::countl_one(lead), 1), text.size());
  char32_t point = length == 1 ? lead : lead & (0x7f >> length);
  for (std::size_t at = 1; at < length; ++at) point = point << 6 | (text[at] & 0x3f);
  text.remove_prefix(length);

  if (point == '\r' && text.starts_with('\n')) return invisible;
  if (point >= U'！' && point <= U'～') return static_cast<char>(point - U'！' + '!');
  for (const LookAlike& range : look_alikes) {
    if (point >= range.first && point <= range.last) return range.plain;
  }
  return point < 0x80 ? static_cast<char>(point) : foreign_letter;
}

// Printable ASCII, which is nearly all of any paste, needs no decoding.
[[gnu::always_inline]] inline bool is_plain(char byte) {
  return static_cast<signed char>(byte) >= ' ' || byte == '\n' || byte == '\t';
}

// Moves `text` past `count` visible characters, and gives the place of the next one.
Place advance(std::string_view& text, std::size_t count) {
  int line = 1;
  int column = 1;
  const char* at = text.data();
  const char* const end = at + text.size();
  while (at < end) {
    char plain = *at;
    const char* next = at + 1;
    if (!is_plain(plain)) {
      std::string_view rest(at, end);
      plain = take(rest);
      next = rest.data();
    }
    if (plain != invisible && count-- == 0) break;
    line += plain == '\n';
    column = plain == '\n' ? 1 : column + 1;
    at = next;
  }
  text = {at, end};
  return {.line = line, .column = column};
}

}  // namespace

Source::Source(std::string_view pasted) : plain(pasted.size() + 1, ' '), pasted_(pasted) {
  // No editor shows a byte-order mark, so it takes no column.
  if (pasted_.starts_with("\uFEFF")) take(pasted_);
  char* end = plain.data();
  for (std::string_view rest = pasted_; !rest.empty();) {
    std::size_t run = 0;
    for (; run < rest.size() && is_plain(rest[run]); ++run) *end++ = rest[run];
    rest.remove_prefix(run);
    if (rest.empty()) break;
    if (const char next = take(rest); next != invisible) *end++ = next;
  }
  // One line end closes the text, whether the paste had none or millions.
  *end++ = '\n';
  plain.resize(end - plain.data());
  plain.resize(plain.find('\n', plain.find_last_not_of(" \n") + 1) + 1);
}

Place Source::place(std::size_t offset) const {
  std::string_view rest = pasted_;
  return advance(rest, offset);
}

std::string Source::quote(std::size_t begin, std::size_t end) const {
  constexpr std::size_t longest = 30;
  const std::string_view from = this->rest(begin);
  std::string_view rest = from;
  for (std::size_t left = std::min(end - begin, longest); left > 0 && !rest.empty();) {
    if (take(rest) != invisible) --left;
  }
  std::string quoted(from.substr(0, from.size() - rest.size()));
  if (end - begin > longest) quoted += "…";
  return quoted;
}

std::string_view Source::rest(std::size_t offset) const {
  std::string_view rest = pasted_;
  advance(rest, offset);
  return rest;
}

std::vector<std::string_view> Source::split(std::span<const std::size_t> cuts) const {
  std::vector<std::string_view> pieces{pasted_};
  std::size_t last = 0;
  for (const std::size_t cut : cuts) {
    std::string_view rest = pieces.back();
    advance(rest, cut - std::exchange(last, cut));
    pieces.back().remove_suffix(rest.size());
    pieces.push_back(rest);
  }
  return pieces;
}

std::unexpected<Error> Source::fail(Error error, std::size_t offset) const {
  std::vector<std::string>& facts = error.message.facts;
  const std::string_view reason = error.message.reason;
  if (reason == "badSymbol" || reason == "notADigit")
    facts[0] = quote(offset, offset + facts[0].size());
  return fail(error.code, std::move(error.message), offset);
}

std::unexpected<Error> Source::fail(Code code, Message why, std::size_t offset) const {
  return gridwave::fail(code, std::move(why), place(offset));
}

}  // namespace gridwave::text
