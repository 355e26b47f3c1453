#include "app/document/Reference.h"

#include "app/document/StreamSource.h"
#include "decoder/query/Clock.h"
#include "decoder/query/StructureRows.h"
#include "decoder/source/Recognition.h"

namespace unspool {

struct Reference::Files {
    std::vector<FileStamp> stamps;
    SharedDecoder decoder{{}, [](const Message&) {}};
    std::optional<Recording> recording; ///< For whoever has the decoder's turn.
};

Reference::Reference(const Source& source, const DecodeOptions& options, const Reference* earlier)
{
    std::vector<FileStamp> stamps;
    for (const std::string& file : source.files) {
        // A pipe could not be read again, and opening one may never end.
        const std::optional<FileStamp> stamp = stampOf(file);
        if (!stamp)
            throw Error(Message(UNSPOOL_TEXT("Document", "%1 is missing, or is no plain file."), file));
        stamps.push_back(*stamp);
    }
    m_files = earlier != nullptr && earlier->m_files->stamps == stamps ? earlier->m_files : std::make_shared<Files>();
    const SharedDecoder::Turn turn(m_files->decoder, options.stop);
    if (!m_files->recording) {
        StreamSource::Parts parts;
        for (const std::string& file : source.files)
            parts.push_back(closedInBackground(Stream::open(file)));
        m_files->recording.emplace(std::move(parts));
        m_files->stamps = stamps;
    }
    turn.dropEngine();
    const std::shared_ptr<const Stream> stream =
        openRecording(*m_files->recording, source.chain, source.plan,
                      {.threads = options.threads, .memory = options.memory, .stop = options.stop})
            .stream;
    if (!stream)
        throw QueryStopped();
    const DecodeResult result = turn.decoder().decode(source.plan, stream, options);
    if (result.cancelled)
        throw QueryStopped();
    const auto index = std::make_shared<StreamIndex>(*result.index);
    index->clock = Clock::of(source.plan, stream, source.time);
    m_index = index;
}

void Reference::ask(const QueryScope& like, const Rows& rows,
                    const std::function<void(QueryEngine&, const QueryScope&, const QuerySource&)>& work) const
{
    const SharedDecoder::Turn turn(m_files->decoder, like.options.stop);
    QueryEngine& engine = turn.engine();
    QueryScope scope{m_index, nullptr, like.options, like.onProgress};
    QuerySource source(*m_index);
    if (const auto& each = rows.each) {
        source.each =
            m_each && m_each->isSameAs(*each)
                ? m_each
                : engine.count(scope, std::make_shared<StructureRows>(each->plan(), each->name(), each->sites()));
    }
    if (rows.filter == m_filter && source.each == m_each)
        scope.packets = m_matches;
    else if (!rows.filter.empty())
        scope.packets = engine.filter(scope, compileFilter(source, rows.filter));
    m_filter = rows.filter;
    m_each = source.each;
    m_matches = scope.packets;
    work(engine, scope, source);
}

} // namespace unspool
