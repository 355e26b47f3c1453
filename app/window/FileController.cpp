#include "app/window/FileController.h"

#include "app/document/Failure.h"
#include "app/plots/PlotController.h"
#include "app/window/MainWindow.h"
#include "app/window/SchemaController.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Wording.h"
#include "widgets/start/StartPage.h"
#include "widgets/status/NoticeBar.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QToolBar>
#include <QXmlStreamReader>

#include <array>

namespace unspool {
namespace {

constexpr const char* kExamples = ":/schemas";
constexpr const char* kDemoSchema = ":/schemas/radar.xml";
constexpr u64 kDemoBytes = 64 * kMiB;
constexpr u64 kExampleBytes = 4 * kMiB;
/// The notice about what the user last tried to open or save.
constexpr const char* kTopic = "file";

bool isSchema(const QFileInfo& file)
{
    // Looking into a pipe would take bytes out of it, and a schema may be too broken to look like one.
    return file.suffix().compare("xml", Qt::CaseInsensitive) == 0 || file.suffix() == "xtce" ||
           (file.isFile() && looksLikeSchema(file.filePath().toStdString()));
}

/// The first sentence of a schema's description.
QString summaryOf(const QString& schema)
{
    QFile file(schema);
    file.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&file);
    xml.readNextStartElement();
    const QString description = xml.attributes().value("description").toString().simplified();
    return QCoreApplication::translate(
        "Examples", qUtf8Printable(description.section(". ", 0, 0, QString::SectionIncludeTrailingSep).trimmed()));
}

QString namesOf(const QStringList& files)
{
    QStringList names;
    for (const QString& file : files)
        names << QFileInfo(file).fileName();
    return names.join(" + ");
}

} // namespace

FileController::FileController(MainWindow& window, StartPage& startPage, QObject* parent)
    : QObject(parent), m_window(window), m_startPage(startPage)
{
    addActions();
    listExamples();
    updateRecent();
    updateActions();

    Document& document = window.document();
    connect(&document, &Document::stateChanged, this, &FileController::updateActions);
    connect(&document.streamSource(), &StreamSource::changed, this, &FileController::updateActions);
    connect(&startPage, &StartPage::openRequested, this, [this] { open(askForFiles(tr("Open"), {})); });
    connect(&startPage, &StartPage::demoRequested, this, &FileController::openDemo);
    connect(&startPage, &StartPage::exampleChosen, this,
            [this](const QStringList& files) { openExample(files.front()); });
    connect(&startPage, &StartPage::recentChosen, this, &FileController::open);
    connect(&m_samples, &SampleMaker::made, this, [this](const QString& stream) {
        m_window.notices().post(kTopic, {});
        m_window.document().streamSource().open(stream);
    });
    connect(&m_samples, &SampleMaker::failed, this, [this](const Message& reason) {
        m_window.notices().post(kTopic,
                                {Notice::Tone::Error, tr("No sample could be generated. %1").arg(translated(reason))});
    });
}

void FileController::open(const QStringList& paths)
{
    QStringList schemas;
    QStringList streams;
    QStringList projects;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        QStringList& list = file.suffix() == Project::kSuffix ? projects : isSchema(file) ? schemas : streams;
        list << (path == "-" ? path : file.absoluteFilePath());
    }
    if (schemas.size() > 1 || streams.size() > 1 || (!projects.isEmpty() && paths.size() > 1)) {
        m_window.notices().post(
            kTopic, {Notice::Tone::Error, tr("%1 cannot be opened together. Open one schema and one stream, or one "
                                             "project. A schema's further files go into File > Schema Options.")
                                              .arg(namesOf(paths))});
    } else if (!projects.isEmpty()) {
        openProject(projects.front());
    } else {
        openPair(schemas.value(0), streams.value(0));
    }
}

void FileController::openDemo()
{
    openExample(kDemoSchema);
}

void FileController::askForStream()
{
    openPair({}, askForFiles(tr("Open Stream"), tr("All files (*)")).value(0));
}

void FileController::askForSchema()
{
    openPair(askForFiles(tr("Open Schema"), tr("Schemas (*.xml *.xtce);;All files (*)")).value(0), {});
}

void FileController::createSchema()
{
    const QString path = m_window.schema().askForPath(tr("New Schema"));
    if (!path.isEmpty() && m_window.schema().mayDiscard() && m_window.schema().create(path))
        updateRecent();
}

bool FileController::mayClose()
{
    return m_window.schema().mayDiscard() && (m_keepsFiles || mayLeaveProject());
}

std::optional<FileController::OpenFiles> FileController::closeWindowKeepingFiles()
{
    const QScopedValueRollback keep(m_keepsFiles, true);
    if (!m_window.close())
        return std::nullopt;
    return OpenFiles{currentProject(), m_projectPath, m_projectAsSaved};
}

void FileController::resume(const OpenFiles& files)
{
    load(files.project, files.projectPath);
    m_projectAsSaved = files.projectAsSaved;
}

bool FileController::saveProjectAs(const QString& path)
{
    const Message failure = failureOf([&] { writeProject(currentProject(), path); });
    m_window.notices().post(kTopic, {Notice::Tone::Error, translated(failure)});
    if (!failure.empty())
        return false;
    m_projectPath = path;
    m_projectAsSaved = toJson(currentProject(), QDir::root());
    m_window.settings().addRecent({path});
    updateRecent();
    return true;
}

void FileController::addActions()
{
    QMenu& menu = *m_window.menus().file;
    Document* document = &m_window.document();
    StreamSource* stream = &document->streamSource();
    QAction* openAny = menu.addAction(icon(Icon::Open), tr("&Open…"), QKeySequence::Open, this,
                                      [this] { open(askForFiles(tr("Open"), {})); });
    menu.addAction(tr("Open S&tream…"), this, &FileController::askForStream);
    menu.addAction(tr("Open Sc&hema…"), tr("Ctrl+Shift+O"), this, &FileController::askForSchema);
    m_recentMenu = menu.addMenu(tr("Open &Recent"));
    menu.addAction(tr("&New Schema…"), QKeySequence::New, this, &FileController::createSchema);
    menu.addSeparator();
    menu.addActions(m_window.schema().fileActions());
    menu.addSeparator();
    m_needFile << menu.addAction(tr("Save &Project"), tr("Ctrl+Shift+S"), this, [this] { saveProject(false); });
    m_needFile << menu.addAction(tr("Save Pro&ject As…"), this, [this] { saveProject(true); });
    menu.addSeparator();
    QAction* reload = menu.addAction(icon(Icon::Reload), tr("Re&load"), tr("F5"), stream, &StreamSource::reload);
    m_follow = menu.addAction(icon(Icon::Follow), tr("&Follow the File as It Grows"), tr("Ctrl+T"), stream,
                              &StreamSource::setFollowing);
    m_follow->setCheckable(true);
    m_needStream << reload << m_follow;
    m_cancel = menu.addAction(tr("Cancel &Decoding"), tr("Ctrl+."), document, &Document::cancel);
    addBackendMenu();
    menu.addSeparator();
    m_needFile << menu.addAction(tr("&Close"), tr("Ctrl+W"), this, [this] {
        if (mayClose())
            load({.backend = m_window.document().options().backend}, {});
    });
    menu.addAction(tr("&Quit"), tr("Ctrl+Q"), &m_window, &QWidget::close);

    m_window.toolBar().addActions({openAny, reload, m_follow, m_window.schema().editAction()});
}

void FileController::addBackendMenu()
{
    QMenu* menu = m_window.menus().file->addMenu(tr("&Backend"));
    menu->setToolTipsVisible(true);
    m_backends = new QActionGroup(this);
    const std::array titles{tr("&Automatic"), tr("&Dictionary (the Baseline)"), tr("&Single Thread"),
                            tr("All &Threads"), tr("&CUDA")};
    for (size_t i = 0; i < titles.size(); ++i) {
        QAction* action = menu->addAction(titles.at(i), this, [this, i] { setBackend(static_cast<Backend>(i)); });
        action->setCheckable(true);
        m_backends->addAction(action);
    }
    connect(menu, &QMenu::aboutToShow, this, &FileController::updateActions);
}

void FileController::updateActions()
{
    Document& document = m_window.document();
    const bool hasStream = !document.streamSource().path().isEmpty();
    for (QAction* action : m_needStream)
        action->setEnabled(hasStream);
    for (QAction* action : m_needFile)
        action->setEnabled(hasStream || !document.schemaSource().path().isEmpty());
    m_follow->setChecked(document.streamSource().isFollowing());
    m_cancel->setEnabled(document.state() == Document::State::Decoding);
    m_backends->actions().at(valueOf(document.options().backend))->setChecked(true);
    if (const auto& gpu = document.gpu()) {
        QAction* cuda = m_backends->actions().at(valueOf(Backend::Cuda));
        cuda->setEnabled(gpu->usable);
        cuda->setToolTip(gpu->usable ? QString::fromStdString(gpu->name) : translated(gpu->reason));
    }
}

void FileController::updateRecent()
{
    for (QAction* action : m_recentMenu->actions()) {
        m_recentMenu->removeAction(action);
        action->deleteLater();
    }
    QList<StartPage::Entry> entries;
    for (const QStringList& files : m_window.settings().recent()) {
        entries.append({namesOf(files), QDir::toNativeSeparators(QFileInfo(files.front()).path()), files});
        m_recentMenu->addAction(namesOf(files).replace("&", "&&"), this, [this, files] { open(files); });
    }
    m_recentMenu->addSeparator();
    m_recentMenu->addAction(tr("&Clear the List"), this, [this] {
        m_window.settings().clearRecent();
        updateRecent();
    });
    m_recentMenu->setEnabled(!entries.isEmpty());
    m_startPage.setRecent(entries);
}

void FileController::listExamples()
{
    QList<StartPage::Entry> entries;
    for (const QFileInfo& file : QDir(kExamples).entryInfoList({"*.xml"}))
        entries.append({file.fileName(), summaryOf(file.filePath()), {file.filePath()}});
    m_startPage.setExamples(entries);
}

/// Without a filter the user may choose several files of any sort.
QStringList FileController::askForFiles(const QString& title, const QString& filter)
{
    const QString folder = m_window.settings().folder();
    QStringList paths = filter.isEmpty() ? QFileDialog::getOpenFileNames(&m_window, title, folder,
                                                                         tr("Streams, schemas and projects (*)"))
                                         : QStringList(QFileDialog::getOpenFileName(&m_window, title, folder, filter));
    paths.removeAll(QString());
    if (!paths.isEmpty())
        m_window.settings().setFolder(QFileInfo(paths.front()).path());
    return paths;
}

void FileController::openPair(const QString& schema, const QString& stream)
{
    if (schema.isEmpty() && stream.isEmpty())
        return;
    if ((!schema.isEmpty() && !m_window.schema().mayDiscard()) || (!stream.isEmpty() && !mayLeaveProject()))
        return;
    Document& document = m_window.document();
    m_window.notices().post(kTopic, {});
    m_samples.cancel();
    if (!stream.isEmpty()) {
        m_projectPath.clear();
        m_projectAsRead = {};
        m_window.inspection().bookmarks.setBookmarks({});
        document.streamSource().open(stream);
    }
    if (!schema.isEmpty()) {
        if (schema != document.schemaSource().path()) {
            m_window.inspection().presentation.setChoices({});
            m_window.plots().setSetup({});
        }
        m_window.schema().open(schema, std::nullopt);
    }
    QStringList files{document.streamSource().path(), document.schemaSource().path()};
    files.removeIf([](const QString& file) { return !QFileInfo(file).isFile(); });
    if (!files.isEmpty())
        m_window.settings().addRecent(files);
    updateRecent();
}

void FileController::openExample(const QString& schema)
{
    if (!mayClose())
        return;
    m_samples.cancel();
    load({.schema = schema, .backend = m_window.document().options().backend}, {});
    m_samples.make(schema, schema == kDemoSchema ? kDemoBytes : kExampleBytes);
    m_window.notices().post(kTopic,
                            {Notice::Tone::Hint, tr("Generating a sample stream for %1…").arg(namesOf({schema}))});
}

void FileController::openProject(const QString& path)
{
    if (!mayClose())
        return;
    Project project;
    if (const Message failure = failureOf([&] { project = readProject(path); }); !failure.empty()) {
        m_window.notices().post(kTopic, {Notice::Tone::Error, translated(failure)});
        return;
    }
    if (project.backend == Backend::Auto)
        project.backend = m_window.document().options().backend;
    load(project, path);
    m_window.settings().addRecent({path});
    updateRecent();
}

void FileController::load(const Project& project, const QString& path)
{
    m_window.notices().post(kTopic, {});
    m_samples.cancel();
    m_projectPath = path;
    m_projectAsRead = project.original;
    m_window.document().streamSource().open(project.stream);
    m_window.document().streamSource().setFollowing(project.follow);
    m_window.schema().open(project.schema, path.isEmpty() ? std::nullopt : std::optional(project.options));
    setBackend(project.backend);
    m_window.inspection().presentation.setChoices(project.choices);
    m_window.inspection().bookmarks.setBookmarks(project.bookmarks);
    m_window.plots().setSetup(project.plots);
    m_projectAsSaved = toJson(currentProject(), QDir::root());
}

void FileController::setBackend(Backend backend)
{
    DecodeOptions options = m_window.document().options();
    options.backend = backend;
    m_window.document().setOptions(options);
}

Project FileController::currentProject() const
{
    Document& document = m_window.document();
    return {document.schemaSource().path(),
            document.streamSource().path(),
            document.options().backend,
            document.streamSource().isFollowing(),
            document.schemaSource().options(),
            m_window.inspection().presentation.choices(),
            m_window.inspection().bookmarks.bookmarks(),
            m_projectAsRead,
            m_window.plots().setup()};
}

bool FileController::saveProject(bool askForName)
{
    if (!askForName && !m_projectPath.isEmpty())
        return saveProjectAs(m_projectPath);
    const QString stream = m_window.document().streamSource().path();
    QFileDialog dialog(&m_window, tr("Save Project"),
                       stream.isEmpty() ? m_window.settings().folder() : QFileInfo(stream).path(),
                       tr("Unspool projects (*.unspool)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(Project::kSuffix);
    dialog.selectFile(m_projectPath.isEmpty() ? QFileInfo(stream).baseName() : m_projectPath);
    return dialog.exec() == QDialog::Accepted && saveProjectAs(dialog.selectedFiles().front());
}

/// Without a project file only bookmarks are worth a question: they cannot be made again with a few clicks.
bool FileController::mayLeaveProject()
{
    const bool unsaved = m_projectPath.isEmpty() ? !m_window.inspection().bookmarks.bookmarks().empty()
                                                 : toJson(currentProject(), QDir::root()) != m_projectAsSaved;
    if (!unsaved)
        return true;
    const QString question = m_projectPath.isEmpty() ? tr("Save the bookmarks in a project?")
                                                     : tr("Save the changes to %1?").arg(namesOf({m_projectPath}));
    const auto answer = QMessageBox::question(&m_window, tr("Unsaved Project"), question,
                                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveProject(false));
}

} // namespace unspool
