#include "app/files/FileController.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/files/ProjectKeeper.h"
#include "app/shell/Menus.h"
#include "app/shell/Workspace.h"
#include "app/storage/Settings.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Wording.h"
#include "widgets/start/StartPage.h"
#include "widgets/status/NoticeBar.h"

#include <QFileDialog>
#include <QMenu>
#include <QToolBar>
#include <QXmlStreamReader>

#include <algorithm>

namespace unspool {
namespace {

using Subject = Workspace::Subject;

constexpr const char* kExamples = ":/schemas";
constexpr const char* kDemoSchema = ":/schemas/radar.xml";
constexpr u64 kDemoBytes = 64 * kMiB;
constexpr u64 kExampleBytes = 4 * kMiB;
constexpr qsizetype kMostNamed = 4;
/// The notice about what the user last tried to open.
constexpr const char* kTopic = "file";

bool hasSuffix(const QFileInfo& file, const char* suffix)
{
    return file.suffix().compare(suffix, Qt::CaseInsensitive) == 0;
}

bool isSchema(const QFileInfo& file)
{
    // Looking into a pipe would take bytes out of it, and a schema may be too broken to look like one.
    return hasSuffix(file, "xml") || hasSuffix(file, "xtce") ||
           (file.isFile() && looksLikeSchema(file.filePath().toStdString()));
}

/// Such as a mission's tables, or several categories of ASTERIX.
bool areOneDefinition(const QStringList& paths)
{
    const SchemaReader* reader = readerOfFile(paths.front().toStdString());
    return reader != nullptr && reader->translate != nullptr && reader->option("with") != nullptr &&
           std::all_of(paths.begin(), paths.end(),
                       [&](const QString& path) { return readerOfFile(path.toStdString()) == reader; });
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
    if (names.size() > kMostNamed)
        names = QStringList{names.front(), "…"} + names.last(2);
    return names.join(" + ");
}

} // namespace

FileController::FileController(Document& document, Workspace& workspace, ProjectKeeper& project, Settings& settings,
                               NoticeBar& notices, StartPage& startPage, const Menus& menus, QObject* parent)
    : QObject(parent), m_document(document), m_workspace(workspace), m_project(project), m_settings(settings),
      m_notices(notices), m_startPage(startPage)
{
    workspace.addBusyFlag([this] { return isBusy(); });
    addActions(menus);
    listExamples();
    updateRecent();
    updateActions();

    connect(&project, &ProjectKeeper::saved, this, [this](const QString& path) { addRecent({path}); });
    connect(&document, &Document::stateChanged, this, &FileController::updateActions);
    connect(&document.streamSource(), &StreamSource::changed, this, &FileController::updateActions);
    connect(&startPage, &StartPage::openRequested, this, &FileController::askForAny);
    connect(&startPage, &StartPage::demoRequested, this, &FileController::openDemo);
    connect(&startPage, &StartPage::exampleChosen, this,
            [this](const QStringList& files) { openExample(files.front()); });
    connect(&startPage, &StartPage::recentChosen, this, &FileController::open);
    connect(&m_samples, &SampleMaker::made, this, [this](const QString& stream) {
        m_notices.post(kTopic, {});
        m_project.openFiles({}, {stream});
    });
    connect(&m_samples, &SampleMaker::failed, this, [this](const Message& reason) {
        m_notices.post(kTopic, {Notice::Tone::Error, tr("No sample could be generated. %1").arg(translated(reason))});
    });
}

void FileController::open(const QStringList& paths)
{
    QStringList schemas;
    QStringList streams;
    QStringList projects;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        QStringList& list = hasSuffix(file, Project::kSuffix) ? projects : isSchema(file) ? schemas : streams;
        list << (path == "-" ? path : file.absoluteFilePath());
    }
    // A firmware file is a definition, unless there is another.
    const auto isBinary = [](const QString& path) { return !holdsText(path.toStdString()); };
    if (schemas.size() == 2 && streams.isEmpty() && isBinary(schemas[0]) != isBinary(schemas[1]))
        streams << schemas.takeAt(isBinary(schemas[0]) ? 0 : 1);
    if ((schemas.size() > 1 && !areOneDefinition(schemas)) || (!projects.isEmpty() && paths.size() > 1)) {
        m_notices.post(kTopic,
                       {Notice::Tone::Error, tr("%1 cannot be opened together. Open one schema and its streams, or one "
                                                "project. A schema's further files go into File > Schema Options.")
                                                 .arg(namesOf(paths))});
    } else if (!projects.isEmpty()) {
        openProject(projects.front());
    } else {
        openPair(schemas.value(0), std::is_sorted(streams.begin(), streams.end()) ? inNaturalOrder(streams) : streams,
                 schemas.mid(1));
    }
}

void FileController::openDemo()
{
    openExample(kDemoSchema);
}

void FileController::askForAny()
{
    open(askForFiles(tr("Open"), tr("Streams, schemas and projects (*)"), true));
}

void FileController::askForStream()
{
    openPair({}, askForFiles(tr("Open Stream"), tr("All files (*)"), true));
}

void FileController::askForSchema()
{
    openPair(askForFiles(tr("Open Schema"),
                         tr("Schemas and definitions (*.xml *.xtce *.dbc *.json *.h *.elf *.csv *.tsv);;All files (*)"),
                         false)
                 .value(0),
             {});
}

void FileController::addActions(const Menus& menus)
{
    QMenu& menu = menus.file;
    QAction* openAny =
        menu.addAction(icon(Icon::Open), tr("&Open…"), QKeySequence::Open, this, &FileController::askForAny);
    menu.addAction(tr("Open S&tream…"), this, &FileController::askForStream);
    menu.addAction(tr("Open Sc&hema…"), tr("Ctrl+Shift+O"), this, &FileController::askForSchema);
    m_recentMenu = menu.addMenu(tr("Open &Recent"));
    menu.addSeparator();
    m_needFile << menu.addAction(tr("Save &Project"), tr("Ctrl+Shift+S"), this, [this] { m_project.save(false); });
    m_needFile << menu.addAction(tr("Save Pro&ject As…"), this, [this] { m_project.save(true); });
    m_needFile << menu.addAction(tr("&Close"), tr("Ctrl+W"), this, [this] {
        if (leaveFiles())
            m_project.load({.backend = m_document.options().backend}, {});
    });
    menus.toolBar.addAction(openAny);
}

void FileController::updateActions()
{
    for (QAction* action : m_needFile)
        action->setEnabled(!m_document.streamSource().path().isEmpty() || !m_document.schemaSource().path().isEmpty());
}

void FileController::addRecent(const QStringList& files)
{
    m_settings.addRecent(files);
    updateRecent();
}

void FileController::updateRecent()
{
    for (QAction* action : m_recentMenu->actions()) {
        m_recentMenu->removeAction(action);
        action->deleteLater();
    }
    QList<StartPage::Entry> entries;
    for (const QStringList& files : m_settings.recent()) {
        entries.append({namesOf(files), QDir::toNativeSeparators(QFileInfo(files.front()).path()), files});
        m_recentMenu->addAction(namesOf(files).replace("&", "&&"), this, [this, files] { open(files); });
    }
    m_recentMenu->addSeparator();
    m_recentMenu->addAction(tr("&Clear the List"), this, [this] {
        m_settings.clearRecent();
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

QStringList FileController::askForFiles(const QString& title, const QString& filter, bool several)
{
    const QString folder = m_settings.folder();
    QStringList paths = several
                            ? inNaturalOrder(QFileDialog::getOpenFileNames(m_notices.window(), title, folder, filter))
                            : QStringList(QFileDialog::getOpenFileName(m_notices.window(), title, folder, filter));
    paths.removeAll(QString());
    if (!paths.isEmpty())
        m_settings.setFolder(QFileInfo(paths.front()).path());
    return paths;
}

/// Returns false if the user wants to go on with unsaved work.
bool FileController::leaveFiles()
{
    if (!m_workspace.mayLeave(Subject::Schema) || !m_workspace.mayLeave(Subject::Stream))
        return false;
    m_notices.post(kTopic, {});
    m_samples.cancel();
    return true;
}

void FileController::openPair(const QString& schema, const QStringList& streams, const QStringList& furtherFiles)
{
    if (schema.isEmpty() && streams.isEmpty())
        return;
    if ((!schema.isEmpty() && !m_workspace.mayLeave(Subject::Schema)) ||
        (!streams.isEmpty() && !m_workspace.mayLeave(Subject::Stream)))
        return;
    m_notices.post(kTopic, {});
    m_samples.cancel();
    emit furtherFilesChosen(furtherFiles);
    m_project.openFiles(schema, streams);
    QStringList files = m_document.streamSource().paths() + QStringList(m_document.schemaSource().path());
    files.removeIf([](const QString& file) { return !QFileInfo(file).isFile(); });
    if (!files.isEmpty())
        addRecent(files);
}

void FileController::openExample(const QString& schema)
{
    if (!leaveFiles())
        return;
    m_project.load({.schema = schema, .backend = m_document.options().backend}, {});
    m_samples.make(schema, schema == kDemoSchema ? kDemoBytes : kExampleBytes);
    m_notices.post(kTopic, {Notice::Tone::Hint, tr("Generating a sample stream for %1…").arg(namesOf({schema}))});
}

void FileController::openProject(const QString& path)
{
    if (!leaveFiles())
        return;
    Project project;
    if (const Message failure = failureOf([&] { project = readProject(path); }); !failure.empty()) {
        m_notices.post(kTopic, {Notice::Tone::Error, translated(failure)});
        return;
    }
    if (project.backend == Backend::Auto)
        project.backend = m_document.options().backend;
    m_project.load(project, path);
    addRecent({path});
}

} // namespace unspool
