#include "app/problems/DropoutDock.h"

#include "app/document/Document.h"
#include "app/shell/Desk.h"
#include "app/shell/Workspace.h"
#include "widgets/common/ErrorLine.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/Wording.h"
#include "widgets/dropouts/DropoutPanel.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/model/Inspection.h"

#include <QDockWidget>

#include <utility>

namespace unspool {
namespace {

constexpr u64 kMostListed = 10'000;

void enter(TermEdit& edit, const QString& text, const std::function<void(const std::string&)>& set)
try {
    edit.clearError();
    if (!text.isEmpty())
        set(text.toStdString());
} catch (const QueryError& error) {
    if (edit.text() == text)
        edit.markError(error);
    throw;
}

} // namespace

DropoutDock::DropoutDock(Document& document, Inspection& inspection, Workspace& workspace, Desk& desk, QObject* parent)
    : QObject(parent), m_document(document), m_inspection(inspection), m_panel(new DropoutPanel),
      m_dock(
          desk.addPanel("apids", DropoutPanel::tr("Dropouts"), m_panel, Desk::Place::BottomLeft, Desk::Start::Closed)),
      m_runner(document)
{
    workspace.addState({Workspace::Subject::Schema,
                        [this](QJsonObject& json) {
                            json.remove("dropouts");
                            if (!m_panel->key().isEmpty() || !m_panel->counter().isEmpty())
                                json["dropouts"] = QJsonObject{{"by", m_panel->key()}, {"counter", m_panel->counter()}};
                        },
                        [this](const QJsonObject& json) {
                            m_panel->setTerms(json["dropouts"]["by"].toString(),
                                              json["dropouts"]["counter"].toString());
                        }});
    connect(&document, &Document::stateChanged, this, &DropoutDock::followFraming);
    connect(m_dock, &QDockWidget::visibilityChanged, this, [this](bool isInSight) {
        m_isInSight = isInSight;
        ask();
    });
    connect(m_panel, &DropoutPanel::termsChanged, this, &DropoutDock::startOver);
    connect(m_panel, &DropoutPanel::timeRequested, this, [this] { emit m_inspection.terms.timeRequested({}); });
    connect(m_panel, &DropoutPanel::packetChosen, this, [this](quint64 packet) {
        if (const std::optional<StreamRow> row = m_inspection.store.browser().rowOfPacket(PacketNumber{packet}))
            m_inspection.selection.selectRow(*row, Selection::Move::Jump);
    });
    connect(&inspection.store, &PacketStore::changed, this, [this] {
        if (!m_inspection.store.keptPackets())
            startOver();
    });

    TaskLine* line = &m_panel->taskLine();
    connect(line, &TaskLine::cancelRequested, this, [this, line] {
        m_runner.cancel();
        line->setCancelled();
    });
    connect(line, &TaskLine::retryRequested, this, &DropoutDock::renew);
    connect(&m_runner, &QueryRunner::busyChanged, line, &TaskLine::setBusy);
    connect(&m_runner, &QueryRunner::progressed, line, &TaskLine::setProgress);
    connect(&m_runner, &QueryRunner::outdated, this, &DropoutDock::renew);
    connect(&m_runner, &QueryRunner::failed, this, [this](const Message& failure) {
        m_panel->clearReport();
        m_panel->errorLine().setError(translated(failure));
    });
}

void DropoutDock::followFraming()
{
    const Document::FramingReport& report = m_document.framingReport();
    m_panel->setFraming(report.apids, report.unusedBytes, m_document.progress().packets);
    const bool hasFraming = !m_panel->summary().isEmpty();
    if (std::exchange(m_hasFraming, hasFraming) != hasFraming && (hasFraming || !m_isInSight))
        m_dock->setVisible(hasFraming);
}

void DropoutDock::startOver()
{
    m_panel->clearReport();
    renew();
}

void DropoutDock::renew()
{
    m_runner.cancel();
    m_isOwed = true;
    ask();
}

void DropoutDock::ask()
try {
    if (!m_isInSight || !std::exchange(m_isOwed, false))
        return;
    const auto& index = m_inspection.store.index();
    m_panel->errorLine().setError({});
    m_panel->keyEdit().setNames(index);
    m_panel->counterEdit().setNames(index);
    if (!index)
        return;
    ContinuityRequest request(*index);
    m_panel->setDefaults(request);
    enter(m_panel->keyEdit(), m_panel->key(), [&](const std::string& text) { request.setKey(text); });
    enter(m_panel->counterEdit(), m_panel->counter(), [&](const std::string& text) { request.setCounter(text); });
    m_runner.start([this, request](QueryRunner::Context& context) {
        context.post([this, request, report = continuityOf(context.engine(), context.scope, request, kMostListed)] {
            m_panel->setReport(request, report);
        });
    });
} catch (const Error& error) {
    m_panel->errorLine().setError(translated(error.message()));
}

} // namespace unspool
