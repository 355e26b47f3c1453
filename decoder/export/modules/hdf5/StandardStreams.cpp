// Debian compiles its static libhdf5 for programs, so that it reaches stdout and stderr by relative addresses, which a
// shared library cannot. The linker's --wrap leads it to these copies inside the module.

#include <cstdio>

extern std::FILE* wrappedOutput asm("__wrap_stdout");
extern std::FILE* wrappedErrors asm("__wrap_stderr");
extern std::FILE* realOutput asm("__real_stdout") __attribute__((visibility("default")));
extern std::FILE* realErrors asm("__real_stderr") __attribute__((visibility("default")));

std::FILE* wrappedOutput = realOutput;
std::FILE* wrappedErrors = realErrors;
