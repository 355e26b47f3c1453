#pragma once

#include "decoder/guess/Guess.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QStandardItemModel;

namespace unspool {

class ListView;

/// The schemas that fit a recording, each with its evidence.
class GuessDialog : public QDialog {
    Q_OBJECT

public:
    explicit GuessDialog(QWidget* parent);

    /// The user's own folder of schemas. It may be empty.
    void setFolder(const QString& folder);
    /// Drops the guesses, until there are new ones.
    void setProgress(double share);
    void setGuesses(Guesses guesses);
    /// Null where there is none.
    const SchemaGuess* chosen() const;

signals:
    void folderChosen(const QString& folder);

private:
    void showEvidence();

    Guesses m_guesses;
    QString m_folder;
    QProgressBar* m_progress;
    ListView* m_list;
    QStandardItemModel* m_model;
    QPlainTextEdit* m_evidence;
    QLabel* m_folderLine;
    QPushButton* m_use = nullptr;
};

} // namespace unspool
