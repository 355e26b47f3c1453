// The logs are laid out as can-utils and python-can write them.

#include "tests/decoder/source/CaptureWriters.h"
#include "tests/decoder/source/Seeded.h"

#include <QStringConverter>

namespace unspool {
namespace {

using namespace writers;

struct Frame {
    u32 id = 0;
    bool isExtended = false;
    bool isRemote = false;
    std::string data;
    i64 microseconds = 0;

    bool isFd() const { return data.size() > 8; }
    u32 word() const { return id | (isExtended ? 1U << 31 : 0); }
    QString hexId() const { return QString::asprintf("%0*X", isExtended ? 8 : 3, id); }
    QString hex(char between = 0) const { return QByteArray::fromStdString(data).toHex(between).toUpper(); }
    QString seconds() const
    {
        return QString("%1.%2").arg(microseconds / 1'000'000).arg(microseconds % 1'000'000, 6, 10, QChar('0'));
    }
};
using Frames = std::vector<Frame>;

Frames randomFrames(Random& random)
{
    Frames frames(150);
    i64 time = 0;
    for (Frame& frame : frames) {
        frame.isExtended = random.oneIn(3);
        frame.id = static_cast<u32>(random.below(frame.isExtended && random.oneIn(2) ? 1 << 29 : 1 << 11));
        frame.isRemote = random.oneIn(20);
        frame.data = noise(random, frame.isRemote ? 0 : random.oneIn(8) ? 64 : random.below(9));
        frame.microseconds = time += random.between(0, 90'000);
    }
    return frames;
}

std::string candumpLog(const Frames& frames)
{
    QString text;
    for (const Frame& frame : frames) {
        const QString flags = frame.isRemote ? "R" : frame.isFd() ? "#1" : "";
        text += QString("(%1) can0 %2#%3%4\n").arg(frame.seconds(), frame.hexId(), flags, frame.hex());
    }
    return text.toStdString();
}

std::string candumpScreen(const Frames& frames)
{
    QString text;
    for (const Frame& frame : frames) {
        text += QString(" (%1)  can0  %2   [%3]  %4\n")
                    .arg(frame.seconds(), frame.hexId().rightJustified(8), QString::number(frame.data.size()),
                         frame.isRemote ? "remote request" : frame.hex(' '));
    }
    return text.toStdString();
}

std::string asc(const Frames& frames, int base)
{
    QString text = QString("date Sam Mär 30 15:06:13.191 2017\nbase %1  timestamps absolute\ninternal events logged\n"
                           "Begin Triggerblock\n   0.000000 Start of measurement\n")
                       .arg(base == 16 ? "hex" : "dec");
    for (const Frame& frame : frames) {
        const QString id = QString::number(frame.id, base).toUpper() + (frame.isExtended ? "x" : "");
        QString data;
        for (const char byte : frame.data)
            data += QString::asprintf(base == 16 ? " %02X" : " %3d", static_cast<u8>(byte));
        if (frame.isFd())
            text +=
                QString("  %1 CANFD   1 Rx  %2  Name  1 0 f 64%3  130000  130 303000\n").arg(frame.seconds(), id, data);
        else if (frame.isRemote)
            text += QString("  %1 1  %2  Rx   r 8\n").arg(frame.seconds(), id);
        else
            text +=
                QString("  %1 1  %2  Tx   d %3%4\n").arg(frame.seconds(), id, QString::number(frame.data.size()), data);
    }
    return (text + "End TriggerBlock\n").toStdString();
}

std::string blf(const Frames& frames, bool isDeflated)
{
    const auto object = [](u32 headerLength, u32 type, const std::string& rest) {
        return "LOBJ" + little(headerLength, 2) + little(1, 2) + little(16 + rest.size(), 4) + little(type, 4) + rest +
               std::string(rest.size() % 4, '\0');
    };
    std::string contents;
    for (const Frame& frame : frames) {
        std::string body = little(1, 2) + little(frame.isRemote ? 0x80 : 0, 1) +
                           little(frame.isFd() ? 15 : frame.data.size(), 1) + little(frame.word(), 4);
        if (frame.isFd())
            body += little(0, 5) + little(1, 1) + little(64, 6);
        body += frame.data + std::string(frame.isFd() ? 0 : 8 - frame.data.size(), '\0');
        contents += object(32, frame.isFd() ? 100 : 1, little(2, 8) + little(frame.microseconds * 1000, 8) + body);
    }
    std::string file = "LOGG" + little(144, 4) + std::string(136, '\0');
    for (u64 at = 0; at < contents.size(); at += 701) {
        const std::string piece = contents.substr(at, 701);
        const std::string body = isDeflated ? qCompress(QByteArray::fromStdString(piece)).mid(4).toStdString() : piece;
        file += object(16, 10, little(isDeflated ? 2 : 0, 8) + little(piece.size(), 8) + body);
    }
    return file;
}

std::string socketCan(const Frames& frames, bool isPcapng)
{
    const CaptureFormat format{.isPcapng = isPcapng, .link = 227};
    std::string file = format.header();
    for (const Frame& frame : frames) {
        std::string bytes =
            big(frame.word() | (frame.isRemote ? 1U << 30 : 0), 4) + little(frame.data.size(), 4) + frame.data;
        bytes.resize(frame.isFd() ? 72 : 16);
        file += format.record(frame.microseconds * 1000, bytes);
    }
    return file;
}

std::vector<std::string> textLogsOf(const Frames& frames)
{
    return {candumpLog(frames), candumpScreen(frames), asc(frames, 16), asc(frames, 10)};
}

std::vector<std::string> logsOf(const Frames& frames)
{
    std::vector<std::string> logs = textLogsOf(frames);
    logs.insert(logs.end(), {blf(frames, true), blf(frames, false), socketCan(frames, false), socketCan(frames, true)});
    return logs;
}

QStringList linesOf(const Frames& frames)
{
    QStringList lines;
    for (const Frame& frame : frames) {
        if (!frame.isRemote)
            lines << QString("%1 can %2 %3").arg(frame.microseconds * 1000).arg(frame.hexId(), frame.hex());
    }
    return lines;
}

QStringList linesOf(const Unwrapped& unwrapped)
{
    QStringList lines;
    for (const Unwrapped::Unit& unit : unwrapped.units) {
        lines << QString("%1 %2 %3")
                     .arg(unit.time)
                     .arg(unit.channel.c_str(), QByteArray::fromStdString(unit.bytes).toHex().toUpper());
    }
    return lines;
}

class CanLogTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormGivesTheSameFrames()
    {
        forEachSeed([](Random& random) {
            const Frames frames = randomFrames(random);
            const QStringList expected = linesOf(frames);
            for (const std::string& log : logsOf(frames)) {
                const Unwrapped found = unwrapEveryWay(log, "can");
                QCOMPARE(linesOf(found), expected);
                QCOMPARE(found.lost(), 0U);
                QCOMPARE(found.count("remote-frame"), frames.size() - expected.size());
            }
        });
    }

    void aCutLogGivesOnlyFramesThatWereSent()
    {
        forEachSeed([](Random& random) {
            Frames frames = randomFrames(random);
            // In candump's log form, only the earlier frames of an id show that its last is cut.
            for (Frame& frame : frames)
                frame = {frame.id % 2, false, false, noise(random, 8), frame.microseconds};
            for (const std::string& log : logsOf(frames)) {
                const u64 size = log.size() / 2 + random.below(log.size() / 2);
                const QStringList found = linesOf(unwrapEveryWay(log.substr(0, size), "can"));
                QVERIFY(found.size() >= 60);
                QCOMPARE(found, linesOf(frames).mid(0, found.size()));
            }
        });
    }

    void damagedLogsReadTheSameEveryWayAndKeepMostFrames()
    {
        forEachSeed([](Random& random) {
            const Frames frames = randomFrames(random);
            for (const std::string& log : logsOf(frames)) {
                const QStringList found = linesOf(unwrapEveryWay(damaged(random, log, log.size() / 2), "can"));
                QCOMPARE(found.mid(0, 30), linesOf(frames).mid(0, 30));
            }
        });
    }

    void textIsReadAsPeopleSaveIt()
    {
        Random random(1);
        const Frames frames = randomFrames(random);
        for (const std::string& log : textLogsOf(frames)) {
            const QString text = QString::fromStdString(log);
            const QString crlf = QString(text).replace("\n", "\r\n");
            const QByteArray saved[] = {
                "\xEF\xBB\xBF" + crlf.toUtf8(),
                QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(crlf),
                QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text),
                text.toLatin1().replace('\n', '\r'),
                text.toLower().toUtf8(),
                text.toUtf8().replace(' ', '\t').replace("\n", " \n\n"),
                "Drive to the test track\n" + text.trimmed().toUtf8(),
            };
            for (const QByteArray& bytes : saved) {
                const Unwrapped found = unwrapEveryWay(bytes.toStdString(), "can");
                QCOMPARE(linesOf(found), linesOf(frames));
                QCOMPARE(found.lost(), 0U);
            }
        }
    }

    void keysChooseBusAndIdAndOtherLinesAreCounted()
    {
        const std::string log =
            "(1.000000) can0 123#11\n(2.000000) can1 123#22\n(3.000000) can0 20000004#0000000000000000\n"
            "(4.000000) can0 124#3\n(5.000000) can0 00000123#44\n(6.000000) can0 124#55\n";
        const Unwrapped all = unwrapEveryWay(log, "can");
        QCOMPARE(all.units.size(), 4U);
        QCOMPARE(all.units.front().offset, log.find("11\n"));
        QCOMPARE(all.count("error-frame"), 1U);
        QCOMPARE(all.count("unreadable-line"), 1U);
        QCOMPARE(linesOf(unwrapEveryWay(log, "can:bus=can0,id=123")),
                 (QStringList{"1000000000 can 123 11", "5000000000 can 00000123 44"}));
    }

    void relativeTimesAreAddedUp()
    {
        const std::string log = "base hex timestamps relative\n 1.5 1 1 Rx d 1 AA\n 0.25 1 2 Rx d 1 BB\n";
        QCOMPARE(linesOf(unwrapEveryWay(log, "can")), (QStringList{"1500000000 can 001 AA", "1750000000 can 002 BB"}));
    }
};

} // namespace

int testCanLogs(const QStringList& arguments)
{
    CanLogTest test;
    return QTest::qExec(&test, arguments);
}

} // namespace unspool

#include "CanLogTest.moc"
