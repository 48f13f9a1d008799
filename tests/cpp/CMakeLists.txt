find_package(Catch2 3 REQUIRED)
include(Catch)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(gridwave_tests ${tests})
target_include_directories(gridwave_tests PRIVATE .)
target_link_libraries(gridwave_tests PRIVATE gridwave Catch2::Catch2WithMain)
catch_discover_tests(gridwave_tests)
