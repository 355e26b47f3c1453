#include "app/document/Document.h"
#include "decoder/platform/Provenance.h"
#include "tests/app/document/SampleCarriers.h"

#include <QTemporaryDir>
#include <QTest>

using namespace unspool;

class CarrierSourceTest : public QObject {
    Q_OBJECT

    using State = Document::State;

    QString path(const QString& name) const { return m_folder->filePath(name); }
    Document& document() const { return *m_document; }
    std::string chain() const { return textOf(document().carrierSource().found().chain); }

    bool settle() const
    {
        return QTest::qWaitFor([this] { return !document().isBusy(); }, 120'000);
    }

    bool reaches(u64 packets) const
    {
        return QTest::qWaitFor(
            [&] { return !document().isBusy() && document().index() && document().index()->packets == packets; },
            60'000);
    }

    void open(const QByteArray& bytes) const
    {
        document().streamSource().open(sample::write(path("recording"), bytes));
    }
    void append(const QString& name, const QByteArray& bytes) const
    {
        sample::write(path(name), bytes, QIODevice::Append);
    }

    /// Long enough to be shown by its head first. It has 560 packets in datagrams of their own.
    static QByteArray longCapture()
    {
        return sample::captureHeader() + sample::datagram(0, 5000, sample::samples(30'000)).repeated(560);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Document> m_document;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        qputenv("XDG_DATA_HOME", path("data").toUtf8());
        m_document = std::make_unique<Document>();
        document().setOptions({.backend = Backend::Threads, .threads = 2});
        document().schemaSource().open(sample::write(path("schema.xml"), sample::schema()));
        QVERIFY(settle());
    }

    void cleanup() { m_document.reset(); }

    void anEditThatFramesNothingKeepsWhatWasUnwrapped()
    {
        open(sample::captureHeader() + sample::datagrams(0, 30));
        QVERIFY(reaches(60));
        const std::shared_ptr<const Stream> unwrapped = document().stream();
        document().schemaSource().edit(sample::schema().replace("0xA5", "0xA6"));
        QVERIFY(reaches(0));
        document().schemaSource().edit(sample::schema());
        QVERIFY(reaches(60));
        QCOMPARE(chain(), "udp");
        QCOMPARE(document().stream(), unwrapped);
    }

    void aLongCaptureShowsItsHeadFirst()
    {
        std::vector<u64> units;
        connect(&document().carrierSource(), &CarrierSource::unwrapped, this,
                [&] { units.push_back(document().stream()->units().count); });
        open(longCapture());
        QVERIFY(reaches(560));
        // 34 records of 30,050 bytes are whole in the first MiB.
        QCOMPARE(units, (std::vector<u64>{34, 560}));
        QVERIFY(!document().indexIsOfHead());

        document().schemaSource().edit(sample::schema().replace("65535", "1200"));
        QVERIFY(settle());
        QCOMPARE(units, (std::vector<u64>{34, 560, 560}));
    }

    void cancellingTheUnwrappingLeavesTheHeadAndReloadingFinishes()
    {
        const auto first =
            connect(&document().carrierSource(), &CarrierSource::unwrapped, &document(), &Document::cancel);
        open(longCapture());
        QVERIFY(settle());
        QCOMPARE(document().state(), State::Cancelled);
        QVERIFY(document().carrierSource().isHead(document().stream()));
        disconnect(first);
        document().streamSource().reload();
        QVERIFY(reaches(560));
    }

    void aCaptureIsFollowedFromItsFirstByte()
    {
        const QByteArray all = sample::captureHeader() + sample::datagrams(0, 20'000);
        open({});
        document().streamSource().setFollowing(true);
        QVERIFY(settle());
        qsizetype written = 0;
        // Each cut lies inside a datagram's second packet.
        for (const u64 packets : {10, 39'000, 39'500}) {
            const auto size = static_cast<qsizetype>(sample::offsetInCapture(packets + 1) + 3);
            append("recording", all.mid(written, size - written));
            written = size;
            QVERIFY(reaches(packets));
            QCOMPARE(document().index()->gaps + document().stream()->provenance()->carriers.at(0).lost(), u64{0});
        }
        QVERIFY(document().progress().bytesDecoded < 20'000);
        QCOMPARE(document().stream()->fileOffsetOf(39'499 * sample::kPacketBytes), sample::offsetInCapture(39'499));
    }

    void theLastPartIsFollowedAndAChangeOfAnyIsNoticed()
    {
        const QByteArray all = sample::packets(0, 100);
        document().streamSource().open(
            {sample::write(path("a"), all.left(405)), sample::write(path("b"), all.mid(405, 395))});
        QVERIFY(reaches(50));
        document().streamSource().setFollowing(true);
        append("b", all.mid(800));
        QVERIFY(reaches(100));
        QCOMPARE(document().index()->gaps, u64{0});
        document().streamSource().setFollowing(false);
        append("a", "x");
        QTRY_VERIFY_WITH_TIMEOUT(document().streamSource().isStale(), 60'000);
    }

    void aCarrierThatDoesNotFitFailsAndAutomaticRecovers()
    {
        open(sample::packets(0, 100));
        QVERIFY(reaches(100));
        document().carrierSource().setChoice({parseChain("udp")});
        QVERIFY(settle());
        QCOMPARE(document().state(), State::Failed);
        QVERIFY(!document().error().empty() && !document().index() && !document().stream());
        document().carrierSource().setChoice({});
        QVERIFY(reaches(100));
    }
};

QTEST_GUILESS_MAIN(CarrierSourceTest)
#include "CarrierSourceTest.moc"
