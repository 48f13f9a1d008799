find_package(Catch2 3 REQUIRED)
include(Catch)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(gridwave_tests ${tests})
target_include_directories(gridwave_tests PRIVATE .)
target_link_libraries(gridwave_tests PRIVATE gridwave Catch2::Catch2WithMain)
catch_discover_tests(gridwave_tests)

# Most of a file's time to compile goes in these.
set(headers <algorithm> <array> <deque> <expected> <memory> <optional> <span> <string> <variant> <vector>)
target_precompile_headers(gridwave PRIVATE ${headers})
target_precompile_headers(gridwave_tests PRIVATE ${headers} <catch2/catch_test_macros.hpp>)
