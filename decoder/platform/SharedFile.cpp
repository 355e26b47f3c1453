#include "decoder/platform/SharedFile.h"

#include <algorithm>

#include <fcntl.h>
#include <unistd.h>

namespace unspool {

SharedFile::SharedFile(const std::string& path)
    : m_descriptor(open(path.c_str(), O_RDWR | O_CLOEXEC)), m_writer(m_descriptor)
{
}

bool SharedFile::readAt(u64 offset, std::span<u8> into) const
{
    const i64 count = m_descriptor.readAt(offset, into);
    std::fill(into.begin() + std::max<i64>(count, 0), into.end(), 0);
    return count >= 0;
}

bool SharedFile::close(u64 size)
{
    return m_writer.finish() && ftruncate(m_descriptor.number(), static_cast<off_t>(size)) == 0 && m_descriptor.close();
}

} // namespace unspool
