#include "app/export/ExportController.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/export/EqualCommand.h"
#include "app/export/NodeCounts.h"
#include "app/shell/Menus.h"
#include "app/shell/Questions.h"
#include "app/shell/Workspace.h"
#include "decoder/base/Plural.h"
#include "decoder/export/ExportFormat.h"
#include "decoder/query/Clock.h"
#include "decoder/query/PacketPlaces.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Wording.h"
#include "widgets/export/ExportDialog.h"
#include "widgets/export/PreviewPane.h"
#include "widgets/export/TickModel.h"
#include "widgets/model/Inspection.h"
#include "widgets/model/RowNumbers.h"
#include "widgets/status/NoticeBar.h"

#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QToolBar>
#include <QUuid>

#include <algorithm>

namespace unspool {
namespace {

using Scope = ExportForm::Scope;

constexpr int kPauseMs = 100;
constexpr u32 kPreviewRows = 20;
/// Linux takes 128 KiB in one argument.
constexpr u64 kMostListedPackets = 10'000;
constexpr u64 kMostListedTicks = 10'000;
constexpr const char* kTopic = "export";

Error refusal(const QString& text)
{
    return Error(Message::verbatim(text.toStdString()));
}

std::optional<PacketSpan> asOneSpan(const PacketSet& packets)
{
    const PacketSpan span{packets.at(0), packets.at(packets.count() - 1)};
    return valueOf(span.last) - valueOf(span.first) + 1 == packets.count() ? std::optional(span) : std::nullopt;
}

std::shared_ptr<const PacketSet> selectedOccurrences(const Inspection& inspection)
{
    if (auto several = inspection.selectedRows.occurrences())
        return several;
    const u64 rows = inspection.filter.occurrences()->count();
    std::vector<u32> words(rows / 32 + 1);
    if (const std::optional<u64> one = selectedRowNumber(inspection))
        words[*one / 32] = 1U << *one % 32;
    return std::make_shared<const PacketSet>(rows, std::move(words));
}

QString packetsText(u64 packets)
{
    return ExportController::tr("%1 packets", nullptr, pluralOf(packets)).arg(countText(packets));
}

QString summaryOf(const ExportEstimate& estimate, const ExportFormat& format, bool isFolder)
{
    const bool isCompressed = format.shape == ExportFormat::Shape::TablesInParts;
    const QString size =
        isCompressed ? ExportController::tr("about %1 before compression") : ExportController::tr("about %1");
    QStringList parts{packetsText(estimate.packets), size.arg(sizeText(estimate.bytes))};
    if (isFolder)
        parts << ExportController::tr("into a folder");
    return parts.join("  ·  ");
}

} // namespace

ExportController::ExportController(Document& document, Inspection& inspection, Workspace& workspace, NoticeBar& notices,
                                   const Menus& menus, QObject* parent)
    : QObject(parent), m_document(document), m_inspection(inspection), m_notices(notices)
{
    addAction(menus);
    workspace.addBusyFlag(
        [this] { return m_pause.isActive() || m_treeMaker.isBusy() || m_previewer.isBusy() || m_job.isRunning(); });
    workspace.addGuard(Workspace::Subject::Window, [this] { return mayClose(); });
    connect(&workspace, &Workspace::closing, this, &ExportController::close);
    m_pause.setSingleShot(true);
    m_pause.setInterval(kPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &ExportController::makePreview);

    connect(&inspection.store, &PacketStore::changed, this, &ExportController::followWindow);
    connect(&inspection.filter, &ViewFilter::changed, this, &ExportController::followWindow);
    connect(&inspection.presentation, &Presentation::columnsChanged, this, &ExportController::followWindow);
    connect(&inspection.selection, &Selection::changed, this, &ExportController::followWindow);
    connect(&inspection.selectedRows, &SelectedRows::changed, this, &ExportController::followWindow);
    connect(&document, &Document::stateChanged, this, &ExportController::followWindow);
    connect(&document.schemaSource(), &SchemaSource::changed, this, &ExportController::updateCommand);
    connect(&document.streamSource(), &StreamSource::streamChanged, this, [this](StreamSource::Change change) {
        if (m_dialog && change == StreamSource::Change::Replaced)
            m_dialog->form().forgetPath();
    });

    connect(&m_job, &ExportJob::progressed, this,
            [this](const ExportProgress& progress) { m_dialog->setProgress(progress.share); });
    connect(&m_job, &ExportJob::finished, this, &ExportController::finish);
    connect(&m_job, &ExportJob::failed, this, [this](const Message& reason) { report(translated(reason), true); });
}

ExportController::~ExportController()
{
    if (m_dialog)
        m_dialog->disconnect(this);
}

void ExportController::addAction(const Menus& menus)
{
    m_action = new QAction(icon(Icon::Export), tr("&Export…"), this);
    m_action->setShortcut(tr("Ctrl+Shift+E"));
    m_action->setToolTip(tr("Export packets or their values"));
    m_action->setEnabled(false);
    connect(m_action, &QAction::triggered, this, &ExportController::open);
    menus.file.addSeparator();
    menus.file.addAction(m_action);
    menus.toolBar.addAction(m_action);
}

void ExportController::makeDialog()
{
    m_dialog = std::make_unique<ExportDialog>(m_notices.window());
    connect(&m_dialog->ticks(), &TickModel::ticksChanged, this, &ExportController::schedulePreview);
    connect(&m_dialog->form(), &ExportForm::changed, this, &ExportController::schedulePreview);
    connect(&m_dialog->form(), &ExportForm::pathChanged, this, &ExportController::updateCommand);
    connect(m_dialog.get(), &ExportDialog::startRequested, this, &ExportController::start);
    connect(m_dialog.get(), &ExportDialog::cancelRequested, &m_job, &ExportJob::cancel);
    connect(m_dialog.get(), &ExportDialog::visibilityChanged, this, &ExportController::updateNotice);
}

void ExportController::open()
{
    if (!m_dialog)
        makeDialog();
    if (!m_dialog->isVisible() && !m_job.isRunning()) {
        m_dialog->setStatus({});
        if (m_dialog->form().scope() != Scope::Range)
            m_dialog->form().setScope(m_inspection.filter.packets() ? Scope::Filtered : Scope::All);
    }
    m_dialog->show();
    m_dialog->raise();
    m_dialog->activateWindow();
    followWindow();
}

void ExportController::openForFilter()
{
    open();
    if (!m_job.isRunning())
        m_dialog->form().setScope(Scope::Filtered);
}

std::shared_ptr<const StreamIndex> ExportController::index() const
{
    return m_inspection.store.index();
}

void ExportController::followWindow()
{
    const auto shown = index();
    m_action->setEnabled(shown || m_job.isRunning());
    if (!m_dialog || !m_dialog->isVisible())
        return;
    ExportForm& form = m_dialog->form();
    TickModel& ticks = m_dialog->ticks();
    const auto layout = shown ? shown->layout : nullptr;
    const bool hasChannels = m_inspection.store.hasChannels();
    if (layout != m_layout || hasChannels != m_hasChannels) {
        m_layout = layout;
        m_hasChannels = hasChannels;
        makeTree();
    }
    if (shown && ticks.tree().layout == shown->layout) {
        const Document& document = m_document;
        const bool isWhole =
            document.result().index == shown && document.progress().bytesDecoded == document.progress().bytesDone;
        ticks.setCounts(occurrencesByNode(*shown, isWhole ? &document.result() : nullptr));
    }
    using Times = ExportForm::Times;
    const Clock* clock = m_inspection.store.clock();
    form.setTimes(clock == nullptr                                                            ? Times::None
                  : clock->origin() == Clock::Origin::Setting || hasUnitTimes(*shown->stream) ? Times::Always
                                                                                              : Times::OnRequest);
    const Inspection& inspection = m_inspection;
    form.setListTerms(inspection.presentation.choices().terms);
    const auto& filtered = inspection.filter.rows();
    const OutlinePointer& current = inspection.selection.packet();
    const u64 selected = std::max<u64>(inspection.selectedRows.count(), current && !current->row().isGap ? 1 : 0);
    m_selected.reset();
    const std::shared_ptr<const StructureRows>& each = inspection.filter.occurrences();
    form.setStructure(inspection.filter.structure());
    form.setPacketCount(Scope::All, each ? each->count() : shown ? shown->packets : 0);
    form.setPacketCount(Scope::Filtered, filtered ? std::optional(filtered->count()) : std::nullopt);
    form.setPacketCount(Scope::Selected, selected > 0 ? std::optional(selected) : std::nullopt);
    schedulePreview();
}

void ExportController::makeTree()
{
    m_treeMaker.start([this, layout = m_layout](const Worker::Job& job) {
        std::shared_ptr<const TickTree> tree;
        if (const Message failure = failureOf([&] { tree = std::make_shared<TickTree>(layout); }); !failure.empty())
            return job.post([this, failure] { m_dialog->setStatus(translated(failure), true); });
        job.post([this, tree] {
            m_dialog->ticks().setTree(tree);
            m_dialog->form().setSplitFields(m_hasChannels ? QStringList("@channel") + tree->singleElements
                                                          : tree->singleElements);
            followWindow();
        });
    });
}

QString ExportController::pathStem() const
{
    const QFileInfo stream(m_document.streamSource().path());
    // Samples lie in the cache, where nobody would look for an export.
    const bool isBeside =
        stream.isFile() && QFileInfo(stream.path()).isWritable() && !m_document.schemaSource().isBuiltIn();
    return (isBeside ? stream.dir() : QDir::home()).filePath(stream.isFile() ? stream.completeBaseName() : "stream");
}

const std::shared_ptr<const PacketSet>& ExportController::selectedPackets() const
{
    if (!m_selected)
        m_selected = m_inspection.selectedRows.packets();
    return m_selected;
}

void ExportController::choosePackets(ExportRequest& request) const
{
    const ViewFilter& filter = m_inspection.filter;
    request.rows.each = filter.occurrences();
    if (!filter.structure().isEmpty() && !request.rows.each)
        throw refusal(tr("The filter has not seen the whole stream yet."));
    switch (m_dialog->form().scope()) {
    case Scope::All:
        return;
    case Scope::Filtered:
        if (!filter.packets())
            throw refusal(tr("There is no filter."));
        if (!filter.index() || !filter.index()->complete)
            throw refusal(tr("The filter has not seen the whole stream yet."));
        request.packets = filter.packets();
        request.rows.members = request.rows.each ? filter.rows() : nullptr;
        request.filter = filter.text().toStdString();
        return;
    case Scope::Selected:
        if (!selectedPackets())
            throw refusal(tr("No packet is selected."));
        if (request.rows.each)
            request.rows.members = selectedOccurrences(m_inspection);
        if (const auto span = asOneSpan(*selectedPackets()))
            request.spans = {*span};
        else
            request.packets = selectedPackets();
        return;
    case Scope::Range:
        if (m_dialog->form().range().trimmed().isEmpty())
            throw refusal(tr("Enter the numbers of the packets."));
        request.spans = parsePacketSpans(m_dialog->form().range().toStdString());
    }
}

ExportRequest ExportController::request() const
{
    const ExportForm& form = m_dialog->form();
    if (!index())
        throw refusal(tr("No stream is decoded."));
    if (m_document.indexIsOfHead())
        throw refusal(tr("Only the start of the recording has been unwrapped."));
    if (const auto why = form.format().whyUnavailable; why != nullptr && !why().empty())
        throw Error(why());
    ExportRequest request = form.request();
    choosePackets(request);
    request.time = m_document.timeError().empty() ? m_document.time() : TimeSetting();
    request.structures = m_dialog->ticks().structures();
    request.fields = m_dialog->ticks().fields();
    request.protectedFiles = m_document.inputs();
    const QString path = form.path().startsWith("~/") ? QDir::homePath() + form.path().mid(1) : form.path();
    request.path = QFileInfo(pathStem()).dir().absoluteFilePath(path).toStdString();
    return request;
}

/// A timer that runs is left alone, so that a stream that keeps growing still gets its preview.
void ExportController::schedulePreview()
{
    m_dialog->form().suggestPath(pathStem(), m_isFolder);
    updateCommand();
    if (!m_pause.isActive())
        m_pause.start();
}

void ExportController::makePreview()
{
    ExportRequest wanted;
    if (const Message failure = failureOf([&] { wanted = request(); }); !failure.empty()) {
        m_previewer.drop();
        m_dialog->preview().setProblem(translated(failure));
        return;
    }
    // What the request itself makes, whatever lies under the chosen path.
    wanted.path = QDir::temp().filePath(QUuid::createUuid().toString()).toStdString();
    m_previewer.start([this, wanted, shown = index()](const Worker::Job& job) {
        const Message failure = failureOf([&] {
            const bool isFolder = outlineExport(*shown, wanted).isFolder;
            job.post([this, isFolder] { m_dialog->form().suggestPath(pathStem(), m_isFolder = isFolder); });
            job.post([this, rows = std::make_shared<ExportPreview>(previewExport(
                                shown, wanted, kPreviewRows, job.stop()))] { m_dialog->preview().setPreview(rows); });
            job.post([this, isFolder, format = wanted.format, estimate = estimateExport(shown, wanted, job.stop())] {
                m_dialog->preview().setSummary(summaryOf(estimate, exportFormat(format), isFolder));
            });
        });
        if (!failure.empty())
            job.post([this, failure] { m_dialog->preview().setProblem(translated(failure)); });
    });
}

void ExportController::updateCommand()
{
    if (!m_dialog || !m_dialog->isVisible())
        return;
    const SchemaSource& schema = m_document.schemaSource();
    ExportRequest wanted;
    const bool isValid = !m_dialog->form().path().isEmpty() && failureOf([&] { wanted = request(); }).empty();
    m_dialog->setCanStart(isValid);
    if (!isValid) {
        m_dialog->setCommand({});
    } else if (wanted.rows.members && wanted.filter.empty()) {
        m_dialog->setCommand({}, tr("A command cannot list the selected rows. Use a filter for that."));
    } else if (wanted.packets && wanted.filter.empty() && wanted.packets->count() > kMostListedPackets) {
        m_dialog->setCommand({}, tr("The selected packets are too many to list in a command. Use a filter for that."));
    } else if (wanted.structures.size() + wanted.fields.size() > kMostListedTicks) {
        m_dialog->setCommand({},
                             tr("Too many elements are ticked to list in a command. Tick whole structures instead."));
    } else {
        const QString caveat = tr("The command reads the saved schema, without the edits that this export uses.");
        m_dialog->setCommand(equalCommand(m_document, wanted), schema.isModified() ? caveat : QString());
    }
}

bool ExportController::mayReplace(const QString& path)
{
    const QFileInfo there(path);
    // The export refuses its own inputs, and says why.
    const QStringList inputs = m_document.streamSource().paths() + QStringList(m_document.schemaSource().path());
    const bool isInput =
        m_document.schemaSource().file(path) != nullptr ||
        std::any_of(inputs.begin(), inputs.end(), [&there](const QString& input) { return there == QFileInfo(input); });
    if (isInput || (there.isDir() ? QDir(path).isEmpty() : !there.isFile()))
        return true;
    const QString question =
        there.isDir() ? tr("The folder %1 is not empty. Replace any files there that have the names of the new ones?")
                      : tr("%1 exists already. Replace it?");
    return askPlainly(m_dialog.get(), tr("Export"), question.arg(path), QMessageBox::Yes | QMessageBox::No,
                      QMessageBox::No) == QMessageBox::Yes;
}

void ExportController::start()
{
    if (m_job.isRunning())
        return;
    ExportRequest wanted;
    if (const Message failure = failureOf([&] { wanted = request(); }); !failure.empty()) {
        report(translated(failure), true);
        return;
    }
    const auto shown = m_inspection.store.wordedIndex();
    m_runningPath = QString::fromStdString(wanted.path);
    if (!mayReplace(m_runningPath))
        return;
    // The processor does the formatting, and the document's decoder keeps the GPU.
    DecodeOptions options = m_document.options();
    if (options.backend == Backend::Cuda)
        options.backend = Backend::Auto;
    m_job.start({shown->plan, shown->stream, shown->complete ? shown : nullptr}, wanted, options);
    m_dialog->setRunning(true);
    m_dialog->setStatus(tr("Exporting to %1…").arg(m_runningPath));
}

void ExportController::finish(const ExportResult& result)
{
    if (result.decode.cancelled) {
        report(tr("The export was cancelled. Nothing was written."), false);
        return;
    }
    const QString done = result.isFolder ? tr("Exported %1 into the folder %2 (%3).") : tr("Exported %1 to %2 (%3).");
    QStringList sentences{done.arg(packetsText(result.packets), m_runningPath, sizeText(result.bytes))};
    for (const Message& warning : result.warnings)
        sentences << translated(warning);
    report(sentences.join(' '), false);
}

void ExportController::report(const QString& text, bool isError)
{
    m_dialog->setRunning(false);
    m_dialog->setStatus(text, isError);
    m_action->setEnabled(index() != nullptr);
    if (!m_dialog->isVisible())
        m_notices.post(kTopic, {isError ? Notice::Tone::Error : Notice::Tone::Hint, text});
}

/// An export goes on when its dialog is closed.
void ExportController::updateNotice()
{
    Notice notice;
    if (m_job.isRunning() && !m_dialog->isVisible()) {
        notice.text = tr("Exporting to %1…").arg(m_runningPath);
        notice.remedies = {{tr("Show"), [this] { open(); }}, {tr("Cancel"), [this] { m_job.cancel(); }}};
    }
    m_notices.post(kTopic, notice);
}

bool ExportController::mayClose()
{
    return !m_job.isRunning() ||
           QMessageBox::question(m_notices.window(), tr("Export"), tr("An export is still running. Give it up?"),
                                 QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

void ExportController::close()
{
    m_job.cancel();
    if (m_dialog)
        m_dialog->close();
}

} // namespace unspool
