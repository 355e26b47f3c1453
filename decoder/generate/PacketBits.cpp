#include "decoder/generate/PacketBits.h"

#include "decoder/core/CodedNumber.h"
#include "decoder/generate/CodedBytes.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace unspool::generate {
namespace {

/// The widest run that lies in 8 bytes at any bit.
constexpr u32 kWidestRun = 56;

std::size_t bytesThrough(const BitField& field)
{
    return static_cast<std::size_t>(field.at + field.bits + 7) / 8;
}

/// A run is a number's bits in stream order: the first is its top bit under `msb` and its lowest under `lsb`.
void writeRun(u8* bytes, i64 at, u32 bits, bool lsbFirst, u64 run)
{
    if (bits > kWidestRun) {
        writeRun(bytes, at, 32, lsbFirst, lsbFirst ? run : run >> (bits - 32));
        writeRun(bytes, at + 32, bits - 32, lsbFirst, lsbFirst ? run >> 32 : run);
        return;
    }
    const auto phase = static_cast<u32>(at & 7);
    const u32 shift = lsbFirst ? phase : 64 - phase - bits;
    u64 word = 0;
    memcpy(&word, bytes + (at >> 3), sizeof word);
    const u64 mask = lowMask(bits) << shift;
    const u64 placed = run << shift & mask;
    word = lsbFirst ? (word & ~mask) | placed : (word & ~swapBytes(mask)) | swapBytes(placed);
    memcpy(bytes + (at >> 3), &word, sizeof word);
}

u64 readRun(const u8* bytes, i64 at, u32 bits, bool lsbFirst)
{
    if (bits > kWidestRun) {
        const u64 first = readRun(bytes, at, 32, lsbFirst);
        const u64 second = readRun(bytes, at + 32, bits - 32, lsbFirst);
        return lsbFirst ? second << 32 | first : first << (bits - 32) | second;
    }
    const auto phase = static_cast<u32>(at & 7);
    u64 word = 0;
    memcpy(&word, bytes + (at >> 3), sizeof word);
    return (lsbFirst ? word >> phase : swapBytes(word) >> (64 - phase - bits)) & lowMask(bits);
}

/// Reverses the order of the groups of 8 bits, which are cut from the top or from the bottom.
u64 reverseGroups(u64 x, u32 bits, bool cutFromTop)
{
    const u32 whole = bits & ~7U;
    const u32 rest = bits - whole;
    if (whole == 0)
        return x;
    const u64 groups = swapBytes(cutFromTop ? x >> rest : x) >> (64 - whole);
    if (rest == 0)
        return groups;
    return cutFromTop ? (x & lowMask(rest)) << whole | groups : groups << rest | x >> whole;
}

void writeNumber(u8* bytes, const BitField& field, u64 x)
{
    const NumberFormat format = field.format;
    if (isCoded(format.type)) {
        i64 at = field.at;
        for (const char byte : codedBytesOf(format.type, static_cast<i64>(x), field.bits / 8))
            writeRun(bytes, std::exchange(at, at + 8), 8, format.lsbFirst, static_cast<u8>(byte));
        return;
    }
    x = format.reversed ? reverseBits(x) >> (64 - field.bits) : x & lowMask(field.bits);
    if (format.shuffle != 0)
        x = shuffleBytes(x, field.bits / 8, format.shuffle, true);
    if (format.littleEndian != format.lsbFirst)
        x = reverseGroups(x, field.bits, format.lsbFirst);
    writeRun(bytes, field.at, field.bits, format.lsbFirst, x);
}

u64 readNumber(const u8* bytes, const BitField& field)
{
    const NumberFormat format = field.format;
    if (isCoded(format.type)) {
        const ByteRun run{bytes, static_cast<u32>(field.at), kNone, format.lsbFirst};
        return static_cast<u64>(readCodedNumber(run, field.bits / 8, format.type));
    }
    u64 x = readRun(bytes, field.at, field.bits, format.lsbFirst);
    if (format.littleEndian != format.lsbFirst)
        x = reverseGroups(x, field.bits, !format.lsbFirst);
    if (format.shuffle != 0)
        x = shuffleBytes(x, field.bits / 8, format.shuffle, false);
    return format.reversed ? reverseBits(x) >> (64 - field.bits) : x;
}

u32 digitBits(NumberType type)
{
    return type == NumberType::Bcd ? 4 : 8;
}

} // namespace

ValueRange domainOf(NumberType type, u32 bits)
{
    if (isCoded(type))
        return codedDomainOf(type, bits / 8);
    const auto half = static_cast<i64>(lowMask(bits) >> 1);
    if (isSigned(type))
        return {type == NumberType::Signed ? -half - 1 : -half, half};
    if (isDecimal(type)) {
        const u32 whole = bits / digitBits(type);
        i64 count = std::min(i64{1} << bits % digitBits(type), i64{10});
        for (u32 i = 0; i < whole; ++i)
            count *= 10;
        return {0, count - 1};
    }
    if (type == NumberType::Bool)
        return {0, 1};
    return {bits == 64 ? -half - 1 : 0, bits == 64 ? half : static_cast<i64>(lowMask(bits))};
}

std::optional<u64> bitsOfRaw(NumberType type, i64 raw, u32 bits)
{
    auto x = static_cast<u64>(raw);
    if (isCoded(type))
        return x;
    if (type == NumberType::SignMagnitude && raw < 0) {
        x = (0 - x) | u64{1} << (bits - 1);
    } else if (type == NumberType::OnesComplement && raw < 0) {
        x -= 1;
    } else if (isDecimal(type)) {
        u64 rest = std::exchange(x, 0);
        for (u32 shift = 0; shift < bits; shift += digitBits(type), rest /= 10)
            x |= rest % 10 << shift;
    }
    x &= lowMask(bits);
    return rawValue(type, x, bits) == raw ? std::optional(x) : std::nullopt;
}

u64 bitsOfReal(NumberType type, double value, u32 bits)
{
    if (type == NumberType::Float && bits == 64)
        return sameBits<u64>(value);
    constexpr double kLargest = std::numeric_limits<float>::max();
    value = std::isnan(value) ? 0 : std::clamp(value, -kLargest, kLargest);
    if (type == NumberType::Float && bits == 32)
        return sameBits<u32>(static_cast<float>(value));
    int exponent = 0;
    const double fraction = std::frexp(value, &exponent);
    if (type == NumberType::Float) {
        const u64 sign = value < 0 ? 0x8000 : 0;
        if (value == 0 || exponent < -13)
            return sign;
        return sign | static_cast<u64>(std::min(exponent + 14, 30)) << 10 |
               (static_cast<u64>(std::abs(fraction) * 2048) & 1023);
    }
    const u32 extra = bits - 32;
    const auto mantissa = static_cast<u64>(static_cast<i64>(std::ldexp(fraction, static_cast<int>(23 + extra))));
    const u64 top = (mantissa >> extra << 8 | static_cast<u8>(exponent)) << extra;
    return (top | (mantissa & ((u64{1} << extra) - 1))) & lowMask(bits);
}

void PacketBits::write(const BitField& field, u64 assembled)
{
    writeNumber(bytes(bytesThrough(field)), field, assembled);
}

u64 PacketBits::read(const BitField& field)
{
    return readNumber(bytes(bytesThrough(field)), field);
}

void PacketBits::writeUnlocked(const BitField& field, u64 assembled)
{
    const u64 locked = lockedBits(field);
    write(field, locked == 0 ? assembled : (assembled & ~locked) | (read(field) & locked));
}

void PacketBits::setLocked(const BitField& field, bool locked)
{
    u8* const bits = locks(field);
    for (u32 done = 0; done < field.bits; done += 64)
        writeRun(bits, field.at + done, lesser(field.bits - done, 64U), field.format.lsbFirst, locked ? ~u64{0} : 0);
}

u64 PacketBits::lockedBits(const BitField& field)
{
    if (!isCoded(field.format.type))
        return readNumber(locks(field), field);
    u64 any = 0;
    for (u32 done = 0; done < field.bits; done += 8)
        any |= readRun(locks(field), field.at + done, 8, field.format.lsbFirst);
    return any != 0 ? ~u64{0} : 0;
}

u8* PacketBits::locks(const BitField& field)
{
    if (bytesThrough(field) + sizeof(u64) > m_locks.size())
        m_locks.resize(2 * bytesThrough(field) + 64);
    return m_locks.data();
}

void PacketBits::clearFrom(std::size_t byte)
{
    if (byte < m_used)
        std::fill(m_bytes.data() + byte, m_bytes.data() + m_used, 0);
    m_used = std::min(m_used, byte);
}

} // namespace unspool::generate
