#include "decoder/platform/UserCache.h"

#include <cstdlib>

#include <sys/stat.h>
#include <unistd.h>

namespace unspool {

std::filesystem::path userCacheFolder()
{
    const auto folderIn = [](const char* variable) {
        const char* const value = std::getenv(variable);
        return std::filesystem::path(value != nullptr ? value : "");
    };
    if (const std::filesystem::path caches = folderIn("XDG_CACHE_HOME"); caches.is_absolute())
        return caches / "unspool";
    const std::filesystem::path home = folderIn("HOME");
    return home.is_absolute() ? home / ".cache" / "unspool" : std::filesystem::path();
}

bool isOwnFolder(const std::filesystem::path& folder)
{
    struct stat status {};
    return stat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
           (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

bool makeOwnFolder(const std::filesystem::path& folder)
{
    std::error_code seenBelow;
    std::filesystem::create_directories(folder.parent_path(), seenBelow);
    mkdir(folder.c_str(), S_IRWXU);
    return isOwnFolder(folder);
}

} // namespace unspool
