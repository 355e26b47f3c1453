#pragma once

#include "app/document/Worker.h"
#include "decoder/export/Export.h"

namespace unspool {

/// Runs one export at a time in the background, with a decoder of its own. It holds on to its source, so the document
/// may change meanwhile. Destroying it cancels the export, and waits until its files are gone.
class ExportJob : public QObject {
    Q_OBJECT

public:
    void start(const ExportSource& source, const ExportRequest& request, const DecodeOptions& options);
    /// finished() or failed() still follows.
    void cancel() { m_worker.cancel(); }
    bool isRunning() const { return m_running; }

signals:
    void progressed(const unspool::ExportProgress& progress);
    void finished(const unspool::ExportResult& result);
    void failed(const unspool::Message& reason);

private:
    bool m_running = false;
    Worker m_worker;
};

} // namespace unspool
