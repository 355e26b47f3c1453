#pragma once

#include "widgets/problems/ProblemModel.h"

#include <QWidget>

class QLabel;

namespace unspool {

class ListView;
struct Inspection;

/// Losses, gaps and marked packets by cause. A row leads to its bytes, and its last column to the schema.
class ProblemPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemPanel(Inspection& inspection, QWidget* parent = nullptr);

    /// Of the store's current snapshot.
    void setSurvey(ProblemSurvey survey);
    ListView& view() const { return *m_view; }

signals:
    void schemaLineChosen(unspool::Location location);

private:
    void updateSummary();

    const Inspection& m_inspection;
    ProblemModel m_model;
    QLabel* m_summary;
    ListView* m_view;
};

} // namespace unspool
