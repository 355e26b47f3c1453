#include "decoder/platform/Descriptor.h"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace unspool {
namespace {

/// Whether a call that failed should be made again. An inherited pipe may be non-blocking.
bool waitToRetry(int descriptor, short event)
{
    if (errno != EAGAIN)
        return errno == EINTR;
    pollfd request{descriptor, event, 0};
    return poll(&request, 1, -1) >= 0 || errno == EINTR;
}

} // namespace

i64 Descriptor::readSome(std::span<u8> into) const
{
    for (;;) {
        const ssize_t count = ::read(m_number, into.data(), into.size());
        if (count >= 0 || !waitToRetry(m_number, POLLIN))
            return count;
    }
}

i64 Descriptor::readAt(u64 offset, std::span<u8> into) const
{
    u64 done = 0;
    while (done < into.size()) {
        const ssize_t count =
            pread(m_number, into.data() + done, into.size() - done, static_cast<off_t>(offset + done));
        if (count == 0)
            break;
        if (count > 0)
            done += count;
        else if (errno != EINTR)
            return -1;
    }
    return static_cast<i64>(done);
}

bool Descriptor::writeAll(std::span<const u8> bytes) const
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(m_number, bytes.data(), bytes.size());
        if (count >= 0)
            bytes = bytes.subspan(count);
        else if (!waitToRetry(m_number, POLLOUT))
            return false;
    }
    return true;
}

bool Descriptor::writeAllAt(u64 offset, std::span<const u8> bytes) const
{
    for (u64 done = 0; done < bytes.size();) {
        const ssize_t count =
            pwrite(m_number, bytes.data() + done, bytes.size() - done, static_cast<off_t>(offset + done));
        if (count >= 0)
            done += count;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool Descriptor::sync() const
{
    while (fsync(m_number) != 0) {
        if (errno != EINTR)
            return errno == EINVAL || errno == ENOTSUP;
    }
    return true;
}

void Descriptor::startWriteBack() const
{
    sync_file_range(m_number, 0, 0, SYNC_FILE_RANGE_WRITE);
}

void Descriptor::paceWriteBack(u64 offset, u64 bytes) const
{
    constexpr u64 kStepBytes = 8 * kMiB;
    if (offset % kStepBytes + bytes >= kStepBytes)
        startWriteBack();
}

bool Descriptor::close()
{
    return !isOpen() || ::close(std::exchange(m_number, -1)) == 0 || errno == EINTR;
}

Message systemError(int code)
{
    return Message::verbatim(std::generic_category().message(code));
}

} // namespace unspool
