#include "widgets/export/PreviewModel.h"

#include "widgets/common/Wording.h"

#include <algorithm>

namespace unspool {

void PreviewModel::setSheet(ExportPreview::Sheet sheet)
{
    beginResetModel();
    m_sheet = std::move(sheet);
    for (const auto& row : m_sheet.rows)
        m_sheet.header.resize(std::max(m_sheet.header.size(), row.size()));
    if (m_sheet.moreColumns != 0)
        m_sheet.header.push_back(tr("More columns: %1").arg(countText(m_sheet.moreColumns)).toStdString());
    for (auto& row : m_sheet.rows)
        row.resize(m_sheet.header.size());
    endResetModel();
}

int PreviewModel::longestCell(int column) const
{
    std::size_t longest = 0;
    for (const auto& row : m_sheet.rows)
        longest = std::max(longest, row[column].size());
    return static_cast<int>(longest);
}

int PreviewModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_sheet.rows.size());
}

int PreviewModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_sheet.header.size());
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    return QString::fromStdString(m_sheet.rows[index.row()][index.column()]).replace('\n', u'␊');
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 || section >= columnCount())
        return {};
    return QString::fromStdString(m_sheet.header[section]);
}

} // namespace unspool
