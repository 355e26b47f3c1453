#pragma once

// A small format, and streams of it put together byte by byte, for the tests of the document and the window.

#include "decoder/base/Units.h"

#include <QByteArray>
#include <QFile>
#include <QtEndian>

namespace unspool::sample {

inline QByteArray schema()
{
    return "<schema name='sample' endian='big'>\n"
           "  <enum name='Id'><item value='1' name='Echo'/><item value='2' name='Wave'/></enum>\n"
           "  <structure name='Header'>\n"
           "    <element name='sync' type='u8' const='0xA5' encoding='hex'/>\n"
           "    <element name='id' type='uint' bits='3' enum='Id'/>\n"
           "    <element name='level' type='int' bits='5' description='Signal level'/>\n"
           "    <element name='length' type='u32'/>\n"
           "  </structure>\n"
           "  <structure name='Ping'>\n"
           "    <element name='serial' type='u64'/>\n"
           "    <element name='volts' type='u16' endian='little' scale='0.01' unit='V' valid='volts != 65535'/>\n"
           "  </structure>\n"
           "  <structure name='Samples'><element name='values' type='u8' count='*'/></structure>\n"
           "  <packet max-length='2000000' confirm='1'>\n"
           "    <element name='header' type='Header'/>\n"
           "    <switch name='body' on='header.id' size='header.length'>\n"
           "      <case value='Id.Echo' type='Ping'/>\n"
           "      <case value='Id.Wave' type='Samples'/>\n"
           "    </switch>\n"
           "  </packet>\n"
           "</schema>\n";
}

constexpr int kSyncLine = 4;
constexpr int kVoltsLine = 11;
constexpr u64 kPacketBytes = 16;

template <class Number>
QByteArray bytesOf(Number number)
{
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

/// Its level is -3.
inline QByteArray packet(int id, const QByteArray& body)
{
    return QByteArray("\xA5") + static_cast<char>(id << 5 | 0b11101) + bytesOf(qToBigEndian<u32>(body.size())) + body;
}

inline QByteArray ping(u64 serial, u16 volts, const QByteArray& undescribed = {})
{
    return packet(1, bytesOf(qToBigEndian(serial)) + bytesOf(qToLittleEndian(volts)) + undescribed);
}

/// Value i is i modulo 100.
inline QByteArray samples(int count)
{
    QByteArray values(count, 0);
    for (int i = 0; i < count; ++i)
        values[i] = static_cast<char>(i % 100);
    return packet(2, values);
}

/// Packets `first` to `end`. An even one, i, is a Ping of serial 2^64 - 1 - i and 12 + i / 100 volts, for i below
/// 50,000; an odd one has 10 samples.
inline QByteArray packets(int first, int end)
{
    QByteArray bytes;
    const QByteArray odd = samples(10);
    for (int i = first; i < end; ++i)
        bytes += i % 2 == 0 ? ping(~u64{0} - i, static_cast<u16>(1200 + i % 50'000)) : odd;
    return bytes;
}

/// 1,000 packets, with gaps of 7 bytes before packets 300 and 800. Packet 600 is invalid.
inline QByteArray damaged()
{
    const QByteArray gap(7, 0);
    return packets(0, 300) + gap + packets(300, 600) + ping(1, 65535) + packets(601, 800) + gap + packets(800, 1000);
}

/// Returns the path.
inline QString write(const QString& path, const QByteArray& bytes, QIODevice::OpenMode mode = QIODevice::WriteOnly)
{
    QFile file(path);
    if (!file.open(mode) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

inline QByteArray read(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace unspool::sample
