#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace gridwave {

// 64 cells side by side, the leftmost in the lowest bit.
using Bits = std::uint64_t;

// Sixteen bytes in one SIMD register. An operator works on each, and a comparison gives 0 or 255.
using Bytes = std::uint8_t __attribute__((vector_size(16)));

inline Bytes load_bytes(const void* first) {
  Bytes bytes;
  std::memcpy(&bytes, first, sizeof bytes);
  return bytes;
}

// The top bit of each byte. One instruction in WebAssembly, as is `look_up`.
inline Bits top_bits(Bytes bytes) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(bytes);
#else
  Bits found = 0;
  for (int at = 0; at < 16; ++at) found |= Bits{bytes[at] >= 128} << at;
  return found;
#endif
}

// The table's byte at each index; 0 past its end.
inline Bytes look_up(Bytes table, Bytes indexes) {
#ifdef __wasm_simd128__
  return wasm_i8x16_swizzle(table, indexes);
#else
  Bytes found{};
  for (int at = 0; at < 16; ++at) found[at] = indexes[at] < 16 ? table[indexes[at]] : 0;
  return found;
#endif
}

// One bit for each of up to 64 cells: whether it holds a digit from `lowest` to `highest`.
inline Bits match(std::span<const std::uint8_t> cells, std::uint8_t lowest, std::uint8_t highest) {
  // A digit below the lowest wraps round to a large one.
  const std::uint8_t most = highest - lowest;
  Bits found = 0;
  std::size_t at = 0;
  for (; at + 16 <= cells.size(); at += 16) {
    found |= top_bits(load_bytes(&cells[at]) - lowest <= most) << at;
  }
  for (; at < cells.size(); ++at) {
    found |= Bits{static_cast<std::uint8_t>(cells[at] - lowest) <= most} << at;
  }
  return found;
}

// Calls `visit(place)` for each bit that is set, lowest first.
template <class Visit>
void for_each_bit(Bits bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

// How many bits are set at `place` or below it.
inline int count_up_to(Bits bits, int place) {
  return std::popcount(bits << (63 - place));
}

}  // namespace gridwave
