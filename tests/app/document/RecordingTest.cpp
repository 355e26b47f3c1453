#include "app/document/Document.h"
#include "tests/app/document/SampleStream.h"

#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

using namespace unspool;

/// What becomes of the document when another program puts a new recording in the place of the open one.
class RecordingTest : public QObject {
    Q_OBJECT

    static constexpr int kPackets = 2000;

    QString path(const char* name) const { return m_folder->filePath(name); }
    std::filesystem::path file(const char* name) const { return path(name).toStdString(); }
    StreamSource& source() const { return m_document->streamSource(); }

    bool shows(u64 packets, u64 marked) const
    {
        const auto& index = m_document->index();
        return !m_document->isBusy() && index && index->packets == packets && index->marked == marked;
    }

    /// It differs from the first in one packet, which lies far from the start, the middle and the end.
    static QByteArray secondRecording(int packets)
    {
        return sample::packets(0, 500) + sample::ping(1, 65535) + sample::packets(501, packets);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Document> m_document;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        qputenv("XDG_DATA_HOME", path("data").toUtf8());
        m_document = std::make_unique<Document>();
        m_document->setBackend(Backend::Single);
        m_document->schemaSource().open(sample::write(path("schema.xml"), sample::schema()));
        source().open(sample::write(path("stream.bin"), sample::packets(0, kPackets)));
        QTRY_VERIFY_WITH_TIMEOUT(shows(kPackets, 0), 60'000);
    }

    void cleanup() { m_document.reset(); }

    void aNewFileUnderTheSameNameIsNoticed_data()
    {
        QTest::addColumn<bool>("follows");
        QTest::addColumn<bool>("deletesFirst");
        QTest::addColumn<int>("packets");
        for (const bool follows : {false, true}) {
            const char* how = follows ? "followed" : "not followed";
            QTest::addRow("deleted, %s", how) << follows << true << kPackets + 10;
            QTest::addRow("renamed over, longer, %s", how) << follows << false << kPackets + 10;
            QTest::addRow("renamed over, same size and time, %s", how) << follows << false << kPackets;
        }
    }

    void aNewFileUnderTheSameNameIsNoticed()
    {
        QFETCH(bool, follows);
        QFETCH(bool, deletesFirst);
        QFETCH(int, packets);
        source().setFollowing(follows);
        sample::write(path("next.bin"), secondRecording(packets));
        std::filesystem::last_write_time(file("next.bin"), std::filesystem::last_write_time(file("stream.bin")));
        if (deletesFirst) {
            QVERIFY(QFile::remove(path("stream.bin")));
            QTest::qWait(300);
            QVERIFY(shows(kPackets, 0));
        }
        std::filesystem::rename(file("next.bin"), file("stream.bin"));
        if (!follows) {
            QTRY_VERIFY_WITH_TIMEOUT(source().isStale(), 60'000);
            QVERIFY(shows(kPackets, 0));
            source().reload();
        }
        QTRY_VERIFY_WITH_TIMEOUT(shows(packets, 1), 60'000);
        QVERIFY(!source().isStale());
    }

    void aLinkThatIsPointedElsewhereIsNoticed()
    {
        std::filesystem::create_symlink(file("stream.bin"), file("latest.bin"));
        source().open(path("latest.bin"));
        QTRY_VERIFY_WITH_TIMEOUT(shows(kPackets, 0), 60'000);
        sample::write(path("next.bin"), secondRecording(kPackets));
        std::filesystem::remove(file("latest.bin"));
        std::filesystem::create_symlink(file("next.bin"), file("latest.bin"));
        QTRY_VERIFY_WITH_TIMEOUT(source().isStale(), 60'000);
    }

    void followingWaitsForAFileThatWasCutAndDeleted()
    {
        source().setFollowing(true);
        QVERIFY(QFile::resize(path("stream.bin"), 0) && QFile::remove(path("stream.bin")));
        QTRY_VERIFY_WITH_TIMEOUT(!source().error().empty(), 60'000);
        sample::write(path("stream.bin"), secondRecording(600));
        QTRY_VERIFY_WITH_TIMEOUT(shows(600, 1), 60'000);
        QVERIFY(source().error().empty());
    }
};

QTEST_GUILESS_MAIN(RecordingTest)
#include "RecordingTest.moc"
