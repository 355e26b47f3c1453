// The pool of threads, and the ordered pipeline on it.

#include "decoder/platform/OrderedPipeline.h"
#include "decoder/platform/ThreadPool.h"

#include <QTest>

#include <atomic>
#include <latch>
#include <numeric>
#include <set>
#include <stdexcept>

#include <sys/wait.h>
#include <unistd.h>

using namespace unspool;

namespace {

/// The system's numbers for so many threads, which are all at work at the same time.
std::set<pid_t> threadsThatMeet(u32 count)
{
    std::vector<pid_t> threads(count);
    std::latch everyone(count);
    inParallel(count, count, [&](u64 index) {
        threads[index] = gettid();
        everyone.arrive_and_wait();
    });
    return {threads.begin(), threads.end()};
}

} // namespace

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void workersMayOutnumberTheCoresAndWaitForOneAnother()
    {
        const u32 count = threadsToUse(0) + 20;
        QCOMPARE(threadsThatMeet(count).size(), count);
    }

    void laterWorkGetsTheSameThreads() { QCOMPARE(threadsThatMeet(5), threadsThatMeet(5)); }

    void workMayNest()
    {
        std::latch everyone(12);
        std::atomic<u64> sum = 0;
        inParallel(3, 3, [&](u64 outer) {
            inParallel(4, 4, [&](u64 inner) {
                everyone.arrive_and_wait();
                sum += 4 * outer + inner;
            });
        });
        QCOMPARE(sum.load(), 66U);
    }

    void aTeamsExceptionReachesWhoeverJoinsIt()
    {
        Team team(3, [](u32 number) {
            if (number == 2)
                throw std::range_error("third");
        });
        QVERIFY_THROWS_EXCEPTION(std::range_error, team.join());
    }

    void theChildOfAForkGetsThreadsOfItsOwn()
    {
#ifdef __SANITIZE_THREAD__
        QSKIP("ThreadSanitizer forbids threads after such a fork.");
#endif
        threadsThatMeet(4);
        const pid_t child = fork();
        if (child == 0) {
            alarm(60);
            _exit(static_cast<int>(threadsThatMeet(4).size()));
        }
        int status = 0;
        QCOMPARE(waitpid(child, &status, 0), child);
        QVERIFY(WIFEXITED(status));
        QCOMPARE(WEXITSTATUS(status), 4);
    }

    void itemsCommitInOrderFromSlotsOfTheirOwn()
    {
        std::vector<u64> places(7);
        std::vector<u64> committed;
        std::latch laterOnes(3);
        const auto prepare = [&](u64 index, u32 /*worker*/) {
            if (index == 0)
                laterOnes.wait();
            places[index % 7] = index;
            if (index >= 4 && index < 7)
                laterOnes.count_down();
        };
        runInOrder(5000, 4, places.size(), prepare, [&](u64 index) {
            committed.push_back(places[index % 7]);
            return index < 2999;
        });
        std::vector<u64> expected(3000);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(committed, expected);
    }

    void aFailureInEitherStageEndsThePipeline()
    {
        for (const bool inCommit : {false, true}) {
            u64 committed = 0;
            const auto prepare = [&](u64 index, u32 /*worker*/) {
                if (!inCommit && index == 40)
                    throw std::range_error("prepare");
            };
            const auto commit = [&](u64 index) {
                if (inCommit && index == 40)
                    throw std::range_error("commit");
                return ++committed != 0;
            };
            QVERIFY_THROWS_EXCEPTION(std::range_error, runInOrder(~u64{0}, 4, 8, prepare, commit));
            QVERIFY(committed > 32 && committed <= 40);
        }
    }
};

QTEST_APPLESS_MAIN(ThreadsTest)
#include "ThreadsTest.moc"
