#pragma once

#include "decoder/export/Export.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

namespace unspool {

/// The first rows of one table.
class PreviewModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(unspool::PreviewModel)

public:
    void setSheet(ExportPreview::Sheet sheet);
    /// The letters of a column's longest cell.
    int longestCell(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ExportPreview::Sheet m_sheet;
};

} // namespace unspool
