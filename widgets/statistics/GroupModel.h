#pragma once

#include "decoder/query/Groups.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

namespace unspool {

struct GroupReport {
    GroupKey key;
    std::optional<Term> term; ///< Without one, keys are only counted.
    std::vector<Group> groups;
};

/// A row for each key, in the order of any column.
class GroupModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(unspool::GroupModel)

public:
    enum Column : u8 {
        KeyColumn,
        CountColumn,
        MinColumn,
        MaxColumn,
        MeanColumn,
        DeviationColumn,
        SumColumn,
        ColumnCount
    };

    /// Null shows none.
    void setReport(std::shared_ptr<const GroupReport> report);
    const std::shared_ptr<const GroupReport>& report() const { return m_report; }
    const Group& groupAt(int row) const { return m_report->groups[m_order[row]]; }
    /// All of it, with tabs between the columns.
    QString text() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();

    std::shared_ptr<const GroupReport> m_report;
    std::vector<u32> m_order;
    int m_sortColumn = KeyColumn;
    bool m_descending = false;
};

} // namespace unspool
