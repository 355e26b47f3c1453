#pragma once

#include "app/document/QueryRunner.h"

#include <QCoreApplication>

namespace unspool {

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

    Inspection& m_inspection;
    StatisticsPanel& m_panel;
    QString m_filter; ///< The one that the figures are under.
    bool m_owed = false;
    QueryRunner m_runner;
};

} // namespace unspool
