#include "decoder/values/Digits.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string_view>

namespace unspool {
namespace {

char* writeAllEight(char* out, u64 digits)
{
    const u64 letters = digits + 0x3030303030303030;
    std::memcpy(out, &letters, sizeof letters);
    return out + sizeof letters;
}

template <class Real>
char* writeShortest(char* out, Real value)
{
    if (!std::isfinite(value)) {
        const std::string_view word = std::isnan(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity";
        return std::copy(word.begin(), word.end(), out);
    }
    char* end = std::to_chars(out, out + kNumberRoom, value).ptr;
    if (std::none_of(out, end, [](char c) { return c == '.' || c == 'e'; })) {
        // Readers would take it for an integer, and lose the sign of -0.
        *end++ = '.';
        *end++ = '0';
    }
    return end;
}

} // namespace

constinit const std::array<u32, 10000> kFourDigits = [] {
    std::array<u32, 10000> table{};
    for (u32 i = 0; i < table.size(); ++i)
        table[i] = i / 1000 | i / 100 % 10 << 8 | i / 10 % 10 << 16 | i % 10 << 24;
    return table;
}();

char* writeLongDigits(char* out, u64 value)
{
    return writeAllEight(writeDigits(out, value / kEightDigits), eightDigits(static_cast<u32>(value % kEightDigits)));
}

char* writeReal(char* out, float value)
{
    return writeShortest(out, value);
}

char* writeReal(char* out, double value)
{
    // Many scaled values have few decimals. No other decimal of up to 15 digits gives the same double, so that one is
    // the shortest. Outside this range, an exponent may be shorter.
    if (const double size = std::abs(value); size >= 1e-3 && size < 1e5) {
        const auto scaled = std::llrint(size * 1e8);
        if (static_cast<double>(scaled) / 1e8 == size) {
            *out = '-';
            out = writeDigits(out + (value < 0 ? 1 : 0), static_cast<u64>(scaled) / kEightDigits);
            *out++ = '.';
            const u64 decimals = eightDigits(static_cast<u32>(scaled % kEightDigits));
            return writeAllEight(out, decimals) - std::countl_zero(decimals | 1) / 8;
        }
    }
    return writeShortest(out, value);
}

} // namespace unspool
