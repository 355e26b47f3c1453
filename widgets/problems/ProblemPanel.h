#pragma once

#include "widgets/problems/ProblemModel.h"

#include <QWidget>

class QLabel;

namespace unspool {

class ListView;
struct Inspection;

/// Losses, gaps, marked packets and values out of limits, by cause. A row leads to its bytes, and its last column to
/// the schema.
class ProblemPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemPanel(Inspection& inspection, QWidget* parent = nullptr);

    /// Of the store's current snapshot.
    void setSurvey(ProblemSurvey survey);
    /// Null while they are not known, and after a failure.
    void setViolations(std::shared_ptr<const Violations> violations, const Message& failure = {});
    ListView& view() const { return *m_view; }

signals:
    void schemaLineChosen(unspool::Location location);

private:
    void showProblems(ProblemSurvey survey, std::shared_ptr<const Violations> violations);
    void updateSummary();

    Inspection& m_inspection;
    ProblemModel m_model;
    Message m_limitFailure;
    QLabel* m_summary;
    QLabel* m_limits;
    ListView* m_view;
};

} // namespace unspool
