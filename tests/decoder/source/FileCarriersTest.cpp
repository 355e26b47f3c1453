#include "tests/decoder/source/Seeded.h"

using namespace unspool;

/// A first argument such as CaptureTest chooses that file, and the rest are for Qt Test.
int main(int count, char** words)
{
    const QCoreApplication application(count, words);
    const QMap<QString, int (*)(const QStringList&)> tests{{"ArchiveTest", testArchives},
                                                           {"CanLogTest", testCanLogs},
                                                           {"CaptureTest", testCaptures},
                                                           {"RecognitionTest", testRecognition}};
    const QStringList arguments = QCoreApplication::arguments();
    if (const auto chosen = tests.value(arguments.value(1)))
        return chosen(arguments.mid(1));
    int failed = 0;
    for (const auto test : tests)
        failed += test(arguments);
    return failed != 0 ? 1 : 0;
}
