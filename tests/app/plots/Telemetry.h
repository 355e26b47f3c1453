#pragma once

// A recording with something for each kind of plot and figure. Its values are functions of the packet's number.

#include "tests/app/document/SampleStream.h"

#include <bit>
#include <cmath>

namespace unspool::telemetry {

constexpr int kPackets = 20'000;
constexpr int kSpike = 12'345;   ///< Has 600 V, among values from 12 V to 12.49 V.
constexpr int kInfinite = 5'000; ///< Its gain is infinite.
constexpr int kJump = 7'000;     ///< From here on the counter is 5 ahead.
constexpr int kRepeat = 9'001;   ///< Has the counter of the packet before.
constexpr int kHot = 15'000;     ///< Its sample kHotItem is 30,000.
constexpr int kHotItem = 5;

inline QByteArray schema()
{
    return "<schema name='telemetry' endian='big'>\n"
           "  <enum name='Mode'><item value='0' name='Idle'/><item value='1' name='Run'/>\n"
           "    <item value='2' name='Test'/><item value='9' name='Off'/></enum>\n"
           "  <packet>\n"
           "    <element name='counter' type='u8'/>\n"
           "    <element name='mode' type='u8' enum='Mode'/>\n"
           "    <element name='volts' type='u16' scale='0.01' unit='V'/>\n"
           "    <element name='time' type='u32' unit='ms'/>\n"
           "    <element name='gain' type='f32'/>\n"
           "    <element name='serial' type='u64'/>\n"
           "    <element name='items' type='u8'/>\n"
           "    <element name='samples' type='i16' count='items'/>\n"
           "  </packet>\n"
           "</schema>\n";
}

inline u8 counter(int i)
{
    return static_cast<u8>(i + (i >= kJump ? 5 : 0) - (i >= kRepeat ? 1 : 0));
}

/// 3 has no label.
inline u8 mode(int i)
{
    return i == 77 ? 3 : i % 3;
}

inline u16 rawVolts(int i)
{
    return i == kSpike ? 60'000 : 1200 + (i + 7) % 50;
}

inline u32 time(int i)
{
    return 1'000'000 + 10 * i;
}

inline float gain(int i)
{
    return i == kInfinite ? HUGE_VALF : i % 1000 == 1 ? NAN : static_cast<float>(i % 8) / 4;
}

inline int items(int i)
{
    return i == 3 ? 0 : 6 + i % 3;
}

inline qint16 sampleAt(int i, int item)
{
    return static_cast<qint16>(i == kHot && item == kHotItem ? 30'000 : i % 100 - 10 * item);
}

/// Packet i has the serial 2^64 - 1 - i.
inline QByteArray packets(int first = 0, int end = kPackets)
{
    QByteArray bytes;
    const auto put = [&bytes](auto number) { bytes += sample::bytesOf(qToBigEndian(number)); };
    for (int i = first; i < end; ++i) {
        put(counter(i));
        put(mode(i));
        put(rawVolts(i));
        put(time(i));
        put(std::bit_cast<u32>(gain(i)));
        put(~quint64{0} - i);
        put(static_cast<u8>(items(i)));
        for (int item = 0; item < items(i); ++item)
            put(sampleAt(i, item));
    }
    return bytes;
}

} // namespace unspool::telemetry
