#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace unspool {

class Document;

/// While decoding, the progress with its rate and Cancel. Afterwards packets, time, rate, backend and device.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Document& document, QWidget* parent = nullptr);

    /// All that it says, in one line.
    QString text() const;

signals:
    void problemsRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void followState();
    QString troubleText() const;
    QString backendText() const;

    Document& m_document;
    QLabel* m_summary;
    QLabel* m_troubles;
    QLabel* m_backend;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QTimer m_patience; ///< A decode that is over in a moment shows no progress bar.
};

} // namespace unspool
