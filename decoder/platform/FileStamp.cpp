#include "decoder/platform/FileStamp.h"

#include <chrono>

#include <sys/stat.h>

namespace unspool {

std::optional<FileStamp> stampOf(const std::string& path)
{
    struct stat status {};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    return FileStamp{status.st_dev, status.st_ino, static_cast<u64>(status.st_size), status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec};
}

std::optional<std::string> versionOf(const std::string& path, const FileStamp& stamp)
{
    using namespace std::chrono;
    struct stat status {};
    if (stat(path.c_str(), &status) != 0 || stampOf(path) != stamp)
        return std::nullopt;
    // The kernel's clock for files ticks at 100 Hz or more, and FAT keeps even seconds.
    const milliseconds grain(status.st_ctim.tv_nsec == 0 ? 2000 : 20);
    const nanoseconds changed = seconds(status.st_ctim.tv_sec) + nanoseconds(status.st_ctim.tv_nsec);
    if (abs(system_clock::now().time_since_epoch() - changed) <= grain)
        return std::nullopt;
    std::string version;
    for (const u64 number : {stamp.device, stamp.inode, stamp.size, static_cast<u64>(stamp.modifiedSeconds),
                             static_cast<u64>(stamp.modifiedNanoseconds), static_cast<u64>(changed.count())})
        version += std::to_string(number) + ' ';
    return version;
}

} // namespace unspool
