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

// One bit for each of 16 bytes: whether it equals `digit`. Three instructions in WebAssembly.
inline Bits match_16(const std::uint8_t* cells, std::uint8_t digit) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(wasm_i8x16_eq(wasm_v128_load(cells), wasm_u8x16_splat(digit)));
#else
  Bits found = 0;
  for (int at = 0; at < 16; ++at) found |= Bits{cells[at] == digit} << at;
  return found;
#endif
}

// The same for up to 64 bytes.
inline Bits match(std::span<const std::uint8_t> cells, std::uint8_t digit) {
  Bits found = 0;
  std::size_t at = 0;
  for (; at + 16 <= cells.size(); at += 16) found |= match_16(&cells[at], digit) << at;
  for (; at < cells.size(); ++at) found |= Bits{cells[at] == digit} << at;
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
