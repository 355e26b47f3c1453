// Runs the classes of this folder, or with `FramesTest CLASS [FUNCTIONS]` one of them.

#include "tests/decoder/frames/Outcome.h"

#include <QTest>

int main(int argc, char** argv)
{
    using namespace unspool::frames;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    int failures = 0;
    bool ran = false;
    for (const auto make :
         {newSpaceLinkTest, newSerialLinkTest, newTransportStreamTest, newChapter10Test, newDamageTest}) {
        const std::unique_ptr<QObject> test(make());
        if (arguments.size() == 1 || arguments[1] == test->metaObject()->className()) {
            failures += QTest::qExec(test.get(), arguments.mid(arguments.size() == 1 ? 0 : 1));
            ran = true;
        }
    }
    return ran && failures == 0 ? 0 : 1;
}
