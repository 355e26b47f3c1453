#pragma once

#include "widgets/packets/ListColumns.h"

#include <QHeaderView>
#include <QTimer>

#include <array>
#include <utility>

namespace unspool {

class LongScrollArea;

/// The packet view's header: which columns there are, how wide, and which one sorts the list. Its
/// actions end its context menu.
class ListHeader : public QHeaderView {
    Q_OBJECT

public:
    ListHeader(LongScrollArea& view, Inspection& inspection, const PacketLines& lines, ListColumns& columns);

    void updateColumns();
    /// Whether there were lines to fit the columns to.
    bool isFitted() const { return m_columnsFitted; }
    /// After packets were expanded or collapsed, or the rows changed.
    void followLines();
    /// Widens the fixed columns for the elements in sight.
    void growForElements();
    /// Fits the columns in sight that have not been fitted to all their values yet.
    void fitColumnsInSight();
    void dropSortWithoutColumn();

    QSize sizeHint() const override;

signals:
    void widthChanged();
    /// Says why a click did not sort.
    void refused(const QString& reason);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Empty for a term that gives numbers.
    QString whyUnfit(const QString& term, bool mayBeList) const;
    void cycleSort(int column);
    int sortedColumn() const;
    void showSort();
    void sizeFixedColumns();
    int timeWidth();
    /// False while some of its values are being worked out.
    bool fitColumn(int column);
    /// What the title and the values in sight need, and whether all of those are there.
    std::pair<int, bool> neededWidth(int column) const;
    void widenColumnsInSight();
    void followEncodings();

    LongScrollArea& m_view;
    Inspection& m_inspection;
    const PacketLines& m_lines;
    ListColumns& m_columns;
    bool m_columnsFitted = false;
    bool m_sizing = false;
    int m_timeWidth = 0;
    QSet<int> m_sizedByUser;
    QSet<int> m_fitted;
    QTimer m_rest; ///< Columns widen once the list has come to rest.
    /// The widest texts that the lines of expanded packets have shown in the fixed columns.
    std::array<int, ListColumns::FixedCount> m_elementWidths{};
};

} // namespace unspool
