#pragma once

#include "app/document/QueryRunner.h"

#include <QCoreApplication>
#include <QSet>

namespace unspool {

class GroupKey;
class StatisticsPanel;
struct Inspection;

/// Keeps the statistics panel answered under the filter, and follows its links.
class StatisticsController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::StatisticsController)

public:
    StatisticsController(Document& document, Inspection& inspection, StatisticsPanel& panel, QObject* parent);

private:
    /// Withdraws the figures, which are no longer the answer.
    void startOver();
    void renew();
    void ask();
    void askGroups(const GroupKey& key, const std::optional<Term>& term);
    void followFilter();
    void chooseKey(const QString& condition);
    /// The filter that the figures are to be under. A key that was chosen in the table does not narrow the table.
    QString wantedFilter() const;

    Inspection& m_inspection;
    StatisticsPanel& m_panel;
    QString m_filter; ///< The one that the figures are under.
    QString m_structure;
    std::shared_ptr<const StructureRows> m_rows;
    QString m_key;
    QSet<QString> m_chosen; ///< What clicks on keys have made of `m_filter`.
    bool m_owed = false;
    QueryRunner m_runner;
};

} // namespace unspool
