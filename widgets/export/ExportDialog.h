#pragma once

#include "widgets/export/ExportForm.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace unspool {

class ListView;
class PreviewPane;
class TickModel;

/// What to export and how, with a preview, the equal command line and the progress. It is not modal.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(QWidget* parent = nullptr);

    TickModel& ticks() const { return *m_ticks; }
    ExportForm& form() const { return *m_form; }
    PreviewPane& preview() const { return *m_preview; }

    /// `caveat` says where the command would do something else.
    void setCommand(const QString& command, const QString& caveat = {});
    void setCanStart(bool canStart);
    /// While an export runs, Cancel and the progress take the place of Export.
    void setRunning(bool running);
    void setProgress(double share);
    void setStatus(const QString& text, bool isError = false);

signals:
    void startRequested();
    void cancelRequested();
    void visibilityChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeTree();
    QLayout* makeCommand();
    QLayout* makeButtons();
    void expandTree();
    void showFound(const QModelIndex& parent, const std::vector<bool>& found);

    TickModel* m_ticks;
    QLineEdit* m_search;
    ListView* m_tree;
    ExportForm* m_form;
    PreviewPane* m_preview;
    QPlainTextEdit* m_command;
    QString m_commandText;
    QPushButton* m_copy;
    QLabel* m_caveat;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_start;
    QPushButton* m_cancel;
};

} // namespace unspool
