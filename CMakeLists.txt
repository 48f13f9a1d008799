cmake_minimum_required(VERSION 3.25)
project(gridwave LANGUAGES CXX)

option(BUILD_TESTING "Build the Catch2 tests" ON)
option(GRIDWAVE_SANITIZE "Build with ASan and UBSan" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A switch that leaves out a family, or any other case, does not compile.
add_compile_options(-Wall -Wextra -Wshadow -Werror=switch -Wno-missing-field-initializers)
if(GRIDWAVE_SANITIZE)
  include(tests/sanitizers.cmake)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/*.cpp)
list(FILTER sources EXCLUDE REGEX "/cpp/wasm/")
add_library(gridwave STATIC ${sources})
target_include_directories(gridwave PUBLIC cpp)

if(EMSCRIPTEN)
  # Only the solvers and the reader of a judge's input are built for speed; the rest is built for a
  # small download. Linking without -flto still optimises these files together, and spares a slow
  # rebuild of the system libraries.
  target_compile_options(gridwave PUBLIC -Oz -flto -msimd128 -mbulk-memory -fno-exceptions -fno-rtti)
  target_compile_definitions(gridwave PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  list(FILTER sources INCLUDE REGEX "/cpp/(solvers/|text/strict)")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "-O3;-fno-lto")
  add_subdirectory(cpp/wasm)
elseif(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
