#include "decoder/platform/FileStamp.h"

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

} // namespace unspool
