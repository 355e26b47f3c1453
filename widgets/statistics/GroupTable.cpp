#include "widgets/statistics/GroupTable.h"

#include "widgets/common/Theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace unspool {
namespace {

constexpr int kRowsMeasured = 100;
constexpr int kWidestDigits = 40;

} // namespace

GroupTable::GroupTable()
{
    setAccessibleName(tr("Groups"));
    setModel(&m_model);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(unspool::rowHeight(font()));
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(kRowsMeasured);
    horizontalHeader()->setSortIndicator(GroupModel::KeyColumn, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(&m_model, &GroupModel::modelReset, this, [this] {
        const int digit = fontMetrics().horizontalAdvance('0');
        for (int column = 0; column < m_model.columnCount(); ++column) {
            const int wanted = std::max(sizeHintForColumn(column) + digit, horizontalHeader()->sectionSizeHint(column));
            setColumnWidth(column, std::min(wanted, kWidestDigits * digit));
        }
    });
    connect(this, &QTableView::clicked, this, &GroupTable::choose);
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        const Group& group = m_model.groupAt(index.row());
        const bool isLeast = index.column() == GroupModel::MinColumn;
        if (group.count != 0 && (isLeast || index.column() == GroupModel::MaxColumn))
            emit packetChosen(valueOf((isLeast ? group.min : group.max).packet));
    });
}

void GroupTable::setReport(std::shared_ptr<const GroupReport> report)
{
    m_model.setReport(std::move(report));
    emit changed();
}

void GroupTable::choose(const QModelIndex& index)
{
    if (index.isValid())
        emit keyChosen(QString::fromStdString(report()->key.conditionFor(m_model.groupAt(index.row()).key)));
}

void GroupTable::keyPressEvent(QKeyEvent* event)
{
    QTableView::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentIndex());
}

} // namespace unspool
