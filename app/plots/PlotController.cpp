#include "app/plots/PlotController.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/query/Clock.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/model/Inspection.h"
#include "widgets/plots/PlotPanel.h"

#include <QBuffer>
#include <QFileDialog>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace unspool {
namespace {

/// A younger task is left to finish when the sight changes, so that pictures keep coming during a drag.
constexpr int kRestartMs = 300;
/// Such a packet is not decoded again for each mark, nor beside the plots' own decode, which would double the memory.
constexpr u64 kHugePacketBytes = 256 * kKiB;

/// A waveform's horizontal axis names its packet.
Scale scaleIn(const std::optional<PacketNumber>& packet, const PlotQuestion& question)
{
    Scale scale = question.xScale;
    if (packet && question.x)
        scale.name = PlotController::tr("Packet %1, %2").arg(countText(valueOf(*packet)), scale.name);
    else if (packet)
        scale.name = PlotController::tr("Packet %1, item").arg(countText(valueOf(*packet)));
    return scale;
}

std::optional<double> valueIn(const std::shared_ptr<const StreamIndex>& index, const Term& term, PacketNumber packet,
                              const std::stop_token& stop)
{
    const std::optional<Quantity> value = valuesIn(index, term, {&packet, 1}, stop).front();
    return value && !std::isnan(toDouble(*value)) ? std::optional(toDouble(*value)) : std::nullopt;
}

} // namespace

PlotController::PlotController(Document& document, Inspection& inspection, PlotPanel& panel, QObject* parent)
    : QObject(parent), m_document(document), m_inspection(inspection), m_panel(panel), m_runner(document),
      m_picker(document), m_hugeMarker(document)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &PlotController::ask);

    connect(&panel, &PlotPanel::setupChanged, this, &PlotController::followSetup);
    connect(&panel, &PlotPanel::sightChanged, this, &PlotController::askSoon);
    connect(&panel, &PlotPanel::xRequested, this, &PlotController::setX);
    connect(&panel, &PlotPanel::picked, this, &PlotController::pick);
    connect(&panel, &PlotPanel::saveRequested, this, &PlotController::askToSave);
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
    connect(&m_hugeMarker, &QueryRunner::outdated, this, &PlotController::forgetMarks);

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
    m_panel.setSetup(setup);
}

std::optional<Term> PlotController::compile(const QString& text, QString& error) const
{
    const auto& index = m_inspection.store.index();
    std::optional<Term> term;
    if (index) {
        const Message failure = failureOf([&] { term = compileTerm(*index, text.toStdString(), m_panel.setup().raw); });
        if (!failure.empty())
            error += (error.isEmpty() ? "" : "\n") + tr("%1 cannot be plotted. %2").arg(text, translated(failure));
    }
    return term;
}

void PlotController::markError(TermEdit& entry) const
{
    try {
        if (const auto& index = m_inspection.store.index(); index && !entry.text().isEmpty())
            compileTerm(*index, entry.text().toStdString(), m_panel.setup().raw);
    } catch (const QueryError& error) {
        entry.markError(error);
    }
}

bool PlotController::add(const QString& term, std::optional<size_t> plot)
{
    const QString text = term.trimmed();
    if (text.isEmpty())
        return false;
    QString error;
    const std::optional<Term> compiled = compile(text, error);
    if (!compiled) {
        m_panel.setError(error.isEmpty() ? tr("Plots need a stream that a schema has decoded.") : error);
        return false;
    }
    PlotSetup setup = m_panel.setup();
    const PlotSetup::Plot alone{{text}, compiled->isList ? PlotSetup::Style::Waveform : PlotSetup::Style::Trace};
    if (plot && !setup.plots.at(*plot).terms.contains(text))
        setup.plots.at(*plot).terms << text;
    else if (!plot && std::find(setup.plots.begin(), setup.plots.end(), alone) == setup.plots.end())
        setup.plots.push_back(alone);
    m_panel.setSetup(setup);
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
        compile(setup.x, error);
    if (error.isEmpty())
        return m_panel.setSetup(setup);
    m_panel.setError(error);
    markError(m_panel.xEntry());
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

PlotController::State PlotController::compileState(PlotFrame& frame, const std::optional<Term>& x,
                                                   const QString& xError) const
{
    const PlotSetup& setup = m_panel.setup();
    const auto scaleOf = [&](const std::optional<Term>& term, const QString& text) {
        return term ? Scale::of(*term) : Scale{text};
    };
    State state{&frame, {frame.chart().plot()}};
    PlotQuestion& question = state.question;
    if (question.plot.isLinked() || (x && x->isList)) {
        question.x = x;
        question.xScale = xText().isEmpty() ? Scale{tr("Packet"), {}, true} : scaleOf(x, xText());
        if (x && x->clock)
            question.xScale.name = tr("Time");
        state.termErrors = xError;
    } else {
        question.xScale = {tr("Item"), {}, true};
    }
    frame.setRemark(
        x && !question.x && !setup.x.isEmpty()
            ? tr("Not plotted against %1, which has one value in a packet. Choose another style for that.").arg(setup.x)
            : QString());
    const bool hasAxis = state.termErrors.isEmpty();
    std::vector<Scale> scales;
    bool ofArray = false;
    for (const QString& text : std::as_const(question.plot.terms)) {
        const std::optional<Term>& term = question.series.emplace_back(compile(text, state.termErrors));
        scales.push_back(scaleOf(term, text));
        ofArray = ofArray || (term && term->isList);
        state.isAskable = hasAxis && (state.isAskable || term);
    }
    frame.chart().setScales(question.xScale, std::move(scales));
    frame.entry().setNames(m_inspection.store.index());
    frame.setOfArray(ofArray);
    frame.setError(state.termErrors);
    return state;
}

/// A frame that the panel has kept shows the same values as before, so its state stays.
void PlotController::followSetup()
{
    const auto& index = m_inspection.store.index();
    m_lacksTimes = m_lacksTimes && !setup().plots.empty();
    m_panel.entry().setNames(index);
    m_panel.xEntry().setNames(index);
    m_panel.xEntry().setPlaceholderText(defaultX());
    const bool isOtherTime = index && std::exchange(m_time, m_document.time()) != m_document.time();
    if (index && (std::exchange(m_x, xText()) != xText() || (isOtherTime && m_x.contains("@time"))))
        m_panel.resetZoom();
    QString xError;
    const std::optional<Term> x = xText().isEmpty() ? std::nullopt : compile(xText(), xError);
    std::map<const PlotFrame*, State> earlier;
    for (State& state : std::exchange(m_states, {}))
        earlier[state.frame.data()] = std::move(state);
    for (PlotFrame* frame : m_panel.frames()) {
        const auto kept = earlier.find(frame);
        m_states.push_back(kept != earlier.end() ? std::move(kept->second) : compileState(*frame, x, xError));
    }
    // Answers that are on their way go by the plots' former places.
    if (m_runner.isBusy())
        forgetAnswers();
    m_picker.cancel();
    m_marker.drop();
    m_hugeMarker.cancel();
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
    followSetup();
}

/// A term's clock knows only the stream that it was made for, and a followed one grows.
void PlotController::renewTerms()
{
    if (std::exchange(m_clock, m_inspection.store.clock()) == m_inspection.store.clock())
        return;
    QString error;
    const auto renew = [&](std::optional<Term>& term) {
        term = term ? compile(QString::fromStdString(term->text), error) : term;
    };
    for (State& state : m_states) {
        renew(state.question.x);
        std::for_each(state.question.series.begin(), state.question.series.end(), renew);
    }
}

void PlotController::followFilter()
{
    const ViewFilter& filter = m_inspection.filter;
    if (std::exchange(m_filter, filter.text()) != filter.text() || filter.isPending()) {
        for (const PlotFrame* frame : m_panel.frames()) {
            if (frame->chart().plot().isLinked())
                frame->chart().fade();
        }
    }
    forgetAnswers();
}

void PlotController::followSelection()
{
    const std::optional<PacketNumber> packet = m_inspection.selection.packetNumber();
    for (size_t i = 0; i < m_states.size(); ++i) {
        State& state = m_states[i];
        if (!state.question.plot.isLinked() && state.question.packet != packet) {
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
    const Selection& selection = m_inspection.selection;
    const std::optional<PacketNumber> packet = selection.packetNumber();
    const std::optional<u32> item = packet ? selection.packet()->itemPosition(selection.element()) : std::nullopt;
    const auto& shown = m_inspection.filter.packets();
    std::vector<std::pair<size_t, PlotQuestion>> linked;
    for (size_t i = 0; i < m_states.size(); ++i) {
        if (m_states[i].isMarked)
            continue;
        const PlotQuestion& question = m_states[i].question;
        if (packet && question.plot.isLinked()) {
            linked.emplace_back(i, question);
            if (question.plot.isWaterfall() || (shown && !shown->contains(*packet)))
                linked.back().second.series.assign(question.series.size(), std::nullopt);
            continue;
        }
        PlotCanvas::Mark mark;
        for (const std::optional<Term>& term : question.series) {
            if (term && item && !question.x &&
                selection.packet()->onlyArrayOf(term->nodes) ==
                    Element{selection.packet()->tree().parent(selection.element().entry)})
                mark.x = *item;
        }
        m_panel.chart(i).setMark(std::move(mark));
    }
    if (linked.empty())
        return;
    const auto markAll = [this, linked, packet = *packet](const Worker::Job& job, const auto& find) {
        // What fails here fails the plot too, which says why.
        const auto tryToFind = [&find](const std::optional<Term>& term) {
            std::optional<double> value;
            if (term && !term->isList)
                failureOf([&] { value = find(*term); });
            return value;
        };
        const std::optional<Term>& xTerm = linked.front().second.x;
        const std::optional<double> x = xTerm ? tryToFind(xTerm) : static_cast<double>(valueOf(packet));
        for (auto plot = linked.begin(); plot != linked.end() && !job.stop().stop_requested(); ++plot) {
            PlotCanvas::Mark mark{x};
            for (const std::optional<Term>& term : plot->second.series)
                mark.y.push_back(tryToFind(term));
            job.post([this, place = plot->first, mark] {
                m_states[place].isMarked = true;
                m_panel.chart(place).setMark(mark);
            });
        }
    };
    if (selection.packet()->row().length >= kHugePacketBytes) {
        m_hugeMarker.start([markAll, packet = *packet](QueryRunner::Context& context) {
            markAll(context.job,
                    [&](const Term& term) { return keptValueIn(context.engine(), context.scope, term, packet); });
        });
    } else {
        m_marker.start([markAll, packet = *packet, index = m_inspection.store.index()](const Worker::Job& job) {
            markAll(job, [&](const Term& term) { return valueIn(index, term, packet, job.stop()); });
        });
    }
}

void PlotController::forgetMarks()
{
    m_marker.drop();
    m_hugeMarker.cancel();
    m_marksAreStale = true;
    for (State& state : m_states)
        state.isMarked = false;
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
            state.question.plot.isLinked() ? !m_inspection.filter.isPending() : state.question.packet.has_value();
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
            questions.emplace_back(plot, m_states[plot].question);
        }
        m_sinceAsked.start();
        m_runner.start([this, questions, packets = m_inspection.filter.packets()](QueryRunner::Context& context) {
            context.scope.packets = packets;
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
    if (question.packet)
        frame.chart().setScales(scaleIn(question.packet, question), frame.chart().seriesScales());
    if (data && question.x && question.x->clock) {
        frame.setRemark(data->untimed == 0
                            ? QString()
                            : tr("Packets left out, as they have no time: %1. To see them, plot against packet.")
                                  .arg(countText(data->untimed)));
    }
    frame.setError((state.termErrors + '\n' + error).trimmed());
    m_panel.setData(plot, std::move(data));
}

void PlotController::pick(size_t plot, const PlotSpot& spot)
{
    const PlotQuestion question = m_states.at(plot).question;
    if (!question.series.at(spot.series) || (!question.plot.isLinked() && !question.packet))
        return;
    const auto select = [this, term = *question.series[spot.series]](PacketNumber packet, std::optional<u32> item) {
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
    m_picker.start([question, spot, select, packets = m_inspection.filter.packets()](QueryRunner::Context& context) {
        context.scope.packets = packets;
        if (question.packet) {
            const std::optional<u32> item = question.itemAt(context.engine(), context.scope, spot);
            context.post([select, packet = *question.packet, item] { select(packet, item); });
        } else if (const auto packet = question.packetAt(context.engine(), context.scope, spot)) {
            context.post([select, packet] { select(*packet, {}); });
        }
    });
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
        const bool lacksPacket = state.isAskable && !state.question.plot.isLinked() && !state.question.packet;
        m_panel.chart(i).setNote(!m_inspection.store.index() ? tr("Nothing is decoded yet.")
                                 : lacksPacket               ? tr("Select a packet to see its waveform.")
                                                             : QString());
    }
    m_panel.setCanSave(complete);
    m_panel.taskLine().setBusy(m_runner.isBusy() || m_picker.isBusy());
    m_panel.taskLine().setHint(caption().isEmpty()
                                   ? tr("Click to select a packet. The wheel zooms, a drag pans, Shift draws a box.")
                                   : caption());
}

bool PlotController::save(const QString& path)
{
    const Message failure = failureOf([&] {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        const QString suffix = QFileInfo(path).suffix().toLower();
        if (suffix == "png")
            m_panel.picture(caption()).save(&buffer, "PNG");
        else if (suffix == "pdf")
            m_panel.writePdf(buffer, caption());
        else
            throw Error(Message(UNSPOOL_TEXT("PlotController", "End the file's name with .png or .pdf.")));
        std::vector<std::string> inputs = m_document.schemaSource().inputs();
        for (const QString& input : m_document.streamSource().paths())
            inputs.push_back(QFile::encodeName(input).toStdString());
        OutputFile output(QFile::encodeName(path).toStdString(), inputs);
        output.write(std::string_view(buffer.data().constData(), buffer.size()));
        output.commit();
    });
    m_panel.setError(translated(failure));
    return failure.empty();
}

void PlotController::askToSave()
{
    QFileDialog dialog(&m_panel, tr("Save the Plots"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("PNG picture (*.png)"), tr("PDF document (*.pdf)")});
    dialog.setDefaultSuffix("png");
    dialog.selectFile("plot");
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter.contains("*.pdf") ? "pdf" : "png"); });
    if (dialog.exec() == QDialog::Accepted)
        save(dialog.selectedFiles().front());
}

} // namespace unspool
