#pragma once

#include "app/document/SampleMaker.h"
#include "app/window/Project.h"

#include <QCoreApplication>

class QAction;
class QActionGroup;
class QMenu;

namespace unspool {

class MainWindow;
class StartPage;

/// The File menu and the start page: opens schemas, streams, projects and examples, and saves projects.
class FileController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::FileController)

public:
    /// What is open, and what of it is saved.
    struct OpenFiles {
        Project project;
        QString projectPath;
        QJsonObject projectAsSaved;
    };

    FileController(MainWindow& window, StartPage& startPage, QObject* parent);

    /// Tells schemas, streams and projects apart. What is not among them stays open.
    void open(const QStringList& paths);
    void openDemo();
    void askForStream();
    void askForSchema();
    /// Asks for a name, and starts a schema there that the user goes on to edit.
    void createSchema();
    /// Asks about all that is unsaved. Returns false if the user wants to go on with it.
    bool mayClose();
    bool isBusy() const { return m_samples.isBusy(); }

    /// Asks only about what another window cannot resume(). Returns nothing if the window stays open.
    std::optional<OpenFiles> closeWindowKeepingFiles();
    void resume(const OpenFiles& files);

    /// Returns false, and says why, if it cannot.
    bool saveProjectAs(const QString& path);

private:
    void addActions();
    void addBackendMenu();
    void updateActions();
    void updateRecent();
    void listExamples();

    QStringList askForFiles(const QString& title, const QString& filter);
    void openPair(const QString& schema, const QString& stream);
    void openExample(const QString& schema);
    void openProject(const QString& path);
    void load(const Project& project, const QString& path);
    void setBackend(Backend backend);

    Project currentProject() const;
    bool saveProject(bool askForName);
    bool mayLeaveProject();

    MainWindow& m_window;
    StartPage& m_startPage;
    SampleMaker m_samples;
    QString m_projectPath;
    QJsonObject m_projectAsRead;
    QJsonObject m_projectAsSaved;
    bool m_keepsFiles = false;

    QMenu* m_recentMenu = nullptr;
    QAction* m_follow = nullptr;
    QAction* m_cancel = nullptr;
    QActionGroup* m_backends = nullptr;
    QList<QAction*> m_needStream;
    QList<QAction*> m_needFile;
};

} // namespace unspool
