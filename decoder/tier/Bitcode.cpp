#include "decoder/tier/Bitcode.h"

// The assembler reads a file in an instant that would take the compiler seconds as an array.
#define UNSPOOL_EMBED(name, file)                                                                                      \
    asm(".pushsection .rodata\n.balign 8\n" #name "Begin: .incbin \"" file "\"\n" #name "End:\n.popsection");          \
    extern "C" [[gnu::visibility("hidden")]] const char name##Begin[], name##End[];                                    \
    std::string_view unspool::name()                                                                                   \
    {                                                                                                                  \
        return {name##Begin, name##End};                                                                               \
    }

#ifdef UNSPOOL_CPU_RULES
UNSPOOL_EMBED(cpuBitcode, UNSPOOL_CPU_RULES)
#else
std::string_view unspool::cpuBitcode()
{
    return {};
}
#endif

#ifdef UNSPOOL_GPU_RULES
UNSPOOL_EMBED(gpuBitcode, UNSPOOL_GPU_RULES)
#else
std::string_view unspool::gpuBitcode()
{
    return {};
}
#endif
