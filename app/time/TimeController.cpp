#include "app/time/TimeController.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/shell/Workspace.h"
#include "decoder/query/Clock.h"
#include "widgets/common/TimeText.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/filter/TimeDialog.h"
#include "widgets/model/Inspection.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/packets/PacketView.h"
#include "widgets/packets/StreamStrip.h"
#include "widgets/status/NoticeBar.h"

#include <QActionGroup>
#include <QMenu>
#include <QPointer>
#include <QStatusBar>

namespace unspool {
namespace {

constexpr int kMessageMs = 5000;
constexpr const char* kTopic = "time";

Workspace::State stateOf(Document& document)
{
    const auto save = [&document](QJsonObject& json) {
        const TimeSetting& time = document.time();
        if (!time.term.empty())
            json["time"] =
                QJsonObject{{"term", time.term.c_str()}, {"epoch", time.epoch.c_str()}, {"wrap", time.wrap.c_str()}};
        else if (json.value("time").isObject())
            json.remove("time");
    };
    const auto restore = [&document](const QJsonObject& json) {
        const auto textOf = [&](const char* key) { return json["time"][key].toString().toStdString(); };
        document.setTime(textOf("term").empty() ? TimeSetting()
                                                : TimeSetting{textOf("term"), textOf("epoch"), textOf("wrap")});
    };
    return {Workspace::Subject::Schema, save, restore};
}

/// What makes seconds of a number in this unit; empty where it is not known, or needs nothing.
QString toSeconds(const std::string& unit)
{
    static const QHash<QString, QString> kFactors{
        {"ns", " / 1e9"}, {"us", " / 1e6"}, {"µs", " / 1e6"},  {"μs", " / 1e6"},    {"ms", " / 1000"},
        {"min", " * 60"}, {"h", " * 3600"}, {"d", " * 86400"}, {"day", " * 86400"}, {"days", " * 86400"}};
    return kFactors.value(QString::fromStdString(unit));
}

std::optional<i64> ticksOf(const std::shared_ptr<const StreamIndex>& index, const Clock& clock, PacketNumber packet,
                           const std::stop_token& stop)
{
    const std::optional<Quantity> ticks = valuesIn(index, clock.ticks(), {&packet, 1}, stop).front();
    return ticks ? std::optional(static_cast<i64>(std::get<i128>(*ticks))) : std::nullopt;
}

} // namespace

TimeController::TimeController(Document& document, Inspection& inspection, Workspace& workspace, PacketPanel& packets,
                               NoticeBar& notices, QStatusBar& status, QMenu& view, QObject* parent)
    : QObject(parent), m_document(document), m_inspection(inspection), m_packets(packets), m_notices(notices),
      m_status(status), m_finder(document)
{
    workspace.addState(stateOf(document));
    workspace.addBusyFlag([this] { return m_sampler.isBusy() || m_previewer.isBusy(); });
    addActions(view);
    connect(&inspection.terms, &TermRequests::timeRequested, this, &TimeController::ask);
    connect(&inspection.store, &PacketStore::changed, this, [this] {
        updateNotice();
        if (m_inspection.store.keptPackets())
            return;
        m_sampler.drop();
        m_sampled.reset();
        m_isSampling = false;
        m_packets.strip().setTimes({});
    });
    connect(&document, &Document::stateChanged, this, &TimeController::sampleStream);
    connect(&m_finder, &QueryRunner::failed, this,
            [this](const Message& why) { m_status.showMessage(translated(why), kMessageMs); });
}

void TimeController::addActions(QMenu& view)
{
    QMenu* menu = view.addMenu(tr("T&ime"));
    m_packets.view().header()->addAction(menu->menuAction());
    Presentation* presentation = &m_inspection.presentation;
    auto* modes = new QActionGroup(this);
    // In the order of Presentation::TimeColumn.
    for (const QString& title : {tr("Show the &Time"), tr("Show It Since the &Start"),
                                 tr("Show It Since the &Previous Packet"), tr("&Hide the Column")}) {
        const auto mode = static_cast<Presentation::TimeColumn>(modes->actions().size());
        modes->addAction(menu->addAction(title, this, [=] { presentation->setTimeColumn(mode); }))->setCheckable(true);
    }
    menu->addSeparator();
    QAction* set = menu->addAction(tr("&Use as Time…"), this, [this] { ask({}); });
    const auto update = [this, modes, set, presentation] {
        modes->actions().at(valueOf(presentation->choices().timeColumn))->setChecked(true);
        modes->setEnabled(m_inspection.store.clock() != nullptr);
        set->setEnabled(m_inspection.store.index() != nullptr);
    };
    update();
    connect(presentation, &Presentation::columnsChanged, this, update);
    connect(&m_inspection.store, &PacketStore::changed, this, update);
}

TimeSetting TimeController::proposalFor(const QString& term) const
{
    if (term.isEmpty() || term == "@time")
        return m_document.time();
    Term compiled;
    failureOf([&] { compiled = compileTerm(*m_document.index(), term.toStdString()); });
    if (compiled.format.epoch)
        return {term.toStdString(), {}, {}};
    return {(term + toSeconds(compiled.format.unit)).toStdString(), "UNIX", {}};
}

void TimeController::ask(const QString& term)
{
    if (!m_document.index())
        return;
    auto* dialog = new TimeDialog(proposalFor(term), m_packets.window());
    connect(dialog, &TimeDialog::edited, this, [this, dialog] { preview(*dialog); });
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_document.setTime(dialog->setting()); });
    connect(dialog, &QDialog::finished, &m_previewer, &Worker::drop);
    preview(*dialog);
    dialog->open();
}

void TimeController::preview(TimeDialog& dialog)
{
    m_previewer.drop();
    const std::shared_ptr<const StreamIndex>& index = m_document.index();
    dialog.termEdit().setNames(index);
    std::shared_ptr<const Clock> clock;
    dialog.setError(translated(failureOf([&] {
        try {
            clock = index ? Clock::of(index->plan, index->stream, dialog.setting(), index->clock.get()) : nullptr;
        } catch (const QueryError& error) {
            dialog.termEdit().markError(error);
            throw;
        }
    })));
    dialog.setPreview(clock ? QString() : tr("The packets will have no time."));
    if (!clock || index->packets == 0)
        return;
    const PacketNumber packet = m_inspection.selection.packetNumber().value_or(PacketNumber{});
    m_previewer.start([shown = QPointer(&dialog), index, clock, packet](const Worker::Job& job) {
        std::optional<i64> ticks;
        const Message failure = failureOf([&] { ticks = ticksOf(index, *clock, packet, job.stop()); });
        job.post([=] {
            const QString number = countText(valueOf(packet));
            if (shown) {
                shown->setPreview(!failure.empty() ? translated(failure)
                                  : ticks ? tr("The time of packet %1 is %2.").arg(number, timeWithUnit(*clock, *ticks))
                                          : tr("Packet %1 has no time: it lacks an element, or the time is not in the "
                                               "years 1678 to 2261.")
                                                .arg(number));
            }
        });
    });
}

void TimeController::updateNotice()
{
    Notice notice;
    if (const Message& error = m_document.timeError(); !error.empty()) {
        notice = {Notice::Tone::Warning,
                  tr("The time that you chose is not used. %1").arg(translated(error)),
                  {{tr("Change It…"), [this] { ask({}); }}, {tr("Drop It"), [this] { m_document.setTime({}); }}}};
    }
    m_notices.post(kTopic, notice);
}

/// A followed file may grow faster than it is sampled. Samples that have begun are finished, and then the newest taken.
void TimeController::sampleStream()
{
    const std::shared_ptr<const StreamIndex>& index = m_document.index();
    if (!index || !index->clock || m_document.state() == Document::State::Decoding || m_sampled.lock() == index ||
        m_isSampling)
        return;
    m_sampled = index;
    m_isSampling = true;
    m_sampler.start([this, index](const Worker::Job& job) {
        std::vector<TimeMark> marks;
        failureOf([&] { marks = sampleTimes(index, job.stop()); });
        job.post([this, marks = std::move(marks)] {
            m_isSampling = false;
            m_packets.strip().setTimes(marks);
            sampleStream();
        });
    });
}

QString TimeController::goTo(const TypedTime& time)
{
    const Clock* known = m_inspection.store.clock();
    if (known == nullptr)
        return translated(whyNoTime());
    if (time.needsDate() && !known->hasDate())
        return tr("These times have no date. Type seconds, such as 12.5s, or +12.5s from the start.");
    const ViewFilter& filter = m_inspection.filter;
    if (m_document.isStartingOver() || filter.isPending())
        return tr("A time can be found once the stream is decoded and filtered.");
    const auto selected =
        time.form == TypedTime::Form::TimeOfDay ? m_inspection.selection.packetNumber() : std::nullopt;
    m_finder.start([this, time, selected, packets = filter.packets()](QueryRunner::Context& context) {
        QueryScope& scope = context.scope;
        scope.packets = packets;
        const Clock& clock = *scope.index->clock;
        std::optional<i64> reference =
            selected ? ticksOf(scope.index, clock, *selected, scope.options.stop) : std::nullopt;
        reference = reference ? reference : clock.firstTicks(scope.options.stop);
        const auto packet =
            reference ? packetAtTime(context.engine(), scope, clock, time.ticks(clock, *reference)) : std::nullopt;
        context.post([this, packet] {
            if (const auto row = packet ? m_inspection.store.browser().rowOfPacket(*packet) : std::nullopt)
                m_inspection.selection.selectRow(*row, Selection::Move::Jump);
            else
                m_status.showMessage(tr("No listed packet has a time."), kMessageMs);
        });
    });
    return {};
}

} // namespace unspool
