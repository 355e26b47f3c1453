#pragma once

#include "decoder/platform/Provenance.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

namespace unspool {

/// A stream's channels. It keeps only their order, so that a quarter of a million cost little.
class ChannelModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(unspool::ChannelModel)

public:
    enum Column : u8 { NameColumn, UnitsColumn, BytesColumn, RateColumn, LossesColumn, ColumnCount };

    /// Null for none.
    void setStream(std::shared_ptr<const Stream> stream);
    /// The place in Provenance::channels.
    u32 numberAt(int row) const { return m_order[row]; }
    const Channel& at(int row) const;
    /// -1 where there is no such channel.
    int rowOf(u32 number) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void updateOrder();

    std::shared_ptr<const Stream> m_stream;
    std::vector<u32> m_order;
    int m_sortedColumn = NameColumn;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace unspool
