# Each folder here is a set of bindings, and a module is one or more of them.
function(add_bindings name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PUBLIC gridwave)
endfunction()

function(add_module name)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE convert ${ARGN} embind)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/modules)
  target_link_options(${name} PRIVATE
    # Not -Oz, whose C library copies a byte at a time.
    -Os -msimd128 -mbulk-memory -fno-exceptions -fno-rtti -sTEXTDECODER=2 -sMODULARIZE -sEXPORT_ES6
    -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sMALLOC=emmalloc -sENVIRONMENT=web,worker
    # Engines allocate registers poorly in one huge function, and optimise it only when it is next called.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100
    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
    # Without eval, embind runs under a strict Content Security Policy.
    -sDYNAMIC_EXECUTION=0
    # Imports and exports keep their names, so the glue of `whole` starts any of its parts.
    -lexports.js)
endfunction()

add_bindings(convert convert.cpp)
add_bindings(solving_bindings solving.cpp)
foreach(folder IN ITEMS reading extras tables)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_bindings(${folder}_bindings ${sources})
endforeach()

# A family's module solves its own problems and reads a link, which is all that a first answer needs.
file(GLOB families LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/cpp/families
  ${PROJECT_SOURCE_DIR}/cpp/families/*)
list(FILTER families EXCLUDE REGEX "\\.")
foreach(family IN LISTS families)
  add_module(${family} solving_bindings)
  file(GLOB own CONFIGURE_DEPENDS families/${family}.cpp)
  target_sources(${family} PRIVATE one_family.cpp ${own})
  target_compile_definitions(${family} PRIVATE GRIDWAVE_FAMILY=${family})
endforeach()

file(GLOB own CONFIGURE_DEPENDS families/*.cpp)
add_bindings(family_bindings ${own})
add_module(library solving_bindings family_bindings reading_bindings)
add_module(whole solving_bindings family_bindings reading_bindings extras_bindings)
add_module(tables tables_bindings)
