// A pcapng block is its type, its length, a body, and its length again.

#include "decoder/source/carriers/Capture.h"

#include <algorithm>
#include <limits>

namespace unspool {
namespace {

enum BlockType : u32 { kInterface = 1, kOldPacket = 2, kSimplePacket = 3, kEnhancedPacket = 6 };
enum OptionCode : u16 { kEndOfOptions = 0, kName = 2, kTimeResolution = 9, kTimeOffset = 14 };

constexpr u64 kShortestBlock = 12;
constexpr u64 kLongestBlock = 16 * kMiB;
constexpr u64 kMostInterfaces = 4096;
constexpr u64 kSecond = 1'000'000'000;

constexpr LossCause kUnknownInterface{"unknown-interface",
                                      UNSPOOL_TEXT("Carrier", "the capture does not describe the record's interface")};

bool isBlockLength(u64 length)
{
    return length >= kShortestBlock && length <= kLongestBlock && length % 4 == 0;
}

/// A tick is 10 or, if the top bit is set, 2 to the power of minus the rest. 0 if 64 bits cannot count a second of
/// them.
u64 ticksPerSecond(u8 resolution)
{
    const u32 exponent = resolution & 0x7F;
    if (exponent != resolution)
        return exponent < 64 ? u64{1} << exponent : 0;
    u64 ticks = exponent < 20 ? 1 : 0;
    for (u32 power = 0; power < exponent; ++power)
        ticks *= 10;
    return ticks;
}

i64 timeOf(u64 ticks, const CaptureInterface& interface)
{
    if (interface.ticksPerSecond == 0)
        return kNoTime;
    const i128 sinceOffset = interface.nanosecondsPerTick != 0 ? i128{ticks} * interface.nanosecondsPerTick
                                                               : i128{ticks} * kSecond / interface.ticksPerSecond;
    const i128 time = sinceOffset + i128{interface.secondsOffset} * kSecond;
    return time > kNoTime && time <= std::numeric_limits<i64>::max() ? static_cast<i64>(time) : kNoTime;
}

} // namespace

Capture::Verdict Capture::isBlockWhole(const Input& in, u64 at, bool isBigEndian)
{
    const u64 length = eitherEndian<u32>(in.data + at + 4, isBigEndian);
    if (!isBlockLength(length))
        return Verdict::No;
    if (at + length > in.end)
        return lacking(in);
    return eitherEndian<u32>(in.data + at + length - 4, isBigEndian) == length ? Verdict::Yes : Verdict::No;
}

Capture::Verdict Capture::startsBlock(const Input& in, u64 at) const
{
    const u32 type = word(in.data + at);
    const bool isKnown = type == kEnhancedPacket || (type >= kInterface && type <= kSimplePacket);
    return isKnown ? isBlockWhole(in, at, m_section.isBigEndian) : Verdict::No;
}

Capture::Found Capture::readBlock(const Input& in, u64& at, CapturedFrame& frame)
{
    if (in.end - at < (in.ends ? kShortestBlock : kFileHeader))
        return cutOrAwaited(in);
    const u8* block = in.data + at;
    const ByteRange record{at, word(block + 4)};
    if (isBlockLength(record.length) && record.end() > in.end)
        return cutOrAwaited(in);
    if (isBlockWhole(in, at, m_section.isBigEndian) != Verdict::Yes)
        return damaged(kDamagedRecord);

    const u32 type = word(block);
    const u64 bodyLength = record.length - kShortestBlock;
    const std::vector<CaptureInterface>& interfaces = *m_section.interfaces;
    if (type == kEnhancedPacket || type == kOldPacket) {
        const u64 number = type == kOldPacket ? half(block + 8) : word(block + 8);
        const u64 length = word(block + 20);
        if (20 + length > bodyLength)
            return damaged(kDamagedRecord);
        if (number >= interfaces.size())
            return damaged(kUnknownInterface);
        const i64 time = timeOf(u64{word(block + 12)} << 32 | word(block + 16), interfaces[number]);
        frame = {record, {at + 28, length}, greater<u64>(length, word(block + 24)), time, &interfaces[number]};
    } else if (type == kSimplePacket) {
        if (bodyLength < 4 || interfaces.empty())
            return damaged(bodyLength < 4 ? kDamagedRecord : kUnknownInterface);
        const u64 wireLength = word(block + 8);
        const u64 snapLength = interfaces.front().snapLength;
        const u64 length = std::min({wireLength, bodyLength - 4, snapLength != 0 ? snapLength : wireLength});
        frame = {record, {at + 12, length}, wireLength, kNoTime, &interfaces.front()};
    } else {
        if (type == kInterface && m_isScout)
            return Found::Nothing;
        if (type == kInterface)
            addInterface({block + 8, bodyLength});
        at = record.end();
        return Found::Other;
    }
    at = record.end();
    return Found::Frame;
}

void Capture::addInterface(std::span<const u8> body)
{
    if (m_section.interfaces->size() == kMostInterfaces) {
        throw Error(
            Message(UNSPOOL_TEXT("Carrier", "A section of the capture has more than %1 interfaces."), kMostInterfaces));
    }
    CaptureInterface interface;
    interface.link = static_cast<LinkType>(half(body.data()));
    interface.snapLength = word(body.data() + 4);
    for (u64 at = 8; at + 4 <= body.size();) {
        const u16 code = half(&body[at]);
        const u64 length = half(&body[at + 2]);
        const u8* value = body.data() + at + 4;
        at += 4 + roundUp(length, 4);
        if (code == kEndOfOptions || at > body.size())
            break;
        if (code == kName)
            interface.name.assign(value, std::find(value, value + lesser<u64>(length, 255), 0));
        else if (code == kTimeResolution && length == 1)
            interface.ticksPerSecond = ticksPerSecond(*value);
        else if (code == kTimeOffset && length == 8)
            interface.secondsOffset = static_cast<i64>(eitherEndian<u64>(value, m_section.isBigEndian));
    }
    const u64 ticks = interface.ticksPerSecond;
    interface.nanosecondsPerTick = ticks != 0 && kSecond % ticks == 0 ? kSecond / ticks : 0;

    if (m_section.interfaces.use_count() > 1)
        m_section.interfaces = std::make_shared<std::vector<CaptureInterface>>(*m_section.interfaces);
    m_section.interfaces->push_back(std::move(interface));
}

} // namespace unspool
