#pragma once

#include "decoder/index/StreamIndex.h"

#include <QAbstractTableModel>
#include <QColor>
#include <QCoreApplication>

namespace unspool {

/// Every kind of the schema, with its packets and its share of the bytes.
class KindModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(unspool::KindModel)

public:
    enum Column : u8 { NameColumn, PacketsColumn, ShareColumn, ColumnCount };
    /// What a column sorts by. For the share it runs from 0 to 1.
    static constexpr int kSortRole = Qt::UserRole;

    void setIndex(std::shared_ptr<const StreamIndex> index);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const StreamIndex> m_index;
    mutable std::vector<QColor> m_colors; ///< By kind; empty until they are needed.
    mutable QColor m_lineColor;           ///< The theme's when they were worked out.
};

} // namespace unspool
