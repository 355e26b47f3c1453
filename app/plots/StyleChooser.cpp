#include "app/plots/StyleChooser.h"

#include "app/document/Failure.h"
#include "widgets/model/Inspection.h"
#include "widgets/plots/PlotPanel.h"

namespace unspool {
namespace {

/// A term is in order if at most one in so many of its steps goes the other way, as where a counter wraps.
constexpr u64 kStepsPerStray = 20;

/// Among the rows of the scope, which are those of `filter`, that have a value of `y`.
bool isInOrder(QueryEngine& engine, const QueryScope& scope, const QuerySource& source, const QString& x,
               const QString& y, const QString& filter)
{
    const Term term = compileTerm(source, x.toStdString());
    if (term.clock || term.format.epoch)
        return true;
    const QString steps = QString("has(%1) and delta(%2, has(%1) and (%3))")
                              .arg(y, term.isList ? "max(" + x + ')' : x, filter.isEmpty() ? "1" : filter);
    const auto count = [&](const char* test) {
        return engine.filter(scope, compileFilter(source, steps.toStdString() + test))->count();
    };
    const u64 up = count(" > 0");
    const u64 down = count(" < 0");
    return std::min(up, down) * kStepsPerStray <= up + down;
}

} // namespace

StyleChooser::StyleChooser(Document& document, const Inspection& inspection, PlotPanel& panel)
    : m_inspection(inspection), m_panel(panel), m_runner(document)
{
    QObject::connect(&m_runner, &QueryRunner::outdated, &m_runner, [this] { consider({}); });
}

void StyleChooser::consider(const QStringList& terms)
{
    const PlotSetup& setup = m_panel.setup();
    if (setup.x.isEmpty() || setup.x == "packet" || !m_inspection.store.index())
        return;
    for (const PlotSetup::Plot& plot : setup.plots) {
        if (plot.style == PlotSetup::Style::Trace && plot.terms.size() == 1 && terms.contains(plot.terms.front()))
            m_open << plot.terms;
    }
    if (m_open.isEmpty())
        return;
    const ViewFilter& filter = m_inspection.filter;
    m_runner.start([this, open = m_open, x = setup.x, source = filter.source(), text = filter.text(),
                    rows = filter.rows()](QueryRunner::Context& context) {
        context.scope.packets = rows;
        QStringList scattered;
        // A trace stays one where that cannot be told.
        for (const QString& y : open) {
            failureOf([&] {
                if (!isInOrder(context.engine(), context.scope, source, x, y, text))
                    scattered << y;
            });
        }
        context.post([this, x, scattered] { take(x, scattered); });
    });
}

void StyleChooser::take(const QString& x, const QStringList& scattered)
{
    m_open.clear();
    PlotSetup setup = m_panel.setup();
    for (PlotSetup::Plot& plot : setup.plots) {
        if (setup.x == x && plot.style == PlotSetup::Style::Trace && plot.terms.size() == 1 &&
            scattered.contains(plot.terms.front())) {
            plot.style = PlotSetup::Style::Scatter;
            plot.x.clear();
            m_chosen << plot.terms;
        }
    }
    if (setup != m_panel.setup())
        m_panel.setSetup(setup);
}

void StyleChooser::undo(PlotSetup& setup)
{
    for (PlotSetup::Plot& plot : setup.plots) {
        if (plot.style == PlotSetup::Style::Scatter && plot.x.isEmpty() && m_chosen.contains(plot.terms.front()))
            plot.style = PlotSetup::Style::Trace;
    }
    forget();
}

void StyleChooser::forget()
{
    m_runner.cancel();
    m_open.clear();
    m_chosen.clear();
}

} // namespace unspool
