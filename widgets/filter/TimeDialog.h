#pragma once

#include "decoder/base/Time.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace unspool {

class ErrorLine;
class TermEdit;

/// Asks for the packets' time. Whoever shows it answers each edit with a preview or an error.
class TimeDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    TimeDialog(const TimeSetting& setting, QWidget* parent);

    /// Empty throughout while it has no term.
    TimeSetting setting() const;
    TermEdit& termEdit() const { return *m_term; }

    void setPreview(const QString& text);
    /// The dialog cannot be accepted until it is empty again.
    void setError(const QString& text);

signals:
    void edited();

private:
    TermEdit* m_term;
    QComboBox* m_epoch;
    QLineEdit* m_wrap;
    QLabel* m_preview;
    ErrorLine* m_error;
    QPushButton* m_ok;
};

} // namespace unspool
