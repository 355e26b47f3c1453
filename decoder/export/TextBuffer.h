#pragma once

#include "decoder/base/Units.h"

#include <array>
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
    /// Takes back the letter that was just appended.
    void dropLast() { --m_end; }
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

/// The four digits of each number below 10,000, as the values 0 to 9 in the order of memory.
extern const std::array<u32, 10000> kFourDigits;

/// Of a value below 10^8, one in each byte.
inline u64 eightDigits(u32 value)
{
    static_assert(std::endian::native == std::endian::little);
    return kFourDigits[value / 10000] | u64{kFourDigits[value % 10000]} << 32;
}

/// Leading zeros are shifted out, since a branch on the length would often be mispredicted.
inline char* writeShortDigits(char* out, u64 digits)
{
    const int zeros = std::countr_zero(digits | u64{1} << 56) / 8;
    const u64 letters = (digits + 0x3030303030303030) >> 8 * zeros;
    std::memcpy(out, &letters, sizeof letters);
    return out + (8 - zeros);
}

constexpr u64 kEightDigits = 100'000'000;

/// For a value from kEightDigits on.
char* writeLongDigits(char* out, u64 value);

[[gnu::always_inline]] inline char* writeDigits(char* out, u64 value)
{
    return value < kEightDigits ? writeShortDigits(out, eightDigits(static_cast<u32>(value)))
                                : writeLongDigits(out, value);
}

[[gnu::always_inline]] inline char* writeDigits(char* out, i64 value)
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
