// Goes round a listing: times it, and makes one that is a function into a whole program. Its
// reading and printing are quick ones, so that they do not flatter Gridwave.
#pragma once

#include <sys/resource.h>

#include <array>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace driver {

// From before `main` to after it. Prints the milliseconds and the peak of memory in kB.
struct Stopwatch {
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();

  ~Stopwatch() {
    std::cout.flush();
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::fprintf(stderr, "%f %ld", took.count(), usage.ru_maxrss);
  }
};
inline const Stopwatch stopwatch;

// Each reads one JSON value, and leaves `at` just after it.
inline void read(const char*& at, int& number) {
  while (*at < '0' || *at > '9') ++at;
  for (number = 0; *at >= '0' && *at <= '9'; ++at) number = number * 10 + *at - '0';
}
inline void read(const char*& at, std::string& text) {
  while (*at++ != '"') continue;
  const char* const first = at;
  while (*at != '"') ++at;
  text.assign(first, at++);
}
inline void read(const char*& at, char& letter) {
  while (*at++ != '"') continue;
  letter = *at;
  at += 2;
}
template <class Item>
void read(const char*& at, std::vector<Item>& items) {
  while (*at++ != '[') continue;
  while (*at != ']') read(at, items.emplace_back());
  ++at;
}

inline void write(std::string& text, int number) {
  std::array<char, 12> digits{};
  text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}
template <class Item>
void write(std::string& text, const std::vector<Item>& items) {
  text += '[';
  for (const Item& item : items) {
    write(text, item);
    text += ',';
  }
  text.back() = ']';
}

// Standard input is a file, so its size is known.
template <class Result, class... Parameters>
void call(Result (*function)(Parameters...)) {
  std::fseek(stdin, 0, SEEK_END);
  std::string text(std::ftell(stdin), ' ');
  std::fseek(stdin, 0, SEEK_SET);
  text.resize(std::fread(text.data(), 1, text.size(), stdin));
  const char* at = text.c_str();
  std::tuple<std::decay_t<Parameters>...> arguments;
  std::string output;
  std::apply(
      [&](auto&... each) {
        (read(at, each), ...);
        write(output, function(std::forward<Parameters>(each)...));
      },
      arguments);
  std::cout << output;
}

}  // namespace driver
