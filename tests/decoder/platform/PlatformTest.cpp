#include "decoder/platform/ControlGroup.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/platform/Stream.h"
#include "decoder/platform/System.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <thread>

#include <sched.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace unspool;

namespace {

template <class Work>
QString errorOf(const Work& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

QByteArray bytesOf(const Stream& stream)
{
    return {reinterpret_cast<const char*>(stream.data()), static_cast<qsizetype>(stream.size())};
}

QByteArray contents(const std::string& path)
{
    QFile file(path.c_str());
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "(missing)";
}

} // namespace

class PlatformTest : public QObject {
    Q_OBJECT

    std::string path(const QString& name) const { return m_folder->filePath(name).toStdString(); }

    std::string write(const QString& name, const QByteArray& bytes, QIODevice::OpenMode mode = QIODevice::WriteOnly)
    {
        QDir().mkpath(QFileInfo(m_folder->filePath(name)).path());
        QFile file(m_folder->filePath(name));
        if (!file.open(mode) || file.write(bytes) != bytes.size())
            qFatal("Cannot write a test file");
        return path(name);
    }

    QStringList filesLeft() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden); }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void paddingIsReadableOnBothSides()
    {
        for (const int size : {0, 1, 4096, 4097, 2 << 20}) {
            const QByteArray bytes(size, 'x');
            const std::span view(reinterpret_cast<const u8*>(bytes.data()), size);
            for (const auto& stream : {Stream::open(write("s", bytes)), Stream::fromBytes(view)}) {
                const u8* data = stream->data();
                QCOMPARE(u64(std::count(data - Stream::kPadding, data + size + Stream::kPadding, 0)),
                         2 * Stream::kPadding);
                stream->prefetch(0, ~u64{0});
                stream->release(0, ~u64{0});
                QCOMPARE(bytesOf(*stream), bytes);
                stream->verify();
            }
        }
    }

    void aHeadOutlivesItsStreamAndEndsEarly()
    {
        const auto head = Stream::open(write("s", "abcdef"))->head(4);
        QCOMPARE(bytesOf(*head), "abcd");
        QCOMPARE(head->head(100)->size(), 4U);
        std::array<u8, 2> two{};
        head->read(2, two);
        QCOMPARE(two, (std::array<u8, 2>{'c', 'd'}));
        QVERIFY(errorOf([&] { head->read(3, two); }).contains("passes the end"));
    }

    void aCutFileReadsAsZerosAndFailsToVerify()
    {
        const auto stream = Stream::open(write("s", QByteArray(1 << 20, 'x')));
        QVERIFY(QFile::resize(path("s").c_str(), 100'000));
        QCOMPARE(bytesOf(*stream), QByteArray(100'000, 'x') + QByteArray((1 << 20) - 100'000, 0));
        QVERIFY(errorOf([&] { stream->verify(); }).contains("was cut"));
        std::array<u8, 2> two{};
        QVERIFY(errorOf([&] { stream->read(99'999, two); }).contains("was cut"));
        stream->head(100'000)->verify();

        // The zeros stay, so the file's growing back must not hide the loss.
        write("s", QByteArray(1 << 20, 'x'));
        QVERIFY(errorOf([&] { stream->verify(); }).contains("could not be read at offset"));
    }

    void aFileMayGrowOrBeRenamedOverButNotBeOverwritten()
    {
        const auto stream = Stream::open(write("s", "first"));
        write("s", " and more", QIODevice::Append);
        stream->verify();
        write("s", "another recording");
        QVERIFY(errorOf([&] { stream->verify(); }).contains("overwritten"));

        const auto kept = Stream::open(write("t", "kept"));
        QCOMPARE(std::rename(path("s").c_str(), path("t").c_str()), 0);
        kept->verify();
        QCOMPARE(bytesOf(*kept), "kept");
    }

    void otherBusErrorsReachTheEarlierHandler()
    {
        const pid_t child = fork();
        if (child == 0) {
            std::signal(SIGBUS, [](int) { _exit(42); });
            const auto stream = Stream::open(write("s", "x"));
            const Descriptor empty(memfd_create("empty", 0));
            _exit(*static_cast<volatile u8*>(mmap(nullptr, 1, PROT_READ, MAP_SHARED, empty.number(), 0)));
        }
        int status = 0;
        waitpid(child, &status, 0);
        QCOMPARE(WEXITSTATUS(status), 42);
    }

    void aPipeIsReadToItsEnd()
    {
        QCOMPARE(mkfifo(path("pipe").c_str(), 0600), 0);
        const QByteArray bytes = QByteArray("0123456").repeated(100'000);
        const std::jthread writer([&] { write("pipe", bytes); });
        QCOMPARE(bytesOf(*Stream::open(path("pipe"))), bytes);
    }

    void whatIsNoRecordingIsNamed()
    {
        QVERIFY(errorOf([&] { Stream::open(path("absent")); }).contains("absent does not exist"));
        QVERIFY(errorOf([&] { Stream::open(path(".")); }).contains("is a folder"));
        QVERIFY(errorOf([&] { Stream::open("/dev/zero"); }).contains("has no end"));
        QCOMPARE(Stream::open("/dev/null")->size(), 0U);
    }

    void anOutputAppearsOnlyWhenComplete()
    {
        write("out", "old");
        chmod(path("out").c_str(), 0640);
        OutputFile(path("out")).write("abandoned");
        QCOMPARE(filesLeft(), QStringList{"out"});

        OutputFile output(path("out"));
        output.write("new");
        QCOMPARE(contents(path("out")), "old");
        output.commit();
        QCOMPARE(contents(path("out")), "new");
        QCOMPARE(filesLeft(), QStringList{"out"});
        QVERIFY(!QFile::permissions(path("out").c_str()).testFlag(QFile::ReadOther));
    }

    void anOutputGoesThroughALink()
    {
        QCOMPARE(symlink("target", path("link").c_str()), 0);
        OutputFile output(path("link"));
        output.write("new");
        output.commit();
        QCOMPARE(contents(path("target")), "new");
    }

    void anOutputNeverReplacesAnInput()
    {
        const std::string input = write("in", "precious");
        QCOMPARE(symlink("in", path("soft").c_str()), 0);
        QCOMPARE(link(input.c_str(), path("hard").c_str()), 0);
        for (const char* name : {"in", "./in", "soft", "hard"})
            QVERIFY(errorOf([&] { OutputFile(path(name), {input}).commit(); }).contains("would overwrite the input"));
        QCOMPARE(contents(input), "precious");
    }

    void anOutputThatFailsSaysWhy()
    {
        QVERIFY(errorOf([&] { OutputFile(path("no/out")).commit(); }).contains("folder does not exist"));
        QVERIFY(errorOf([&] { OutputFile(path(".")).commit(); }).contains("Is a directory"));
        QVERIFY(errorOf([&] { OutputFile("/dev/full").write("x"); }).contains("No space left"));
    }

    void theTightestControlGroupCounts()
    {
        write("v2/a/cpu.max", "250000 100000\n");
        write("v2/a/b/cpu.max", "max 100000\n");
        write("v2/a/memory.max", "max\n");
        write("v2/a/b/memory.max", "1000\n");
        write("v2/a/b/memory.current", "900\n");
        write("v2/a/b/memory.stat", "anon 600\ninactive_file 200\nactive_file 100\n");
        const ControlGroup unified(write("member2", "0::/a/b\n"), path("v2"));
        QCOMPARE(unified.cores(), 3U);
        QCOMPARE(unified.freeMemory(), 400U);
        write("v2/a/b/memory.high", "750\n");
        QCOMPARE(unified.freeMemory(), 150U);
        write("v2/a/b/memory.high", "max\n");
        write("v2/a/memory.high", "70\n");
        QCOMPARE(unified.freeMemory(), 70U);

        write("v1/cpu/cpu.cfs_quota_us", "400000\n");
        write("v1/cpu/cpu.cfs_period_us", "100000\n");
        write("v1/memory/c/memory.limit_in_bytes", "500\n");
        write("v1/memory/c/memory.usage_in_bytes", "600\n");
        const ControlGroup split(write("member1", "3:cpuset:/x\n2:cpu,cpuacct:/c\n1:memory:/c\n"), path("v1"));
        QCOMPARE(split.cores(), 4U);
        QCOMPARE(split.freeMemory(), 0U);

        QVERIFY(!ControlGroup(path("absent"), path("v2")).cores());
    }

    void coresFollowTheAffinity()
    {
        u32 cores = 0;
        std::thread([&] {
            cpu_set_t one{};
            CPU_SET(sched_getcpu(), &one);
            sched_setaffinity(0, sizeof one, &one);
            cores = usableCores();
        }).join();
        QCOMPARE(cores, 1U);
        QVERIFY(freeMemory() > kMiB);
    }

    void aPageBufferGrowsAndMoves()
    {
        PageBuffer buffer;
        buffer.reserve(3 * kMiB + 1);
        QCOMPARE(reinterpret_cast<u64>(buffer.data()) % (2 * kMiB), 0U);
        buffer.data()[3 * kMiB] = 7;
        buffer.reserve(1);
        PageBuffer moved = std::move(buffer);
        QCOMPARE(moved.data()[3 * kMiB], 7);
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, moved.reserve(u64{1} << 60));
        QCOMPARE(moved.size(), 0U);
    }
};

QTEST_APPLESS_MAIN(PlatformTest)
#include "PlatformTest.moc"
