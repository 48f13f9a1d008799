// The extras of GCC's library that solutions use.
#pragma once

#define __gcd gridwave_gcd
#define __lg(number) (63 - __builtin_clzll(number))

namespace std {
template <class Number>
Number gridwave_gcd(Number a, Number b) {
  return b == 0 ? a : gridwave_gcd<Number>(b, a % b);
}
}  // namespace std
