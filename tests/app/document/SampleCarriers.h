#pragma once

// The sample's packets inside carriers, put together byte by byte from the formats' layouts.

#include "tests/app/document/SampleStream.h"

namespace unspool::sample {

constexpr u64 kCaptureHeaderBytes = 24;
/// The record's header, IPv4's and UDP's.
constexpr u64 kDatagramOverhead = 16 + 20 + 8;

/// Little-endian pcap of raw IP, in microseconds.
inline QByteArray captureHeader()
{
    return QByteArray::fromHex("d4c3b2a1 0200 0400 00000000 00000000 ffff0000 65000000");
}

/// From 10.0.0.1:4000 to 10.0.0.2. The last `cut` bytes are not captured.
inline QByteArray datagram(u32 second, u16 port, const QByteArray& payload, u32 cut = 0)
{
    const auto length = static_cast<u32>(payload.size() + 28);
    const QByteArray frame = QByteArray::fromHex("4500") + bytesOf(qToBigEndian<u16>(length)) +
                             QByteArray::fromHex("0000 4000 4011 0000 0a000001 0a000002 0fa0") +
                             bytesOf(qToBigEndian(port)) + bytesOf(qToBigEndian<u16>(length - 20)) + QByteArray(2, 0) +
                             payload;
    return bytesOf(qToLittleEndian(1'700'000'000 + second)) + QByteArray(4, 0) +
           bytesOf(qToLittleEndian(length - cut)) + bytesOf(qToLittleEndian(length)) + frame.chopped(cut);
}

/// Datagram i comes at second i and holds packets 2i and 2i + 1. Each third, from the first, goes to port 7000, and the
/// others to 5000.
inline QByteArray datagrams(int first, int end)
{
    QByteArray bytes;
    for (int i = first; i < end; ++i)
        bytes += datagram(i, i % 3 == 0 ? 7000 : 5000, packets(2 * i, 2 * i + 2));
    return bytes;
}

/// Where a packet lies in captureHeader() + datagrams().
constexpr u64 offsetInCapture(u64 packet)
{
    return kCaptureHeaderBytes + (packet / 2 + 1) * kDatagramOverhead + packet * kPacketBytes;
}

/// TM frames of 256 bytes on virtual channel 5, each after its sync marker and with five space packets of 50 bytes.
inline QByteArray cadus(int count)
{
    QByteArray bytes;
    for (int frame = 0; frame < count; ++frame) {
        bytes += QByteArray::fromHex("1acffc1d 12aa") + QByteArray(2, static_cast<char>(frame)) +
                 QByteArray::fromHex("1800");
        for (int i = 5 * frame; i < 5 * frame + 5; ++i)
            bytes += QByteArray::fromHex("0123") + bytesOf(qToBigEndian<u16>(0xC000 | i)) +
                     QByteArray::fromHex("002b") + QByteArray(44, static_cast<char>(i));
    }
    return bytes;
}

} // namespace unspool::sample
