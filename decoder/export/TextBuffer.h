#pragma once

#include "decoder/base/Units.h"

#include <bit>
#include <cstring>
#include <functional>
#include <memory>
#include <string_view>

namespace unspool {

/// Bytes that grow at their end. Writers ask for room() once, and then store through a plain pointer.
class TextBuffer {
public:
    /// It is called where the buffer would pass its limit, and may take the text and clear() it.
    using Spill = std::function<void()>;

    void setLimit(u64 bytes, Spill spill)
    {
        m_limit = bytes;
        m_spill = std::move(spill);
    }
    /// While it is held, nothing spills, so that positions stay valid.
    void hold(bool isHeld) { m_isHeld = isHeld; }

    /// Where up to `bytes` may be stored, to be followed by endAt().
    char* room(u64 bytes)
    {
        if (static_cast<u64>(m_roomEnd - m_end) < bytes)
            grow(bytes);
        return m_end;
    }
    void endAt(char* end) { m_end = end; }

    TextBuffer& operator+=(char letter)
    {
        *room(1) = letter;
        ++m_end;
        return *this;
    }
    TextBuffer& operator+=(std::string_view text)
    {
        if (text.size() > kPieceBytes) {
            appendInPieces(text);
        } else if (!text.empty()) {
            std::memcpy(room(text.size()), text.data(), text.size());
            m_end += text.size();
        }
        return *this;
    }
    void insert(u64 position, std::string_view text);

    u64 size() const { return static_cast<u64>(m_end - m_bytes.get()); }
    std::string_view text() const { return {m_bytes.get(), size()}; }
    /// The last letter, even if that has spilt; 0 before the first.
    char last() const { return m_end != m_bytes.get() ? m_end[-1] : m_lastSpilt; }
    void clear()
    {
        m_end = m_bytes.get();
        m_lastSpilt = 0;
    }

    /// Long values are written in pieces of this size, so that they can spill.
    static constexpr u64 kPieceBytes = 16 * kKiB;

private:
    void grow(u64 bytes);
    void appendInPieces(std::string_view text);

    std::unique_ptr<char[]> m_bytes;
    char* m_end = nullptr;
    char* m_roomEnd = nullptr;
    char m_lastSpilt = 0;
    bool m_isHeld = false;
    u64 m_limit = 0;
    Spill m_spill;
};

/// The room that writeDigits() and writeReal() need. They may store past the end that they return.
constexpr u32 kNumberRoom = 40;

/// The digits of a value below 10^8, one in each byte, by three multiplications and without a branch.
inline u64 eightDigits(u64 value)
{
    static_assert(std::endian::native == std::endian::little);
    const u64 halves = value / 10000 | value % 10000 << 32;
    const u64 hundreds = halves * 10486 >> 20 & 0x0000007F0000007F;
    const u64 pairs = (halves - 100 * hundreds) << 16 | hundreds;
    const u64 tens = pairs * 103 >> 10 & 0x000F000F000F000F;
    return (pairs - 10 * tens) << 8 | tens;
}

inline char* writeDigits(char* out, u64 value)
{
    constexpr u64 kEightDigits = 100'000'000;
    const auto write = [&](u64 part, bool isFirst) {
        const u64 digits = eightDigits(part);
        const int zeros = isFirst ? std::countr_zero(digits | u64{1} << 56) / 8 : 0;
        const u64 letters = (digits + 0x3030303030303030) >> 8 * zeros;
        std::memcpy(out, &letters, sizeof letters);
        out += 8 - zeros;
    };
    if (value < kEightDigits) {
        write(value, true);
        return out;
    }
    const u64 high = value / kEightDigits;
    if (high >= kEightDigits)
        write(high / kEightDigits, true);
    write(high % kEightDigits, high < kEightDigits);
    write(value % kEightDigits, false);
    return out;
}

inline char* writeDigits(char* out, i64 value)
{
    const auto sign = static_cast<u64>(value >> 63);
    *out = '-';
    return writeDigits(out + (sign & 1), (static_cast<u64>(value) ^ sign) - sign);
}

/// The shortest digits that read back to the same value and not as an integer; or NaN, Infinity or -Infinity.
char* writeReal(char* out, float value);
char* writeReal(char* out, double value);

/// Lowercase, two digits for each byte.
void appendHex(TextBuffer& out, std::string_view bytes);

/// Integers of `itemBytes` each, with commas between them.
void appendIntegers(TextBuffer& out, const u8* items, u32 count, u32 itemBytes, bool isSigned);

} // namespace unspool
