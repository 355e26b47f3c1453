#include "tests/app/cli/CliFixture.h"

#include <QTest>

class TierCliTest : public QObject, CliFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_folder.path().toUtf8());
        QVERIFY(QFile::copy("resources/schemas/radar.xml", m_folder.filePath("radar.xml")));
        QCOMPARE(run("generate radar.xml --size 16M --damage 0.001 -o radar.bin").status, 0);
        const Ran tables = decode("--tier tables");
        QCOMPARE(tables.json()["tier"], "tables");
        m_digest = tables.json()["digest"];
        m_hasModule = QFile::exists(QFileInfo(m_cli).dir().filePath("../lib/unspool/generated.so"));
    }

    void codeIsCompiledOnceAndAgainAfterDamage()
    {
        if (!m_hasModule)
            QSKIP("This build has no generated tier.");
        const auto check = [&] {
            const QJsonObject result = decode("--tier generated").json();
            QCOMPARE(result["tier"], "generated");
            QCOMPARE(result["digest"], m_digest);
        };
        check();
        const QStringList names = QDir(m_folder.filePath("unspool/code")).entryList(QDir::Files);
        QCOMPARE(names.size(), 1);
        const QString entry = "unspool/code/" + names.front();
        const QByteArray whole = read(entry);

        // Only a new file would lose these permissions.
        const QFile::Permissions marked = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
        QVERIFY(QFile::setPermissions(m_folder.filePath(entry), marked));
        check();
        QVERIFY(QFile::permissions(m_folder.filePath(entry)).testFlag(QFile::ExeOwner));

        write(entry, QByteArray(whole).replace(whole.size() - 2000, 1000, QByteArray(1000, '\xCC')));
        check();
        QVERIFY(!read(entry).contains(QByteArray(1000, '\xCC')));
    }

    void queriesAndExportsUseItToo()
    {
        if (!m_hasModule)
            QSKIP("This build has no generated tier.");
        const QString command = "export radar.xml radar.bin --format jsonl --where 'header.counter % 500 == 7' --tier ";
        const Ran generated = run(command + "generated");
        QVERIFY(generated.out.count('\n') > 100);
        QCOMPARE(generated.out, run(command + "tables").out);
    }

    void withoutAWorkingModuleTheTablesDoTheWork()
    {
        QVERIFY(QDir(m_folder.path()).mkpath("bin") && QDir(m_folder.path()).mkpath("lib/unspool"));
        QVERIFY(QFile::copy(m_cli, m_folder.filePath("bin/unspool-cli")));
        QFile module(QFileInfo(m_cli).dir().filePath("../lib/unspool/generated.so"));
        const QByteArray start = module.open(QFile::ReadOnly) ? module.read(1'000'000) : QByteArray();
        m_cli = m_folder.filePath("bin/unspool-cli");
        for (const auto& [content, reason] : {std::pair{QByteArray(), "generated.so is missing"},
                                              {"not a library", "generated.so cannot be loaded"},
                                              {start, "generated.so is cut short"}}) {
            if (!content.isEmpty())
                write("lib/unspool/generated.so", content);
            const Ran insisting = decode("--tier generated");
            QCOMPARE(insisting.status, 1);
            VERIFY_HAS(insisting.error, m_hasModule ? reason : "without clang");
            const Ran automatic = decode("");
            QCOMPARE(automatic.json()["tier"], "tables");
            QCOMPARE(automatic.json()["digest"], m_digest);
        }
    }

private:
    Ran decode(const QString& options) const { return run("decode radar.xml radar.bin --digest --json " + options); }

    QJsonValue m_digest;
    bool m_hasModule = false;
};

QTEST_GUILESS_MAIN(TierCliTest)
#include "TierCliTest.moc"
