#pragma once

#include <QCoreApplication>
#include <QDialog>

class QLabel;

namespace unspool {

class TermEdit;
struct Inspection;

/// Asks for a term, and makes it a column of the packet list.
class TermDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(unspool::TermDialog)

public:
    /// It deletes itself when it closes.
    TermDialog(Inspection& inspection, QWidget* parent);

    void accept() override;

private:
    Inspection& m_inspection;
    TermEdit* m_edit;
    QLabel* m_message;
};

} // namespace unspool
