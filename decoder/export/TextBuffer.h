#pragma once

#include "decoder/values/Digits.h"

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

/// Lowercase, two digits for each byte.
void appendHex(TextBuffer& out, std::string_view bytes);

/// Integers of `itemBytes` each, with commas between them.
void appendIntegers(TextBuffer& out, const u8* items, u32 count, u32 itemBytes, bool isSigned);

} // namespace unspool
