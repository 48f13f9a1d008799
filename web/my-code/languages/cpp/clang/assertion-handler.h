// Takes the place of libc++'s <__assertion_handler>, so that a failed check is told and not fatal.
#pragma once

extern "C" __attribute__((nomerge)) void gridwave_library_check_failed(const char* message);

#define _LIBCPP_ASSERTION_HANDLER(message) gridwave_library_check_failed(message)
