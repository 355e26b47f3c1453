#include "widgets/search/SearchPanel.h"

#include "decoder/platform/Stream.h"
#include "widgets/common/Icons.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Wording.h"
#include "widgets/model/Inspection.h"
#include "widgets/search/SearchForm.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>

namespace unspool {
namespace {

using State = SearchPanel::Status::State;

constexpr int kProgressSteps = 1000;

bool isBefore(const Match& a, const Match& b)
{
    return std::pair(a.bit, a.pattern) < std::pair(b.bit, b.pattern);
}

} // namespace

SearchPanel::SearchPanel(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_matches(inspection.store), m_form(new SearchForm),
      m_summary(new QLabel), m_progress(new QProgressBar), m_matchView(new ListView(tr("Matches"))),
      m_distanceView(new ListView(tr("The commonest distances"))),
      m_previous(new QAction(icon(Icon::Up), tr("Previous Ma&tch"), this)),
      m_next(new QAction(icon(Icon::Down), tr("Ne&xt Match"), this))
{
    m_summary->setWordWrap(true);
    m_progress->setRange(0, kProgressSteps);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress of the search"));
    m_progress->setFixedSize(14 * fontMetrics().horizontalAdvance('0'), fontMetrics().height() * 2 / 3);
    m_previous->setShortcut(tr("Shift+F3"));
    m_next->setShortcut(tr("F3"));
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 2, 6, 2);
    row->addWidget(m_summary, 1);
    row->addWidget(m_progress);
    for (QAction* action : {m_previous, m_next}) {
        action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        row->addWidget(button);
    }

    m_matchView->setModel(&m_matches);
    m_matchView->setColumnDigits({12, 9, 9, 8});
    m_distanceView->setModel(&m_distances);
    m_distanceView->setColumnDigits({9, 8, 6});
    auto* lists = new QSplitter;
    lists->addWidget(m_matchView);
    lists->addWidget(m_distanceView);
    lists->setChildrenCollapsible(false);
    lists->setSizes({62'000, 38'000});
    stackWidgets(this, {m_form, bar, lists})->setStretchFactor(lists, 1);
    setFocusProxy(m_form);
    updateSummary();

    m_matchView->onChosen([this](const QModelIndex& index) { goToRow(index.row()); });
    m_distanceView->onChosen([this](const QModelIndex& index) { goToExample(m_distances.at(index.row())); });
    connect(&m_matches, &QAbstractItemModel::rowsInserted, this, [this] {
        const Match& last = m_matches.matches().back();
        const QString offset = countText(m_inspection.store.fileOffsetOf(ByteOffset{last.bit / 8}));
        const QString widest = MatchModel::tr("%1, bit %2").arg(offset).arg(7);
        const bool hasBits = m_form->query().anyBit;
        m_matchView->fitColumn(MatchModel::OffsetColumn, fontMetrics().horizontalAdvance(hasBits ? widest : offset),
                               false);
        m_matchView->growToContents(MatchModel::DistanceColumn, 18);
        updateSummary();
    });
    connect(&m_distances, &QAbstractItemModel::modelReset, this,
            [this] { m_distanceView->growToContents(DistanceModel::DistanceColumn, 18); });
    const auto followStore = [this] {
        m_matchView->setColumnHidden(MatchModel::PacketColumn, !m_inspection.store.index());
        m_matchView->viewport()->update();
        updateSummary();
    };
    connect(&inspection.store, &PacketStore::changed, this, followStore);
    followStore();
}

QString SearchPanel::summary() const
{
    return m_summary->text();
}

void SearchPanel::setStatus(const Status& status)
{
    m_status = status;
    updateSummary();
}

void SearchPanel::updateSummary()
{
    const u64 size = m_inspection.store.stream() ? m_inspection.store.stream()->size() : 0;
    const u64 listed = m_matches.matches().size();
    const QString count = countText(m_status.matches);
    QStringList sentences;
    if (m_status.state == State::Searching)
        sentences << tr("Searching… Matches so far: %1.").arg(count);
    else if (m_status.state == State::Cancelled)
        sentences << tr("Cancelled. Matches in the first %1: %2.").arg(sizeText(m_status.bytesDone), count);
    else if (m_status.state == State::Done && m_status.bytesDone < size)
        sentences << tr("Matches: %1. The stream has grown since.").arg(count);
    else if (m_status.state == State::Done)
        sentences << tr("Matches: %1.").arg(count);
    if (listed != 0 && listed < m_status.matches) {
        sentences << tr("Listed: %1 to %2.")
                         .arg(countText(m_matches.firstNumber() + 1), countText(m_matches.firstNumber() + listed));
    }
    if (m_status.matchesTallied < m_status.matches)
        sentences << tr("The distances are those of the first %1.").arg(countText(m_status.matchesTallied));
    m_summary->setText(sentences.join(' '));
    m_summary->setToolTip(
        m_status.state != State::Done
            ? QString()
            : tr("Searched in %1 by the %2 backend").arg(durationText(m_status.seconds), m_status.backend));

    m_progress->setVisible(m_status.state == State::Searching);
    m_progress->setValue(
        static_cast<int>(std::min(m_status.bytesDone, size) * kProgressSteps / std::max<u64>(size, 1)));
    m_previous->setEnabled(listed != 0);
    m_next->setEnabled(listed != 0);
    const bool isIdle = m_status.state == State::None;
    m_matchView->setPlaceholder(isIdle ? tr("Type a pattern and press Enter. A search needs no schema.")
                                : m_status.state == State::Done ? tr("Nothing matches.")
                                                                : QString());
    m_distanceView->setPlaceholder(isIdle ? tr("The commonest distance between sync words is the frame length.")
                                          : QString());
}

int SearchPanel::rowFromSelection(bool backwards) const
{
    const std::vector<Match>& listed = m_matches.matches();
    Match from{m_inspection.selection.bits().first, 0};
    if (m_chosen && m_chosen->bit == from.bit)
        from.pattern = m_chosen->pattern + (backwards ? 0 : 1);
    return static_cast<int>(std::lower_bound(listed.begin(), listed.end(), from, isBefore) - listed.begin());
}

bool SearchPanel::listsNeighbour(bool backwards) const
{
    const int row = rowFromSelection(backwards);
    const u64 listedEnd = m_matches.firstNumber() + m_matches.rowCount();
    return (row > 0 || m_matches.firstNumber() == 0) && (row < m_matches.rowCount() || listedEnd >= m_status.matches);
}

bool SearchPanel::goToNeighbour(bool backwards)
{
    const int row = rowFromSelection(backwards) - (backwards ? 1 : 0);
    if (row < 0 || row >= m_matches.rowCount())
        return false;
    goToRow(row);
    return true;
}

void SearchPanel::choose(u64 bit, u64 count)
{
    m_inspection.selection.selectBits({bit, count});
    emit bitsChosen();
}

void SearchPanel::goToRow(int row)
{
    m_chosen = m_matches.matches().at(row);
    m_matchView->setCurrentIndex(m_matches.index(row, 0));
    choose(m_chosen->bit, m_matches.patterns()->bits(m_chosen->pattern));
}

void SearchPanel::goToExample(const Distance& distance)
{
    const std::vector<Match>& listed = m_matches.matches();
    const auto first = std::lower_bound(listed.begin(), listed.end(), Match{distance.firstBit, 0}, isBefore);
    if (first != listed.end() && first->bit == distance.firstBit)
        goToRow(static_cast<int>(first - listed.begin()));
    else
        choose(distance.firstBit, distance.bits);
}

} // namespace unspool
