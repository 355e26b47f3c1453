#pragma once

#include "decoder/base/Units.h"

#include <atomic>
#include <memory>

namespace unspool {

/// The memory that several stores share.
struct Allowance {
    explicit Allowance(u64 bytes) : left(static_cast<i64>(bytes)) {}
    std::atomic<i64> left;
};

/// Flat bytes that grow at their end: in memory as far as an allowance reaches, and from there in a scratch file.
/// Stream::kPadding bytes on either side may be read. One thread makes it grow; any may write or read.
class Store {
public:
    /// The addresses that hold the bytes. They stay valid when the store grows or ends.
    class Region;

    /// `expectedBytes` only reserves addresses. A store that outgrows them by far is copied.
    Store(std::shared_ptr<Allowance> allowance, u64 expectedBytes);

    u8* data() const { return m_data; }
    u64 size() const { return m_size; }
    const std::shared_ptr<Region>& region() const { return m_region; }

    /// Adds bytes to be written, and returns the first. data() may change. Throws Error rather than fill the disk.
    u8* extend(u64 bytes);
    /// Takes back bytes that were not needed after all.
    void shrink(u64 bytes) { m_size -= bytes; }

    /// madvise() for the part of a range that lies in the scratch file.
    static void advise(const Region& region, u64 begin, u64 end, int advice);

private:
    std::shared_ptr<Region> m_region;
    u8* m_data;
    u64 m_size = 0;
    u64 m_released = 0; ///< The scratch file's pages before here have left this process's memory.
};

} // namespace unspool
