#pragma once

#include "app/document/Document.h"
#include "app/window/Settings.h"
#include "widgets/model/Inspection.h"

#include <QMainWindow>

class QDockWidget;
class QStackedWidget;
class QToolBar;

namespace unspool {

class ExportController;
class FileController;
class FilterController;
class NoticeBar;
class PacketPanel;
class PlotController;
class SchemaController;
class StatusLine;
class ProblemScanner;
class TimingController;

/// Assembles the panels and their controllers around one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Where a panel is in the default layout. Panels of one place are tabs, the first one in front.
    enum class Place : u8 { Left, BottomLeft, BottomRight, Right };

    struct Menus {
        QMenu* file;
        QMenu* edit;
        QMenu* view;
        QMenu* go;
        QMenu* help;
    };

    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    Inspection& inspection() { return m_inspection; }
    Settings& settings() { return m_settings; }
    NoticeBar& notices() const { return *m_notices; }
    PacketPanel& packets() const { return *m_packets; }
    FileController& files() const { return *m_files; }
    FilterController& filters() const { return *m_filters; }
    SchemaController& schema() const { return *m_schema; }
    StatusLine& status() const { return *m_status; }
    TimingController& timing() const { return *m_timing; }
    PlotController& plots() const { return *m_plots; }
    const Menus& menus() const { return m_menus; }
    QToolBar& toolBar() const { return *m_toolBar; }

    /// Puts a panel in a dock, and in the View menu. `name` is its key in the remembered layout. Those at the right
    /// start closed.
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel, Place place);
    /// Opens a panel's dock, and brings it to the front.
    void showPanel(QWidget* panel);

    /// Takes the size and layout of the last run, and will remember this one's.
    void restoreLayout();
    /// While anything that the window will show is still being worked out.
    bool isBusy() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Panel {
        QDockWidget* dock;
        Place place;
    };

    void addPanels();
    void addApidPanel();
    void connectDocument();
    void addViewActions();
    void addHelpActions();
    void arrangePanels();
    void updatePage();
    void updateTitle();

    Settings m_settings;
    Document m_document;
    Inspection m_inspection;

    QStackedWidget* m_pages;
    QMainWindow* m_desk; ///< The page that holds the docks.
    QToolBar* m_toolBar;
    NoticeBar* m_notices;
    PacketPanel* m_packets;
    StatusLine* m_status;
    Menus m_menus{};
    QMenu* m_panelMenu = nullptr;
    std::vector<Panel> m_panels;
    bool m_arranged = false;
    bool m_remembersLayout = false;

    /// The parent of the controllers, which must end before the panels that they drive.
    std::unique_ptr<QObject> m_controllers;
    FileController* m_files = nullptr;
    FilterController* m_filters = nullptr;
    ExportController* m_export = nullptr;
    SchemaController* m_schema = nullptr;
    ProblemScanner* m_scanner = nullptr;
    TimingController* m_timing = nullptr;
    PlotController* m_plots = nullptr;
};

} // namespace unspool
