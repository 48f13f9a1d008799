# Each folder here is one module, so a page downloads only the code that it calls.
file(GLOB entries LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER entries EXCLUDE REGEX "\\.")

foreach(module IN LISTS entries)
  file(GLOB bindings CONFIGURE_DEPENDS ${module}/*.cpp)
  add_executable(${module} convert.cpp ${bindings})
  target_link_libraries(${module} PRIVATE gridwave embind)
  set_target_properties(${module} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/modules)
  target_link_options(${module} PRIVATE
    -Oz -msimd128 -mbulk-memory -fno-exceptions -sTEXTDECODER=2 -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH
    -sFILESYSTEM=0 -sMALLOC=emmalloc -sENVIRONMENT=web,worker
    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
    # Without eval, embind runs under a strict Content Security Policy.
    -sDYNAMIC_EXECUTION=0)
endforeach()
