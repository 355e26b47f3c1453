#pragma once

#include "app/files/ProjectKeeper.h"
#include "app/shell/Menus.h"
#include "app/shell/Workspace.h"
#include "app/storage/Settings.h"

#include <QMainWindow>

#include <optional>

class QStackedWidget;

namespace unspool {

class Desk;
class Document;
class FileController;
class NoticeBar;
class PacketPanel;
class SchemaController;
class StartPage;
class StatusLine;
struct Inspection;

/// Assembles the panels and their controllers around one document. None of them knows it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Both must outlast it.
    MainWindow(Document& document, Inspection& inspection);
    ~MainWindow() override;

    /// Takes the size and layout of the last run, and will remember this one's.
    void restoreLayout();
    /// For a run with no user: it asks nothing, and neither restores nor keeps the last state of a stream.
    void setUnattended();

    /// A schema, a stream, both, or a project.
    void open(const QStringList& paths);
    void openDemo();
    /// While anything that the window will show is still being worked out.
    bool isBusy() const { return m_workspace.isBusy(); }

    /// Asks only about what another window cannot resume(). Returns nothing if the window stays open.
    std::optional<ProjectKeeper::Handover> closeForHandover();
    void resume(const ProjectKeeper::Handover& handover);

signals:
    /// In the language that the settings now name.
    void reopeningRequested();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void connectDocument();
    void addPanels();
    void addViewActions();
    void addHelpActions();
    void updatePage();
    void updateTitle();

    Document& m_document;
    Inspection& m_inspection;
    Settings m_settings;
    Workspace m_workspace;

    Menus m_menus;
    QMenu* m_panelMenu;
    QStackedWidget* m_pages;
    StartPage* m_startPage;
    PacketPanel* m_packets;
    Desk* m_desk;
    NoticeBar* m_notices;
    StatusLine* m_status;
    bool m_arranged = false;
    bool m_remembersLayout = false;
    bool m_handsOver = false;

    /// The parent of the controllers, which must end before the panels that they drive.
    QObject* m_controllers;
    ProjectKeeper* m_project = nullptr;
    FileController* m_files = nullptr;
    SchemaController* m_schema = nullptr;
};

} // namespace unspool
