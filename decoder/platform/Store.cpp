#include "decoder/platform/Store.h"

#include "decoder/base/HostDevice.h"
#include "decoder/platform/Scratch.h"
#include "decoder/platform/Stream.h"

#include <cerrno>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/statvfs.h>

namespace unspool {
namespace {

constexpr u64 kHugePage = 2 * kMiB;
constexpr u64 kScratchStep = 8 * kMiB;

Error scratchError(u64 bytes, const Message& why)
{
    return Error(Message(UNSPOOL_TEXT("Stream", "Cannot keep %1 MiB of temporary data in %2: %3. Set TMPDIR to a "
                                                "folder with room for it."),
                         bytes / kMiB + 1, scratchFolder(), why));
}

} // namespace

/// Reserved addresses that read as zeros, with memory and then the scratch file laid over them.
class Store::Region {
public:
    Region(std::shared_ptr<Allowance> sharedAllowance, u64 bytes)
        : allowance(std::move(sharedAllowance)), capacity(roundUp(bytes, kScratchStep))
    {
        m_reservation = mmap(nullptr, reserved(), PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (m_reservation == MAP_FAILED) {
            throw Error(Message(UNSPOOL_TEXT("Stream", "There is no address space for a stream of %1 bytes: %2."),
                                bytes, systemError(errno)));
        }
        const auto address = reinterpret_cast<u64>(m_reservation);
        data = static_cast<u8*>(m_reservation) + (roundUp(address + Stream::kPadding, kHugePage) - address);
        // A fault for each small page would cost more than the copy that fills it. Short streams stay small.
        madvise(data + kHugePage, capacity - kHugePage, MADV_HUGEPAGE);
    }
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;
    ~Region()
    {
        munmap(m_reservation, reserved());
        allowance->left += static_cast<i64>(m_inMemory);
    }

    void makeWritable(u64 bytes)
    {
        if (bytes > m_writable && !m_scratch.isOpen())
            takeMemory(roundUp(bytes, kHugePage));
        if (bytes > m_writable)
            takeScratch(lesser(roundUp(bytes, kScratchStep), capacity));
    }

    u64 inMemory() const { return m_inMemory; }

    const std::shared_ptr<Allowance> allowance;
    const u64 capacity;
    u8* data = nullptr;

private:
    u64 reserved() const { return capacity + kHugePage + 2 * Stream::kPadding; }

    void takeMemory(u64 end)
    {
        const u64 more = end - m_writable;
        const bool isAllowed = allowance->left >= static_cast<i64>(more) || end == kHugePage;
        if (isAllowed && mprotect(data + m_writable, more, PROT_READ | PROT_WRITE) == 0) {
            allowance->left -= static_cast<i64>(more);
            m_inMemory = m_writable = end;
        }
    }

    void takeScratch(u64 end)
    {
        const u64 more = end - m_writable;
        const auto at = static_cast<off_t>(m_writable - m_inMemory);
        if (!m_scratch.isOpen() && !(m_scratch = openScratchFile()).isOpen())
            throw scratchError(end, systemError(errno));
        if (struct statvfs disk{}; fstatvfs(m_scratch.number(), &disk) == 0 && disk.f_blocks != 0) {
            const u64 spare = lesser<u64>(disk.f_blocks * disk.f_frsize / 20, 2 * kGiB);
            if (disk.f_bavail * disk.f_frsize < more + spare)
                throw scratchError(end, Message(UNSPOOL_TEXT("Stream", "the disk would be nearly full")));
        }
        // A disk that filled up later would end the program at a write to the mapping.
        if (const int code = posix_fallocate(m_scratch.number(), at, static_cast<off_t>(more)); code != 0)
            throw scratchError(end, systemError(code));
        if (mmap(data + m_writable, more, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, m_scratch.number(), at) ==
            MAP_FAILED)
            throw scratchError(end, systemError(errno));
        m_writable = end;
    }

    void* m_reservation;
    std::atomic<u64> m_inMemory = 0; ///< Readers of earlier bytes look at it.
    u64 m_writable = 0;
    Descriptor m_scratch;
};

Store::Store(std::shared_ptr<Allowance> allowance, u64 expectedBytes)
    : m_region(std::make_shared<Region>(std::move(allowance), 2 * expectedBytes + 64 * kMiB)), m_data(m_region->data)
{
}

u8* Store::extend(u64 bytes)
{
    const u64 size = m_size + bytes;
    if (size > m_region->capacity) {
        Store larger(m_region->allowance, 4 * size);
        for (u64 at = 0; at < m_size; at += kScratchStep) {
            const u64 step = lesser(kScratchStep, m_size - at);
            memcpy(larger.extend(step), m_data + at, step);
            advise(*m_region, at, at + step, MADV_DONTNEED);
        }
        *this = std::move(larger);
    }
    if (m_size >= m_released + kScratchStep) {
        const u64 written = m_size - m_size % kHugePage;
        advise(*m_region, m_released, written, MADV_DONTNEED);
        m_released = written;
    }
    m_region->makeWritable(size);
    return m_data + std::exchange(m_size, size);
}

void Store::advise(const Region& region, u64 begin, u64 end, int advice)
{
    // MADV_DONTNEED would wipe what lies in memory.
    begin = greater(begin, region.inMemory());
    if (begin < end)
        madvise(region.data + begin, end - begin, advice);
}

} // namespace unspool
