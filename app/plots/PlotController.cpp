#include "app/plots/PlotController.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/plots/PlotReference.h"
#include "app/plots/PlotSaver.h"
#include "app/plots/RangeFilter.h"
#include "app/reference/ReferenceController.h"
#include "decoder/query/Clock.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/model/Inspection.h"
#include "widgets/model/RowNumbers.h"
#include "widgets/plots/PlotPanel.h"

#include <algorithm>
#include <map>
#include <utility>

namespace unspool {
namespace {

/// A younger task is left to finish when the sight changes, so that pictures keep coming during a drag.
constexpr int kRestartMs = 300;

QStringList termsOf(const PlotSetup& setup)
{
    QStringList terms;
    for (const PlotSetup::Plot& plot : setup.plots)
        terms << plot.terms;
    return terms;
}

} // namespace

PlotController::PlotController(Document& document, Inspection& inspection, ReferenceController& reference,
                               PlotPanel& panel, QObject* parent)
    : QObject(parent), m_document(document), m_inspection(inspection), m_reference(reference), m_panel(panel),
      m_runner(document), m_picker(document), m_marker(document, inspection), m_chooser(document, inspection, panel)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &PlotController::ask);

    connect(&panel, &PlotPanel::setupChanged, this, &PlotController::followSetup);
    connect(&panel, &PlotPanel::sightChanged, this, &PlotController::askSoon);
    connect(&panel, &PlotPanel::xRequested, this, &PlotController::setX);
    connect(&panel, &PlotPanel::picked, this, &PlotController::pick);
    connect(&panel, &PlotPanel::saveRequested, this, [this] { PlotSaver{m_document, m_panel, caption()}.ask(); });
    connect(&panel, &PlotPanel::rangeRequested, this, &PlotController::filterToSight);
    connect(&panel, &PlotPanel::statisticsRequested, &inspection.terms, &TermRequests::statisticsRequested);
    connect(&panel, &PlotPanel::addRequested, this, [this](const QString& term, std::optional<size_t> plot) {
        TermEdit& entry = plot ? m_panel.frames().at(*plot)->entry() : m_panel.entry();
        if (add(term, plot))
            entry.clear();
        else
            markError(entry);
    });

    TaskLine* line = &panel.taskLine();
    connect(line, &TaskLine::cancelRequested, this, [this, line] {
        m_cancelled = true;
        m_runner.cancel();
        m_picker.cancel();
        m_chooser.forget();
        line->setCancelled();
    });
    connect(line, &TaskLine::retryRequested, this, [this] {
        m_cancelled = false;
        m_panel.setError({});
        askSoon();
    });
    for (const QueryRunner* runner : {&m_runner, &m_picker}) {
        connect(runner, &QueryRunner::progressed, line, &TaskLine::setProgress);
        connect(runner, &QueryRunner::busyChanged, this, &PlotController::askSoon);
        connect(runner, &QueryRunner::failed, this, [this, line](const Message& failure) {
            m_cancelled = true;
            line->setCancelled();
            m_panel.setError(translated(failure));
        });
    }
    connect(&m_runner, &QueryRunner::outdated, this, &PlotController::forgetAnswers);
    connect(&m_marker, &PlotMarker::outdated, this, &PlotController::forgetMarks);

    connect(&reference, &ReferenceController::changed, this, &PlotController::forgetAnswers);
    connect(&panel, &PlotPanel::setupChanged, &reference,
            [&panel, &reference] { reference.setPlottedTerms(termsOf(panel.setup())); });
    connect(&inspection.store, &PacketStore::changed, this, &PlotController::followStore);
    connect(&inspection.filter, &ViewFilter::changed, this, &PlotController::followFilter);
    connect(&inspection.selection, &Selection::changed, this, &PlotController::followSelection);
    connect(&inspection.selection, &Selection::changed, this, &PlotController::forgetMarks);
    updateStatus();
}

const PlotSetup& PlotController::setup() const
{
    return m_panel.setup();
}

void PlotController::setSetup(const PlotSetup& setup)
{
    m_chooser.forget();
    m_panel.setSetup(setup);
}

PlotZooms PlotController::zooms() const
{
    PlotZooms zooms{m_x};
    for (const PlotFrame* frame : m_panel.frames())
        zooms.plots.push_back(frame->chart().zoom());
    return m_awaitedZooms.value_or(zooms);
}

void PlotController::setZooms(const PlotZooms& zooms)
{
    m_panel.resetZoom();
    m_awaitedZooms = zooms.plots.empty() ? std::nullopt : std::optional(zooms);
    applyZooms();
}

void PlotController::applyZooms()
{
    if (!m_awaitedZooms || !m_inspection.store.index() || m_awaitedZooms->x != m_x)
        return;
    for (size_t i = 0; i < std::min(m_awaitedZooms->plots.size(), m_panel.frames().size()); ++i)
        m_panel.chart(i).setZoom(m_awaitedZooms->plots[i]);
}

std::shared_ptr<const PlotReference> PlotController::reference() const
{
    if (!m_reference.reference())
        return nullptr;
    return std::make_shared<PlotReference>(PlotReference{
        m_reference.reference(), m_reference.name(), m_reference.alignsStarts(), m_reference.rows(), setup(), xText()});
}

PlotCompiler PlotController::compiler() const
{
    return {m_inspection.store.index() ? std::optional(m_inspection.filter.source()) : std::nullopt, setup(), xText()};
}

void PlotController::markError(TermEdit& entry) const
{
    try {
        if (m_inspection.store.index() && !entry.text().isEmpty())
            compileTerm(m_inspection.filter.source(), entry.text().toStdString(), m_panel.setup().raw);
    } catch (const QueryError& error) {
        entry.markError(error);
    }
}

bool PlotController::add(const QString& term, std::optional<size_t> plot, const QString& key)
{
    const QString text = term.trimmed();
    if (text.isEmpty())
        return false;
    QString error;
    const std::optional<Term> compiled = compiler().compile(text, error);
    if (!compiled) {
        m_panel.setError(error.isEmpty() ? tr("Plots need a stream that a schema has decoded.") : error);
        return false;
    }
    PlotSetup setup = m_panel.setup();
    PlotSetup::Plot alone{{text}};
    if (compiler().compile(key, error))
        alone.key = key;
    else if (compiled->isList)
        alone.style = PlotSetup::Style::Waveform;
    if (plot && !setup.plots.at(*plot).terms.contains(text))
        setup.plots.at(*plot).terms << text;
    else if (!plot && std::find(setup.plots.begin(), setup.plots.end(), alone) == setup.plots.end())
        setup.plots.push_back(alone);
    const bool isNew = setup.plots.size() > m_panel.setup().plots.size();
    m_panel.setSetup(setup);
    if (isNew)
        m_chooser.consider({text});
    return true;
}

void PlotController::setX(const QString& text)
{
    PlotSetup setup = m_panel.setup();
    setup.x = text.trimmed() == defaultX() ? QString() : text.trimmed();
    if (setup.x == m_panel.setup().x || text.trimmed() == m_panel.setup().x)
        return;
    QString error;
    if (!setup.x.isEmpty())
        compiler().compile(setup.x, error);
    if (!error.isEmpty()) {
        m_panel.setError(error);
        return markError(m_panel.xEntry());
    }
    m_chooser.undo(setup);
    m_panel.setSetup(setup);
    m_chooser.consider(termsOf(setup));
}

/// A schema's time without a date is often that of a few packets, such as a clock reference.
QString PlotController::defaultX() const
{
    const Clock* clock = m_inspection.store.clock();
    const bool suits = clock != nullptr && (clock->hasDate() || clock->origin() != Clock::Origin::Schema);
    return suits && !m_lacksTimes ? "@time" : "packet";
}

QString PlotController::xText() const
{
    const QString text = setup().x.isEmpty() ? defaultX() : setup().x;
    return text == "packet" ? QString() : text;
}

PlotController::State PlotController::stateOf(PlotFrame& frame, const PlotCompiler& compiler) const
{
    State state{compiler.compile(frame.chart().plot()), &frame};
    const PlotScales& scales = state.question.scales;
    frame.chart().setScales(scales.x, scales.series, scales.rows);
    frame.setNames(m_inspection.store.index());
    frame.setOfArray(state.isOfArray);
    frame.setRemark(state.remark);
    frame.setError(state.errors);
    return state;
}

/// A frame that the panel has kept shows the same values as before, so its state stays.
void PlotController::followSetup()
{
    const auto& index = m_inspection.store.index();
    m_lacksTimes = m_lacksTimes && !setup().plots.empty();
    m_panel.entry().setNames(index);
    m_panel.xEntry().setNames(index);
    const bool countsRows = defaultX() == "packet" && !m_inspection.filter.structure().isEmpty();
    m_panel.xEntry().setPlaceholderText(countsRows ? tr("the row's number") : defaultX());
    const bool isOtherTime = index && std::exchange(m_time, m_document.time()) != m_document.time();
    if (index && (std::exchange(m_x, xText()) != xText() || (isOtherTime && m_x.contains("@time"))))
        m_panel.resetZoom();
    applyZooms();
    const PlotCompiler compiled = compiler();
    std::map<const PlotFrame*, State> earlier;
    for (State& state : std::exchange(m_states, {}))
        earlier[state.frame.data()] = std::move(state);
    for (PlotFrame* frame : m_panel.frames()) {
        const auto kept = earlier.find(frame);
        m_states.push_back(kept != earlier.end() ? std::move(kept->second) : stateOf(*frame, compiled));
    }
    // Answers that are on their way go by the plots' former places.
    if (m_runner.isBusy())
        forgetAnswers();
    m_picker.cancel();
    m_marker.stop();
    m_marksAreStale = true;
    m_cancelled = false;
    followSelection();
}

/// Pictures of the packets that a longer index starts with stay until QueryRunner::outdated() renews them.
void PlotController::followStore()
{
    if (m_inspection.store.keptPackets()) {
        renewTerms();
        return;
    }
    m_lacksTimes = false;
    startOver();
}

void PlotController::startOver()
{
    for (size_t i = 0; i < m_states.size(); ++i)
        m_panel.setData(i, nullptr);
    if (!m_inspection.store.stream())
        m_panel.resetZoom();
    m_states.clear();
    m_marker.forget();
    m_rows = m_inspection.store.index() ? m_inspection.filter.source().each : nullptr;
    followSetup();
}

/// A term's clock and rows know only the stream that they were made for, and a followed one grows.
void PlotController::renewTerms()
{
    const bool isSameClock = std::exchange(m_clock, m_inspection.store.clock()) == m_inspection.store.clock();
    if (std::exchange(m_rows, m_inspection.filter.occurrences()) == m_inspection.filter.occurrences() && isSameClock)
        return;
    const PlotCompiler renewed = compiler();
    for (State& state : m_states) {
        CompiledPlot compiled = renewed.compile(state.question.plot);
        compiled.question.sight = state.question.sight;
        compiled.question.packet = state.question.packet;
        static_cast<CompiledPlot&>(state) = std::move(compiled);
    }
}

void PlotController::followFilter()
{
    const ViewFilter& filter = m_inspection.filter;
    if (std::exchange(m_filter, filter.text()) != filter.text() || filter.isPending()) {
        for (const PlotFrame* frame : m_panel.frames()) {
            if (!frame->chart().plot().isOfSelection())
                frame->chart().fade();
        }
    }
    forgetAnswers();
    if (filter.isPending())
        return;
    const bool areOtherRows = std::exchange(m_structure, filter.structure()) != filter.structure();
    if (areOtherRows && m_x.isEmpty())
        m_panel.resetZoom();
    // A new index comes before its rows are counted.
    if (areOtherRows || !m_rows != !filter.occurrences())
        startOver();
    renewTerms();
    exportIfFiltered();
}

void PlotController::followSelection()
{
    const std::optional<PacketNumber> packet = m_inspection.selection.packetNumber();
    for (size_t i = 0; i < m_states.size(); ++i) {
        State& state = m_states[i];
        if (state.question.plot.isOfSelection() && state.question.packet != packet) {
            state.question.packet = packet;
            state.question.earlier.reset();
            state.answered.reset();
            m_cancelled = false;
            if (!packet)
                m_panel.setData(i, nullptr);
        }
    }
    askSoon();
}

void PlotController::markSelection()
{
    std::vector<PlotMarker::Target> targets;
    for (const State& state : m_states)
        targets.push_back({&state.frame->chart(), state.question});
    m_marker.mark(targets);
}

void PlotController::forgetMarks()
{
    m_marker.forget();
    m_marksAreStale = true;
    askSoon();
}

void PlotController::forgetAnswers()
{
    m_runner.cancel();
    m_picker.cancel();
    m_cancelled = false;
    for (State& state : m_states) {
        state.question.earlier.reset();
        state.answered.reset();
    }
    forgetMarks();
}

void PlotController::askSoon()
{
    m_soon.start(0);
}

void PlotController::ask()
{
    if (m_panel.isInSight() && std::exchange(m_marksAreStale, false))
        markSelection();
    std::vector<std::pair<size_t, PlotSight>> unanswered;
    bool differs = false;
    for (size_t i = 0; i < m_states.size() && m_panel.isInSight(); ++i) {
        const State& state = m_states[i];
        const PlotSight sight = m_panel.chart(i).sight();
        const bool isReady =
            state.question.plot.isOfSelection() ? state.question.packet.has_value() : !m_inspection.filter.isPending();
        if (state.isAskable && isReady && state.answered != sight) {
            differs = differs || state.question.sight != sight;
            unanswered.emplace_back(i, sight);
        }
    }
    const bool waits = m_runner.isBusy() && !(differs && m_sinceAsked.hasExpired(kRestartMs));
    if (!unanswered.empty() && !waits && (!m_cancelled || differs)) {
        m_cancelled = false;
        std::stable_partition(unanswered.begin(), unanswered.end(),
                              [this](const auto& plot) { return m_panel.chart(plot.first).isInSight(); });
        std::vector<std::pair<size_t, PlotQuestion>> questions;
        for (const auto& [plot, sight] : unanswered) {
            m_states[plot].question.sight = sight;
            PlotQuestion& question = questions.emplace_back(plot, m_states[plot].question).second;
            if (question.plot.style == PlotSetup::Style::Trace && !question.plot.isKeyed())
                question.reference = reference();
        }
        m_sinceAsked.start();
        m_runner.start([this, questions, rows = m_inspection.filter.rows()](QueryRunner::Context& context) {
            context.scope.packets = rows;
            for (const auto& asked : questions) {
                std::shared_ptr<const PlotData> data;
                const Message failure = failureOf(
                    [&] { data = std::make_shared<PlotData>(asked.second.answer(context.engine(), context.scope)); });
                if (context.scope.options.stop.stop_requested())
                    return;
                context.post(
                    [this, asked, data, failure] { take(asked.first, asked.second, data, translated(failure)); });
            }
        });
    }
    updateStatus();
}

void PlotController::take(size_t plot, const PlotQuestion& question, std::shared_ptr<const PlotData> data,
                          const QString& error)
{
    if (data && data->untimed != 0 && !data->hasValues() && !question.sight.x && setup().x.isEmpty()) {
        m_lacksTimes = true;
        m_runner.cancel();
        return startOver();
    }
    State& state = m_states[plot];
    PlotFrame& frame = *m_panel.frames()[plot];
    // A waveform shows the packets that the selection passes, under their own numbers.
    if (question.packet == state.question.packet) {
        state.answered = question.sight;
        state.question.earlier = data;
    } else if (!state.question.packet) {
        return;
    }
    m_awaitedZooms.reset();
    const PlotScales scales = question.scalesFor(data.get());
    frame.chart().setScales(scales.x, scales.series, scales.rows);
    frame.setRemark(data && state.remark.isEmpty() ? question.remarkOn(*data) : state.remark);
    frame.setError((state.errors + '\n' + error).trimmed());
    m_panel.setData(plot, std::move(data));
}

void PlotController::pick(size_t plot, const PlotSpot& spot)
{
    const PlotQuestion question = m_states.at(plot).question;
    if (!m_states[plot].isAskable || !question.termAt(spot) || (question.plot.isOfSelection() && !question.packet))
        return;
    const auto selectItem = [this, term = *question.termAt(spot)](PacketNumber packet, std::optional<u32> item) {
        const std::optional<StreamRow> row = m_inspection.store.browser().rowOfPacket(packet);
        if (!row)
            return;
        const auto choose = [item, nodes = term.nodes](const PacketOutline& outline) {
            const std::optional<Element> array = item ? outline.onlyArrayOf(nodes) : std::nullopt;
            return array && *item < outline.itemCount(*array) ? std::optional(outline.item(*array, *item))
                                                              : std::nullopt;
        };
        m_inspection.selection.selectWithin(*row, choose, Selection::Move::Jump);
    };
    m_picker.start([this, question, spot, selectItem, shown = m_panel.chart(plot).data(),
                    rows = m_inspection.filter.rows()](QueryRunner::Context& context) {
        context.scope.packets = rows;
        if (question.packet) {
            const std::optional<u32> item = question.itemAt(context.engine(), context.scope, spot);
            context.post([selectItem, packet = *question.packet, item] { selectItem(packet, item); });
        } else if (const auto row = question.packetAt(context.engine(), context.scope, *shown, spot)) {
            context.post([this, row] { selectRowNumber(m_inspection, valueOf(*row)); });
        }
    });
}

void PlotController::filterToSight(size_t plot, bool exports)
{
    const PlotChart& chart = m_panel.chart(plot);
    const QString condition =
        filterForSight(m_states.at(plot).question, chart.projection(), chart.yRange().has_value(), setup().raw);
    m_awaitedFilter = exports ? condition : QString();
    if (m_inspection.filter.text().endsWith(condition))
        exportIfFiltered();
    else
        m_inspection.filter.request(condition, ViewFilter::Join::And);
}

void PlotController::exportIfFiltered()
{
    const ViewFilter& filter = m_inspection.filter;
    if (m_awaitedFilter.isEmpty() || filter.isPending())
        return;
    if (filter.text().contains(std::exchange(m_awaitedFilter, {})))
        emit exportRequested();
}

QString PlotController::caption() const
{
    return m_inspection.filter.text().isEmpty() ? QString() : tr("Filter: %1").arg(m_inspection.filter.text());
}

void PlotController::updateStatus()
{
    bool complete = !m_states.empty();
    for (size_t i = 0; i < m_states.size(); ++i) {
        const State& state = m_states[i];
        complete = complete && (state.answered || !state.isAskable);
        const bool lacksPacket = state.isAskable && state.question.plot.isOfSelection() && !state.question.packet;
        m_panel.chart(i).setNote(!m_inspection.store.index() ? tr("Nothing is decoded yet.")
                                 : lacksPacket               ? tr("Select a packet to see its waveform.")
                                                             : state.note);
    }
    m_panel.setCanSave(complete);
    m_panel.taskLine().setBusy(m_runner.isBusy() || m_picker.isBusy());
    const bool selects = std::any_of(setup().plots.begin(), setup().plots.end(), [](const PlotSetup::Plot& plot) {
        return plot.style != PlotSetup::Style::Spectrum;
    });
    m_panel.taskLine().setHint(!caption().isEmpty() ? caption()
                               : selects
                                   ? tr("Click to select a packet. The wheel zooms, a drag pans, Shift draws a box.")
                                   : tr("The wheel zooms, a drag pans, Shift draws a box."));
}

bool PlotController::save(const QString& path)
{
    return PlotSaver{m_document, m_panel, caption()}.save(path);
}

} // namespace unspool
