if(WIN32)
  # A trap needs no runtime, and Catch2 from conda is built against the release C library.
  set(sanitizers -fsanitize=undefined -fsanitize-trap=undefined)
  set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreadedDLL)
elseif(APPLE)
  # On current macOS, LLVM 19's ASan hangs before main.
  set(sanitizers -fsanitize=undefined)
else()
  set(sanitizers -fsanitize=address,undefined)
endif()
add_compile_options(-O1 -g1 ${sanitizers} -fno-sanitize-recover=all)
add_link_options(${sanitizers})
