#pragma once

#include <QCoreApplication>
#include <QWidget>

class QAction;
class QLabel;

namespace unspool {

class HexView;
struct Inspection;

/// The hex view, with a line that says what is selected and switches to binary and to a carried stream's file.
class BytePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::BytePanel)

public:
    explicit BytePanel(Inspection& inspection, QWidget* parent = nullptr);

    HexView& view() const { return *m_view; }
    QAction* binaryAction() const { return m_binary; }
    QAction* fileAction() const { return m_file; }
    QString summary() const;

private:
    QString describeSelection() const;

    const Inspection& m_inspection;
    HexView* m_view;
    QLabel* m_summary;
    QAction* m_binary;
    QAction* m_file;
};

} // namespace unspool
