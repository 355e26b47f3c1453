// The kernel lets one write() at a time into a file, and in memory-backed storage that caps all threads together at the
// speed of one. Page faults take no such lock, so there a thread that finds another at work copies into a mapping. Its
// pages are asked for first: a full disk then fails that call, where a store would raise SIGBUS.

#include "decoder/platform/SharedWriter.h"

#include <algorithm>
#include <cerrno>
#include <cstring>

#include <linux/magic.h>
#include <sys/mman.h>
#include <sys/vfs.h>
#include <unistd.h>

namespace unspool {
namespace {

/// Mapping and unmapping stop every thread's page faults, so they must be rare.
constexpr u64 kMappingStep = 256 * kMiB;
constexpr u64 kMappingBytes = 2 * kMappingStep;
constexpr u64 kLeastMappedBytes = 64 * kKiB;

bool isInMemory(const Descriptor& file)
{
    struct statfs status {};
    return file.isOpen() && fstatfs(file.number(), &status) == 0 && status.f_type == TMPFS_MAGIC;
}

bool copyInto(u8* mapping, u64 at, std::span<const u8> bytes)
{
    const u64 inPage = at % static_cast<u64>(getpagesize());
    u8* const pages = mapping + at - inPage;
    const bool hasPages = madvise(pages, inPage + bytes.size(), MADV_POPULATE_WRITE) == 0;
    if (hasPages)
        std::memcpy(mapping + at, bytes.data(), bytes.size());
    // The pages stay in the file, and no longer count as this process's memory.
    madvise(pages, inPage + bytes.size(), MADV_DONTNEED);
    return hasPages;
}

} // namespace

SharedWriter::SharedWriter(const Descriptor& file) : m_file(file), m_mayMap(isInMemory(file)) {}

bool SharedWriter::writeAt(u64 offset, std::span<const u8> bytes)
{
    std::unique_lock lock(m_mutex);
    m_end = std::max(m_end, offset + bytes.size());
    const bool maps = m_mayMap && m_writing != 0 && bytes.size() >= kLeastMappedBytes;
    std::shared_ptr<u8> mapping = maps ? mappingFor(offset, offset + bytes.size()) : nullptr;
    const u64 at = offset - m_mappingStart;
    ++m_writing;
    lock.unlock();

    const bool isCopied = mapping && copyInto(mapping.get(), at, bytes);
    const bool hasFailedToMap = mapping && !isCopied;
    mapping.reset();
    const bool isWritten = isCopied || m_file.writeAllAt(offset, bytes);
    const int code = errno;
    m_file.paceWriteBack(offset, bytes.size());

    lock.lock();
    --m_writing;
    m_mayMap = m_mayMap && !hasFailedToMap;
    errno = code;
    return isWritten;
}

std::shared_ptr<u8> SharedWriter::mappingFor(u64 offset, u64 end)
{
    if (!m_mapping || (offset >= m_mappingStart && end > m_mappingStart + kMappingBytes)) {
        // It starts early enough for the writes that were reserved before this one.
        const u64 start = (offset - std::min(offset, kMappingStep / 2)) / kMiB * kMiB;
        const u64 size = std::max({m_size, m_end, start + kMappingBytes});
        void* const address = ftruncate(m_file.number(), static_cast<off_t>(size)) != 0
                                  ? MAP_FAILED
                                  : mmap(nullptr, kMappingBytes, PROT_READ | PROT_WRITE, MAP_SHARED, m_file.number(),
                                         static_cast<off_t>(start));
        m_size = size;
        m_mayMap = address != MAP_FAILED;
        if (!m_mayMap)
            return nullptr;
        m_mapping.reset(static_cast<u8*>(address), [](u8* old) { munmap(old, kMappingBytes); });
        m_mappingStart = start;
    }
    return offset >= m_mappingStart && end <= m_mappingStart + kMappingBytes ? m_mapping : nullptr;
}

bool SharedWriter::finish()
{
    m_mapping.reset();
    return m_size == 0 || ftruncate(m_file.number(), static_cast<off_t>(m_end)) == 0;
}

} // namespace unspool
