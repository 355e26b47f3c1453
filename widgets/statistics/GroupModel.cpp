#include "widgets/statistics/GroupModel.h"

#include "decoder/export/CsvCell.h"
#include "decoder/query/ShownStatistics.h"
#include "widgets/common/Wording.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace unspool {
namespace {

constexpr int kShownDigits = 7;
constexpr int kCopiedDigits = 12;

int alignmentOf(int column)
{
    return ((column == GroupModel::KeyColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
}

/// NaN where it has none.
long double figureOf(const Group& group, int column)
{
    if (column == GroupModel::CountColumn)
        return group.count;
    const std::array<Quantity, 5> figures{group.min.value, group.max.value, group.mean, group.deviation, group.sum};
    const auto widened = [](auto number) { return static_cast<long double>(number); };
    return group.count == 0 ? NAN : std::visit(widened, figures.at(column - GroupModel::MinColumn));
}

} // namespace

void GroupModel::setReport(std::shared_ptr<const GroupReport> report)
{
    beginResetModel();
    m_report = std::move(report);
    arrange();
    endResetModel();
}

void GroupModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_descending = order == Qt::DescendingOrder;
    setReport(m_report);
}

/// Equal figures stay in the order of their keys, and groups without one come last.
void GroupModel::arrange()
{
    std::vector<std::pair<long double, u32>> ranks;
    const bool byKey = m_sortColumn <= KeyColumn || m_sortColumn >= columnCount();
    for (u32 i = 0; m_report && i < m_report->groups.size(); ++i) {
        const long double figure = byKey ? i : figureOf(m_report->groups[i], m_sortColumn);
        ranks.emplace_back(std::isnan(figure) ? HUGE_VALL : m_descending ? -figure : figure, i);
    }
    std::sort(ranks.begin(), ranks.end());
    m_order.clear();
    for (const auto& [figure, group] : ranks)
        m_order.push_back(group);
}

int GroupModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int GroupModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_report ? 0 : m_report->term ? ColumnCount : MinColumn;
}

QVariant GroupModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int column = index.column();
    const Group& group = groupAt(index.row());
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column);
    if (role == Qt::ToolTipRole && column == KeyColumn)
        return plainToolTip(QString::fromStdString(m_report->key.conditionFor(group.key)));
    if (role == Qt::ToolTipRole && column == CountColumn && group.nans != 0)
        return tr("And %1 that are NaN").arg(countText(group.nans));
    if (role == Qt::ToolTipRole && (column == MinColumn || column == MaxColumn))
        return tr("A double click goes to this value");
    if (role != Qt::DisplayRole)
        return {};
    if (column == CountColumn)
        return countText(group.count);
    return QString::fromStdString(
        column == KeyColumn ? m_report->key.nameOf(group.key)
                            : shownFigures(group.statistics(), *m_report->term, kShownDigits).at(column - MinColumn));
}

QVariant GroupModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role != Qt::DisplayRole)
        return {};
    const QString title =
        std::array{tr("Key"), tr("Count"), tr("Minimum"), tr("Maximum"), tr("Mean"), tr("Deviation"), tr("Sum")}.at(
            section);
    // The minimum's unit is that of the figures after it too.
    const Term* term = section == KeyColumn ? &m_report->key.term() : section == MinColumn ? &*m_report->term : nullptr;
    const bool hasUnit = term != nullptr && !term->format.unit.empty() && !term->format.epoch;
    return hasUnit ? QString("%1 (%2)").arg(title, QString::fromStdString(term->format.unit)) : title;
}

QString GroupModel::text() const
{
    const auto cell = [](std::string text) {
        std::ranges::replace(text, '\t', ' ');
        return text.empty() || isNumeral(text) ? text : csvCell(text);
    };
    std::string text;
    for (int column = 0; column < columnCount(); ++column)
        text += (column != 0 ? "\t" : "") +
                cell(headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().toStdString());
    for (int row = 0; row < rowCount(); ++row) {
        const Group& group = groupAt(row);
        text += '\n' + cell(m_report->key.nameOf(group.key)) + '\t' + std::to_string(group.count);
        if (!m_report->term)
            continue;
        for (const std::string& figure : shownFigures(group.statistics(), *m_report->term, kCopiedDigits))
            text += '\t' + cell(figure);
    }
    return QString::fromStdString(text + '\n');
}

} // namespace unspool
