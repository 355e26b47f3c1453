#pragma once

#include "decoder/core/Number.h"
#include "decoder/schema/Schema.h"

#include <optional>
#include <vector>

namespace unspool::generate {

/// Where a number lies in a packet. The assembled bits of one that isCoded() are its raw value, padded to `bits`.
struct BitField {
    i64 at = 0;
    u32 bits = 0;
    NumberFormat format;
};

inline bool isDecimal(NumberType type)
{
    return type == NumberType::Bcd || type == NumberType::UnpackedBcd;
}

/// The raw values that a type has. Unsigned 64-bit values wrap, as in expressions.
ValueRange domainOf(NumberType type, u32 bits);
/// The inverse of rawValue(), where there is one.
std::optional<u64> bitsOfRaw(NumberType type, i64 raw, u32 bits);
/// A floating-point format's bits for about that value.
u64 bitsOfReal(NumberType type, double value, u32 bits);

/// One packet's bytes. They start as zeros and grow as they are written.
class PacketBits {
public:
    void write(const BitField& field, u64 assembled);
    u64 read(const BitField& field);
    /// The first `count` bytes, to be read or written.
    u8* bytes(std::size_t count)
    {
        m_used = greater(m_used, count);
        if (m_used + sizeof(u64) > m_bytes.size())
            m_bytes.resize(2 * m_used + 64);
        return m_bytes.data();
    }

    /// Where elements overlap, bits that something depends on are locked, and writeUnlocked() leaves them alone.
    void writeUnlocked(const BitField& field, u64 assembled);
    void setLocked(const BitField& field, bool locked);
    /// Those of a field's assembled bits that are locked.
    u64 lockedBits(const BitField& field);

    std::size_t used() const { return m_used; }
    void clearFrom(std::size_t byte);

private:
    u8* locks(const BitField& field);

    std::vector<u8> m_bytes;
    std::vector<u8> m_locks;
    std::size_t m_used = 0;
};

} // namespace unspool::generate
