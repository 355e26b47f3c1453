#include "decoder/index/DiskCache.h"

#include <QTemporaryDir>
#include <QTest>

#include <atomic>
#include <fstream>
#include <thread>

using namespace unspool;
namespace fs = std::filesystem;

class DiskCacheTest : public QObject {
    Q_OBJECT

private slots:
    void init() { fs::remove_all(m_folder); }

    void codeIsFoundByItsKeyAlone()
    {
        const DiskCache cache(m_folder);
        QVERIFY(!cache.find("key"));
        cache.store("key", std::string("co\0de", 5));
        QCOMPARE(DiskCache(m_folder).find("key"), std::string("co\0de", 5));
        QVERIFY(!cache.find("ke") && !cache.find("key2"));
    }

    void anEntryThatIsChangedOrCutAnywhereIsNotFound()
    {
        const DiskCache cache(m_folder);
        cache.store("key", "some machine code");
        const fs::path path = onlyEntry();
        std::string entry(fs::file_size(path), '\0');
        std::ifstream(path).read(entry.data(), static_cast<std::streamsize>(entry.size()));
        for (std::size_t at = 0; at < entry.size(); ++at) {
            std::string flipped = entry;
            flipped[at] ^= 4;
            for (const std::string& damaged : {flipped, entry.substr(0, at), entry + entry.substr(at)}) {
                std::ofstream(path) << damaged;
                QVERIFY(!cache.find("key"));
            }
        }
        cache.store("key", "new code");
        QCOMPARE(cache.find("key"), "new code");
    }

    void anEntryUnderAnotherKeysNameIsNotFound()
    {
        const DiskCache cache(m_folder);
        cache.store("old", "old code");
        const fs::path aside = m_folder.parent_path() / "aside";
        fs::rename(onlyEntry(), aside);
        cache.store("new", "new code");
        fs::rename(aside, onlyEntry());
        QVERIFY(!cache.find("new"));
    }

    void theEntriesUsedLongestAgoMakeRoom()
    {
        const DiskCache cache(m_folder, 2500);
        const std::string code(1000, 'c');
        cache.store("a", code);
        cache.store("b", code);
        for (const fs::directory_entry& entry : fs::directory_iterator(m_folder))
            fs::last_write_time(entry, entry.last_write_time() - std::chrono::hours(1));
        QVERIFY(cache.find("a"));
        cache.store("c", code);
        QVERIFY(cache.find("a") && !cache.find("b") && cache.find("c"));
    }

    void writersAtOnceNeverGiveAMixture()
    {
        std::atomic<int> mixtures = 0;
        const auto use = [&](char letter) {
            const DiskCache cache(m_folder);
            for (int i = 0; i < 20; ++i) {
                cache.store("key", std::string(50'000, letter));
                const std::optional<std::string> found = cache.find("key");
                mixtures += found && *found != std::string(50'000, found->front()) ? 1 : 0;
            }
        };
        std::thread other(use, 'a');
        use('b');
        other.join();
        QCOMPARE(mixtures.load(), 0);
        QVERIFY(DiskCache(m_folder).find("key"));
    }

    void aFolderThatOthersMayWriteToIsNotUsed()
    {
        const DiskCache cache(m_folder);
        cache.store("key", "code");
        fs::permissions(m_folder, fs::perms::others_write, fs::perm_options::add);
        QVERIFY(!cache.find("key"));
    }

    void aFolderThatCannotBeMadeKeepsNothing()
    {
        std::ofstream(m_folder) << "a file";
        for (const fs::path& folder : {m_folder, m_folder / "below", fs::path()}) {
            DiskCache(folder).store("key", "code");
            QVERIFY(!DiskCache(folder).find("key"));
        }
    }

private:
    fs::path onlyEntry() const { return fs::directory_iterator(m_folder)->path(); }

    QTemporaryDir m_parent;
    fs::path m_folder = m_parent.filePath("code").toStdString();
};

QTEST_APPLESS_MAIN(DiskCacheTest)
#include "DiskCacheTest.moc"
