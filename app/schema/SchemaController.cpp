#include "app/schema/SchemaController.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/shell/Desk.h"
#include "app/shell/Menus.h"
#include "app/shell/Questions.h"
#include "app/shell/Workspace.h"
#include "app/storage/Settings.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/schema/convert/Convert.h"
#include "decoder/schema/foreign/SharedOptions.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Wording.h"
#include "widgets/schema/CompletionKeys.h"
#include "widgets/schema/OptionsForm.h"
#include "widgets/schema/SchemaEditor.h"
#include "widgets/schema/SchemaPanel.h"
#include "widgets/status/NoticeBar.h"

#include <QAction>
#include <QCoreApplication>
#include <QFile>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QMessageBox>
#include <QStandardPaths>
#include <QStatusBar>
#include <QToolBar>

#include <algorithm>

namespace unspool {
namespace {

constexpr const char* kTopic = "saving";
constexpr qsizetype kNotesShown = 5;

constexpr std::string_view kFirstSchema = R"(<?xml version="1.0" encoding="UTF-8"?>
<schema name="new" endian="big">
  <enum name="Id">
    <item value="1" name="Status"/>
  </enum>

  <structure name="Header">
    <element name="id" type="u8" enum="Id"/>
    <element name="length" type="u8"/>
  </structure>

  <structure name="Status">
    <element name="data" type="u8" count="*"/>
  </structure>

  <packet>
    <element name="header" type="Header"/>
    <switch name="body" on="header.id" size="header.length">
      <case value="Id.Status" type="Status"/>
      <default type="bytes"/>
    </switch>
  </packet>
</schema>
)";

Grammar builtInGrammar()
{
    QFile xsd(":/schemas/unspool.xsd");
    return Grammar(xsd.open(QIODevice::ReadOnly) ? xsd.readAll() : QByteArray());
}

/// XTCE loads under any framing, right or wrong. Other definitions fail where they lack an answer.
bool needsAnswers(const LoadedSchema& loaded)
{
    const auto isQuestion = [](const ReaderOption* option) { return option->kind != ReaderOption::Kind::File; };
    return loaded.reader->translate == nullptr ||
           (!loaded.layout && std::ranges::any_of(loaded.reader->options, isQuestion));
}

/// Gives `options` what the user has chosen to run for the schema. A project has no say in that.
void takePrograms(ReaderOptions& options, const ReaderOptions& remembered)
{
    for (const ReaderOption* option : allReaderOptions()) {
        if (option->choosesProgram)
            options.set(*option,
                        options.areFor(remembered.reader) ? remembered.values(*option) : ReaderOptions::Values());
    }
}

/// A name that is not taken, beside the stream and after it. A generated stream lies in the cache, where no work
/// belongs.
QString suggestedPath(const QFileInfo& stream, const QString& otherFolder)
{
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    const bool beside = stream.isFile() && !stream.filePath().startsWith(cache + '/');
    const QDir folder(beside ? stream.path() : otherFolder);
    const QString name = stream.isFile() ? stream.completeBaseName() : "schema";
    QString file = name + ".xml";
    for (int number = 2; folder.exists(file); ++number)
        file = name + '-' + QString::number(number) + ".xml";
    return folder.absoluteFilePath(file);
}

} // namespace

SchemaController::SchemaController(Document& document, Workspace& workspace, Settings& settings, SchemaPanel& panel,
                                   NoticeBar& notices, QStatusBar& status, const Menus& menus, QObject* parent)
    : QObject(parent), m_document(document), m_source(document.schemaSource()), m_settings(settings), m_panel(panel),
      m_notices(notices), m_status(status), m_save(new QAction(icon(Icon::Save), tr("&Save Schema"), this)),
      m_saveAs(new QAction(tr("Save Schema &As…"), this)), m_options(new QAction(tr("Sche&ma Options…"), this)),
      m_convert(new QAction(tr("Con&vert to Schema…"), this)),
      m_edit(new QAction(icon(Icon::Schema), tr("Edit the &Schema"), this))
{
    m_save->setShortcut(QKeySequence::Save);
    m_save->setIconText(tr("Save"));
    m_edit->setShortcut(tr("Ctrl+E"));
    m_edit->setCheckable(true);
    menus.file.addSeparator();
    menus.file.addAction(tr("&New Schema…"), QKeySequence::New, this, [this] { create(); });
    menus.file.addActions({m_save, m_saveAs, m_options, m_convert});
    menus.view.addAction(m_edit);
    menus.toolBar.addAction(m_edit);
    workspace.addGuard(Workspace::Subject::Schema, [this] { return mayDiscard(); });
    panel.setSaveAction(m_save);
    QCoreApplication::instance()->installEventFilter(this);

    connect(m_save, &QAction::triggered, this, [this] { save(false); });
    connect(m_saveAs, &QAction::triggered, this, [this] { save(true); });
    connect(m_options, &QAction::triggered, this, &SchemaController::askForOptions);
    connect(m_convert, &QAction::triggered, this, &SchemaController::convert);
    connect(m_edit, &QAction::triggered, this, [this](bool shown) {
        if (shown) {
            showPanel(&m_panel);
            return;
        }
        if (m_panel.isAncestorOf(m_panel.window()->focusWidget()))
            emit finished();
        m_panel.parentWidget()->hide();
    });
    connect(&panel.editor(), &SchemaEditor::edited, this, [this] {
        if (m_editorIsFilled)
            m_source.edit(m_panel.editor().text(), m_included);
    });
    // Queued, since showing another file remakes the list and the box that the choice was made in.
    connect(&panel, &SchemaPanel::placeChosen, this, &SchemaController::showPlace, Qt::QueuedConnection);
    new CompletionKeys(panel.editor(), builtInGrammar(), [this] { return otherTexts(); });
    connect(&m_source, &SchemaSource::opened, this, [this] {
        m_included.clear();
        m_editorIsFilled = false;
        if (m_panel.isVisible())
            fillEditor();
        if (shown().isRecovered)
            showPanel(&m_panel);
    });
    connect(&m_source, &SchemaSource::textReplaced, this, [this](const QString& path) {
        if (m_editorIsFilled && path == shown().path)
            m_panel.editor().replaceText(shown().text);
    });
    connect(&m_source, &SchemaSource::compiled, this, [this] {
        if (m_source.file(m_included) == nullptr)
            showFile(m_source.path());
        update();
        m_panel.setDiagnostics(m_source.loaded().diagnostics);
        if (m_source.loaded().takesOptions() && !std::exchange(m_knowsOptions, true) && m_asksQuestions &&
            needsAnswers(m_source.loaded()))
            askForOptions();
    });
    connect(&m_source, &SchemaSource::changed, this, &SchemaController::update);
    update();
}

void SchemaController::open(const QString& path, const std::optional<ReaderOptions>& options)
{
    const std::optional<ReaderOptions> remembered = m_settings.readerOptions(path);
    ReaderOptions known = options.value_or(remembered.value_or(ReaderOptions()));
    takePrograms(known, remembered.value_or(ReaderOptions()));
    m_knowsOptions = options || remembered;
    if (const QStringList files = std::exchange(m_furtherFiles, {}); !files.isEmpty()) {
        ReaderOptions::Values paths;
        for (const QString& file : files)
            paths.push_back(file.toStdString());
        if (const SchemaReader* reader = readerOfFile(path.toStdString()))
            known.reader = reader->key;
        m_knowsOptions &= paths == known.values(kWithOption);
        known.set(kWithOption, paths);
        m_settings.setReaderOptions(path, known);
    }
    m_notices.post(kTopic, {});
    m_panel.setDiagnostics({});
    m_source.open(path, known);
}

void SchemaController::create()
{
    create(kFirstSchema);
}

bool SchemaController::create(std::string_view text)
{
    return createFrom(text, askForPath(tr("New Schema"), m_document.streamSource().path()), {});
}

void SchemaController::rewrite(const QString& path, const QString& text)
{
    showPlace(path, {});
    const QString before = shown().text;
    const auto change = std::mismatch(text.begin(), text.end(), before.begin(), before.end()).first;
    m_panel.editor().replaceText(text);
    m_source.edit(text, m_included);
    m_panel.editor().goTo({static_cast<u32>(std::count(text.begin(), change, u'\n') + 1), 1});
}

void SchemaController::convert()
{
    const std::optional<Chain>& chain = m_document.carrierSource().choice().chain;
    const ConvertedSchema converted =
        convertToNative(m_source.loaded(), chain ? std::optional(textOf(*chain)) : std::nullopt);
    QStringList notes;
    for (const Diagnostic& each : converted.diagnostics) {
        if (converted.text || each.severity == Severity::Error)
            notes << (each.line == 0 ? "" : tr("Line %1: ").arg(each.line)) + translated(each.message);
    }
    if (converted.text &&
        !createFrom(*converted.text, askForPath(tr("Convert to Schema"), m_source.path()), m_source.inputs()))
        return;
    if (notes.isEmpty())
        return;
    Notice notice{converted.text ? Notice::Tone::Warning : Notice::Tone::Error, notes.front()};
    const auto showAll = [this, notes] {
        QMessageBox box(QMessageBox::Information, tr("Convert to Schema"), notes.mid(0, kNotesShown).join("\n\n"),
                        QMessageBox::Close, m_notices.window());
        box.setTextFormat(Qt::PlainText);
        if (notes.size() > kNotesShown)
            box.setDetailedText(notes.join('\n'));
        box.exec();
    };
    if (notes.size() > 1)
        notice.remedies.push_back({tr("Show All %1").arg(notes.size()), showAll});
    m_notices.post(kTopic, notice);
}

bool SchemaController::createFrom(std::string_view text, const QString& path, std::vector<std::string> inputs)
{
    if (path.isEmpty() || !mayDiscard())
        return false;
    const Message failure = failureOf([&] {
        for (const std::string& stream : m_document.streamSource().files())
            inputs.push_back(stream);
        inputs.insert(inputs.end(), m_document.referenceFiles().begin(), m_document.referenceFiles().end());
        OutputFile file(path.toStdString(), inputs);
        file.write(text);
        file.commit();
    });
    if (!failure.empty()) {
        m_notices.post(kTopic, {Notice::Tone::Error, translated(failure)});
        return false;
    }
    emit created(path);
    showPanel(&m_panel);
    return true;
}

QString SchemaController::askForPath(const QString& title, const QString& model)
{
    QFileDialog dialog(m_notices.window(), title, suggestedPath(QFileInfo(model), m_settings.folder()),
                       tr("Schemas (*.xml *.xtce);;All files (*)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("xml");
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

bool SchemaController::mayDiscard()
{
    QStringList names;
    for (const SchemaText& file : m_source.files()) {
        if (file.isModified())
            names << QFileInfo(file.path).fileName();
    }
    if (names.isEmpty())
        return true;
    const int answer =
        askToSave(m_notices.window(), tr("Unsaved Schema"), tr("Save the changes to %1?").arg(names.join(", ")));
    if (answer == QMessageBox::Discard)
        m_source.discardEdits();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

void SchemaController::showLine(Location location)
{
    const auto& index = m_document.wordedIndex();
    const bool isFurther = location.file != 0 && index && location.file < index->layout->schema->files.size();
    showPlace(isFurther ? QString::fromStdString(index->layout->schema->files[location.file]) : m_source.path(),
              location);
}

void SchemaController::showPlace(const QString& path, Location place)
{
    if (const SchemaText* file = m_source.file(path); file == nullptr || !file->bytes) {
        m_status.showMessage(tr("That is in %1, line %2.").arg(path).arg(place.line), 8000);
        return;
    }
    showFile(path);
    showPanel(&m_panel);
    if (place.line != 0)
        m_panel.editor().goTo(place);
}

const SchemaText& SchemaController::shown() const
{
    const SchemaText* included = m_source.file(m_included);
    return included != nullptr ? *included : m_source.files().front();
}

QStringList SchemaController::otherTexts() const
{
    QStringList texts;
    for (const SchemaText& file : m_source.files()) {
        if (&file != &shown())
            texts << file.text;
    }
    return texts;
}

void SchemaController::showFile(const QString& path)
{
    const QString included = path == m_source.path() ? QString() : path;
    if (std::exchange(m_included, included) == included)
        return;
    m_editorIsFilled = false;
    if (m_panel.isVisible())
        fillEditor();
    update();
    m_panel.setDiagnostics(m_source.loaded().diagnostics);
}

void SchemaController::askForOptions()
{
    if (!m_source.loaded().takesOptions())
        return;
    auto* form = new OptionsForm(m_source.loaded(), m_source.options(), m_notices.window());
    form->setAttribute(Qt::WA_DeleteOnClose);
    connect(form, &QDialog::accepted, this, [this, form] {
        m_settings.setReaderOptions(m_source.path(), form->options());
        m_source.setOptions(form->options());
    });
    // The answers are tried on the open stream, so the window behind the form is its preview.
    connect(form, &OptionsForm::tried, &m_source, &SchemaSource::setOptions);
    connect(form, &QDialog::rejected, this, [this, before = m_source.options()] { m_source.setOptions(before); });
    connect(&m_source, &SchemaSource::compiled, form, [this, form] { form->showResult(m_source.loaded()); });
    connect(&m_source, &SchemaSource::opened, form, [form] {
        form->disconnect();
        form->deleteLater();
    });
    form->open();
}

bool SchemaController::eventFilter(QObject* watched, QEvent* event)
{
    // On X11 a text box claims Ctrl+E for the end of its line, unless it is never asked.
    if (event->type() == QEvent::ShortcutOverride)
        return m_edit->shortcut() == QKeySequence(static_cast<QKeyEvent*>(event)->keyCombination());
    if (watched != &m_panel)
        return false;
    if (event->type() == QEvent::Show && !m_editorIsFilled)
        fillEditor();
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        m_edit->setChecked(event->type() == QEvent::Show);
    return false;
}

void SchemaController::fillEditor()
{
    m_panel.editor().load(shown().text);
    m_editorIsFilled = shown().bytes.has_value();
}

void SchemaController::update()
{
    QList<SchemaPanel::File> files;
    for (const SchemaText& file : m_source.files()) {
        if (file.bytes || files.isEmpty())
            files.append({file.path, file.isModified()});
    }
    m_panel.setFiles(files, shown().path);
    m_panel.editor().setEnabled(m_source.hasText() && !shown().isBinary);
    m_save->setEnabled(m_source.isModified());
    m_saveAs->setEnabled(m_source.hasText() && !m_source.files().front().isBinary);
    m_convert->setEnabled(canConvert(m_source.loaded()));
    m_edit->setEnabled(!m_source.path().isEmpty());
    m_options->setEnabled(m_source.loaded().takesOptions());
}

bool SchemaController::save(bool askForName)
{
    const QString path = askForName || m_source.isBuiltIn()
                             ? askForPath(tr("Save Schema"), m_document.streamSource().path())
                             : m_source.path();
    if (path.isEmpty())
        return false;
    const Message failure = failureOf([&] { m_source.save(path, m_document.streamSource().paths()); });
    m_notices.post(kTopic, {Notice::Tone::Error, translated(failure), {{tr("Save As…"), [this] { save(true); }}}});
    return failure.empty();
}

} // namespace unspool
