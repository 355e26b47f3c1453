#pragma once

#include "decoder/generate/Random.h"
#include "tests/decoder/source/Unwrapping.h"

#include <QTest>

namespace unspool {

using generate::Random;

/// Runs `test` for each seed, up to its first failure. UNSPOOL_SEEDS=FIRST..LAST chooses others than the first few.
template <class Test>
void forEachSeed(const Test& test)
{
    const QList<QByteArray> range = qgetenv("UNSPOOL_SEEDS").split('.');
    const bool isChosen = range.size() > 1;
    const u64 last = isChosen ? range.last().toULongLong() : 25;
    for (u64 seed = isChosen ? range.first().toULongLong() : 1; seed <= last; ++seed) {
        Random random(seed);
        try {
            test(random);
        } catch (const std::exception& error) {
            QFAIL(qPrintable(QString("Seed %1: %2").arg(seed).arg(error.what())));
        }
        QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("Seed %1").arg(seed)));
    }
}

inline std::string noise(Random& random, u64 size)
{
    std::string bytes(size, '\0');
    for (char& byte : bytes)
        byte = static_cast<char>(random.next());
    return bytes;
}

/// With some runs of bytes after the first `kept` overwritten, dropped or repeated.
inline std::string damaged(Random& random, std::string file, u64 kept)
{
    for (i64 count = random.between(1, 6); count > 0 && file.size() > kept; --count) {
        const u64 at = kept + random.below(file.size() - kept);
        const u64 length = 1 + random.below(random.oneIn(2) ? 3 : 300);
        const std::string others[] = {noise(random, length), "", file.substr(at, length) + file.substr(at, length)};
        file.replace(at, length, others[random.below(3)]);
    }
    return file;
}

/// Each runs the tests of one file.
int testCaptures(const QStringList& arguments);
int testCanLogs(const QStringList& arguments);
int testArchives(const QStringList& arguments);
int testRecognition(const QStringList& arguments);

} // namespace unspool
