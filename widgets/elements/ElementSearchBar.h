#pragma once

#include <QWidget>

class QAbstractButton;
class QLabel;
class QLineEdit;

namespace unspool {

/// Searches the selected packet's elements, or all parameters. It is closed until asked for.
class ElementSearchBar : public QWidget {
    Q_OBJECT

public:
    ElementSearchBar();

    void open(bool allParameters);
    /// Ends the search too.
    void dismiss();
    QString text() const;
    bool wantsAllParameters() const;
    void setOutcome(const QString& text);

signals:
    void changed();
    /// The user wants to go on in the tree.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    QLineEdit* m_line;
    QAbstractButton* m_all;
    QLabel* m_outcome;
};

} // namespace unspool
