// Embind prints the address of a type that nobody has bound, which would put all of printf in a
// family's module. The same slip in `whole` still gets its message.
extern "C" int siprintf(char* /*text*/, const char* /*format*/, ...) {
  __builtin_trap();
}
