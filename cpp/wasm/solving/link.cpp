// The bare rows that Gridwave writes in a link, which a first answer needs without the whole
// reader.
#include <emscripten/bind.h>

#include "wasm/reading.hpp"

namespace gridwave::wasm {

EMSCRIPTEN_BINDINGS(link) {
  emscripten::function("readLink", &read_bytes<read_link>);
}

}  // namespace gridwave::wasm
