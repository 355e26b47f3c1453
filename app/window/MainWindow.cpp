#include "app/window/MainWindow.h"

#include "app/export/ExportController.h"
#include "app/filter/FilterCommands.h"
#include "app/filter/FilterController.h"
#include "app/manual/Manual.h"
#include "app/plots/PlotController.h"
#include "app/plots/PlotDocks.h"
#include "app/search/SearchController.h"
#include "app/timing/TimingDock.h"
#include "app/window/DocumentNotices.h"
#include "app/window/EditorRoom.h"
#include "app/window/ElementCommands.h"
#include "app/window/FileController.h"
#include "app/window/LanguageMenu.h"
#include "app/window/Navigator.h"
#include "app/window/ProblemScanner.h"
#include "app/window/SchemaController.h"
#include "app/window/StatusLine.h"
#include "decoder/base/Plural.h"
#include "widgets/apids/ApidPanel.h"
#include "widgets/bookmarks/BookmarkPanel.h"
#include "widgets/bytes/BitDiagram.h"
#include "widgets/bytes/BytePanel.h"
#include "widgets/bytes/HexView.h"
#include "widgets/elements/ElementPanel.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/packets/PacketView.h"
#include "widgets/problems/ProblemPanel.h"
#include "widgets/schema/SchemaPanel.h"
#include "widgets/start/StartPage.h"
#include "widgets/status/NoticeBar.h"
#include "widgets/structures/StructurePanel.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>
#include <QStyle>
#include <QToolBar>

#include <algorithm>
#include <array>

namespace unspool {
namespace {

/// Raise it when a remembered layout no longer suits the panels.
constexpr int kLayoutVersion = 1;

QStringList localFiles(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : m_pages(new QStackedWidget), m_desk(new QMainWindow), m_toolBar(new QToolBar(tr("Toolbar"))),
      m_notices(new NoticeBar), m_packets(new PacketPanel(m_inspection)), m_status(new StatusLine(m_document)),
      m_controllers(std::make_unique<QObject>())
{
    setAcceptDrops(true);
    setStatusBar(m_status);
    resize(QSize(1366, 768).expandedTo(screen()->availableSize() * 0.8).boundedTo(screen()->availableSize()));
    m_menus = {menuBar()->addMenu(tr("&File")), menuBar()->addMenu(tr("&Edit")), menuBar()->addMenu(tr("&View")),
               menuBar()->addMenu(tr("&Go")), menuBar()->addMenu(tr("&Help"))};
    m_panelMenu = m_menus.view->addMenu(tr("&Panels"));
    m_toolBar->setMovable(false);
    m_toolBar->setContextMenuPolicy(Qt::PreventContextMenu);
    addToolBar(m_toolBar);
    m_toolBar->toggleViewAction()->setVisible(false);

    m_desk->setWindowFlags(Qt::Widget);
    m_desk->setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    m_desk->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_desk->setCentralWidget(new QWidget);
    stackWidgets(m_desk->centralWidget(), {m_packets});
    connect(m_desk, &QMainWindow::tabifiedDockWidgetActivated, this,
            [](QDockWidget* dock) { dock->widget()->setFocus(); });
    m_pages->addWidget(new StartPage);
    m_pages->addWidget(m_desk);
    setCentralWidget(new QWidget);
    stackWidgets(centralWidget(), {m_notices, m_pages});

    connectDocument();
    addPanels();
    addViewActions();
    new LanguageMenu(*this);
    addHelpActions();
    updatePage();
    updateTitle();
}

MainWindow::~MainWindow()
{
    // The panels refer to members, so they cannot wait for QWidget's destructor.
    m_controllers.reset();
    delete takeCentralWidget();
    setStatusBar(nullptr);
}

void MainWindow::addPanels()
{
    auto* structures = new StructurePanel(m_inspection.store);
    auto* bookmarks = new BookmarkPanel(m_inspection);
    auto* elements = new ElementPanel(m_inspection);
    auto* problems = new ProblemPanel(m_inspection);
    auto* bytes = new BytePanel(m_inspection);
    auto* diagram = new BitDiagram(m_inspection);
    auto* schema = new SchemaPanel;
    addPanel("structures", tr("Structures"), structures, Place::Left);
    addPanel("bookmarks", tr("Bookmarks"), bookmarks, Place::Left);
    QDockWidget* elementDock = addPanel("elements", tr("Elements"), elements, Place::BottomLeft);
    addPanel("problems", tr("Problems"), problems, Place::BottomLeft);
    addApidPanel();
    addPanel("bytes", tr("Bytes"), bytes, Place::BottomRight);
    addPanel("diagram", tr("Bit Diagram"), diagram, Place::BottomRight);
    QDockWidget* schemaDock = addPanel("schema", tr("Schema"), schema, Place::Right);

    QObject* owner = m_controllers.get();
    PacketView* view = &m_packets->view();
    m_schema = new SchemaController(*this, *schema, owner);
    m_files = new FileController(*this, *static_cast<StartPage*>(m_pages->widget(0)), owner);
    m_export = new ExportController(*this, owner);
    m_scanner = new ProblemScanner(m_document, m_packets->strip(), *problems, owner);
    m_filters = new FilterController(*this, owner);
    new Navigator(*this, *bookmarks, owner);
    new ElementCommands(*this, {view, &elements->view(), &bytes->view(), diagram}, owner);
    new FilterCommands(*this, elements->view(), {&bytes->view(), diagram}, owner);
    new SearchController(*this, *bytes, owner);
    new DocumentNotices(*this, owner);
    new EditorRoom(*m_desk, *schemaDock, *elementDock, owner);
    m_timing = addTimingDock(*this);
    m_plots = addPlotDocks(*this, owner);

    connect(structures, &StructurePanel::kindChosen, view, &PacketView::showKind);
    for (QWidget* panel : std::initializer_list<QWidget*>{structures, bookmarks, elements, problems, bytes, diagram})
        new QShortcut(
            Qt::Key_Escape, panel, view, [view] { view->showKind({}); }, Qt::WidgetWithChildrenShortcut);
    connect(view, &PacketView::kindChanged, structures, [=] { structures->setChosenKind(view->kindName()); });
    connect(problems, &ProblemPanel::schemaLineChosen, m_schema, &SchemaController::showLine);
    connect(m_status, &StatusLine::problemsRequested, problems, [this, problems] { showPanel(problems); });
    bytes->binaryAction()->setShortcut(tr("Ctrl+B"));
    m_menus.view->addAction(bytes->binaryAction());
}

/// It comes and goes with the streams that have something for it.
void MainWindow::addApidPanel()
{
    auto* panel = new ApidPanel;
    QDockWidget* dock = addPanel("apids", tr("APIDs"), panel, Place::BottomLeft);
    connect(&m_document, &Document::stateChanged, m_controllers.get(), [this, panel, dock, shown = false]() mutable {
        const Document::FramingReport& report = m_document.framingReport();
        panel->setReport(report.apids, report.unusedBytes, m_document.progress().packets);
        const bool wanted = !panel->summary().isEmpty();
        if (std::exchange(shown, wanted) != wanted || !wanted)
            dock->setVisible(wanted);
    });
}

void MainWindow::connectDocument()
{
    const QObject* owner = m_controllers.get();
    StreamSource* stream = &m_document.streamSource();
    connect(stream, &StreamSource::streamChanged, owner, [this](StreamSource::Change change) {
        if (change == StreamSource::Change::Replaced)
            m_inspection.store.replaceStream(nullptr);
    });
    connect(&m_document, &Document::indexChanged, owner, [this] {
        m_inspection.store.update(m_document.stream(), m_document.index(), m_document.indexExtendsLast());
    });
    const auto update = [this] {
        updatePage();
        updateTitle();
    };
    connect(stream, &StreamSource::changed, owner, update);
    connect(&m_document.schemaSource(), &SchemaSource::changed, owner, update);
    connect(&m_document, &Document::stateChanged, owner, update);
    m_document.setOffsetInView([this] {
        // A filter or a sort can be answered only once the decode is done.
        if (m_inspection.filter.packets() || m_inspection.listing.needsAnswer())
            return ByteOffset{~u64{0}};
        const OutlinePointer& pinned = m_inspection.selection.pinned();
        return std::max({m_packets->view().visibleBytes().second, m_inspection.selection.cursor(),
                         pinned ? pinned->row().offset : ByteOffset{}});
    });
}

QDockWidget* MainWindow::addPanel(const char* name, const QString& title, QWidget* panel, Place place)
{
    auto* dock = new QDockWidget(title, m_desk);
    dock->setObjectName(name);
    dock->setWidget(panel);
    m_desk->addDockWidget(Qt::BottomDockWidgetArea, dock);
    // Until they are arranged the docks stand in one row, which would widen the window.
    dock->hide();
    m_panels.push_back({dock, place});
    m_panelMenu->addAction(dock->toggleViewAction());
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    return dock;
}

void MainWindow::showPanel(QWidget* panel)
{
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
    panel->setFocus();
}

void MainWindow::restoreLayout()
{
    m_remembersLayout = true;
    if (!restoreGeometry(m_settings.geometry()) || isMaximized() || isFullScreen())
        return;
    // Qt sees to it only that some of the window is on the screen.
    const QScreen* under = QGuiApplication::screenAt(geometry().center());
    const QRect room = (under != nullptr ? under : screen())->availableGeometry();
    QRect place = geometry();
    if (room.contains(place))
        return;
    const int top = room.top() + style()->pixelMetric(QStyle::PM_TitleBarHeight);
    place.moveTo(std::max(room.left(), std::min(place.left(), room.right() + 1 - place.width())),
                 std::max(top, std::min(place.top(), room.bottom() + 1 - place.height())));
    setGeometry(place & room);
}

bool MainWindow::isBusy() const
{
    return m_document.isBusy() || m_document.isAnswering() || m_files->isBusy() || m_filters->isBusy() ||
           m_export->isBusy() || m_scanner->isBusy() || m_plots->isBusy();
}

void MainWindow::addViewActions()
{
    m_menus.view->addAction(tr("&Collapse All Packets"), tr("Ctrl+Left"), &m_packets->view(), &PacketView::collapseAll);
    m_menus.view->addSeparator();
    QMenu* themeMenu = m_menus.view->addMenu(tr("&Theme"));
    auto* themes = new QActionGroup(this);
    const std::array titles{tr("As the &System"), tr("&Light"), tr("&Dark")};
    for (const Theme theme : {Theme::System, Theme::Light, Theme::Dark}) {
        QAction* action = themeMenu->addAction(titles.at(valueOf(theme)), this, [this, theme] {
            m_settings.setTheme(theme);
            applyTheme(theme);
        });
        action->setCheckable(true);
        action->setChecked(theme == m_settings.theme());
        themes->addAction(action);
    }
    m_panelMenu->addSeparator();
    m_panelMenu->addAction(tr("&Reset the Layout"), this, &MainWindow::arrangePanels);
}

void MainWindow::addHelpActions()
{
    addManualActions(*m_menus.help, *this);
    m_menus.help->addAction(tr("&About Unspool"), this, [this] {
        QMessageBox::about(this, tr("About Unspool"),
                           tr("<h3>Unspool %1</h3><p>An inspector for binary packet streams.</p>"
                              "<p>Free software under the GNU General Public License, version 3 or later.</p>")
                               .arg(QApplication::applicationVersion()));
    });
    m_menus.help->addAction(tr("About &Qt"), this, &QApplication::aboutQt);
}

void MainWindow::arrangePanels()
{
    constexpr std::array kAreas{Qt::LeftDockWidgetArea, Qt::BottomDockWidgetArea, Qt::BottomDockWidgetArea,
                                Qt::RightDockWidgetArea};
    std::array<QDockWidget*, kAreas.size()> fronts{};
    for (const Panel& panel : m_panels) {
        panel.dock->setFloating(false);
        m_desk->removeDockWidget(panel.dock);
    }
    for (size_t place = 0; place < kAreas.size(); ++place) {
        for (const Panel& panel : m_panels) {
            if (valueOf(panel.place) != place)
                continue;
            if (fronts.at(place) == nullptr)
                m_desk->addDockWidget(kAreas.at(place), fronts.at(place) = panel.dock);
            else
                m_desk->tabifyDockWidget(fronts.at(place), panel.dock);
            panel.dock->show();
        }
        fronts.at(place)->raise();
    }
    const int digit = fontMetrics().horizontalAdvance('0');
    m_desk->resizeDocks({fronts[0], fronts[3]}, {38 * digit, width() * 2 / 5}, Qt::Horizontal);
    m_desk->resizeDocks({fronts[1], fronts[2]}, {width() * 55 / 100, width() * 45 / 100}, Qt::Horizontal);
    m_desk->resizeDocks({fronts[1]}, {height() * 46 / 100}, Qt::Vertical);
    for (const Panel& panel : m_panels) {
        if (panel.place == Place::Right)
            panel.dock->hide();
    }
}

void MainWindow::updatePage()
{
    const bool open = !m_document.schemaSource().path().isEmpty() || !m_document.streamSource().path().isEmpty();
    m_toolBar->setVisible(open);
    m_panelMenu->setEnabled(open);
    if (open == (m_pages->currentWidget() == m_desk))
        return;
    m_pages->setCurrentIndex(open ? 1 : 0);
    // Above the packets alone, notices come and go without moving the text that the user is editing.
    static_cast<QBoxLayout*>((open ? m_desk : this)->centralWidget()->layout())->insertWidget(0, m_notices);
    if (open && !std::exchange(m_arranged, true)) {
        arrangePanels();
        if (m_remembersLayout)
            m_desk->restoreState(m_settings.panels(), kLayoutVersion);
    }
    (open ? m_packets : m_pages->currentWidget())->setFocus();
}

void MainWindow::updateTitle()
{
    QStringList parts{QFileInfo(m_document.streamSource().path()).fileName(),
                      QFileInfo(m_document.schemaSource().path()).fileName()};
    if (!parts.back().isEmpty())
        parts.back() += "[*]";
    if (const auto& index = m_document.index(); index && index->complete)
        parts << tr("%1 packets", nullptr, pluralOf(index->packets)).arg(index->packets);
    parts.removeAll(QString());
    setWindowTitle((parts << "Unspool").join(" – "));
    setWindowModified(m_document.schemaSource().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_export->mayClose() || !m_files->mayClose()) {
        event->ignore();
        return;
    }
    m_export->close();
    m_document.cancel();
    if (m_remembersLayout)
        m_settings.setLayout(saveGeometry(), m_arranged ? m_desk->saveState(kLayoutVersion) : m_settings.panels());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Opening may ask a question, and the program that the files came from waits for this event to end.
    QTimer::singleShot(0, m_files, [this, paths = localFiles(*event->mimeData())] { m_files->open(paths); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton)
        m_inspection.selection.goBack();
    else if (event->button() == Qt::ForwardButton)
        m_inspection.selection.goForward();
}

} // namespace unspool
