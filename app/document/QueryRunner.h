#pragma once

#include "app/document/SharedDecoder.h"
#include "app/document/Worker.h"

namespace unspool {

class Document;

/// One client's questions about the whole stream, answered in the background, one at a time. It must end before its
/// document.
///
/// A client starts a task whenever its question changes, and again on outdated(). A new decode stops the task, and
/// nothing that it posted is delivered. Only the decode of a followed file's new bytes waits for it.
class QueryRunner : public QObject {
    Q_OBJECT

public:
    enum class Needs : u8 {
        Index,
        Stream, ///< With or without a schema.
    };

    /// What a task works with. It has the decoder and the engine to itself.
    struct Context {
        /// For every packet. Its index is Document::index() as of start(), and may be null with Needs::Stream.
        QueryScope scope;
        std::shared_ptr<const Stream> stream;
        const SharedDecoder::Turn& turn;
        const Worker::Job& job;

        Decoder& decoder() const { return turn.decoder(); }
        QueryEngine& engine() const { return turn.engine(); }
        /// Calls `deliver` on the runner's thread, unless the task has been replaced or stopped by then.
        void post(std::function<void()> deliver) const { job.post(std::move(deliver)); }
    };

    /// It may throw Error, QueryStopped or what the standard library throws.
    using Task = std::function<void(Context&)>;

    explicit QueryRunner(Document& document, Needs needs = Needs::Index, QObject* parent = nullptr);
    ~QueryRunner() override;

    /// Replaces the last task. Without what it needs, and while a new decode runs, it is not run: outdated() follows
    /// when it can be.
    void start(Task task);
    /// Stops the task and hears no more of it.
    void cancel();

    /// From start() until all is delivered, also while it waits for a decode.
    bool isBusy() const { return m_busy; }
    /// From 0 to 1.
    double progress() const { return m_progress; }

signals:
    void busyChanged(bool busy);
    void progressed(double share);
    void failed(const unspool::Message& message);
    /// The time to ask again: the document has a newer index (with Needs::Stream, a newer stream) than the last task
    /// saw, or that task made way for a decode. It comes only between tasks.
    void outdated();

private:
    bool canRun() const;
    void makeWay();
    void review();
    void setBusy(bool busy);

    Document& m_document;
    Needs m_needs;
    bool m_busy = false;
    bool m_running = false;
    bool m_owed = false; ///< A task was not run, or not to its end.
    double m_progress = 0;
    std::weak_ptr<const void> m_seen; ///< The index or stream of the last task or outdated().
    Worker m_worker;
};

} // namespace unspool
