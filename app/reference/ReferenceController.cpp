#include "app/reference/ReferenceController.h"

#include "app/carriers/CarrierController.h"
#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/shell/Desk.h"
#include "app/shell/Workspace.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/model/Inspection.h"
#include "widgets/reference/ReferencePanel.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QJsonArray>
#include <QMenu>

#include <utility>

namespace unspool {
namespace {

using Alignment = ReferencePanel::Alignment;

Comparison::Section compareTerm(QueryRunner::Context& context, const Reference& reference, const Reference::Rows& rows,
                                const QuerySource& source, const QString& text)
{
    Comparison::Section section{text};
    section.error = translated(failureOf([&] {
        const Term term = compileTerm(source, text.toStdString());
        Comparison::Both<Statistics> both{context.engine().statistics(context.scope, term)};
        reference.ask(context.scope, rows, [&](QueryEngine& engine, const QueryScope& scope, const QuerySource& own) {
            both[1] = engine.statistics(scope, compileTerm(own, term.text));
        });
        section = Comparison::ofTerm(term, both);
    }));
    return section;
}

} // namespace

ReferenceController::ReferenceController(Document& document, Inspection& inspection, Workspace& workspace, Desk& desk,
                                         QMenu& menu, QObject* parent)
    : QObject(parent), m_document(document), m_inspection(inspection), m_panel(new ReferencePanel), m_runner(document)
{
    QDockWidget* dock = desk.addPanel("reference", ReferencePanel::tr("Reference"), m_panel, Desk::Place::BottomLeft,
                                      Desk::Start::Closed);
    QAction* action = menu.addAction(tr("Compare &with a Recording…"), this, &ReferenceController::askToOpen);
    action->setEnabled(false);
    addState(workspace);
    workspace.addBusyFlag([this] { return m_decoder.isBusy(); });

    connect(dock, &QDockWidget::visibilityChanged, this, [this](bool inSight) {
        m_inSight = inSight;
        compare();
    });
    connect(m_panel, &ReferencePanel::openRequested, this, &ReferenceController::askToOpen);
    connect(m_panel, &ReferencePanel::closeRequested, this, [this] { open({}); });
    connect(m_panel, &ReferencePanel::alignmentChanged, this, &ReferenceController::changed);
    connect(m_panel, &ReferencePanel::termChanged, this, &ReferenceController::compare);
    connect(&inspection.filter, &ViewFilter::changed, this, &ReferenceController::compare);
    connect(&document, &Document::stateChanged, this, [this, action] {
        action->setEnabled(m_document.index() != nullptr);
        decode();
    });
    connect(&document.streamSource(), &StreamSource::streamChanged, this, [this](StreamSource::Change change) {
        // Reloading takes both as they are now.
        if (change == StreamSource::Change::Rewritten)
            m_source = {};
    });

    TaskLine* line = &m_panel->taskLine();
    connect(line, &TaskLine::cancelRequested, this, [this, line] {
        m_decoder.drop();
        m_runner.cancel();
        line->setBusy(false);
        line->setCancelled();
    });
    connect(line, &TaskLine::retryRequested, this, [this] { m_reference ? compare() : open(m_paths); });
    connect(&m_runner, &QueryRunner::busyChanged, line, &TaskLine::setBusy);
    connect(&m_runner, &QueryRunner::progressed, line, &TaskLine::setProgress);
    connect(&m_runner, &QueryRunner::outdated, this, &ReferenceController::compare);
}

void ReferenceController::addState(Workspace& workspace)
{
    const auto save = [this](QJsonObject& json) {
        json.remove("reference");
        if (m_paths.isEmpty())
            return;
        json["reference"] = QJsonObject{{"streams", QJsonArray::fromStringList(m_paths)},
                                        {"align", alignsStarts() ? "start" : "time"},
                                        {"term", m_panel->term()}};
    };
    const auto restore = [this](const QJsonObject& json) {
        const QJsonValue saved = json["reference"];
        m_panel->setAlignment(saved["align"] == "time" ? Alignment::Time : Alignment::Start);
        m_panel->setTerm(saved["term"].toString());
        open(saved["streams"].toVariant().toStringList());
    };
    workspace.addState({Workspace::Subject::Schema, save, restore});
}

void ReferenceController::askToOpen()
{
    const QString beside = m_paths.value(0, m_document.streamSource().path());
    const QStringList paths = QFileDialog::getOpenFileNames(m_panel->window(), tr("Open a Reference"),
                                                            QFileInfo(beside).path(), tr("All files (*)"));
    if (paths.isEmpty())
        return;
    open(inNaturalOrder(paths));
    showPanel(m_panel);
}

void ReferenceController::open(const QStringList& paths)
{
    m_paths = paths;
    m_source = {};
    m_last = nullptr;
    m_decoder.drop();
    m_document.setReferenceFiles(paths);
    m_panel->setName(name(), paths.join('\n'));
    setReference(nullptr);
    decode();
}

QString ReferenceController::name() const
{
    return recordingName(m_paths);
}

Reference::Rows ReferenceController::rows() const
{
    return {m_inspection.filter.text().toStdString(), m_inspection.filter.occurrences()};
}

bool ReferenceController::alignsStarts() const
{
    return m_panel->alignment() == Alignment::Start;
}

void ReferenceController::setPlottedTerms(QStringList terms)
{
    if (std::exchange(m_plotted, terms) != terms)
        compare();
}

void ReferenceController::decode()
{
    const auto& index = m_document.index();
    if (m_paths.isEmpty() || !index || m_document.state() == Document::State::Decoding)
        return;
    const Reference::Source source{m_document.referenceFiles(), index->plan, m_document.carrierSource().choice().chain,
                                   m_document.timeError().empty() ? m_document.time() : TimeSetting()};
    if (std::exchange(m_source, source) == source)
        return;
    setReference(nullptr);
    m_panel->taskLine().setBusy(true);
    m_decoder.start([this, source, options = m_document.options(), earlier = m_last](const Worker::Job& job) mutable {
        options.stop = job.stop();
        options.onProgress = [this, &job](const std::shared_ptr<const StreamIndex>& done) {
            const double share = static_cast<double>(done->bytesDone) / static_cast<double>(done->stream->size() + 1);
            job.post([this, share] { m_panel->taskLine().setProgress(share); });
        };
        std::shared_ptr<const Reference> reference;
        const Message failure =
            failureOf([&] { reference = std::make_shared<Reference>(source, options, earlier.get()); });
        job.post([this, reference, failure] {
            setReference(m_last = reference);
            m_panel->setError(translated(failure));
            if (!failure.empty())
                showPanel(m_panel);
        });
    });
}

void ReferenceController::setReference(std::shared_ptr<const Reference> reference)
{
    m_panel->setError({});
    m_panel->taskLine().setBusy(false);
    const bool differs = std::exchange(m_reference, reference) != reference;
    compare();
    if (differs)
        emit changed();
}

void ReferenceController::compare()
{
    m_runner.cancel();
    const ViewFilter& filter = m_inspection.filter;
    const auto& index = m_document.index();
    const bool isComparable = m_inSight && m_reference && index && index == m_inspection.store.index() &&
                              index->plan == m_reference->index()->plan;
    m_panel->entry().setNames(isComparable ? index : nullptr);
    m_panel->taskLine().setHint(!isComparable ? QString()
                                : filter.text().isEmpty()
                                    ? tr("Plots draw the reference paler. Their terms are compared here.")
                                    : tr("Terms are under the filter: %1").arg(filter.text()));
    if (!isComparable || filter.isPending()) {
        m_panel->setSections({});
        return;
    }
    QStringList terms = QStringList(m_panel->term()) + m_plotted;
    terms.removeAll(QString());
    terms.removeDuplicates();
    m_runner.start([this, terms, reference = m_reference, rows = rows(), source = filter.source(),
                    packets = filter.rows()](QueryRunner::Context& context) {
        context.scope.packets = packets;
        std::vector<Comparison::Section> sections;
        for (const QString& term : terms)
            sections.push_back(compareTerm(context, *reference, rows, source, term));
        const Comparison::Both<const StreamIndex*> indexes{context.scope.index.get(), reference->index().get()};
        sections.insert(sections.end(), {Comparison::ofKinds(indexes), Comparison::ofTotals(indexes)});
        context.post([this, sections] { m_panel->setSections(sections); });
    });
}

} // namespace unspool
