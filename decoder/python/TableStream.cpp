// The decoder pushes chunks and Arrow's consumers pull them, so a bounded queue lies between. A consumer calls from any
// thread, with or without the GIL.

#include "decoder/python/TableStream.h"

#include "decoder/platform/Process.h"
#include "decoder/python/ArrowExport.h"
#include "decoder/python/Background.h"

#include <cerrno>
#include <deque>

namespace unspool::python {
namespace {

constexpr u64 kAheadBytes = 16 * kMiB;

using Chunk = std::shared_ptr<const TableChunk>;

class ChunkQueue {
public:
    explicit ChunkQueue(u64 mostBytes) : m_mostBytes(mostBytes) {}

    /// Waits for room. Throws QueryStopped.
    void push(Chunk chunk, const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        if (!m_shrank.wait(lock, stop, [&] { return m_bytes < m_mostBytes; }))
            throw QueryStopped();
        m_bytes += chunk->bytes();
        m_chunks.push_back(std::move(chunk));
    }

    bool hasChunks()
    {
        const std::lock_guard lock(m_mutex);
        return !m_chunks.empty();
    }

    /// Null if it is empty.
    Chunk pop()
    {
        const std::lock_guard lock(m_mutex);
        if (m_chunks.empty())
            return nullptr;
        Chunk chunk = std::move(m_chunks.front());
        m_chunks.pop_front();
        m_bytes -= chunk->bytes();
        m_shrank.notify_all();
        return chunk;
    }

private:
    const u64 m_mostBytes;
    std::mutex m_mutex;
    std::condition_variable_any m_shrank;
    std::deque<Chunk> m_chunks;
    u64 m_bytes = 0;
};

class TableStream {
public:
    TableStream(std::shared_ptr<Session> session, std::shared_ptr<const TableJob> job, u64 aheadBytes,
                nb::object progress)
        : m_session(std::move(session)), m_job(std::move(job)), m_queue(aheadBytes), m_progress(std::move(progress))
    {
    }
    TableStream(const TableStream&) = delete;
    TableStream& operator=(const TableStream&) = delete;
    ~TableStream()
    {
        m_decoding.reset();
        if (const nb::gil_scoped_acquire gil; gil)
            m_progress.reset();
        else
            m_progress.release();
    }

    /// The caller holds the GIL.
    void decodeAll() { decoding().await(std::exchange(m_progress, nb::none())); }

    static ArrowArrayStream asArrow(std::unique_ptr<TableStream> stream)
    {
        return {
            [](ArrowArrayStream* self, ArrowSchema* out) {
                return of(self).attempt([&] { *out = arrowSchemaOf(of(self).m_job->table()); });
            },
            [](ArrowArrayStream* self, ArrowArray* out) { return of(self).attempt([&] { *out = of(self).next(); }); },
            [](ArrowArrayStream* self) { return of(self).m_error.c_str(); },
            [](ArrowArrayStream* self) {
                if (of(self).m_process.isThisOne())
                    delete &of(self);
                self->release = nullptr;
            },
            stream.release()};
    }

private:
    static TableStream& of(ArrowArrayStream* stream) { return *static_cast<TableStream*>(stream->owner); }

    Background& decoding()
    {
        if (!m_decoding) {
            m_decoding.emplace([this](const Watch& watch, Background& self) {
                const auto receive = [&](Chunk chunk) {
                    m_queue.push(std::move(chunk), watch.stop);
                    self.wake();
                };
                m_session->read(*m_job, receive, watch);
            });
        }
        return *m_decoding;
    }

    ArrowArray next()
    {
        if (!m_process.isThisOne())
            throw std::runtime_error("This reader is from before a fork. Read the table again.");
        if (decoding().isNeglected() || !m_queue.hasChunks()) {
            const nb::gil_scoped_acquire gil;
            if (!gil)
                throw std::runtime_error("Python is shutting down.");
            try {
                decoding().await(m_progress, [&] { return m_queue.hasChunks(); });
            } catch (const nb::python_error& error) {
                if (!error.matches(PyExc_KeyboardInterrupt))
                    throw std::runtime_error(error.what());
                // No exception can pass the consumer, so Python is to see the signal again once that has failed.
                PyErr_SetInterrupt();
                throw std::runtime_error("Interrupted.");
            }
        }
        const Chunk chunk = m_queue.pop();
        return chunk ? arrowBatchOf(m_job->table(), chunk) : ArrowArray{};
    }

    /// A failure lasts, so that a table that lost rows never seems to end well.
    template <class Step>
    int attempt(const Step& step)
    {
        try {
            if (m_error.empty())
                step();
        } catch (const std::exception& error) {
            m_error = error.what();
        }
        return m_error.empty() ? 0 : EIO;
    }

    const std::shared_ptr<Session> m_session;
    const std::shared_ptr<const TableJob> m_job;
    const Process m_process;
    ChunkQueue m_queue;
    nb::object m_progress;
    std::string m_error;
    std::optional<Background> m_decoding;
};

template <class Structure>
nb::capsule capsuleOf(const Structure& structure, const char* name)
{
    return {new Structure(structure), name, [](void* pointer) noexcept {
                const std::unique_ptr<Structure> left(static_cast<Structure*>(pointer));
                if (left->release != nullptr)
                    left->release(left.get());
            }};
}

} // namespace

nb::capsule schemaCapsule(const Table& table)
{
    return capsuleOf(arrowSchemaOf(table), "arrow_schema");
}

nb::capsule streamCapsule(std::shared_ptr<Session> session, std::shared_ptr<const TableJob> job, bool whole,
                          nb::object progress)
{
    auto stream = std::make_unique<TableStream>(std::move(session), std::move(job), whole ? ~u64{0} : kAheadBytes,
                                                std::move(progress));
    if (whole)
        stream->decodeAll();
    return capsuleOf(TableStream::asArrow(std::move(stream)), "arrow_array_stream");
}

} // namespace unspool::python
