#include "decoder/tier/llvm/Start.h"

#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/TargetSelect.h>

#include <mutex>

/// A program may end while LLVM is at work on another thread, so its static objects are never destroyed. The linker
/// sends here all that would register them for that.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __wrap___cxa_atexit(void (* /*destroy*/)(void*), void* /*object*/, void* /*library*/)
{
    return 0;
}

namespace unspool {

void startLlvm()
{
    static std::once_flag once;
    std::call_once(once, [] {
        llvm::install_fatal_error_handler([](void*, const char* reason, bool) { throw std::runtime_error(reason); });
        llvm::install_bad_alloc_error_handler([](void*, const char*, bool) { throw std::bad_alloc(); });
        llvm::InitializeNativeTarget();
        llvm::InitializeNativeTargetAsmPrinter();
        LLVMInitializeNVPTXTargetInfo();
        LLVMInitializeNVPTXTarget();
        LLVMInitializeNVPTXTargetMC();
        LLVMInitializeNVPTXAsmPrinter();
    });
}

} // namespace unspool
