// Linked into a family's module, to keep out what a first answer does not need.
#include "families/families.hpp"

// In place of `families/families.cpp`, so that the linker leaves every other family out.
const gridwave::Family& gridwave::family_of(const Problem& /*problem*/) {
  return GRIDWAVE_FAMILY::family();
}

// Embind prints the address of a type that nobody has bound, which would bring all of printf. The
// same slip in `whole` still gets its message.
extern "C" int siprintf(char* /*text*/, const char* /*format*/, ...) {
  __builtin_trap();
}
