#include "decoder/platform/Scratch.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace unspool {

std::string scratchFolder()
{
    // /tmp is often memory.
    const char* chosen = std::getenv("TMPDIR");
    const char* usual = access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
    return chosen != nullptr && *chosen != 0 ? chosen : usual;
}

Descriptor openScratchFile()
{
    std::string name = scratchFolder() + "/unspool-XXXXXX";
    Descriptor file(mkostemp(name.data(), O_CLOEXEC));
    if (file.isOpen())
        unlink(name.c_str());
    return file;
}

std::shared_ptr<u8> mapScratchFile(u64 bytes)
{
    const u64 size = std::max<u64>(bytes, 1);
    const auto failure = [&](int code) {
        return Error(Message(UNSPOOL_TEXT("Stream", "Cannot keep %1 MiB of temporary data in %2: %3. Set TMPDIR to a "
                                                    "folder with room for it."),
                             size / kMiB + 1, scratchFolder(), systemError(code)));
    };
    const Descriptor file = openScratchFile();
    if (!file.isOpen())
        throw failure(errno);
    // A disk that filled up later would end the program at a write to the mapping.
    if (const int code = posix_fallocate(file.number(), 0, static_cast<off_t>(size)); code != 0)
        throw failure(code);
    void* const mapping = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file.number(), 0);
    if (mapping == MAP_FAILED)
        throw failure(errno);
    return {static_cast<u8*>(mapping), [size](u8* data) { munmap(data, size); }};
}

} // namespace unspool
