#pragma once

#include "app/document/Worker.h"
#include "decoder/bench/Benchmark.h"

#include <QObject>

namespace unspool {

class TimingPanel;

/// Does what the timing panel asks for: runs the benchmark on a thread of its own, and opens and saves results.
/// Its functions belong to the GUI thread.
class TimingController : public QObject {
    Q_OBJECT

public:
    /// The panel becomes its parent.
    explicit TimingController(TimingPanel* panel);

    TimingPanel* panel() const { return m_panel; }

    /// What the next run times; null while there is nothing. A run that is under way is cancelled by a change.
    void setInputs(std::shared_ptr<const Layout> layout, std::shared_ptr<const Stream> stream);

    void run(bool withSweeps);
    void cancel() { m_worker.cancel(); }
    bool isBusy() const { return m_running; }

    // These return false after a failure, which the panel shows and failed() tells.

    /// Shows a saved result beside this machine's.
    bool open(const QString& path);
    /// The name's ending picks the format: .json, .csv, .png or .pdf. JSON holds this machine's result if there is
    /// one; the others hold all that the panel shows.
    bool save(const QString& path);

signals:
    /// A run has ended, with a whole result or without.
    void finished(bool complete);
    void failed(const QString& why);

private:
    void finish(const std::optional<BenchResult>& result, const QString& error);
    bool fail(const QString& why);
    QByteArray contents(const QString& suffix) const;
    void askToOpen();
    void askToSave();

    TimingPanel* m_panel;
    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<const Stream> m_stream;
    std::optional<BenchResult> m_beforeRun; ///< Comes back if the run does not complete.
    bool m_running = false;
    Worker m_worker;
};

} // namespace unspool
