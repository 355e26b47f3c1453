#include "app/window/MainWindow.h"

#include "app/carriers/CarrierController.h"
#include "app/carriers/ChannelDock.h"
#include "app/commands/DecodeCommands.h"
#include "app/commands/ElementCommands.h"
#include "app/commands/Navigator.h"
#include "app/document/Document.h"
#include "app/export/ExportController.h"
#include "app/files/FileController.h"
#include "app/filter/FilterCommands.h"
#include "app/filter/FilterController.h"
#include "app/guess/ByteRoom.h"
#include "app/guess/ElementMaker.h"
#include "app/guess/GuessController.h"
#include "app/guess/RasterDock.h"
#include "app/manual/Manual.h"
#include "app/parameters/ParameterController.h"
#include "app/plots/PlotDocks.h"
#include "app/problems/DropoutDock.h"
#include "app/problems/LimitScanner.h"
#include "app/problems/ProblemScanner.h"
#include "app/reference/ReferenceController.h"
#include "app/schema/EditorRoom.h"
#include "app/schema/SchemaController.h"
#include "app/search/SearchController.h"
#include "app/shell/Desk.h"
#include "app/shell/SelectionKeeper.h"
#include "app/time/TimeController.h"
#include "app/timing/TimingDock.h"
#include "app/window/DocumentNotices.h"
#include "app/window/LanguageMenu.h"
#include "app/window/StatusLine.h"
#include "decoder/base/Plural.h"
#include "widgets/bookmarks/BookmarkPanel.h"
#include "widgets/bytes/BitDiagram.h"
#include "widgets/bytes/BytePanel.h"
#include "widgets/bytes/HexView.h"
#include "widgets/bytes/RasterPanel.h"
#include "widgets/bytes/RasterView.h"
#include "widgets/bytes/ReadoutPanel.h"
#include "widgets/carriers/CarrierBar.h"
#include "widgets/elements/ElementPanel.h"
#include "widgets/model/Inspection.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/packets/PacketView.h"
#include "widgets/problems/ProblemPanel.h"
#include "widgets/schema/SchemaPanel.h"
#include "widgets/search/SearchPanel.h"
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
#include <QScopedValueRollback>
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

Runner makeRunner()
{
    return [worker = std::make_shared<Worker>()](BackgroundJob work) {
        worker->start([work = std::move(work)](const Worker::Job& job) { job.post(work(job.stop())); });
    };
}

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

MainWindow::MainWindow(Document& document, Inspection& inspection)
    : m_document(document),
      m_inspection(inspection), m_menus{*menuBar()->addMenu(tr("&File")), *menuBar()->addMenu(tr("&Edit")),
                                        *menuBar()->addMenu(tr("&View")), *menuBar()->addMenu(tr("&Go")),
                                        *menuBar()->addMenu(tr("&Help")), *addToolBar(tr("Toolbar"))},
      m_panelMenu(m_menus.view.addMenu(tr("&Panels"))), m_pages(new QStackedWidget), m_startPage(new StartPage),
      m_packets(new PacketPanel(inspection)), m_desk(new Desk(m_packets, *m_panelMenu)), m_notices(new NoticeBar),
      m_status(new StatusLine(document)), m_controllers(new QObject(this))
{
    setAcceptDrops(true);
    setStatusBar(m_status);
    resize(QSize(1366, 768).expandedTo(screen()->availableSize() * 0.8).boundedTo(screen()->availableSize()));
    m_menus.toolBar.setMovable(false);
    m_menus.toolBar.setContextMenuPolicy(Qt::PreventContextMenu);
    m_menus.toolBar.toggleViewAction()->setVisible(false);
    m_notices->setObjectName("notices");
    m_pages->addWidget(m_startPage);
    m_pages->addWidget(m_desk);
    setCentralWidget(new QWidget);
    stackWidgets(centralWidget(), {m_notices, m_pages});

    connectDocument();
    addPanels();
    m_menus.file.addSeparator();
    m_menus.file.addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    addViewActions();
    addHelpActions();
    updatePage();
    updateTitle();
}

MainWindow::~MainWindow()
{
    // The controllers and panels refer to members, so they cannot wait for QWidget's destructor.
    m_document.setOffsetInView({});
    delete m_controllers;
    delete takeCentralWidget();
    setStatusBar(nullptr);
}

void MainWindow::addPanels()
{
    using Place = Desk::Place;
    auto* structures = new StructurePanel(m_inspection.store);
    auto* bookmarks = new BookmarkPanel(m_inspection);
    auto* elements = new ElementPanel(m_inspection);
    auto* problems = new ProblemPanel(m_inspection);
    auto* bytes = new BytePanel(m_inspection);
    auto* diagram = new BitDiagram(m_inspection);
    auto* schema = new SchemaPanel;
    auto* search = new SearchPanel(m_inspection);
    m_desk->addPanel("structures", tr("Structures"), structures, Place::Left);
    m_desk->addPanel("bookmarks", tr("Bookmarks"), bookmarks, Place::Left);
    QDockWidget* elementDock = m_desk->addPanel("elements", tr("Elements"), elements, Place::BottomLeft);
    m_desk->addPanel("problems", tr("Problems"), problems, Place::BottomLeft);
    new DropoutDock(m_document, m_inspection, m_workspace, *m_desk, m_controllers);
    addChannelDock(m_inspection, *m_desk);
    QDockWidget* byteDock = m_desk->addPanel("bytes", tr("Bytes"), bytes, Place::BottomRight);
    m_desk->addPanel("diagram", tr("Bit Diagram"), diagram, Place::BottomRight);
    auto* raster = new RasterPanel(m_inspection);
    auto* readout = new ReadoutPanel(m_inspection);
    const std::array byteDocks{
        byteDock, addRasterDock(raster, m_workspace, *m_desk),
        m_desk->addPanel("readout", tr("Readings"), readout, Place::BottomLeft, Desk::Start::Closed)};
    QDockWidget* schemaDock = m_desk->addPanel("schema", tr("Schema"), schema, Place::Right);
    m_desk->addPanel("search", SearchController::tr("Search"), search, Place::BottomLeft);

    QObject* owner = m_controllers;
    PacketView* view = &m_packets->view();
    m_project = new ProjectKeeper(m_document, m_workspace, m_settings, *m_notices, owner);
    m_files =
        new FileController(m_document, m_workspace, *m_project, m_settings, *m_notices, *m_startPage, m_menus, owner);
    auto* reference = new ReferenceController(m_document, m_inspection, m_workspace, *m_desk, m_menus.file, owner);
    new DecodeCommands(m_document, m_settings, *m_notices, m_menus, owner);
    m_schema =
        new SchemaController(m_document, m_workspace, m_settings, *schema, *m_notices, *m_status, m_menus, owner);
    auto* guesses = new GuessController(m_document, m_workspace, m_settings, *m_schema, m_menus.file, owner);
    auto* exports = new ExportController(m_document, m_inspection, m_workspace, *m_notices, m_menus, owner);
    new ProblemScanner(m_document, m_workspace, m_packets->strip(), *problems, owner);
    new LimitScanner(m_document, m_inspection.store, m_workspace, m_packets->strip(), *problems, owner);
    auto* filters =
        new FilterController(m_document, m_inspection, m_workspace, m_settings, *m_packets, *m_status, owner);
    auto* times = new TimeController(m_document, m_inspection, m_workspace, *m_packets, *m_notices, *m_status,
                                     m_menus.view, owner);
    auto* navigator = new Navigator(m_inspection, m_workspace, *filters, *times, *bookmarks, *m_status, m_menus, owner);
    new ElementMaker(m_document, m_inspection, *m_schema, *readout, raster->view(), m_menus.edit, *m_status, owner);
    auto* commands = new ElementCommands(m_inspection, m_menus.edit, *m_status,
                                         {view, &elements->view(), &bytes->view(), diagram, &raster->view()},
                                         navigator->contextActions(), owner);
    new FilterCommands(m_inspection, *m_packets, elements->view(), {&bytes->view(), diagram}, m_menus.edit, *m_status,
                       owner);
    new SearchController(m_document, m_inspection, m_settings, *search, *bytes, *m_packets, *m_status, m_menus, owner);
    new ParameterController(m_document, m_inspection, m_workspace, *elements, *m_packets, m_menus.edit, owner);
    new SelectionKeeper(m_inspection, m_workspace, owner);
    new DocumentNotices(m_document, m_inspection.store, *m_notices, *view, *m_files, *m_schema, *guesses, owner);
    auto* carrierBar = new CarrierBar;
    static_cast<QBoxLayout*>(m_desk->centralWidget()->layout())->insertWidget(0, carrierBar);
    auto* carriers = new CarrierController(m_document, m_workspace, *carrierBar, *m_notices, m_menus.view, owner);
    // The layout that the window remembers is the user's own.
    auto* byteRoom = new ByteRoom(m_document, *m_desk, *m_packets, byteDocks, owner);
    auto* editorRoom = new EditorRoom(*m_desk, *schemaDock, *elementDock, owner);
    connect(&m_workspace, &Workspace::closing, byteRoom, &ByteRoom::giveBack);
    connect(&m_workspace, &Workspace::closing, editorRoom, &EditorRoom::giveBack);
    connect(byteRoom, &ByteRoom::taking, editorRoom, &EditorRoom::giveBack);
    addTimingDock(m_document, m_workspace, *m_desk, m_menus.toolBar);
    addPlotDocks(
        m_document, m_inspection, m_workspace, *m_desk, *reference, [exports] { exports->openForFilter(); }, owner);

    connect(m_project, &ProjectKeeper::schemaChosen, m_schema, &SchemaController::open);
    connect(m_schema, &SchemaController::created, carriers, &CarrierController::keepChain);
    connect(m_schema, &SchemaController::created, m_project,
            [this](const QString& path) { m_project->openFiles(path, {}); });
    connect(guesses, &GuessController::schemaChosen, m_files, [this](const QString& path) { m_files->open({path}); });
    connect(m_files, &FileController::furtherFilesChosen, m_schema, &SchemaController::setFurtherFiles);
    connect(m_schema, &SchemaController::finished, view, qOverload<>(&QWidget::setFocus));
    connect(navigator, &Navigator::finished, m_packets, qOverload<>(&QWidget::setFocus));
    connect(commands, &ElementCommands::schemaLineChosen, m_schema, &SchemaController::showLine);
    connect(problems, &ProblemPanel::schemaLineChosen, m_schema, &SchemaController::showLine);
    connect(m_status, &StatusLine::problemsRequested, problems, [problems] { showPanel(problems); });
    connect(structures, &StructurePanel::kindChosen, view, &PacketView::showKind);
    connect(view, &PacketView::kindChanged, structures, [=] { structures->setChosenKind(view->kindName()); });
    for (QWidget* panel : std::initializer_list<QWidget*>{structures, bookmarks, elements, problems, bytes, diagram})
        new QShortcut(
            Qt::Key_Escape, panel, view, [view] { view->showKind({}); }, Qt::WidgetWithChildrenShortcut);
    bytes->binaryAction()->setShortcut(tr("Ctrl+B"));
    m_menus.view.addAction(bytes->binaryAction());
    bytes->fileAction()->setShortcut(tr("Ctrl+Shift+B"));
    m_menus.view.addAction(bytes->fileAction());
}

void MainWindow::connectDocument()
{
    const QObject* owner = m_controllers;
    m_workspace.addBusyFlag([this] { return m_document.isBusy() || m_document.isAnswering(); });
    m_inspection.store.setRunner(makeRunner());
    m_inspection.termValues.setRunner(makeRunner());
    m_workspace.addBusyFlag([this] { return m_inspection.store.isBusy() || m_inspection.termValues.isBusy(); });
    StreamSource* stream = &m_document.streamSource();
    connect(&m_document.carrierSource(), &CarrierSource::streamChanged, owner, [this](StreamSource::Change change) {
        if (change == StreamSource::Change::Replaced)
            m_inspection.store.replaceStream(nullptr);
    });
    connect(&m_document, &Document::indexChanged, owner, [this] {
        m_inspection.store.update(m_document.stream(), m_document.index(), m_document.indexExtendsLast(),
                                  m_document.wordedIndex());
    });
    connect(&m_document, &Document::reworded, owner, [this] {
        m_inspection.store.update(m_document.stream(), m_document.index(), true, m_document.wordedIndex());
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

void MainWindow::setUnattended()
{
    m_schema->setAsksQuestions(false);
    m_project->setKeepsLastStates(false);
}

void MainWindow::open(const QStringList& paths)
{
    m_files->open(paths);
}

void MainWindow::openDemo()
{
    m_files->openDemo();
}

std::optional<ProjectKeeper::Handover> MainWindow::closeForHandover()
{
    const QScopedValueRollback handing(m_handsOver, true);
    return close() ? std::optional(m_project->handover()) : std::nullopt;
}

void MainWindow::resume(const ProjectKeeper::Handover& handover)
{
    m_project->resume(handover);
}

void MainWindow::addViewActions()
{
    m_menus.view.addAction(tr("&Collapse All Packets"), tr("Ctrl+Left"), &m_packets->view(), &PacketView::collapseAll);
    m_menus.view.addSeparator();
    QMenu* themeMenu = m_menus.view.addMenu(tr("&Theme"));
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
    m_panelMenu->addAction(tr("&Reset the Layout"), m_desk, &Desk::arrange);
    connect(new LanguageMenu(m_document.streamSource(), m_settings, m_menus.view, m_controllers),
            &LanguageMenu::reopeningRequested, this, &MainWindow::reopeningRequested);
}

void MainWindow::addHelpActions()
{
    addManualActions(m_menus.help, *this);
    m_menus.help.addAction(tr("&About Unspool"), this, [this] {
        QMessageBox::about(this, tr("About Unspool"),
                           tr("<h3>Unspool %1</h3><p>An inspector for binary packet streams.</p>"
                              "<p>Free software under the GNU General Public License, version 3 or later.</p>")
                               .arg(QApplication::applicationVersion()));
    });
    m_menus.help.addAction(tr("About &Qt"), this, &QApplication::aboutQt);
}

void MainWindow::updatePage()
{
    const bool open = !m_document.schemaSource().path().isEmpty() || !m_document.streamSource().path().isEmpty();
    m_menus.toolBar.setVisible(open);
    m_panelMenu->setEnabled(open);
    if (open == (m_pages->currentWidget() == m_desk))
        return;
    m_pages->setCurrentIndex(open ? 1 : 0);
    // Above the packets alone, notices come and go without moving the text that the user is editing.
    static_cast<QBoxLayout*>((open ? static_cast<QMainWindow*>(m_desk) : this)->centralWidget()->layout())
        ->insertWidget(0, m_notices);
    if (open && !std::exchange(m_arranged, true)) {
        m_desk->arrange();
        if (m_remembersLayout)
            m_desk->restoreState(m_settings.panels(), kLayoutVersion);
    }
    (open ? m_packets : m_pages->currentWidget())->setFocus();
}

void MainWindow::updateTitle()
{
    QStringList parts{recordingName(m_document.streamSource().paths()),
                      QFileInfo(m_document.schemaSource().path()).fileName()};
    // Qt takes these letters for the place of the mark of unsaved edits, unless they are doubled.
    parts.replaceInStrings("[*]", "[*][*]");
    if (!parts.back().isEmpty())
        parts.back() += "[*]";
    if (const auto& index = m_document.index(); index && index->complete && !m_document.indexIsOfHead())
        parts << tr("%1 packets", nullptr, pluralOf(index->packets)).arg(index->packets);
    parts.removeAll(QString());
    setWindowTitle((parts << "Unspool").join(" – "));
    setWindowModified(m_document.schemaSource().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    using Subject = Workspace::Subject;
    if (!m_workspace.mayLeave(Subject::Window) || !m_workspace.mayLeave(Subject::Schema) ||
        (!m_handsOver && !m_workspace.mayLeave(Subject::Stream))) {
        event->ignore();
        return;
    }
    emit m_workspace.closing();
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
    QTimer::singleShot(0, m_files,
                       [this, paths = inNaturalOrder(localFiles(*event->mimeData()))] { m_files->open(paths); });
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
