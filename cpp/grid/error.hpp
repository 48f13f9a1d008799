#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

namespace gridwave {

// Something to tell the user. C++ gives the facts; `web/words/messages` has the sentence for each
// reason, in each language.
struct Message {
  std::string_view reason;
  std::vector<std::string> facts;
};

enum class Code : std::uint8_t { Empty, Shape, Symbol, Ambiguous, Missing, Limit, Option };

// A place in pasted text, counted from 1 in characters. 0 means that it does not apply.
struct Place {
  int line = 0;
  int column = 0;
};

struct Error {
  Code code;
  Message message;
  Place place;
};

template <class Value>
using Result = std::expected<Value, Error>;

inline std::string fact(std::string_view text) {
  return std::string(text);
}
inline std::string fact(std::int64_t number) {
  return std::to_string(number);
}

template <class... Facts>
Message message(std::string_view reason, const Facts&... facts) {
  return {.reason = reason, .facts = {fact(facts)...}};
}

inline std::unexpected<Error> fail(Code code, Message why, Place place = {}) {
  return std::unexpected(Error{.code = code, .message = std::move(why), .place = place});
}

}  // namespace gridwave
