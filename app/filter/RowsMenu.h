#pragma once

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>

namespace unspool {

struct Inspection;

/// Show as Rows: the packets, the structures around the selected element, and the others that repeat.
class RowsMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(unspool::RowsMenu)

public:
    RowsMenu(Inspection& inspection, QWidget* parent);

private:
    void fill();

    Inspection& m_inspection;
    QActionGroup m_choices;
};

} // namespace unspool
