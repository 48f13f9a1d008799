#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "text/source.hpp"

namespace gridwave::text {

// What a character is to the reader. Kinds are bits, so they combine with `|`.
namespace kind {
inline constexpr unsigned digit = 1 << 0;
inline constexpr unsigned letter = 1 << 1;
inline constexpr unsigned drawing = 1 << 2;  // . # A B
inline constexpr unsigned space = 1 << 3;
inline constexpr unsigned comma = 1 << 4;  // one of these between two cells; two mean a lost cell
inline constexpr unsigned quote = 1 << 5;
inline constexpr unsigned opener = 1 << 6;
inline constexpr unsigned closer = 1 << 7;
inline constexpr unsigned slash = 1 << 8;
inline constexpr unsigned joiner = 1 << 9;
inline constexpr unsigned marker = 1 << 10;  // may begin something that `tidy` removes
inline constexpr unsigned line_break = 1 << 11;
inline constexpr unsigned semicolon = 1 << 12;
inline constexpr unsigned minus = 1 << 13;
inline constexpr unsigned separator = space | comma | quote | opener | closer | slash | joiner;
}  // namespace kind

inline constexpr auto kinds = [] {
  std::array<std::uint16_t, 256> table{};
  const auto mark = [&](std::string_view characters, unsigned bit) {
    for (const unsigned char character : characters) table[character] |= bit;
  };
  mark("0123456789", kind::digit);
  mark("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", kind::letter);
  mark({&foreign_letter, 1}, kind::letter);
  mark(".#AB", kind::drawing);
  mark(" \t\r\n", kind::space);
  mark(",;|&\t", kind::comma);
  mark("\"'`", kind::quote);
  mark("[{(", kind::opener);
  mark("]})", kind::closer);
  mark("/\\", kind::slash);
  mark("+", kind::joiner);
  mark("-", kind::minus);
  mark(";", kind::semicolon);
  mark("\n", kind::line_break);
  mark("#/\\*>=-.", kind::marker);
  return table;
}();

// Every loop over the text asks this of every character, even in a build for size.
[[gnu::always_inline]] constexpr unsigned kind_of(char character) {
  return kinds[static_cast<unsigned char>(character)];
}

[[gnu::always_inline]] constexpr bool is(char character, unsigned wanted) {
  return (kind_of(character) & wanted) != 0;
}

// The character at `at`. Past either end there is a line break, so `peek(text, at - 1)` is safe.
constexpr char peek(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : '\n';
}

// The first offset from `at` whose character is not of these kinds.
constexpr std::size_t skip(std::string_view text, std::size_t at, unsigned skipped) {
  while (at < text.size() && is(text[at], skipped)) ++at;
  return at;
}

// The first offset from `at` whose character is of these kinds, or the end.
constexpr std::size_t seek(std::string_view text, std::size_t at, unsigned wanted) {
  while (at < text.size() && !is(text[at], wanted)) ++at;
  return at;
}

// `skip`, backwards: where the run of these kinds that ends at `at` begins.
constexpr std::size_t skip_back(std::string_view text, std::size_t at, unsigned skipped) {
  while (at > 0 && is(text[at - 1], skipped)) --at;
  return at;
}

constexpr std::size_t line_begin(std::string_view text, std::size_t at) {
  return text.substr(0, at).rfind('\n') + 1;
}

constexpr std::size_t line_end(std::string_view text, std::size_t at) {
  const std::size_t end = text.find('\n', at);
  return end == std::string_view::npos ? text.size() : end;
}

// The digits at `at` as a number, which stops growing at the largest int.
constexpr int number_at(std::string_view text, std::size_t at) {
  std::int64_t number = 0;
  for (; is(peek(text, at), kind::digit); ++at) {
    number = number * 10 + (text[at] - '0');
    if (number > INT32_MAX) return INT32_MAX;
  }
  return static_cast<int>(number);
}

}  // namespace gridwave::text
