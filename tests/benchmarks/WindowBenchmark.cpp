// Measures the window against its targets: WindowBenchmark SCHEMA STREAM [BACKEND]
//
// The targets are set for 10^8 radar packets in the page cache. It prints a line for each, and exits with 1 if one is
// missed. Times are wall times; beside some stands the GUI thread's own CPU time, which a busy machine does not
// inflate.
//
// WindowBenchmark --shapes PATH [BACKEND] measures stalls and memory on what heavy.py writes: on one NAME.xml with its
// NAME.bin, or on all in a folder.

#include "app/window/Application.h"
#include "app/window/StatusLine.h"
#include "app/window/WindowKeeper.h"
#include "tests/benchmarks/WindowMeasures.h"
#include "tests/benchmarks/WindowTour.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/packets/PacketView.h"
#include "widgets/status/NoticeBar.h"

#include <QApplication>
#include <QDir>
#include <QEventLoop>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTimer>

#include <algorithm>
#include <cstdio>

namespace unspool {
namespace {

constexpr int kJumps = 200;
constexpr int kIdleMs = 2000;

/// What the process holds apart from mapped files, in MiB.
double ownMemory()
{
    return memoryFigure("RssAnon");
}

class Benchmark : public QObject {
public:
    Benchmark(QStringList files, Backend backend) : m_files(std::move(files))
    {
        m_window->resize(1366, 768);
        m_keeper->document().setOptions({.backend = backend});
        m_window->setUnattended();
        m_window->show();
        view().viewport()->installEventFilter(this);
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        connect(&m_heartbeat, &QTimer::timeout, this, &Benchmark::beat);
    }

    int run()
    {
        QApplication::processEvents();
        m_lastBeat = Duration::now();
        m_heartbeat.start(2);
        m_scores.add("first rows, with the program just started", openUntilRows(), 300);
        QTimer browsing;
        connect(&browsing, &QTimer::timeout, this, [this] { selectAnywhere(); });
        browsing.start(100);
        waitUntil([this] { return !m_window->isBusy(); });
        browsing.stop();
        m_heartbeat.stop();
        if (m_keeper->document().state() != Document::State::Done || view().lineCount() == 0) {
            std::fprintf(stderr, "Nothing was decoded. %s\n",
                         qPrintable(m_window->findChild<NoticeBar*>("notices")->text()));
            return 1;
        }
        std::printf("%s\n", qPrintable(m_window->findChild<StatusLine*>()->text()));
        m_scores.add("longest stall: opening, decoding, browsing", m_longestStall, 50);

        measureJumps("jump in all packets");
        const StreamIndex& index = *m_keeper->document().index();
        const auto commonest = std::max_element(index.kinds.begin(), index.kinds.end(),
                                                [](const Tally& a, const Tally& b) { return a.packets < b.packets; });
        view().showKind(QString::fromStdString(index.layout->kinds[commonest - index.kinds.begin()]));
        measureJumps("jump in the table of a kind");
        view().showKind({});
        m_scores.add("memory beyond mapped files, at most", std::max(m_mostMemory, ownMemory()), 500, "MiB");
        measureIdling();

        m_scores.add("first rows, opening again", openUntilRows(), 300);
        m_scores.add("first rows, opening in mid-decode", openUntilRows(), 300);
        const Duration start = Duration::now();
        m_window->close();
        m_keeper.reset();
        m_scores.add("quitting in mid-decode", Duration::since(start), 300);
        return m_scores.exitCode();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_paintedRows = m_paintedRows || (event->type() == QEvent::Paint && view().lineCount() > 0);
        return false;
    }

private:
    PacketView& view() const { return *m_view; }

    void beat()
    {
        m_longestStall.keepLongest(Duration::since(m_lastBeat));
        if (++m_beats % 16 == 0)
            m_mostMemory = std::max(m_mostMemory, ownMemory());
        m_lastBeat = Duration::now();
    }

    Duration openUntilRows()
    {
        QApplication::processEvents();
        const Duration start = Duration::now();
        m_window->open(m_files);
        m_paintedRows = false;
        waitUntil([this] { return m_paintedRows || (!m_window->isBusy() && view().lineCount() == 0); });
        return Duration::since(start);
    }

    void selectAnywhere()
    {
        const RowList& rows = view().lines().rows();
        if (rows.count() > 0)
            m_keeper->inspection().selection.selectRow(rows.at(m_random.generate64() % rows.count()),
                                                       Selection::Move::Jump);
    }

    /// From the choice of a row until every panel has painted it.
    void measureJumps(const std::string& name)
    {
        QApplication::processEvents();
        std::vector<double> times;
        Duration longest;
        for (int i = 0; i < kJumps; ++i) {
            const Duration start = Duration::now();
            m_paintedRows = false;
            selectAnywhere();
            waitUntil([this] { return m_paintedRows; });
            longest.keepLongest(Duration::since(start));
            times.push_back(Duration::since(start).wall);
        }
        std::sort(times.begin(), times.end());
        m_scores.add(name + ", median", times[kJumps / 2], 16, "ms");
        m_scores.add(name + ", longest of " + std::to_string(kJumps), longest, 16);
    }

    void measureIdling()
    {
        const auto rest = [](int milliseconds) {
            QEventLoop loop;
            QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
            loop.exec();
        };
        rest(kIdleMs / 4);
        const double start = millisecondsOf(CLOCK_PROCESS_CPUTIME_ID);
        rest(kIdleMs);
        m_scores.add("use of one core when idle", 100 * (millisecondsOf(CLOCK_PROCESS_CPUTIME_ID) - start) / kIdleMs,
                     0.5, "%");
    }

    QStringList m_files;
    std::unique_ptr<WindowKeeper> m_keeper = std::make_unique<WindowKeeper>();
    MainWindow* m_window = &m_keeper->window();
    PacketView* m_view = m_window->findChild<PacketView*>();
    QRandomGenerator m_random{1};
    QTimer m_heartbeat;
    Duration m_lastBeat;
    Duration m_longestStall;
    u64 m_beats = 0;
    double m_mostMemory = 0;
    bool m_paintedRows = false;
    Scorecard m_scores;
};

/// Each has a process of its own, so that its peak of memory is its own.
int tourShapes(const QString& path, Backend backend)
{
    if (!QFileInfo(path).isDir())
        return tourWindow({path, path.chopped(3) + "bin"}, backend);
    int exitCode = 0;
    for (const QFileInfo& schema : QDir(path).entryInfoList({"*.xml"})) {
        if (QProcess::execute(QApplication::applicationFilePath(),
                              {"--shapes", schema.filePath(), backendName(backend)}) != 0)
            exitCode = 1;
    }
    return exitCode;
}

} // namespace
} // namespace unspool

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const auto backend = unspool::backendNamed(arguments.value(3, "auto"));
    if (arguments.size() < 3 || arguments.size() > 4 || !backend) {
        std::fputs("usage: WindowBenchmark (SCHEMA STREAM | --shapes PATH) [auto|cuda|threads|single|dictionary]\n",
                   stderr);
        return 2;
    }
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    unspool::setUpApplication();
    if (arguments[1] == "--shapes")
        return unspool::tourShapes(arguments[2], *backend);
    return unspool::Benchmark(arguments.mid(1, 2), *backend).run();
}
