#pragma once

#include "app/document/CarrierSource.h"
#include "app/document/SchemaSource.h"
#include "app/document/SharedDecoder.h"
#include "app/document/StreamSource.h"
#include "decoder/base/Time.h"
#include "decoder/query/ApidReport.h"

#include <QElapsedTimer>

namespace unspool {

class IndexCache;

/// A schema and a recording, unwrapped and decoded in the background whenever either changes. It is used on one thread,
/// and needs no widgets.
class Document : public QObject {
    Q_OBJECT

public:
    enum class State : u8 {
        Waiting,  ///< For a stream, or for a schema that compiles.
        Decoding, ///< Or unwrapping, which needs no schema.
        Done,
        Cancelled,
        Failed,
    };

    struct Progress {
        u64 bytesDone = 0;
        u64 bytes = 0;
        u64 packets = 0;
        u64 bytesDecoded = 0; ///< By this decode: fewer than `bytesDone` where a followed file grew.
        double seconds = 0;
        std::optional<double> unwrapped; ///< From 0 to 1, until the whole recording is. The rest is then 0.
    };

    /// What only XTCE's framings have. It is of the last decode of the whole file, so following does not add to it.
    struct FramingReport {
        std::vector<ApidTally> apids;
        std::optional<Occurrences> unusedBytes;
    };

    /// Without `startGpu`, the GPU is CUDA's.
    explicit Document(const GpuStarter& startGpu = {});

    SchemaSource& schemaSource() { return m_schema; }
    StreamSource& streamSource() { return m_stream; }
    CarrierSource& carrierSource() { return m_carriers; }

    /// Those of the recording that the stream is compared with.
    const std::vector<std::string>& referenceFiles() const { return m_referenceFiles; }
    void setReferenceFiles(const QStringList& paths);
    /// All that nothing may overwrite: the files of the schema, the stream and the reference.
    std::vector<std::string> inputs() const;

    /// Each of these may be null.
    const std::shared_ptr<const Layout>& layout() const { return m_schema.layout(); }
    const std::shared_ptr<const Plan>& plan() const { return m_schema.plan(); }
    const std::shared_ptr<const Stream>& stream() const { return m_carriers.stream(); }
    /// What there is to show. It is of an earlier plan or stream until the newer one can take its place.
    const std::shared_ptr<const StreamIndex>& index() const { return m_index; }
    /// The same with the schema's newest descriptions and line numbers, for whatever shows those.
    const std::shared_ptr<const StreamIndex>& wordedIndex() const { return m_wordedIndex; }
    /// Whether it only adds to the one before it: as a decode goes on, or a followed file grows.
    bool indexExtendsLast() const { return m_extends; }
    /// Whether it covers only the start of a recording that is not unwrapped yet, though it may be `complete`.
    bool indexIsOfHead() const { return m_index && m_carriers.isHead(m_index->stream); }

    /// The backend, threads, memory and tuning. The rest is set for each decode.
    const DecodeOptions& options() const { return m_options; }
    void setOptions(const DecodeOptions& options);
    void setBackend(Backend backend);
    /// Says how far into the stream the user is looking. A new decode is shown once it has come that far.
    void setOffsetInView(std::function<ByteOffset()> offsetInView) { m_offsetInView = std::move(offsetInView); }

    /// How packets get their time, in place of the schema's or the carrier's. Each index has its clock.
    const TimeSetting& time() const { return m_time; }
    void setTime(const TimeSetting& time);
    /// Why the index has another clock than time() asks for.
    const Message& timeError() const { return m_timeError; }

    /// Until other files are opened, the index of a long stream is put in the user's cache, and taken from there in
    /// place of a decode. Reloading, and choosing a backend, still decode.
    void keepIndex();
    /// Once it is done: whether the index came from the cache. result() then has no backend and no timing.
    bool isRecalled() const { return m_isRecalled; }

    void cancel();

    State state() const { return m_state; }
    /// While anything is being opened, compiled or decoded.
    bool isBusy() const
    {
        return m_state == State::Decoding || m_schema.isBusy() || m_stream.isBusy() || m_carriers.isBusy();
    }
    /// While the stream is decoded from its start, not just where it has grown.
    bool isStartingOver() const { return m_state == State::Decoding && !m_appending; }
    /// While any QueryRunner is busy.
    bool isAnswering() const { return m_busyRunners > 0; }
    const Progress& progress() const { return m_progress; }
    /// Once it is done.
    const DecodeResult& result() const { return m_result; }
    const FramingReport& framingReport() const { return m_framing; }
    /// Once it has failed.
    const Message& error() const { return m_error; }
    /// Known once a decode has used it, or was told to.
    const std::optional<GpuInfo>& gpu() const { return m_gpu; }
    /// Why a card that this machine has is not used, or no longer.
    const Message& gpuWarning() const { return m_gpuWarning; }

signals:
    /// The index is about to be replaced or dropped, not just extended.
    void startingOver();
    void indexChanged();
    /// Only wordedIndex() is new.
    void reworded();
    void progressed();
    void stateChanged();
    void gpuWarningChanged();

private:
    friend class QueryRunner;

    void unwrap(bool appended);
    void decode(bool appended);
    void dropIndex();
    void storeIndex();
    void advance(std::shared_ptr<const StreamIndex> index);
    void setIndex(std::shared_ptr<const StreamIndex> index, bool extends = false);
    std::shared_ptr<const Clock> clockFor(const StreamIndex& index, const Clock* earlier);
    void reword();
    void finish(DecodeResult result, const Message& failure);
    void setState(State state);
    void setGpuWarning(const Message& warning);

    SchemaSource m_schema;
    StreamSource m_stream;
    CarrierSource m_carriers;
    DecodeOptions m_options{.survivesGpuLoss = true};
    std::function<ByteOffset()> m_offsetInView;
    std::vector<std::string> m_referenceFiles;
    TimeSetting m_time;
    Message m_timeError;

    State m_state = State::Waiting;
    std::shared_ptr<const StreamIndex> m_decoded; ///< m_index without its clock.
    std::shared_ptr<const StreamIndex> m_index;
    std::shared_ptr<const StreamIndex> m_wordedIndex;
    bool m_showing = false; ///< Whether m_index is of the current decode.
    bool m_extends = false;
    bool m_appending = false;
    u64 m_bytesKept = 0; ///< What the current decode takes over from an earlier one.
    bool m_keepsIndex = false;
    bool m_mayRecall = false;
    bool m_isRecalled = false;
    std::shared_ptr<const IndexCache> m_cache; ///< Where the last decode's index belongs, until it is there.
    Progress m_progress;
    QElapsedTimer m_clock;
    DecodeResult m_result;
    FramingReport m_framing;
    Message m_error;
    std::optional<GpuInfo> m_gpu;
    Message m_gpuWarning;

    int m_busyRunners = 0;
    SharedDecoder m_decoder; ///< The threads that use it end before it.
    Worker m_worker;
};

} // namespace unspool
