#include "decoder/platform/Module.h"

#include "decoder/base/Message.h"

#include <filesystem>
#include <fstream>

#include <dlfcn.h>
#include <elf.h>

namespace unspool {
namespace {

/// dlopen() maps a library past its file's end, and the first touch there ends the process.
bool isCut(const std::string& path)
{
    Elf64_Ehdr header{};
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(&header), sizeof header) || header.e_ident[EI_MAG0] != ELFMAG0)
        return false;
    const auto size = static_cast<Elf64_Off>(file.seekg(0, std::ios::end).tellg());
    return size < header.e_shoff + Elf64_Off{header.e_shnum} * header.e_shentsize;
}

std::filesystem::path prefix()
{
    std::error_code unknown;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
    // A path that is not absolute would load whatever lies in the current folder.
    return unknown ? "/usr" : program.parent_path().parent_path();
}

} // namespace

std::string modulePath(const std::string& name)
{
    return prefix() / "lib" / "unspool" / (name + ".so");
}

std::string examplesFolder()
{
    return prefix() / "share" / "unspool" / "schemas";
}

void* loadFunction(const std::string& library, const char* function)
{
    void* handle = dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    void* address = handle == nullptr ? nullptr : dlsym(handle, function);
    if (address == nullptr) {
        const char* reason = dlerror();
        throw Error(Message::verbatim(reason != nullptr ? reason : function));
    }
    return address;
}

void* moduleFunction(const std::string& path, const char* function)
{
    if (isCut(path))
        throw Error(Message(UNSPOOL_TEXT("Export", "The module %1 is cut short. Install it again."), path));
    const auto load = [&](const char* name) {
        try {
            return loadFunction(path, name);
        } catch (const Error& error) {
            throw Error(Message(UNSPOOL_TEXT("Export", "The module %1 cannot be loaded: %2."), path, error.message()));
        }
    };
    const std::string_view version = reinterpret_cast<const char* (*)()>(load("unspoolModuleVersion"))();
    if (version != UNSPOOL_VERSION) {
        throw Error(Message(UNSPOOL_TEXT("Export", "The module %1 belongs to Unspool %2, but this is Unspool %3."),
                            path, version, UNSPOOL_VERSION));
    }
    return load(function);
}

} // namespace unspool
