#include "app/statistics/StatisticsController.h"

#include "decoder/query/ValueFilter.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/model/Inspection.h"
#include "widgets/model/RowNumbers.h"
#include "widgets/statistics/GroupTable.h"
#include "widgets/statistics/StatisticsPanel.h"

#include <utility>

namespace unspool {

StatisticsController::StatisticsController(Document& document, Inspection& inspection, StatisticsPanel& panel,
                                           QObject* parent)
    : QObject(parent), m_inspection(inspection), m_panel(panel), m_runner(document)
{
    connect(&panel, &StatisticsPanel::questionChanged, this, &StatisticsController::startOver);
    connect(&panel, &StatisticsPanel::cameInSight, this, &StatisticsController::ask);
    connect(&panel, &StatisticsPanel::conditionChosen, this,
            [this](const QString& condition) { m_inspection.filter.request(condition, ViewFilter::Join::And); });
    connect(&panel, &StatisticsPanel::packetChosen, this, [this](quint64 row) { selectRowNumber(m_inspection, row); });
    connect(&panel.groups(), &GroupTable::keyChosen, this, &StatisticsController::chooseKey);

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
        m_panel.groups().setReport(nullptr);
        m_panel.setError(translated(failure));
    });

    connect(&inspection.store, &PacketStore::changed, this, [this] {
        if (!m_inspection.store.keptPackets())
            startOver();
    });
    connect(&inspection.filter, &ViewFilter::changed, this, &StatisticsController::followFilter);
}

QString StatisticsController::wantedFilter() const
{
    const QString& text = m_inspection.filter.text();
    return m_chosen.contains(text) ? m_filter : text;
}

void StatisticsController::followFilter()
{
    const ViewFilter& filter = m_inspection.filter;
    const bool areOtherRows = std::exchange(m_rows, filter.occurrences()) != filter.occurrences();
    if (std::exchange(m_structure, filter.structure()) != filter.structure() || m_filter != wantedFilter() ||
        filter.isPending())
        startOver();
    else if (m_key.isEmpty() || areOtherRows || (!m_panel.groups().report() && !m_runner.isBusy()))
        renew();
}

void StatisticsController::chooseKey(const QString& condition)
{
    const QString text = m_filter.isEmpty()
                             ? condition
                             : QString::fromStdString(operandOfAnd(m_filter.toStdString())) + " and " + condition;
    m_chosen.insert(text);
    m_inspection.filter.request(text);
}

void StatisticsController::startOver()
{
    if (std::exchange(m_key, m_panel.key()) != m_panel.key() || m_filter != wantedFilter())
        m_chosen.clear();
    m_filter = wantedFilter();
    m_panel.setReport(nullptr);
    m_panel.groups().setReport(nullptr);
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
    m_panel.taskLine().setHint(!index                ? tr("Nothing is decoded yet.")
                               : !m_filter.isEmpty() ? tr("Filter: %1").arg(m_filter)
                               : !m_key.isEmpty()    ? tr("Click a row to filter by its key.")
                                                     : tr("Click a bar or a label to filter by it."));
    std::optional<Term> term;
    std::optional<GroupKey> key;
    const bool raw = m_panel.isRaw();
    const auto compiles = [&](TermEdit& entry, const QString& text, const auto& compile) {
        entry.setNames(index);
        entry.clearError();
        try {
            if (index && !text.isEmpty())
                compile(text.toStdString());
            return true;
        } catch (const QueryError& error) {
            m_panel.setError(translated(error.message()));
            if (entry.text() == text)
                entry.markError(error);
            return false;
        }
    };
    m_panel.setError({});
    const bool hasKey =
        compiles(m_panel.keyEntry(), m_key, [&](const std::string& text) { key.emplace(filter.source(), text); });
    const bool hasTerm = compiles(m_panel.entry(), m_panel.term(),
                                  [&](const std::string& text) { term = compileTerm(filter.source(), text, raw); });
    if (!hasKey || !hasTerm || (!term && !key) || filter.isPending())
        return;
    if (key)
        return askGroups(*key, term);
    m_runner.start([this, term, raw, text = m_filter, source = filter.source(),
                    rows = filter.rows()](QueryRunner::Context& context) {
        context.scope.packets = rows;
        QueryEngine& engine = context.engine();
        const auto backward = term->clock ? engine.filter(context.scope, compileFilter(source, "@backward")) : nullptr;
        const auto report =
            std::make_shared<StatisticsReport>(*term, raw, text, engine.statistics(context.scope, *term), backward);
        context.post([this, report] { m_panel.setReport(report); });
    });
}

void StatisticsController::askGroups(const GroupKey& key, const std::optional<Term>& term)
{
    m_runner.start([this, key, term, text = m_filter.toStdString(),
                    source = m_inspection.filter.source()](QueryRunner::Context& context) {
        QueryEngine& engine = context.engine();
        QueryScope& scope = context.scope;
        if (!text.empty())
            scope.packets = engine.filter(scope, compileFilter(source, text));
        const auto report = std::make_shared<GroupReport>(
            GroupReport{key, term, term ? groupBy(engine, scope, key, *term) : countKeys(engine, scope, key)});
        context.post([this, report] { m_panel.groups().setReport(report); });
    });
}

} // namespace unspool
