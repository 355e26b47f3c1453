#pragma once

#include "widgets/problems/ProblemSurvey.h"

#include <QAbstractItemModel>
#include <QCoreApplication>

namespace unspool {

/// Causes, and below each its first gaps or packets.
class ProblemModel : public QAbstractItemModel {
    Q_DECLARE_TR_FUNCTIONS(unspool::ProblemModel)

public:
    enum Column : u8 { CauseColumn, CountColumn, BytesColumn, LineColumn, ColumnCount };

    void setSurvey(ProblemSurvey survey);
    const ProblemSurvey& survey() const { return m_survey; }
    /// For a cause, its first.
    const ProblemSurvey::Example& exampleAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// An index's id is 0 for a cause, and for an example 1 more than its cause's row.
    static bool isCause(const QModelIndex& index) { return index.internalId() == 0; }
    QString text(const QModelIndex& index) const;
    QString causeText(const ProblemSurvey::Example& example) const;

    ProblemSurvey m_survey;
};

} // namespace unspool
