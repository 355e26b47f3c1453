#include "decoder/platform/OutputFile.h"

#include "decoder/platform/OutputPaths.h"
#include "decoder/platform/SharedWriter.h"

#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace unspool {

OutputFile::OutputFile(const std::string& path, const std::vector<std::string>& inputs)
    : m_name(path == "-" ? Message(UNSPOOL_TEXT("OutputFile", "standard output")) : Message::verbatim(path))
{
    struct stat status {};
    const bool exists = (path == "-" ? fstat(STDOUT_FILENO, &status) : stat(path.c_str(), &status)) == 0;
    if (!exists && (errno != ENOENT || path.empty()))
        throw failure(errno);

    refuseToOverwrite(path, m_name, inputs);

    if (isStandardOutput(path))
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
    for (u32 attempt = 0; !m_descriptor.isOpen(); ++attempt) {
        m_temporary = target.parent_path() / temporaryName(attempt);
        m_descriptor = Descriptor(open(m_temporary.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        if (!m_descriptor.isOpen() && errno != EEXIST)
            throw failure(errno);
    }
    m_writer = std::make_unique<SharedWriter>(m_descriptor);
}

bool OutputFile::isTerminal() const
{
    return isatty(m_descriptor.number()) != 0;
}

void OutputFile::write(std::span<const u8> bytes)
{
    if (!m_descriptor.writeAll(bytes)) {
        if (errno == EPIPE)
            throw OutputClosed(failure(EPIPE).message());
        throw failure(errno);
    }
    if (hasOffsets())
        m_descriptor.paceWriteBack(m_written, bytes.size());
    m_written += bytes.size();
}

void OutputFile::writeAt(u64 offset, std::string_view bytes) const
{
    if (!m_writer->writeAt(offset, {reinterpret_cast<const u8*>(bytes.data()), bytes.size()}))
        throw failure(errno);
}

void OutputFile::commit()
{
    // Network file systems report a full disk only on syncing or closing.
    if ((m_writer && (!m_writer->finish() || !m_descriptor.sync())) || !m_descriptor.close())
        throw failure(errno);
    if (m_temporary.empty())
        return;
    if (std::rename(m_temporary.c_str(), m_target.c_str()) != 0)
        throw failure(errno);
    m_temporary.clear();
    if (!syncFolder(std::filesystem::path(m_target).parent_path()))
        throw failure(errno);
}

Error OutputFile::failure(int code) const
{
    return writeError(m_name, code);
}

} // namespace unspool
