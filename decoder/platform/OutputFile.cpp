#include "decoder/platform/OutputFile.h"

#include <cerrno>
#include <cstdio>
#include <filesystem>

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

/// Renaming onto a link would replace the link, and not the file that it names. That file need not exist yet.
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

} // namespace

OutputFile::OutputFile(const std::string& path, const std::vector<std::string>& inputs)
    : m_name(path == "-" ? Message(UNSPOOL_TEXT("OutputFile", "standard output")) : Message::verbatim(path))
{
    struct stat status {};
    const bool exists = statusOf(path, STDOUT_FILENO, status);
    if (!exists && (errno != ENOENT || path.empty()))
        throw failure(errno);

    const bool holdsData = exists && (S_ISREG(status.st_mode) || S_ISBLK(status.st_mode));
    for (const std::string& input : inputs) {
        if (holdsData && isSameFile(status, input, STDIN_FILENO)) {
            throw Error(Message(UNSPOOL_TEXT("OutputFile", "Writing to %1 would overwrite the input %2. "
                                                           "Choose another name for the output."),
                                m_name, input));
        }
    }

    if (exists && isSameFile(status, "-", STDOUT_FILENO))
        m_descriptor = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3));
    else if (exists && !S_ISREG(status.st_mode))
        m_descriptor = Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
    else if (!exists || access(path.c_str(), W_OK) == 0)
        openTemporary(path);
    if (!m_descriptor.isOpen())
        throw failure(errno);
    if (exists && !m_temporary.empty())
        fchmod(m_descriptor.number(), status.st_mode & 0777);
}

OutputFile::~OutputFile()
{
    if (!m_temporary.empty())
        unlink(m_temporary.c_str());
}

void OutputFile::openTemporary(const std::string& path)
{
    const std::filesystem::path target = followLinks(path);
    m_target = target;
    const std::string stem = target.parent_path() / ("unspool-" + std::to_string(getpid()) + '-');
    for (u32 attempt = 0; !m_descriptor.isOpen(); ++attempt) {
        m_temporary = stem + std::to_string(attempt) + ".part";
        m_descriptor = Descriptor(open(m_temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        if (!m_descriptor.isOpen() && errno != EEXIST)
            throw failure(errno);
    }
}

bool OutputFile::isTerminal() const
{
    return isatty(m_descriptor.number()) != 0;
}

void OutputFile::write(std::span<const u8> bytes)
{
    if (m_descriptor.writeAll(bytes))
        return;
    if (errno == EPIPE)
        throw OutputClosed(failure(EPIPE).message());
    throw failure(errno);
}

void OutputFile::commit()
{
    // Network file systems report a full disk only on closing.
    if (!m_descriptor.close() || (!m_temporary.empty() && std::rename(m_temporary.c_str(), m_target.c_str()) != 0))
        throw failure(errno);
    m_temporary.clear();
}

Error OutputFile::failure(int code) const
{
    if (code == ENOENT)
        return Error(Message(UNSPOOL_TEXT("OutputFile", "Cannot write to %1: its folder does not exist."), m_name));
    return Error(Message(UNSPOOL_TEXT("OutputFile", "Cannot write to %1: %2."), m_name, systemError(code)));
}

} // namespace unspool
