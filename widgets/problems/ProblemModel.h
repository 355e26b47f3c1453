#pragma once

#include "widgets/problems/LossGroups.h"
#include "widgets/problems/ProblemSurvey.h"
#include "widgets/problems/ViolationRows.h"

#include <QAbstractItemModel>
#include <QCoreApplication>

namespace unspool {

/// Causes, and below each its first losses, gaps or packets. The carriers' causes come first, and the elements that
/// are out of limits last.
class ProblemModel : public QAbstractItemModel {
    Q_DECLARE_TR_FUNCTIONS(unspool::ProblemModel)

public:
    enum Column : u8 { CauseColumn, CountColumn, BytesColumn, LineColumn, ColumnCount };

    /// All are about `stream`, which may be null.
    void setProblems(std::shared_ptr<const Stream> stream, ProblemSurvey survey, ViolationRows violations);
    const ViolationRows& violations() const { return m_violations; }
    const std::shared_ptr<const Stream>& stream() const { return m_stream; }
    const ProblemSurvey& survey() const { return m_survey; }
    /// For a cause, its first. Null for a row of another sort.
    const ProblemSurvey::Example* exampleAt(const QModelIndex& index) const;
    const Loss* lossAt(const QModelIndex& index) const;
    std::optional<ViolationRows::Row> violationAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// An index's id is 0 for a cause, and for an example 1 more than its cause's row.
    static bool isCause(const QModelIndex& index) { return index.internalId() == 0; }
    static int causeRowOf(const QModelIndex& index);
    /// At most one of them is not null.
    const LossGroup* lossGroupAt(const QModelIndex& index) const;
    const ProblemSurvey::Cause* causeAt(const QModelIndex& index) const;
    QVariant lossData(const QModelIndex& index, int role) const;
    static QVariant violationData(const ViolationRows::Row& row, const QModelIndex& index, int role);
    QString lossText(const QModelIndex& index) const;
    QString text(const QModelIndex& index) const;
    QString causeText(const ProblemSurvey::Example& example) const;

    std::shared_ptr<const Stream> m_stream;
    std::vector<LossGroup> m_losses;
    ProblemSurvey m_survey;
    ViolationRows m_violations;
};

} // namespace unspool
