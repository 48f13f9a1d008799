# A project of its own, because libFuzzer needs Clang and instruments the whole library.
cmake_minimum_required(VERSION 3.25)
project(gridwave_fuzz LANGUAGES CXX)

set(BUILD_TESTING OFF)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(../sanitizers.cmake)
add_compile_options(-fsanitize=fuzzer-no-link)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_subdirectory(../.. gridwave)

add_executable(read_fuzzer read_fuzzer.cpp)
target_link_libraries(read_fuzzer PRIVATE gridwave)
target_link_options(read_fuzzer PRIVATE -fsanitize=fuzzer)
