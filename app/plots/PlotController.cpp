#include "app/plots/PlotController.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "decoder/platform/OutputFile.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/model/Inspection.h"
#include "widgets/plots/PlotPanel.h"

#include <QBuffer>
#include <QFileDialog>

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

/// A younger task is left to finish when the sight changes, so that pictures keep coming during a drag.
constexpr int kRestartMs = 300;

/// The array whose items a term's values are in a packet, where there is just one.
std::optional<Element> arrayOf(const PacketOutline& packet, const Term& term)
{
    std::vector<Element> found;
    for (u32 field = 1; field < packet.tree().fields().size() && found.size() < 2; ++field) {
        const Element element{Element::Role::Field, field};
        if (std::find(term.nodes.begin(), term.nodes.end(), packet.field(element).node) != term.nodes.end())
            found.push_back(element);
    }
    return found.size() == 1 && packet.isArray(found.front()) ? std::optional(found.front()) : std::nullopt;
}

std::optional<PacketNumber> selectedPacket(const Selection& selection)
{
    const OutlinePointer& packet = selection.packet();
    return packet && !packet->row().isGap ? std::optional(packet->row().packet) : std::nullopt;
}

Scale itemScale(const std::optional<PacketNumber>& packet)
{
    const QString name =
        packet ? PlotController::tr("Packet %1, item").arg(countText(valueOf(*packet))) : PlotController::tr("Item");
    return {name, {}, true};
}

} // namespace

PlotController::PlotController(Document& document, Inspection& inspection, PlotPanel& panel, QObject* parent)
    : QObject(parent), m_document(document), m_inspection(inspection), m_panel(panel), m_runner(document),
      m_picker(document)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &PlotController::ask);

    connect(&panel, &PlotPanel::setupChanged, this, &PlotController::compileAll);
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

    connect(&inspection.store, &PacketStore::changed, this, &PlotController::followStore);
    connect(&inspection.filter, &ViewFilter::changed, this, &PlotController::followFilter);
    connect(&inspection.selection, &Selection::changed, this, &PlotController::followSelection);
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
        const Message failure =
            failureOf([&] { term = compileTerm(index->plan, text.toStdString(), m_panel.setup().raw); });
        if (!failure.empty())
            error += (error.isEmpty() ? "" : "\n") + tr("%1 cannot be plotted. %2").arg(text, translated(failure));
    }
    return term;
}

void PlotController::markError(TermEdit& entry) const
{
    try {
        if (const auto& index = m_inspection.store.index(); index && !entry.text().isEmpty())
            compileTerm(index->plan, entry.text().toStdString(), m_panel.setup().raw);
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
    setup.x = text.trimmed() == "packet" ? QString() : text.trimmed();
    if (setup.x == m_panel.setup().x)
        return;
    QString error;
    if (!setup.x.isEmpty())
        compile(setup.x, error);
    if (error.isEmpty())
        return m_panel.setSetup(setup);
    m_panel.setError(error);
    markError(m_panel.xEntry());
}

void PlotController::compileAll()
{
    const PlotSetup& setup = m_panel.setup();
    const auto layout = m_inspection.store.index() ? m_inspection.store.index()->layout : nullptr;
    m_panel.entry().setNames(layout);
    m_panel.xEntry().setNames(layout);
    const auto scaleOf = [&](const std::optional<Term>& term, const QString& text) {
        return term ? Scale::of(*term) : Scale{text};
    };
    QString xError;
    const std::optional<Term> x = setup.x.isEmpty() ? std::nullopt : compile(setup.x, xError);
    m_states.assign(setup.plots.size(), {});
    for (size_t i = 0; i < m_states.size(); ++i) {
        State& state = m_states[i];
        PlotQuestion& question = state.question;
        question.plot = setup.plots[i];
        question.xScale = itemScale({});
        if (question.plot.isLinked()) {
            question.x = x;
            question.xScale = setup.x.isEmpty() ? Scale{tr("Packet"), {}, true} : scaleOf(x, setup.x);
            state.termErrors = xError;
        }
        const bool hasAxis = state.termErrors.isEmpty();
        std::vector<Scale> scales;
        bool ofArray = false;
        for (const QString& text : std::as_const(question.plot.terms)) {
            const std::optional<Term>& term = question.series.emplace_back(compile(text, state.termErrors));
            scales.push_back(scaleOf(term, text));
            ofArray = ofArray || (term && term->isList);
            state.isAskable = hasAxis && (state.isAskable || term);
        }
        PlotFrame& frame = *m_panel.frames()[i];
        frame.chart().setScales(question.xScale, std::move(scales));
        frame.entry().setNames(layout);
        frame.setOfArray(ofArray);
        frame.setError(state.termErrors);
    }
    forgetAnswers();
    followSelection();
}

/// Pictures of the packets that a longer index starts with stay until QueryRunner::outdated() renews them.
void PlotController::followStore()
{
    if (m_inspection.store.keptPackets())
        return;
    for (size_t i = 0; i < m_states.size(); ++i)
        m_panel.setData(i, nullptr);
    if (!m_inspection.store.stream())
        m_panel.resetZoom();
    compileAll();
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
    const std::optional<PacketNumber> packet = selectedPacket(m_inspection.selection);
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

void PlotController::markSelection(size_t plot)
{
    const PlotQuestion& question = m_states[plot].question;
    const Selection& selection = m_inspection.selection;
    const std::optional<PacketNumber> packet = selectedPacket(selection);
    const auto valueIn = [&](const std::optional<Term>& term) {
        std::optional<Quantity> value;
        // What fails here fails the plot too, which says why.
        if (term && !term->isList)
            failureOf([&] { value = valuesIn(m_inspection.store.index(), *term, {&*packet, 1}).front(); });
        return value && !std::isnan(toDouble(*value)) ? std::optional(toDouble(*value)) : std::nullopt;
    };
    PlotCanvas::Mark mark;
    if (packet && question.plot.isLinked()) {
        mark.x = question.x ? valueIn(question.x) : static_cast<double>(valueOf(*packet));
        const auto& shown = m_inspection.filter.packets();
        for (const std::optional<Term>& term : question.series)
            mark.y.push_back(question.plot.isWaterfall() || (shown && !shown->contains(*packet)) ? std::nullopt
                                                                                                 : valueIn(term));
    } else if (packet && selection.element().role == Element::Role::Item) {
        for (const std::optional<Term>& term : question.series) {
            if (term && arrayOf(*selection.packet(), *term) == Element{Element::Role::Field, selection.element().field})
                mark.x = selection.element().first;
        }
    }
    m_panel.chart(plot).setMark(std::move(mark));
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
    askSoon();
}

void PlotController::askSoon()
{
    m_soon.start(0);
}

void PlotController::ask()
{
    std::vector<std::pair<size_t, PlotQuestion>> questions;
    bool differs = false;
    for (size_t i = 0; i < m_states.size() && m_panel.isInSight(); ++i) {
        State& state = m_states[i];
        markSelection(i);
        const PlotSight sight = m_panel.chart(i).sight();
        const bool isReady =
            state.question.plot.isLinked() ? !m_inspection.filter.isPending() : state.question.packet.has_value();
        if (state.isAskable && isReady && state.answered != sight) {
            differs = differs || state.question.sight != sight;
            questions.emplace_back(i, state.question).second.sight = sight;
        }
    }
    const bool waits = m_runner.isBusy() && !(differs && m_sinceAsked.hasExpired(kRestartMs));
    if (!questions.empty() && !waits && (!m_cancelled || differs)) {
        m_cancelled = false;
        for (const auto& [plot, question] : questions)
            m_states[plot].question.sight = question.sight;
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
        frame.chart().setScales(itemScale(question.packet), frame.chart().seriesScales());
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
        const OutlinePointer outline = m_inspection.store.outline(*row);
        const std::optional<Element> array = item ? arrayOf(*outline, term) : std::nullopt;
        if (array && *item < outline->itemCount(*array))
            m_inspection.selection.selectElement(*row, outline->item(*array, *item), Selection::Move::Jump);
        else
            m_inspection.selection.selectRow(*row, Selection::Move::Jump);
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
        std::vector<std::string> inputs = filesAmong(m_document.schemaSource().options());
        for (const QString& input : {m_document.schemaSource().path(), m_document.streamSource().path()})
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
