#include "app/filter/FilterController.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/shell/InspectionState.h"
#include "app/storage/Settings.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/MixedItems.h"
#include "decoder/query/StructureRows.h"
#include "decoder/query/ValueFilter.h"
#include "decoder/tables/TableSelection.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/FilterBar.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/model/Inspection.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/packets/PacketView.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QStatusBar>

namespace unspool {
namespace {

constexpr int kPauseMs = 80;
constexpr int kPatienceMs = 200;
constexpr int kMessageMs = 8000;
constexpr qsizetype kLongestQuoted = 80;

std::string conditionOfKind(const QString& name)
{
    return "kind == " + spellText(name.toStdString());
}

QString shortened(const QString& text)
{
    return text.size() > kLongestQuoted ? text.left(kLongestQuoted) + u'…' : text;
}

/// Narrows a task's scope to what the filter lets through.
std::function<void(QueryScope&)> narrowing(const ViewFilter& filter)
{
    return [packets = filter.packets(), index = filter.index()](QueryScope& scope) {
        scope.packets = packets;
        scope.index = index ? index : scope.index;
    };
}

} // namespace

FilterController::FilterController(Document& document, Inspection& inspection, Workspace& workspace, Settings& settings,
                                   PacketPanel& packets, QStatusBar& status, QObject* parent)
    : QObject(parent), m_document(document), m_inspection(inspection), m_settings(settings), m_packets(packets),
      m_bar(packets.filterBar()), m_status(status), m_filtering(m_document), m_listing(m_document),
      m_finding(m_document)
{
    workspace.addState(stateOf(inspection.presentation));
    // The document knows of the busy runners.
    workspace.addBusyFlag([this] { return m_pause.isActive(); });
    m_pause.setSingleShot(true);
    m_patience.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &FilterController::apply);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_slow = true;
        updateBar();
    });
    connectBar();

    connect(&m_inspection.filter, &ViewFilter::requested, this, &FilterController::join);
    connect(&m_inspection.filter, &ViewFilter::changed, this, [this] {
        m_found.reset();
        m_finding.cancel();
    });
    connect(&m_inspection.store, &PacketStore::changed, this, [this] { m_found.reset(); });
    connect(&m_inspection.listing, &Listing::asked, this, &FilterController::askListing);
    connect(&m_inspection.listing, &Listing::changed, this, &FilterController::updateBar);
    connect(&m_inspection.presentation, &Presentation::sortChanged, this, &FilterController::updateBar);
    connect(&m_inspection.presentation, &Presentation::rowsChanged, this, [this] {
        m_stopReason.clear();
        applyAgain();
    });
    connect(&m_filtering, &QueryRunner::outdated, this, &FilterController::applyAgain);
    connect(&m_listing, &QueryRunner::outdated, this, [this] {
        if (!m_filtering.isBusy())
            askListing();
    });
    connect(&m_filtering, &QueryRunner::failed, this, [this](const Message& why) { stopFilter(translated(why)); });
    connect(&m_listing, &QueryRunner::failed, this, [this](const Message& why) { stopListing(translated(why)); });
    connect(&m_finding, &QueryRunner::failed, this,
            [this](const Message& why) { m_status.showMessage(translated(why), kMessageMs); });
    for (const QueryRunner* runner : {&m_filtering, &m_listing, &m_finding}) {
        connect(runner, &QueryRunner::busyChanged, this, &FilterController::followBusy);
        connect(runner, &QueryRunner::progressed, this, &FilterController::updateBar);
    }
    connect(packets.view().header(), &ListHeader::refused, this,
            [this](const QString& reason) { m_status.showMessage(reason, kMessageMs); });
}

void FilterController::connectBar()
{
    TermEdit* edit = &m_bar.edit();
    Presentation* presentation = &m_inspection.presentation;
    edit->setHistory(m_settings.filters());
    connect(edit, &QLineEdit::textChanged, presentation, &Presentation::setFilter);
    connect(presentation, &Presentation::filterChanged, this, &FilterController::followText);
    connect(edit, &QLineEdit::returnPressed, this, &FilterController::submit);
    connect(edit, &QLineEdit::editingFinished, this, &FilterController::remember);
    connect(&m_bar, &FilterBar::cancelRequested, this, &FilterController::stop);
    connect(&m_bar, &FilterBar::offerTaken, this, [this, presentation] { presentation->setRows(QString(m_mixed)); });
    connect(edit, &TermEdit::escaped, this, [this] {
        if (m_slow) {
            stop();
            return;
        }
        join({}, ViewFilter::Join::Replace);
        m_packets.setFocus();
    });
    connect(&m_inspection.store, &PacketStore::changed, this, [this, edit] {
        edit->setNames(m_inspection.store.index());
        updateBar();
    });
}

void FilterController::followText()
{
    const QString& text = m_inspection.presentation.choices().filter;
    const bool typed = text == m_bar.edit().text();
    if (!typed)
        m_bar.edit().setText(text);
    if (typed && !text.isEmpty())
        m_pause.start(kPauseMs);
    else
        apply();
}

void FilterController::join(const QString& condition, ViewFilter::Join how)
{
    using Join = ViewFilter::Join;
    remember();
    const QString typed = m_bar.edit().text().trimmed();
    const std::string first = (typed.isEmpty() || compiles(typed) ? typed : m_asked).toStdString();
    const std::string second = how == Join::AndNot ? "not (" + condition.toStdString() + ')' : condition.toStdString();
    const std::string whole = how == Join::Replace || first.empty() ? second
                              : how == Join::Or                     ? operandOfOr(first) + " or " + operandOfOr(second)
                                                : operandOfAnd(first) + " and " + operandOfAnd(second);
    m_bar.edit().replaceText(QString::fromStdString(whole));
    apply();
    remember();
}

void FilterController::submit()
{
    apply();
    if (m_textError.isEmpty())
        m_packets.setFocus();
}

void FilterController::remember()
{
    if (const QString text = m_bar.edit().text().trimmed(); !text.isEmpty() && compiles(text)) {
        m_settings.addFilter(text);
        m_bar.edit().setHistory(m_settings.filters());
    }
}

/// It needs the document's index. A structure that a schema edit has taken away leaves packets, until it is back.
QuerySource FilterController::source() const
{
    QuerySource source(*m_document.index());
    if (const QString& structure = m_inspection.presentation.choices().rows;
        m_rows.plan != source.plan || m_rows.structure != structure) {
        m_rows = {source.plan, structure};
        if (!structure.isEmpty())
            m_rows.error =
                translated(failureOf([&] { m_rows.each = occurrencesNamed(source.plan, structure.toStdString()); }));
    }
    source.each = m_rows.each;
    return source;
}

/// Without an index there is nothing to hold against it yet.
bool FilterController::checkText()
{
    m_textError.clear();
    m_bar.edit().clearError();
    if (!m_document.index() || m_bar.edit().text().trimmed().isEmpty())
        return true;
    m_textError = translated(failureOf([this] {
        try {
            compileFilter(source(), m_bar.edit().text().toStdString());
        } catch (const QueryError& error) {
            m_bar.edit().markError(error);
            throw;
        }
    }));
    return m_textError.isEmpty();
}

bool FilterController::compiles(const QString& filter) const
{
    return m_document.index() && failureOf([&] { compileFilter(source(), filter.toStdString()); }).empty();
}

void FilterController::apply()
{
    m_pause.stop();
    m_stopReason.clear();
    if (const QString text = m_bar.edit().text().trimmed();
        checkText() && (text != m_asked || (m_rows.each && m_inspection.filter.structure().isEmpty())))
        askFilter(text);
    updateBar();
}

/// Under a new schema the bar's text may have become right or wrong, and so may the last good one.
void FilterController::applyAgain()
{
    if (checkText() && m_stopReason.isEmpty())
        askFilter(m_bar.edit().text().trimmed());
    else
        askFilter(compiles(m_asked) ? m_asked : QString());
    updateBar();
}

void FilterController::askFilter(const QString& text)
{
    ViewFilter& filter = m_inspection.filter;
    m_asked = text;
    const std::shared_ptr<const StructureRows> each = m_document.index() ? source().each : nullptr;
    const QString structure = each ? m_rows.structure : QString();
    const bool isPlain = text.isEmpty() && !each;
    if (isPlain)
        m_filtering.cancel();
    if (isPlain || !m_document.index() || structure != filter.structure())
        filter.set(text, nullptr, nullptr, {structure});
    if (isPlain)
        return;
    m_filtering.start([this, text, structure, each](QueryRunner::Context& context) {
        QElapsedTimer clock;
        clock.start();
        const auto index = context.scope.index;
        QuerySource source(*index);
        source.each = each ? context.engine().count(context.scope, each) : nullptr;
        ViewFilter::Rows rows{structure, source.each};
        std::shared_ptr<const PacketSet> packets;
        std::optional<MixedItems> mixed;
        if (!text.isEmpty()) {
            const Term term = compileFilter(source, text.toStdString());
            packets = context.engine().filter(context.scope, term);
            mixed = itemsMixedBy(term);
        }
        if (each && packets)
            rows.matches = std::exchange(packets, source.each->packetsOf(*packets));
        context.post([=, this, seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9] {
            m_seconds = seconds;
            m_mixed = mixed ? QString::fromStdString(mixed->structure) : QString();
            m_inspection.filter.set(text, packets, index, rows);
        });
    });
}

void FilterController::askListing()
{
    m_sortError.clear();
    if (!m_inspection.listing.needsAnswer() || m_inspection.filter.isPending()) {
        m_listing.cancel();
        return;
    }
    // An order may lie on the GPU. If that fails, whoever reads the order finds out, and the CPU sorts again.
    const auto onLost = [self = QPointer(this)] {
        QMetaObject::invokeMethod(
            qApp,
            [self] {
                if (self)
                    self->askListing();
            },
            Qt::QueuedConnection);
    };
    m_listing.start([this, onLost, question = m_inspection.listing.question(), each = m_inspection.filter.occurrences(),
                     rows = m_inspection.filter.rows(),
                     narrow = narrowing(m_inspection.filter)](QueryRunner::Context& context) {
        QueryScope& scope = context.scope;
        narrow(scope);
        QuerySource source(*scope.index);
        source.each = each;
        scope.packets = rows;
        if (!question.kind.isEmpty() && !each)
            scope.packets = context.engine().filter(scope, compileFilter(*scope.index, conditionOfKind(question.kind)));
        // A term that a schema edit has taken away may be back with the next.
        std::shared_ptr<const PacketOrder> order;
        Message failure;
        if (!question.sort.term.isEmpty()) {
            failure = failureOf([&] {
                const Term term = compileTerm(source, question.sort.term.toStdString());
                order = context.engine().sort(scope, term, question.sort.descending, onLost);
            });
        }
        context.post([this, packets = scope.packets, order, failure] {
            m_sortError = translated(failure);
            m_inspection.listing.setAnswer(packets, order);
        });
    });
}

void FilterController::stopFilter(const QString& why)
{
    m_stopReason = why;
    m_filtering.cancel();
    if (m_inspection.filter.isPending())
        m_inspection.filter.set({}, nullptr, nullptr);
    else
        askListing();
    m_asked = m_inspection.filter.text();
    updateBar();
}

/// Gives up the sort, or else the kind's table, which leaves a list that needs no more work.
void FilterController::stopListing(const QString& why)
{
    m_status.showMessage(why, kMessageMs);
    if (m_inspection.presentation.choices().sort.term.isEmpty())
        m_packets.view().showKind({});
    else
        m_inspection.presentation.setSort({});
}

void FilterController::stop()
{
    m_finding.cancel();
    if (m_filtering.isBusy())
        stopFilter(tr("Stopped. Enter runs the filter again."));
    else if (m_listing.isBusy())
        stopListing(tr("Stopped."));
}

void FilterController::goToSameKind(bool backwards)
{
    if (const OutlinePointer& packet = m_inspection.selection.packet(); packet && !packet->row().isGap) {
        goToMatch(conditionOfKind(m_inspection.store.kindName(packet->row())), backwards,
                  tr("No further packet of this kind matches the filter."));
    }
}

void FilterController::goToMarked(bool backwards)
{
    goToMatch("marked", backwards, tr("No further marked packet matches the filter."));
}

void FilterController::goToStepBack(bool backwards)
{
    goToMatch("@backward", backwards, tr("The time steps back in no further listed packet."));
}

void FilterController::goToMatch(const std::string& condition, bool backwards, const QString& otherwise)
{
    if (m_inspection.filter.isPending() || m_document.isStartingOver())
        return;
    const auto go = [this, backwards, otherwise, toFault = condition == "marked"](const PacketSet& matches) {
        Selection& selection = m_inspection.selection;
        if (!selection.packet())
            return;
        const StreamRow from = selection.packet()->row();
        const u64 before = matches.countBefore(PacketNumber{valueOf(from.packet) + (backwards || from.isGap ? 0 : 1)});
        const bool found = backwards ? before > 0 : before < matches.count();
        const auto row =
            found ? m_inspection.store.browser().rowOfPacket(matches.at(before - (backwards ? 1 : 0))) : std::nullopt;
        if (!row)
            m_status.showMessage(otherwise, kMessageMs);
        else if (toFault)
            selection.selectFault(*row);
        else
            selection.selectRow(*row, Selection::Move::Jump);
    };
    if (m_found && m_foundBy == condition) {
        go(*m_found);
        return;
    }
    m_finding.start([this, condition, go, narrow = narrowing(m_inspection.filter)](QueryRunner::Context& context) {
        narrow(context.scope);
        const auto found = context.engine().filter(context.scope, compileFilter(*context.scope.index, condition));
        context.post([this, condition, go, found] {
            m_found = found;
            m_foundBy = condition;
            go(*found);
        });
    });
}

void FilterController::followBusy()
{
    if (!m_filtering.isBusy() && !m_listing.isBusy() && !m_finding.isBusy()) {
        m_patience.stop();
        m_slow = false;
    } else if (!m_slow && !m_patience.isActive()) {
        m_patience.start(kPatienceMs);
    }
    updateBar();
}

void FilterController::updateBar()
{
    const QueryRunner& busy = m_filtering.isBusy() ? m_filtering : m_listing.isBusy() ? m_listing : m_finding;
    m_bar.setProgress(m_slow ? std::optional(busy.progress()) : std::nullopt);
    const QString& inForce = m_inspection.filter.text();
    const bool mixes = !m_mixed.isEmpty() && m_inspection.filter.index() && !m_slow && m_textError.isEmpty();
    m_bar.setOffer(mixes ? tr("Show %1 as Rows").arg(shortened(m_mixed)) : QString());
    const bool lacksRows = m_document.index() && !source().each && !m_rows.error.isEmpty();
    if (const QString& error = !m_textError.isEmpty() ? m_textError
                               : lacksRows            ? m_rows.error
                                                      : m_stopReason;
        !error.isEmpty()) {
        m_bar.setMessage(inForce.isEmpty() ? error : tr("%1 Still in force: %2").arg(error, shortened(inForce)),
                         FilterBar::Tone::Error);
    } else if (m_slow && m_document.isStartingOver()) {
        m_bar.setMessage(tr("Waiting for the decode to end…"));
    } else if (m_slow || (m_filtering.isBusy() && !m_inspection.filter.index())) {
        const bool sorting = &busy == &m_listing && !m_inspection.listing.question().sort.term.isEmpty();
        m_bar.setMessage(sorting ? tr("Sorting…") : tr("Filtering…"));
    } else if (!m_sortError.isEmpty()) {
        m_bar.setMessage(tr("%1 The list cannot be sorted. %2").arg(outcome(), m_sortError).trimmed(),
                         FilterBar::Tone::Error);
    } else {
        m_bar.setMessage(outcome());
    }
}

QString FilterController::outcome() const
{
    const ViewFilter& filter = m_inspection.filter;
    if (!m_inspection.store.index())
        return m_asked.isEmpty() ? QString() : tr("A filter needs a schema and a stream.");
    QStringList sentences;
    if (filter.occurrences() && filter.rows()) {
        sentences << tr("Matching rows: %1 of %2, found in %3.")
                         .arg(countText(filter.rows()->count()), countText(filter.occurrences()->count()),
                              durationText(m_seconds));
    } else if (filter.index() && filter.packets()) {
        sentences << tr("Matching packets: %1 of %2, found in %3.")
                         .arg(countText(filter.packets()->count()), countText(filter.index()->packets),
                              durationText(m_seconds));
    }
    if (filter.index() && !m_mixed.isEmpty())
        sentences << tr("Each comes whole, with every %1 in it.").arg(shortened(m_mixed));
    if (const Presentation::Sort& sort = m_inspection.listing.shown().sort; m_inspection.listing.isSorted()) {
        sentences << (sort.descending ? tr("Sorted by %1, descending.") : tr("Sorted by %1, ascending."))
                         .arg(shortened(sort.term));
    }
    return sentences.join(' ');
}

} // namespace unspool
