#include "app/statistics/StatisticsController.h"

#include "widgets/common/TaskLine.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/model/Inspection.h"
#include "widgets/statistics/StatisticsPanel.h"

#include <utility>

namespace unspool {

StatisticsController::StatisticsController(Document& document, Inspection& inspection, StatisticsPanel& panel,
                                           QObject* parent)
    : QObject(parent), m_inspection(inspection), m_panel(panel), m_runner(document)
{
    connect(&panel, &StatisticsPanel::questionChanged, this, &StatisticsController::startOver);
    connect(&panel, &StatisticsPanel::cameInSight, this, &StatisticsController::ask);
    connect(&panel, &StatisticsPanel::plotRequested, &inspection.terms, &TermRequests::plotRequested);
    connect(&panel, &StatisticsPanel::conditionChosen, this,
            [this](const QString& condition) { m_inspection.filter.request(condition, ViewFilter::Join::And); });
    connect(&panel, &StatisticsPanel::packetChosen, this, [this](quint64 packet) {
        if (const std::optional<StreamRow> row = m_inspection.store.browser().rowOfPacket(PacketNumber{packet}))
            m_inspection.selection.selectRow(*row, Selection::Move::Jump);
    });

    TaskLine* line = &panel.taskLine();
    connect(line, &TaskLine::cancelRequested, this, [this, line] {
        m_runner.cancel();
        line->setCancelled();
    });
    connect(line, &TaskLine::retryRequested, this, &StatisticsController::renew);
    connect(&m_runner, &QueryRunner::busyChanged, line, &TaskLine::setBusy);
    connect(&m_runner, &QueryRunner::progressed, line, &TaskLine::setProgress);
    connect(&m_runner, &QueryRunner::outdated, this, &StatisticsController::renew);
    connect(&m_runner, &QueryRunner::failed, this, [this](const Message& failure) {
        m_panel.setReport(nullptr);
        m_panel.setError(translated(failure));
    });

    connect(&inspection.store, &PacketStore::changed, this, [this] {
        if (!m_inspection.store.keptPackets())
            startOver();
    });
    connect(&inspection.filter, &ViewFilter::changed, this, [this] {
        const ViewFilter& filter = m_inspection.filter;
        if (std::exchange(m_filter, filter.text()) != filter.text() || filter.isPending())
            startOver();
        else
            renew();
    });
}

void StatisticsController::startOver()
{
    m_panel.setReport(nullptr);
    renew();
}

void StatisticsController::renew()
{
    m_runner.cancel();
    m_owed = true;
    ask();
}

void StatisticsController::ask()
{
    if (!m_panel.isInSight() || !std::exchange(m_owed, false))
        return;
    const ViewFilter& filter = m_inspection.filter;
    const auto& index = m_inspection.store.index();
    m_panel.taskLine().setHint(!index                     ? tr("Nothing is decoded yet.")
                               : !filter.text().isEmpty() ? tr("Filter: %1").arg(filter.text())
                                                          : tr("Click a bar or a label to filter by it."));
    std::optional<Term> term;
    const bool raw = m_panel.isRaw();
    m_panel.entry().setNames(index);
    try {
        if (index && !m_panel.term().isEmpty())
            term = compileTerm(*index, m_panel.term().toStdString(), raw);
        m_panel.setError({});
        m_panel.entry().clearError();
    } catch (const QueryError& error) {
        m_panel.setError(translated(error.message()));
        if (m_panel.entry().text() == m_panel.term())
            m_panel.entry().markError(error);
    }
    if (!term || filter.isPending())
        return;
    m_runner.start([this, term, raw, text = filter.text(), packets = filter.packets()](QueryRunner::Context& context) {
        context.scope.packets = packets;
        QueryEngine& engine = context.engine();
        const QuerySource source(term->plan, context.scope.index->stream, term->clock);
        const auto backward = term->clock ? engine.filter(context.scope, compileFilter(source, "@backward")) : nullptr;
        const auto report =
            std::make_shared<StatisticsReport>(*term, raw, text, engine.statistics(context.scope, *term), backward);
        context.post([this, report] { m_panel.setReport(report); });
    });
}

} // namespace unspool
