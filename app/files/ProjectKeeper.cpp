#include "app/files/ProjectKeeper.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/shell/Questions.h"
#include "app/shell/Workspace.h"
#include "app/storage/Settings.h"
#include "widgets/common/Wording.h"
#include "widgets/status/NoticeBar.h"

#include <QFileDialog>

namespace unspool {
namespace {

using Subject = Workspace::Subject;

constexpr const char* kSavingTopic = "project";
constexpr const char* kKeepingTopic = "keeping";
constexpr const char* kRestoredTopic = "restored";

} // namespace

ProjectKeeper::ProjectKeeper(Document& document, Workspace& workspace, Settings& settings, NoticeBar& notices,
                             QObject* parent)
    : QObject(parent), m_document(document), m_workspace(workspace), m_settings(settings), m_notices(notices)
{
    workspace.addGuard(Subject::Stream, [this] { return mayLeave(); });
    connect(&workspace, &Workspace::closing, this, &ProjectKeeper::keepLastState);
    connect(&m_lastStates, &LastStates::failed, this, [this](const QString& stream, const Message& why) {
        m_notices.post(kKeepingTopic,
                       {Notice::Tone::Warning, tr("The filter, columns and plots of %1 were not kept. %2")
                                                   .arg(QFileInfo(stream).fileName(), translated(why))});
    });
}

void ProjectKeeper::openFiles(const QString& schema, const QStringList& streams)
{
    keepLastState();
    if (!streams.isEmpty()) {
        m_path.clear();
        m_asRead = {};
        m_workspace.reset(Subject::Stream);
        m_workspace.reset(Subject::Sight);
        m_document.streamSource().open(streams);
        m_document.carrierSource().setChoice({});
    }
    if (!schema.isEmpty()) {
        if (schema != m_document.schemaSource().path())
            m_workspace.reset(Subject::Schema);
        emit schemaChosen(schema, std::nullopt);
    }
    restoreLastState();
}

void ProjectKeeper::load(const Project& project, const QString& path)
{
    keepLastState();
    m_path = path;
    m_asRead = project.json;
    m_document.streamSource().open(project.streams);
    if (!path.isEmpty())
        m_document.keepIndex();
    m_document.carrierSource().setChoice(project.carriers);
    m_document.streamSource().setFollowing(project.follow);
    emit schemaChosen(project.schema, path.isEmpty() ? std::nullopt : std::optional(project.options));
    m_document.setBackend(project.backend);
    m_workspace.restore(Subject::Stream, project.json);
    m_workspace.restore(Subject::Schema, project.json);
    m_workspace.restore(Subject::Sight, project.json);
    m_asSaved = toJson(current(), QDir::root());
}

ProjectKeeper::Handover ProjectKeeper::handover() const
{
    return {current(), m_path, m_asSaved, m_workspace.save(Subject::Sight)};
}

void ProjectKeeper::resume(const Handover& handover)
{
    load(handover.project, handover.path);
    m_workspace.restore(Subject::Sight, handover.sight);
    m_asSaved = handover.asSaved;
}

bool ProjectKeeper::save(bool askForName)
{
    if (!askForName && !m_path.isEmpty())
        return saveAs(m_path);
    const QString stream = m_document.streamSource().path();
    QFileDialog dialog(m_notices.window(), tr("Save Project"),
                       stream.isEmpty() ? m_settings.folder() : QFileInfo(stream).path(),
                       tr("Unspool projects (*.unspool)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(Project::kSuffix);
    dialog.selectFile(m_path.isEmpty() ? QFileInfo(stream).baseName() : m_path);
    return dialog.exec() == QDialog::Accepted && saveAs(dialog.selectedFiles().front());
}

bool ProjectKeeper::saveAs(const QString& path)
{
    const Message failure = failureOf([&] { writeProject(currentWithSight(), path, m_document.inputs()); });
    m_notices.post(kSavingTopic, {Notice::Tone::Error, translated(failure)});
    if (!failure.empty())
        return false;
    m_path = path;
    m_asSaved = toJson(current(), QDir::root());
    m_document.keepIndex();
    emit saved(path);
    return true;
}

Project ProjectKeeper::current() const
{
    return {m_document.schemaSource().path(),
            m_document.streamSource().paths(),
            m_document.options().backend,
            m_document.streamSource().isFollowing(),
            m_document.schemaSource().options(),
            m_workspace.save(Subject::Schema, m_workspace.save(Subject::Stream, m_asRead)),
            m_document.carrierSource().choice()};
}

Project ProjectKeeper::currentWithSight() const
{
    Project project = current();
    project.json = m_workspace.save(Subject::Sight, project.json);
    return project;
}

/// Without a project file only what belongs to the stream's bytes is worth a question. The rest is its last state.
bool ProjectKeeper::mayLeave()
{
    if (m_path.isEmpty() ? m_workspace.isBlank(Subject::Stream) : toJson(current(), QDir::root()) == m_asSaved)
        return true;
    const QString question = m_path.isEmpty() ? tr("Save the bookmarks in a project?")
                                              : tr("Save the changes to %1?").arg(QFileInfo(m_path).fileName());
    const int answer = askToSave(m_notices.window(), tr("Unsaved Project"), question);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

void ProjectKeeper::keepLastState()
{
    for (const char* topic : {kSavingTopic, kKeepingTopic, kRestoredTopic})
        m_notices.post(topic, {});
    if (!m_keepsLastStates)
        return;
    const QString& schema = m_document.schemaSource().path();
    const bool isBlank = schema.isEmpty() || m_workspace.isBlank(Subject::Schema);
    m_lastStates.write({.schema = schema,
                        .streams = m_document.streamSource().paths(),
                        .json = isBlank ? QJsonObject() : m_workspace.save(Subject::Schema),
                        .carriers = m_document.carrierSource().choice()});
}

void ProjectKeeper::restoreLastState()
{
    if (!m_keepsLastStates)
        return;
    const Project last = m_lastStates.read(m_document.streamSource().paths(), m_document.schemaSource().path());
    // Carriers that the user has just chosen stay when the schema follows.
    if (m_document.carrierSource().choice() == CarrierChoice())
        m_document.carrierSource().setChoice(last.carriers);
    if (!m_workspace.hasKeys(Subject::Schema, last.json) || m_workspace.save(Subject::Schema, last.json) == last.json)
        return;
    m_workspace.restore(Subject::Schema, last.json);
    const auto startAfresh = [this] {
        m_workspace.reset(Subject::Schema);
        m_notices.post(kRestoredTopic, {});
    };
    m_notices.post(kRestoredTopic, {Notice::Tone::Hint,
                                    tr("The filter, columns and plots are as you left them with this stream."),
                                    {{tr("Clear Them"), startAfresh}}});
}

} // namespace unspool
