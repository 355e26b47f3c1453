#include "app/guess/GuessController.h"

#include "app/common/Language.h"
#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/schema/SchemaController.h"
#include "app/shell/Workspace.h"
#include "app/storage/Settings.h"
#include "decoder/platform/Module.h"
#include "widgets/guess/GuessDialog.h"

#include <QMenu>

namespace unspool {

GuessController::GuessController(Document& document, Workspace& workspace, Settings& settings, SchemaController& schema,
                                 QMenu& fileMenu, QObject* parent)
    : QObject(parent), m_document(document), m_settings(settings), m_schema(schema),
      m_window(fileMenu.parentWidget()->window())
{
    QAction* action = fileMenu.addAction(tr("&Guess a Schema…"), tr("Ctrl+Shift+G"), this, &GuessController::start);
    action->setEnabled(false);
    workspace.addBusyFlag([this] { return m_worker.isBusy(); });
    connect(&document.streamSource(), &StreamSource::changed, this,
            [this, action] { action->setEnabled(m_document.streamSource().isOpen()); });
}

void GuessController::start()
{
    m_dialog = new GuessDialog(m_window);
    connect(m_dialog, &GuessDialog::folderChosen, this, [this](const QString& folder) {
        m_settings.setSchemaFolder(folder);
        search();
    });
    connect(m_dialog, &QDialog::finished, this, [this](int result) {
        m_worker.drop();
        if (result == QDialog::Accepted && m_dialog->chosen() != nullptr)
            use(SchemaGuess(*m_dialog->chosen()));
    });
    search();
    m_dialog->open();
}

std::vector<std::string> GuessController::library() const
{
    QStringList paths{QString::fromStdString(examplesFolder()), m_settings.schemaFolder()};
    for (const QStringList& files : m_settings.recent()) {
        for (const QString& file : files) {
            if (file.endsWith(".xml", Qt::CaseInsensitive) || file.endsWith(".xtce", Qt::CaseInsensitive))
                paths << file;
        }
    }
    paths.removeAll(QString());
    paths.removeDuplicates();
    std::vector<std::string> all;
    for (const QString& path : std::as_const(paths))
        all.push_back(path.toStdString());
    return all;
}

void GuessController::search()
{
    m_dialog->setFolder(m_settings.schemaFolder());
    m_dialog->setProgress(0);
    GuessOptions options{.library = library(),
                         .via = m_document.carrierSource().choice().chain,
                         .threads = m_document.options().threads};
    options.translate = installedTranslation;
    m_worker.start([this, options, parts = m_document.streamSource().parts()](const Worker::Job& job) mutable {
        options.stop = job.stop();
        options.onProgress = [&](double share) { job.post([this, share] { m_dialog->setProgress(share); }); };
        Guesses guesses;
        if (const Message why = failureOf([&] { guesses = guessSchema(Recording(parts), options); }); !why.empty())
            guesses.whyNone = why;
        // The window has the examples built in, and saves an edited one under a new name.
        const std::string folder = examplesFolder() + '/';
        for (SchemaGuess& each : guesses.ranked) {
            if (each.path.starts_with(folder))
                each.path.replace(0, folder.size(), ":/schemas/");
        }
        job.post([this, guesses] { m_dialog->setGuesses(guesses); });
    });
}

void GuessController::use(const SchemaGuess& guess)
{
    if (guess.path.empty()) {
        if (!m_schema.create(guess.text))
            return;
    } else {
        emit schemaChosen(QString::fromStdString(guess.path));
        if (m_document.schemaSource().path().toStdString() != guess.path)
            return;
    }
    CarrierSource& carriers = m_document.carrierSource();
    if (guess.chain != carriers.found().chain)
        carriers.setChoice({guess.chain, carriers.choice().unitFraming});
}

} // namespace unspool
