#include "app/window/DocumentNotices.h"

#include "app/document/Document.h"
#include "app/files/FileController.h"
#include "app/guess/GuessController.h"
#include "app/schema/SchemaController.h"
#include "widgets/common/Wording.h"
#include "widgets/model/PacketStore.h"
#include "widgets/packets/PacketView.h"

#include <QFileInfo>

namespace unspool {
namespace {

using Tone = Notice::Tone;
using State = Document::State;

QString sentence(const Message& message)
{
    const QString text = translated(message);
    const bool ended = text.isEmpty() || QStringView(u".?。？").contains(text.back());
    return ended ? text : DocumentNotices::tr("%1.", "ends a sentence").arg(text);
}

} // namespace

DocumentNotices::DocumentNotices(Document& document, PacketStore& store, NoticeBar& bar, PacketView& list,
                                 FileController& files, SchemaController& schema, GuessController& guesses,
                                 QObject* parent)
    : QObject(parent), m_document(document), m_store(store), m_bar(bar), m_list(list), m_files(files), m_schema(schema),
      m_guesses(guesses)
{
    connect(&m_store, &PacketStore::packetRead, this, &DocumentNotices::update);
    connect(&m_document, &Document::stateChanged, this, &DocumentNotices::update);
    connect(&m_document, &Document::gpuWarningChanged, this, &DocumentNotices::update);
    connect(&m_document.streamSource(), &StreamSource::changed, this, &DocumentNotices::update);
    connect(&m_document.schemaSource(), &SchemaSource::changed, this, &DocumentNotices::update);
}

void DocumentNotices::update()
{
    m_bar.post("stream", aboutStream());
    m_bar.post("schema", aboutSchema());
    m_bar.post("edits", aboutEdits());
    m_bar.post("decode", aboutDecode());
    m_bar.post("gpu", aboutGpu());
    // It stays while the old result does, so that the window does not jump with each edit.
    if (m_document.state() != State::Decoding)
        m_bar.post("match", aboutMatch());
    const bool working = m_document.state() == State::Decoding || m_document.streamSource().isBusy();
    m_list.setPlaceholder(working ? tr("Decoding…") : tr("No packets to show."));
}

Notice DocumentNotices::aboutStream() const
{
    StreamSource& source = m_document.streamSource();
    const Notice::Remedy reload{tr("Reload"), [&source] { source.reload(); }};
    if (!source.error().empty())
        return {Tone::Error, sentence(source.error()), {source.isOpen() || source.isStale() ? reload : openStream()}};
    if (source.isStale()) {
        return {Tone::Hint,
                tr("%1 has changed since it was opened.").arg(QFileInfo(source.path()).fileName()),
                {reload, {tr("Follow"), [&source] { source.setFollowing(true); }}}};
    }
    if (source.isOpen() && sizeOf(source.parts()) == 0 && !source.isFollowing())
        return {Tone::Warning, tr("%1 is empty.").arg(QFileInfo(source.path()).fileName()), {openStream()}};
    if (source.path().isEmpty() && m_document.plan() && !m_files.isBusy())
        return {Tone::Hint, tr("Open a stream to decode with this schema."), {openStream()}};
    return {};
}

Notice DocumentNotices::aboutSchema() const
{
    const SchemaSource& source = m_document.schemaSource();
    if (source.path().isEmpty() && m_document.stream()) {
        return {Tone::Hint,
                m_document.stream()->units().count > 0
                    ? tr("These are the bytes that the carriers give. A schema turns them into packets.")
                    : tr("These are the stream's bytes. A schema turns them into packets."),
                {guessSchema(), openSchema(), {tr("New Schema…"), [this] { m_schema.create(); }}}};
    }
    const Diagnostic* error = firstError(source.loaded());
    if (error == nullptr)
        return {};
    const QString file = QString::fromStdString(error->file);
    if (!source.hasText())
        return {Tone::Error, tr("%1: %2").arg(file, sentence(error->message)), {openSchema()}};

    const QString name = QFileInfo(file).fileName();
    QString text = error->line == 0 ? tr("%1: %2").arg(name, sentence(error->message))
                                    : tr("%1, line %2, column %3: %4")
                                          .arg(name, QString::number(error->line), QString::number(error->column),
                                               sentence(error->message));
    if (m_document.index())
        text += ' ' + tr("The last good result stays until this is mended.");
    Notice notice{Tone::Error, text};
    if (error->line != 0) {
        notice.remedies.push_back({tr("Show the Line"), [this, file, place = Location{error->line, error->column}] {
                                       m_schema.showPlace(file, place);
                                   }});
    }
    if (source.loaded().takesOptions())
        notice.remedies.push_back({tr("Schema Options…"), [this] { m_schema.askForOptions(); }});
    return notice;
}

Notice DocumentNotices::aboutEdits() const
{
    SchemaSource& source = m_document.schemaSource();
    for (const SchemaText& file : source.files()) {
        if (!file.isInConflict && !file.isRecovered)
            continue;
        const QString text = file.isInConflict ? tr("Another program changed %1, and you have unsaved edits.")
                                               : tr("Unsaved edits to %1 from an earlier run were restored.");
        return {Tone::Warning,
                text.arg(QFileInfo(file.path).fileName()),
                {{tr("Keep My Edits"), [&source, path = file.path] { source.keepEdits(path); }},
                 {tr("Load the File"), [&source, path = file.path] { source.discardEdits(path); }}}};
    }
    return {};
}

Notice DocumentNotices::aboutDecode() const
{
    const Notice::Remedy again{tr("Decode Again"), [this] { m_document.streamSource().reload(); }};
    const auto& index = m_document.index();
    const bool showsEarlier = index && index->plan != m_document.plan();
    const QString earlier = showsEarlier ? ' ' + tr("What you see is the result of the schema as it was before.") : "";
    switch (m_document.state()) {
    case State::Cancelled:
        if (m_document.progress().unwrapped)
            return {
                Tone::Warning, tr("Unwrapping was cancelled, so the recording is not shown whole.") + earlier, {again}};
        return {Tone::Warning,
                tr("Decoding was cancelled after %1 of %2.")
                        .arg(sizeText(m_document.progress().bytesDone), sizeText(m_document.progress().bytes)) +
                    earlier,
                {again}};
    case State::Failed: {
        Notice notice{Tone::Error, sentence(m_document.error()) + earlier, {again}};
        if (m_document.options().backend == Backend::Cuda)
            notice.remedies.push_back({tr("Use the CPU"), [this] { m_document.setBackend(Backend::Threads); }});
        return notice;
    }
    default:
        return {};
    }
}

Notice DocumentNotices::aboutGpu() const
{
    // Under `cuda`, the failed decode's own notice gives the reason.
    if (m_document.state() == State::Failed && m_document.options().backend == Backend::Cuda)
        return {};
    if (!m_document.gpuWarning().empty())
        return {Tone::Warning, sentence(m_document.gpuWarning())};
    if (m_document.state() != State::Done || m_document.result().fallback.empty())
        return {};
    return {Tone::Warning, tr("The CPU took over from the GPU: %1").arg(sentence(m_document.result().fallback))};
}

Notice DocumentNotices::aboutMatch() const
{
    const auto& index = m_store.index();
    if (!index || !index->complete || index->gapBytes <= index->stream->size() / 2 ||
        m_document.streamSource().isFollowing() || !m_document.carrierSource().found().warning.empty())
        return {};
    const StreamRow first = m_store.browser().row(0);
    const OutlinePointer gap = m_store.outline(first.isGap ? first : m_store.browser().nextTrouble(0).value_or(first));
    if (gap->isPending())
        return {};
    const Reason reason = gap->reasons().empty() ? Reason{} : gap->reasons().front();
    const QString verdict = index->packets == 0 ? tr("Nothing in this stream matches the schema.")
                                                : tr("Most of this stream does not match the schema.");
    const LoadedSchema& schema = m_document.schemaSource().loaded();
    const QString advice = schema.reader != nullptr ? translated(Message(schema.reader->mismatchAdvice)) : QString();
    return {index->packets == 0 ? Tone::Error : Tone::Warning,
            tr("%1 At offset %2: %3 %4")
                .arg(verdict, countText(m_store.fileOffsetOf(gap->row().offset)), sentence(reason.message), advice),
            {schema.takesOptions()
                 ? Notice::Remedy{tr("Schema Options…"), [this] { m_schema.askForOptions(); }}
                 : Notice::Remedy{tr("Show the Line"), [this, place = reason.location] { m_schema.showLine(place); }},
             guessSchema(), openSchema()}};
}

Notice::Remedy DocumentNotices::openStream() const
{
    return {tr("Open Stream…"), [this] { m_files.askForStream(); }};
}

Notice::Remedy DocumentNotices::guessSchema() const
{
    return {tr("Guess a Schema…"), [this] { m_guesses.start(); }};
}

Notice::Remedy DocumentNotices::openSchema() const
{
    return {tr("Open Schema…"), [this] { m_files.askForSchema(); }};
}

} // namespace unspool
