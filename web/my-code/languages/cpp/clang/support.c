// Linked into every program, to tell `execute.ts` what it cannot see from outside.
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define IMPORT(name) __attribute__((import_module("gridwave"), import_name(#name))) void name

IMPORT(out_of_range)(const char* message, int line);
IMPORT(no_return)(int line);
IMPORT(out_of_memory)(void);

// The sanitizer's descriptions of a place and of a type.
struct Place {
  const char* file;
  uint32_t line, column;
};
struct Type {
  uint16_t kind, info;
  char name[];
};
struct Subscript {
  struct Place place;
  const struct Type *array, *index;
};

// The program goes on, as it would at a judge. Only the first fault is told.
static int told;

void gridwave_library_check_failed(const char* message) {
  if (!told) out_of_range(message, 0);
  told = 1;
}

void __ubsan_handle_out_of_bounds(const struct Subscript* at, uintptr_t handle) {
  if (told) return;
  told = 1;
  // An index wider than a pointer comes by its address.
  const int bits = 1 << (at->index->info >> 1);
  const long long index = bits > 32 ? *(long long*)handle : (int)handle;
  char message[200];
  snprintf(message, sizeof message, "index %lld out of bounds for type %s", index, at->array->name);
  out_of_range(message, at->place.line);
}

void __ubsan_handle_missing_return(const struct Place* at) { no_return(at->line); }

// Address 0 can be written here, so a program would go on with a null pointer and answer wrongly.
static void* checked(void* memory, size_t size) {
  if (!memory && size > 0) out_of_memory();
  return memory;
}

void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* old, size_t size);
void* __wrap_malloc(size_t size) { return checked(__real_malloc(size), size); }
void* __wrap_calloc(size_t count, size_t size) {
  return checked(__real_calloc(count, size), count && size);
}
void* __wrap_realloc(void* old, size_t size) { return checked(__real_realloc(old, size), size); }
