#include "widgets/common/ProposalList.h"

#include "widgets/common/Theme.h"

#include <QKeyEvent>

#include <algorithm>

namespace unspool {
namespace {

constexpr int kRowsInSight = 10;

} // namespace

ProposalList::ProposalList(QWidget& box, std::function<void(int row)> take)
    : QTreeWidget(box.window()), m_box(box), m_take(std::move(take))
{
    setAccessibleName(tr("Suggestions"));
    setFocusPolicy(Qt::NoFocus);
    setFrameStyle(QFrame::Box | QFrame::Plain);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTreeWidget::clicked, this, [this](const QModelIndex& index) { m_take(index.row()); });
}

void ProposalList::offer(const QList<QStringList>& rows, const QRect& word)
{
    QWidget* host = m_box.window();
    // The box's dock may have been floated or put back.
    if (parentWidget() != host)
        setParent(host);
    QPalette frame;
    frame.setColor(QPalette::WindowText, tint(colors().dim, 0.7F));
    setPalette(frame);
    clear();
    int texts = 0;
    int details = 0;
    for (const QStringList& row : rows) {
        auto* item = new QTreeWidgetItem(this, row);
        item->setFont(0, m_box.font());
        item->setForeground(1, colors().dim);
        texts = std::max(texts, m_box.fontMetrics().horizontalAdvance(row.front()));
        details = std::max(details, fontMetrics().horizontalAdvance(row.value(1)));
    }
    const int margin = 3 * m_box.fontMetrics().horizontalAdvance('0');
    const QRect place(m_box.mapTo(host, word.topLeft()), word.size());
    const int wide = std::min(texts + details + 3 * margin, host->width());
    const int high = std::min(static_cast<int>(rows.size()), kRowsInSight) * sizeHintForRow(0) + 2 * frameWidth();
    const int below = host->height() - place.bottom() - 1;
    const bool isAbove = high > below && high <= place.top();
    setColumnWidth(0, texts + margin);
    setGeometry(std::clamp(place.left() - 6, 0, host->width() - wide),
                isAbove ? place.top() - high : place.bottom() + 1, wide, isAbove ? high : std::min(high, below));
    show();
    raise();
}

QStringList ProposalList::texts() const
{
    QStringList all;
    for (int row = 0; !isHidden() && row < topLevelItemCount(); ++row)
        all << topLevelItem(row)->text(0);
    return all;
}

/// Enter takes only a row that was moved to, so that a finished text is never changed by it.
bool ProposalList::steer(const QKeyEvent& event)
{
    if (isHidden())
        return false;
    const int row = currentIndex().row();
    const int count = topLevelItemCount();
    const auto moveTo = [this](int to) { setCurrentItem(topLevelItem(to)); };
    switch (event.key()) {
    case Qt::Key_Down:
        moveTo((row + 1) % count);
        return true;
    case Qt::Key_Up:
        moveTo(row <= 0 ? count - 1 : row - 1);
        return true;
    case Qt::Key_PageDown:
    case Qt::Key_PageUp:
        moveTo(std::clamp(row + (event.key() == Qt::Key_PageUp ? -kRowsInSight : kRowsInSight), 0, count - 1));
        return true;
    case Qt::Key_Tab:
        m_take(std::max(row, 0));
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (row >= 0)
            m_take(row);
        else
            hide();
        return row >= 0;
    case Qt::Key_Escape:
        hide();
        return true;
    default:
        return false;
    }
}

} // namespace unspool
