#pragma once

#include "app/document/SampleMaker.h"

#include <QCoreApplication>

class QAction;
class QMenu;

namespace unspool {

class Document;
class NoticeBar;
class ProjectKeeper;
class Settings;
class StartPage;
class Workspace;
struct Menus;

/// The top of the File menu, and the start page: opens schemas, streams, projects and examples.
class FileController : public QObject {
    Q_OBJECT

public:
    FileController(Document& document, Workspace& workspace, ProjectKeeper& project, Settings& settings,
                   NoticeBar& notices, StartPage& startPage, const Menus& menus, QObject* parent);

    /// Tells schemas, streams and projects apart. What is not among them stays open. Several streams are the parts of
    /// one recording, in the order given unless that is the alphabet's, as a shell's `*` leaves them.
    void open(const QStringList& paths);
    void openDemo();
    void askForStream();
    void askForSchema();
    /// While a sample stream is being generated.
    bool isBusy() const { return m_samples.isBusy(); }

signals:
    /// They belong to the schema that is opened next.
    void furtherFilesChosen(const QStringList& paths);

private:
    void addActions(const Menus& menus);
    void updateActions();
    void addRecent(const QStringList& files);
    void updateRecent();
    void listExamples();

    QStringList askForFiles(const QString& title, const QString& filter, bool several);
    void askForAny();
    bool leaveFiles();
    void openPair(const QString& schema, const QStringList& streams, const QStringList& furtherFiles = {});
    void openExample(const QString& schema);
    void openProject(const QString& path);

    Document& m_document;
    Workspace& m_workspace;
    ProjectKeeper& m_project;
    Settings& m_settings;
    NoticeBar& m_notices;
    StartPage& m_startPage;
    SampleMaker m_samples;
    QMenu* m_recentMenu = nullptr;
    QList<QAction*> m_needFile;
};

} // namespace unspool
