#include "decoder/export/TextBuffer.h"

#include <algorithm>

namespace unspool {
namespace {

template <class Item>
void appendEach(TextBuffer& out, const u8* bytes, u32 count)
{
    constexpr u32 kAtOnce = 256;
    const auto* items = reinterpret_cast<const Item*>(bytes);
    for (u32 i = 0; i < count;) {
        const u32 end = std::min(count, i + kAtOnce);
        char* next = out.room(u64{end - i} * kNumberRoom);
        for (; i < end; ++i) {
            const std::conditional_t<std::is_signed_v<Item>, i64, u64> value = items[i];
            if (const u64 sign = static_cast<i64>(value) >> 63, size = (value ^ sign) - sign;
                sizeof(Item) <= 2 && size < kFourDigits.size()) {
                *next = '-';
                next = writeShortDigits(next + (sign & 1), u64{kFourDigits[size]} << 32);
            } else {
                next = writeDigits(next, value);
            }
            *next++ = ',';
        }
        out.endAt(i == count ? next - 1 : next);
    }
}

template <class Item>
void appendEach(TextBuffer& out, const u8* bytes, u32 count, bool isSigned)
{
    if (isSigned)
        appendEach<std::make_signed_t<Item>>(out, bytes, count);
    else
        appendEach<Item>(out, bytes, count);
}

} // namespace

void TextBuffer::grow(u64 bytes)
{
    const auto capacity = static_cast<u64>(m_roomEnd - m_bytes.get());
    if (m_spill && !m_isHeld && 2 * capacity > m_limit && size() != 0) {
        const char letter = last();
        m_spill();
        m_lastSpilt = letter;
        if (size() + bytes <= capacity)
            return;
    }
    const u64 used = size();
    const u64 wanted = std::max({2 * capacity, used + bytes, u64{256}});
    std::unique_ptr<char[]> larger = std::make_unique_for_overwrite<char[]>(wanted);
    std::copy_n(m_bytes.get(), used, larger.get());
    m_bytes = std::move(larger);
    m_end = m_bytes.get() + used;
    m_roomEnd = m_bytes.get() + wanted;
}

void TextBuffer::appendInPieces(std::string_view text)
{
    for (u64 at = 0; at < text.size(); at += kPieceBytes)
        *this += text.substr(at, kPieceBytes);
}

void TextBuffer::insert(u64 position, std::string_view text)
{
    char* const end = room(text.size());
    char* const at = m_bytes.get() + position;
    std::copy_backward(at, end, end + text.size());
    std::copy(text.begin(), text.end(), at);
    m_end += text.size();
}

void appendHex(TextBuffer& out, std::string_view bytes)
{
    constexpr std::string_view kDigits = "0123456789abcdef";
    for (u64 at = 0; at < bytes.size(); at += TextBuffer::kPieceBytes) {
        const std::string_view piece = bytes.substr(at, TextBuffer::kPieceBytes);
        char* next = out.room(2 * piece.size());
        for (const char c : piece) {
            *next++ = kDigits[static_cast<u8>(c) >> 4];
            *next++ = kDigits[static_cast<u8>(c) & 15];
        }
        out.endAt(next);
    }
}

void appendIntegers(TextBuffer& out, const u8* items, u32 count, u32 itemBytes, bool isSigned)
{
    if (itemBytes == 1)
        appendEach<u8>(out, items, count, isSigned);
    else if (itemBytes == 2)
        appendEach<u16>(out, items, count, isSigned);
    else if (itemBytes == 4)
        appendEach<u32>(out, items, count, isSigned);
    else
        appendEach<u64>(out, items, count, isSigned);
}

} // namespace unspool
