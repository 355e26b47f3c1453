#include "decoder/source/carriers/TransferFrame.h"

#include "decoder/core/Checksum.h"
#include "decoder/source/carriers/ReedSolomon.h"

#include <array>

namespace unspool {

bool FrameFormat::crcHolds(const u8* frame) const
{
    static constexpr ChecksumAlgorithm kCrc{ChecksumType::Crc, 16, false, 0x1021, 0xFFFF};
    static const auto table = [] {
        std::array<u32, kCrcTableWords> words = {};
        fillCrcTable(kCrc, words.data());
        return words;
    }();
    // Over a frame with its error control field, the CRC is 0.
    RunningChecksum crc(ChecksumType::Crc, kCrc, table.data());
    crc.add(frame, frame + length);
    return crc.result(16) == 0;
}

std::optional<u32> FrameFormat::correctedIdOf(const u8* frame) const
{
    if (!hasHeaderControl)
        return idOf(frame);
    const auto bits = correctedHeader(idOf(frame) << 8 | frame[5], static_cast<u16>(readSimple(frame, 48, 16, false)));
    return bits ? std::optional(*bits >> 8) : std::nullopt;
}

bool FrameFormat::countsOn(const u8* earlier, const u8* later) const
{
    return idOf(earlier) == idOf(later) && countOf(later) == countAfter(countOf(earlier));
}

bool FrameFormat::masterCountsOn(const u8* earlier, const u8* later) const
{
    return !isAos && masterOf(idOf(earlier)) == masterOf(idOf(later)) && later[2] == static_cast<u8>(earlier[2] + 1);
}

bool FrameFormat::follows(const u8* earlier, const u8* later) const
{
    if (idOf(earlier) != idOf(later))
        return masterCountsOn(earlier, later);
    // Space packets of one length look much like TM, but for the master channel's counter.
    return countsOn(earlier, later) && (isAos || later[2] != earlier[2]);
}

} // namespace unspool
