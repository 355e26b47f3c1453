#include "decoder/platform/OutputPaths.h"

#include "decoder/platform/Descriptor.h"

#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace unspool {
namespace {

bool statusOf(const std::string& path, int dashMeans, struct stat& status)
{
    return (path == "-" ? fstat(dashMeans, &status) : stat(path.c_str(), &status)) == 0;
}

bool isSameFile(const struct stat& status, const std::string& path, int dashMeans)
{
    struct stat other {};
    return statusOf(path, dashMeans, other) && other.st_dev == status.st_dev && other.st_ino == status.st_ino;
}

} // namespace

std::filesystem::path followLinks(std::filesystem::path path)
{
    for (;;) {
        std::error_code notALink;
        const auto next = std::filesystem::read_symlink(path, notALink);
        if (notALink)
            return path;
        path = path.parent_path() / next;
    }
}

bool isStandardOutput(const std::string& path)
{
    struct stat status {};
    return path == "-" || (stat(path.c_str(), &status) == 0 && isSameFile(status, "-", STDOUT_FILENO));
}

bool isStreamingOutput(const std::string& path)
{
    struct stat status {};
    return isStandardOutput(path) ||
           (stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

bool isTerminalOutput(const std::string& path)
{
    return isStandardOutput(path) && isatty(STDOUT_FILENO) != 0;
}

void refuseToOverwrite(const std::string& path, const Message& shownName, const std::vector<std::string>& inputs)
{
    struct stat status {};
    if (!statusOf(path, STDOUT_FILENO, status) || !(S_ISREG(status.st_mode) || S_ISBLK(status.st_mode)))
        return;
    for (const std::string& input : inputs) {
        if (isSameFile(status, input, STDIN_FILENO)) {
            throw Error(Message(UNSPOOL_TEXT("OutputFile", "Writing to %1 would overwrite the input %2. "
                                                           "Choose another name for the output."),
                                shownName, input));
        }
    }
}

bool syncFolder(const std::filesystem::path& folder)
{
    const Descriptor opened(open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    return opened.isOpen() ? opened.sync() : errno == EACCES;
}

Error writeError(const Message& shownName, int code)
{
    if (code == ENOENT)
        return Error(Message(UNSPOOL_TEXT("OutputFile", "Cannot write to %1: its folder does not exist."), shownName));
    return Error(Message(UNSPOOL_TEXT("OutputFile", "Cannot write to %1: %2."), shownName, systemError(code)));
}

std::string temporaryName(unsigned attempt)
{
    return "unspool-" + std::to_string(getpid()) + '-' + std::to_string(attempt) + ".part";
}

} // namespace unspool
