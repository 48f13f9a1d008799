// In place of the whole reader: only the bare rows that Gridwave writes in a link.
#include <emscripten/bind.h>

#include "wasm/reading.hpp"

namespace gridwave::wasm {

EMSCRIPTEN_BINDINGS(read) {
  emscripten::function("read", &read_bytes<read_link>);
}

}  // namespace gridwave::wasm
