#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace unspool {

/// The foot of a panel that waits for answers: a line of text, and the progress of a task that takes a while.
class TaskLine : public QWidget {
    Q_OBJECT

public:
    TaskLine();

    /// What is said while there is no read-out.
    void setHint(const QString& text);
    void setReadOut(const QString& text);
    QString text() const;

    void setBusy(bool busy);
    void setProgress(double share);
    /// Offers to go on, until the next task.
    void setCancelled();

signals:
    void cancelRequested();
    void retryRequested();

private:
    void refresh();

    QLabel* m_label;
    QProgressBar* m_progress;
    QToolButton* m_button;
    QTimer m_patience; ///< Runs while a task is too young to be shown.
    QString m_hint;
    QString m_readOut;
    bool m_busy = false;
    bool m_cancelled = false;
};

} // namespace unspool
