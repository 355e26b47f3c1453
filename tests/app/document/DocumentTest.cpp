#include "app/document/Document.h"
#include "decoder/index/StreamBrowser.h"
#include "decoder/plan/Plan.h"
#include "tests/app/document/SampleStream.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QTest>

#include <sys/stat.h>

#include <atomic>
#include <future>

using namespace unspool;
using State = Document::State;

class DocumentTest : public QObject {
    Q_OBJECT

    static bool waitFor(const std::function<bool()>& condition) { return QTest::qWaitFor(condition, 60'000); }
    static bool settle(const Document& document)
    {
        return waitFor([&] { return !document.isBusy(); });
    }

    QString schemaPath() const { return m_folder->filePath("schema.xml"); }
    QString streamPath() const { return m_folder->filePath("stream.bin"); }

    void start(Document& document) const
    {
        document.setOptions({.backend = Backend::Threads, .threads = 2});
        document.schemaSource().open(schemaPath());
        document.streamSource().open(streamPath());
    }

    static QString rowsOf(const Document& document)
    {
        QString text;
        StreamBrowser browser(document.index());
        for (u64 i = 0; i < browser.rowCount(); ++i) {
            const StreamRow row = browser.row(i);
            text += QString("%1+%2:%3,%4 ")
                        .arg(valueOf(row.offset))
                        .arg(row.length)
                        .arg(row.isGap ? 9 : row.kind)
                        .arg(row.problems);
        }
        return text;
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        qputenv("XDG_DATA_HOME", m_folder->filePath("data").toUtf8());
        sample::write(schemaPath(), sample::schema());
        sample::write(streamPath(), sample::damaged());
    }

    void aNewerJobStopsTheOlderAndItsResultsAreDropped()
    {
        Worker worker;
        std::promise<void> begun;
        QStringList heard;
        worker.start([&](const Worker::Job& job) {
            job.post([&] { heard << "early"; });
            begun.set_value();
            while (!job.stop().stop_requested())
                std::this_thread::yield();
            job.post([&] { heard << "late"; });
        });
        begun.get_future().wait();
        worker.start([&](const Worker::Job& job) { job.post([&] { heard << "newer"; }); });
        QVERIFY(waitFor([&] { return !worker.isBusy(); }));
        QCOMPARE(heard, QStringList{"newer"});
    }

    void theLastJobRunsEvenIfTheWorkerEndsFirst()
    {
        std::atomic<int> runs = 0;
        for (int i = 0; i < 20; ++i)
            Worker().start([&](const Worker::Job&) { ++runs; });
        QCOMPARE(runs.load(), 20);
    }

    void decodesInTheBackground()
    {
        Document document;
        start(document);
        QVERIFY(!document.index());
        QVERIFY(settle(document));
        QCOMPARE(document.state(), State::Done);
        QCOMPARE(document.index()->packets, u64{1000});
        QCOMPARE(document.index()->gaps, u64{2});
        QCOMPARE(document.index()->marked, u64{1});
        QCOMPARE(document.progress().bytesDone, u64{16'014});
    }

    void anotherFileInMidDecodeIsAllThatIsShown()
    {
        const QString other = sample::write(m_folder->filePath("other.bin"), sample::packets(0, 3));
        sample::write(streamPath(), sample::packets(0, 1000).repeated(1000));
        Document document;
        start(document);
        bool switched = false;
        connect(&document, &Document::indexChanged, this, [&] {
            if (switched && document.index())
                QCOMPARE(document.index()->stream->size(), 3 * sample::kPacketBytes);
        });
        QVERIFY(waitFor([&] { return document.index() != nullptr; }));
        switched = true;
        document.streamSource().open(other);
        QVERIFY(settle(document));
        QCOMPARE(document.index()->packets, u64{3});
    }

    void cancellingKeepsWhatWasDecodedAndReloadingFinishes()
    {
        sample::write(streamPath(), sample::packets(0, 1000).repeated(200));
        Document document;
        const auto first = connect(&document, &Document::progressed, &document, &Document::cancel);
        start(document);
        QVERIFY(settle(document));
        QCOMPARE(document.state(), State::Cancelled);
        QVERIFY(document.index()->packets > 0);
        disconnect(first);
        document.streamSource().reload();
        QVERIFY(settle(document));
        QCOMPARE(document.state(), State::Done);
        QCOMPARE(document.index()->packets, u64{200'000});
    }

    void aPipeWithNoWriterBlocksNothing()
    {
        const QString pipe = m_folder->filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        Document document;
        document.streamSource().open(pipe);
        start(document);
        QVERIFY(settle(document));
        QCOMPARE(document.index()->packets, u64{1000});
    }

    void aBrokenEditKeepsTheLastResultAndAGoodOneReusesTheStream()
    {
        Document document;
        start(document);
        QVERIFY(settle(document));
        const auto before = document.index();
        document.schemaSource().edit(sample::schema().replace("type='u64'", "type='u65x'"));
        QVERIFY(settle(document));
        QCOMPARE(firstError(document.schemaSource().loaded())->line, 10U);
        QCOMPARE(document.index(), before);

        document.schemaSource().edit(sample::schema().replace("65535", "1200"));
        QVERIFY(settle(document));
        QCOMPARE(StreamBrowser(document.index()).row(0).problems, bitOf(Problem::Invalid));
        QCOMPARE(document.index()->stream, before->stream);
        QCOMPARE(sample::read(schemaPath()), sample::schema());
    }

    void aSaveInAnotherEditorIsDecodedEachTime()
    {
        Document document;
        start(document);
        QVERIFY(settle(document));
        for (const std::string name : {"First", "Second"}) {
            QSaveFile file(schemaPath());
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(sample::schema().replace("Ping", name.c_str()));
            QVERIFY(file.commit());
            QVERIFY(waitFor([&] { return document.index()->layout->kinds.at(1) == name; }));
        }
    }

    void unsavedEditsSurviveASaveInAnotherEditor()
    {
        Document document;
        SchemaSource& schema = document.schemaSource();
        start(document);
        QVERIFY(settle(document));
        schema.edit(sample::schema().replace("Ping", "Mine"));
        sample::write(schemaPath(), sample::schema().replace("Ping", "Theirs"));
        QVERIFY(waitFor([&] { return schema.files().front().isInConflict; }));
        QVERIFY(schema.text().contains("Mine"));
        schema.discardEdits();
        QVERIFY(schema.text().contains("Theirs"));
        QVERIFY(!schema.isModified());
    }

    void unsavedEditsComeBackAfterACrashAndGoOnceSaved()
    {
        const QString edited = sample::schema().replace("Ping", "Mine");
        for (const int run : {1, 2, 3}) {
            Document document;
            SchemaSource& schema = document.schemaSource();
            start(document);
            QVERIFY(settle(document));
            QCOMPARE(schema.files().front().isRecovered, run == 2);
            if (run == 1)
                schema.edit(edited);
            QCOMPARE(schema.text(), edited);
            if (run == 2)
                schema.save(schemaPath(), {streamPath()});
            QVERIFY(settle(document));
        }
        QCOMPARE(sample::read(schemaPath()), edited.toUtf8());
    }

    void aSchemaIsNeverSavedOverTheStream()
    {
        Document document;
        start(document);
        QVERIFY(settle(document));
        QVERIFY(QFile::link(streamPath(), m_folder->filePath("link.xml")));
        QVERIFY_THROWS_EXCEPTION(Error, document.schemaSource().save(m_folder->filePath("link.xml"), {streamPath()}));
        QCOMPARE(sample::read(streamPath()), sample::damaged());
    }

    void theEditorShowsWhatIsDecodedAndSavingLosesNoCharacter()
    {
        const auto xml = [](const QByteArray& encoding, const QByteArray& description) -> QByteArray {
            return "<?xml version='1.0' encoding='" + encoding + "'?><schema><packet description='" + description +
                   "'><pad bits='8'/></packet></schema>";
        };
        sample::write(schemaPath(), xml("windows-1252", "\x80"));
        SchemaSource source;
        const auto decoded = [&] {
            return waitFor([&] { return !source.isBusy(); }) ? source.wordedPlan()->layout->schema->packet.description
                                                             : "";
        };
        source.open(schemaPath());
        QCOMPARE(decoded(), "€");
        QCOMPARE(source.text(), xml("windows-1252", "€"));

        source.edit(xml("windows-1252", "€…"));
        source.save(schemaPath(), {});
        QCOMPARE(sample::read(schemaPath()), xml("windows-1252", "\x80\x85"));

        source.edit(xml("windows-1252", "€Ω"));
        QCOMPARE(decoded(), "€Ω");
        int replacements = 0;
        connect(&source, &SchemaSource::textReplaced, this, [&] { ++replacements; });
        source.save(schemaPath(), {});
        QCOMPARE(sample::read(schemaPath()), xml("UTF-8", "€Ω"));
        QCOMPARE(source.text(), xml("UTF-8", "€Ω"));
        QVERIFY(replacements == 1 && !source.isModified());
    }

    void followingDecodesOnlyTheEndAndEqualsOpeningAfresh()
    {
        const QByteArray all = sample::packets(0, 40'000) + sample::damaged();
        // The cuts lie inside a packet, inside a gap, and at the end.
        qsizetype written = 640'005;
        sample::write(streamPath(), all.left(written));
        Document document;
        start(document);
        document.streamSource().setFollowing(true);
        QVERIFY(settle(document));
        for (const qsizetype size : {qsizetype{644'803}, all.size()}) {
            sample::write(streamPath(), all.mid(written, size - written), QIODevice::Append);
            written = size;
            QVERIFY(
                waitFor([&] { return !document.isBusy() && document.index()->bytesDone == static_cast<u64>(size); }));
            QVERIFY(document.progress().bytesDecoded < 20'000);
            Document afresh;
            start(afresh);
            QVERIFY(settle(afresh));
            QVERIFY(rowsOf(document) == rowsOf(afresh));
        }
        QCOMPARE(document.index()->packets, u64{41'000});
    }

    void aFollowedFileThatIsReplacedIsDecodedWhole()
    {
        Document document;
        start(document);
        document.streamSource().setFollowing(true);
        QVERIFY(settle(document));
        QSaveFile file(streamPath());
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(sample::packets(1, 2001));
        QVERIFY(file.commit());
        QVERIFY(waitFor([&] { return !document.isBusy() && document.index()->packets == 2000; }));
        QCOMPARE(document.index()->gaps + document.index()->marked, u64{0});
    }

    void aFileThatGrowsAndIsThenCutSaysBoth()
    {
        Document document;
        const StreamSource& stream = document.streamSource();
        start(document);
        QVERIFY(settle(document));
        sample::write(streamPath(), sample::packets(0, 1), QIODevice::Append);
        QVERIFY(waitFor([&] { return stream.isStale(); }));
        QVERIFY(stream.error().empty());
        QVERIFY(QFile::resize(streamPath(), 100));
        QVERIFY(waitFor([&] { return !stream.error().empty(); }));
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "DocumentTest.moc"
