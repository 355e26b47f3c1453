#pragma once

#include "app/storage/LastStates.h"

#include <QObject>

namespace unspool {

class Document;
class NoticeBar;
class Settings;
class Workspace;

/// Knows which files are open and what of the work on them is saved. It moves the panels' states in and out of project
/// files, and keeps them for each stream that is left.
class ProjectKeeper : public QObject {
    Q_OBJECT

public:
    /// What another window needs to go on where this one is.
    struct Handover {
        Project project;
        QString path;
        QJsonObject asSaved;
        QJsonObject sight;
    };

    ProjectKeeper(Document& document, Workspace& workspace, Settings& settings, NoticeBar& notices, QObject* parent);

    /// For a run with no user, whose result must not depend on earlier runs.
    void setKeepsLastStates(bool keeps) { m_keepsLastStates = keeps; }

    // These replace what is open without a question.

    /// What is not named stays open. A pair that has been open before comes back as it was left.
    void openFiles(const QString& schema, const QStringList& streams);
    /// `path` is empty for a project that has no file.
    void load(const Project& project, const QString& path);
    void resume(const Handover& handover);

    Handover handover() const;
    /// These return false if the user gives up, or if they cannot save, and then say why.
    bool save(bool askForName);
    bool saveAs(const QString& path);

signals:
    /// The receiver opens it. Without options, those that are remembered for the file apply.
    void schemaChosen(const QString& path, const std::optional<unspool::ReaderOptions>& options);
    void saved(const QString& path);

private:
    /// Without where the user is looking, which is no change to it.
    Project current() const;
    Project currentWithSight() const;
    bool mayLeave();
    void keepLastState();
    void restoreLastState();

    Document& m_document;
    Workspace& m_workspace;
    Settings& m_settings;
    NoticeBar& m_notices;
    QString m_path;
    QJsonObject m_asRead; ///< Keys that no panel knows are written back.
    QJsonObject m_asSaved;
    LastStates m_lastStates;
    bool m_keepsLastStates = true;
};

} // namespace unspool
