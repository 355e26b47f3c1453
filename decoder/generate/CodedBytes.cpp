#include "decoder/generate/CodedBytes.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace unspool::generate {
namespace {

std::string varintOf(NumberType type, i64 raw, u32 leastBytes)
{
    i128 rest = type == NumberType::SignedLeb128 ? i128{raw}
                : type == NumberType::ZigZag     ? i128{static_cast<u64>(raw) << 1 ^ static_cast<u64>(raw >> 63)}
                                                 : i128{static_cast<u64>(raw)};
    for (std::string bytes;;) {
        const auto low = static_cast<u8>(rest & 127);
        rest >>= 7;
        const bool isAll = rest == (type == NumberType::SignedLeb128 && low >= 64 ? -1 : 0);
        if (isAll && bytes.size() + 1 >= leastBytes)
            return bytes + static_cast<char>(low);
        bytes += static_cast<char>(low | 128);
    }
}

} // namespace

ValueRange codedDomainOf(NumberType type, u32 bytes)
{
    constexpr i64 kMost = std::numeric_limits<i64>::max();
    const u32 base = isSpelt(type) ? baseOf(type) : 128;
    i128 count = 1;
    for (u32 i = 0; i < bytes && count >> 72 == 0; ++i)
        count *= base;
    const auto within64Bits = [](i128 first, i128 last) {
        return ValueRange{static_cast<i64>(std::max<i128>(first, -kMost - 1)),
                          static_cast<i64>(std::min<i128>(last, kMost))};
    };
    if (type == NumberType::DecimalText)
        return within64Bits(1 - count / 10, count - 1);
    if (isSigned(type))
        return within64Bits(-count / 2, count / 2 - 1);
    return within64Bits(count >> 64 != 0 ? -count : 0, count - 1);
}

std::string codedBytesOf(NumberType type, i64 raw, u32 leastBytes)
{
    if (!isSpelt(type))
        return varintOf(type, raw, leastBytes);
    const std::string sign = isSigned(type) && raw < 0 ? "-" : "";
    char text[24];
    const u64 size = sign.empty() ? static_cast<u64>(raw) : 0 - static_cast<u64>(raw);
    std::string digits(text, std::to_chars(text, std::end(text), size, static_cast<int>(baseOf(type))).ptr);
    for (char& digit : digits)
        digit = digit >= 'a' ? static_cast<char>(digit - 'a' + 'A') : digit;
    const std::size_t length = sign.size() + digits.size();
    return sign + std::string(std::max<std::size_t>(leastBytes, length) - length, '0') + digits;
}

std::string speltReal(double value, u32 size)
{
    char digits[32];
    std::string text(digits, std::to_chars(digits, std::end(digits), value).ptr);
    if (size == 0)
        return text;
    text.resize(std::min<std::size_t>(size, text.size()));
    text.resize(text.find_last_of("0123456789") + 1);
    if (text.empty())
        text = "0";
    return std::string(size - text.size(), ' ') + text;
}

} // namespace unspool::generate
