#include "app/document/Reference.h"

#include "app/document/StreamSource.h"
#include "decoder/query/Clock.h"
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

void Reference::ask(const QueryScope& like, const std::string& filter,
                    const std::function<void(QueryEngine&, const QueryScope&)>& work) const
{
    const SharedDecoder::Turn turn(m_files->decoder, like.options.stop);
    QueryScope scope{m_index, nullptr, like.options, like.onProgress};
    if (!filter.empty())
        scope.packets = turn.engine().filter(scope, compileFilter(*m_index, filter));
    work(turn.engine(), scope);
}

} // namespace unspool
