# The C++ toolchain. `npm start` and `npm test` create it in your cache folder.
channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=3.1.58
  - catch2=3
  - cmake
  - ninja
  - clang-tools=19
  - compiler-rt=19
  - actionlint
  # For the tests of `gridwave check` on Java.
  - openjdk=21
