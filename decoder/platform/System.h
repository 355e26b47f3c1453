#pragma once

#include "decoder/base/Units.h"

#include <string>
#include <utility>

namespace unspool {

/// The cores that this process may use, by its affinity and its control group's quota.
u32 usableCores();

/// Bytes that can be taken without swapping, within the control group's limit.
u64 freeMemory();

/// The size of one core's own cache, or a common one where the system does not tell.
u64 coreCacheBytes();

/// Puts a descriptor that refuses all use in the place of a closed standard input, output or error. Otherwise the next
/// file that the program opens would be taken for it.
void reserveStandardStreams();

/// Left to itself, glibc comes to keep up to 64 MiB of freed memory for each thread, and more that lies between blocks
/// in use. This is for a program whose many threads each decode a large packet now and then.
void giveLargeBlocksBack();

/// The processor's model, or empty where the system does not tell.
std::string processorName();

/// The names of the instruction sets that the processor has, in one line.
std::string processorFeatures();

/// The release of NVIDIA's kernel module, such as 535.183.01, or empty where it is not loaded.
std::string nvidiaDriverRelease();

/// Memory straight from the system: aligned to a page, zero at first, and taken only where it is touched.
class PageBuffer {
public:
    PageBuffer() = default;
    PageBuffer(PageBuffer&& other) noexcept
        : m_data(std::exchange(other.m_data, nullptr)), m_size(std::exchange(other.m_size, 0))
    {
    }
    PageBuffer& operator=(PageBuffer&& other) noexcept;
    ~PageBuffer() { clear(); }

    u8* data() { return m_data; }
    const u8* data() const { return m_data; }
    u64 size() const { return m_size; }

    /// Grows to at least `bytes`, and then loses its contents. Throws std::bad_alloc.
    void reserve(u64 bytes);
    /// Gives the memory back.
    void clear();

private:
    u8* m_data = nullptr;
    u64 m_size = 0;
};

} // namespace unspool
