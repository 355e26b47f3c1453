#include "app/document/SchemaSource.h"

#include "app/document/Failure.h"
#include "decoder/engine/Decoder.h"
#include "decoder/platform/OutputFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>
#include <tuple>
#include <utility>

namespace unspool {
namespace {

constexpr int kTypingPauseMs = 250;
/// Editors write a file in several steps.
constexpr int kWritingPauseMs = 60;
constexpr qint64 kLargestText = 256 * kMiB;

QString draftPath(const QString& schema)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/drafts/" +
           QCryptographicHash::hash(schema.toUtf8(), QCryptographicHash::Sha1).toHex() + ".xml";
}

std::optional<QByteArray> contentsOf(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > kLargestText || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return file.readAll();
}

std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<size_t>(bytes.size())};
}

} // namespace

const Diagnostic* firstError(const LoadedSchema& loaded)
{
    const auto found = std::find_if(loaded.diagnostics.begin(), loaded.diagnostics.end(),
                                    [](const Diagnostic& each) { return each.severity == Severity::Error; });
    return found == loaded.diagnostics.end() ? nullptr : &*found;
}

SchemaSource::SchemaSource()
{
    m_typingPause.setSingleShot(true);
    m_writingPause.setSingleShot(true);
    connect(&m_typingPause, &QTimer::timeout, this, &SchemaSource::compile);
    connect(&m_writingPause, &QTimer::timeout, this, &SchemaSource::read);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_watcher.files().contains(m_path) && !m_writingPause.isActive())
            m_writingPause.start(kWritingPauseMs);
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this,
            [this](const QString& path) { (path == m_path ? m_writingPause : m_typingPause).start(kWritingPauseMs); });
}

void SchemaSource::open(const QString& path, ReaderOptions options)
{
    m_text.clear();
    m_savedText.clear();
    // At once, since the same file may be read again in a moment.
    if (std::exchange(m_hasDraft, false)) {
        m_drafter.start([draft = draftPath(m_path)](const Worker::Job&) { QFile::remove(draft); });
        QFile::remove(draftPath(m_path));
    }
    m_path = path;
    m_options = std::move(options);
    m_bytes.reset();
    m_recovered = m_conflict = false;
    m_loaded = {};
    m_layout.reset();
    m_plan.reset();
    m_typingPause.stop();
    m_writingPause.stop();
    m_reader.drop();
    m_compiler.drop();
    if (path.isEmpty())
        watch();
    else
        read();
    emit opened();
    emit planChanged();
    emit changed();
}

bool SchemaSource::isBusy() const
{
    return m_reader.isBusy() || m_compiler.isBusy() || m_typingPause.isActive();
}

void SchemaSource::setOptions(ReaderOptions options)
{
    if (options == m_options)
        return;
    m_options = std::move(options);
    compile();
}

void SchemaSource::edit(const QString& text)
{
    if (text == m_text)
        return;
    m_text = text;
    m_typingPause.start(kTypingPauseMs);
    if (!isModified())
        m_recovered = m_conflict = false;
    emit changed();
}

void SchemaSource::keepEdits()
{
    m_recovered = m_conflict = false;
    emit changed();
}

void SchemaSource::discardEdits()
{
    m_text = m_savedText;
    m_recovered = m_conflict = false;
    compile();
    emit textReplaced();
    emit changed();
}

void SchemaSource::save(const QString& path, const QString& stream)
{
    const QByteArray bytes = QByteArray::fromStdString(encodeText(m_text, m_format));
    OutputFile file(path.toStdString(),
                    stream.isEmpty() ? std::vector<std::string>{} : std::vector{stream.toStdString()});
    file.write(viewOf(bytes));
    file.commit();
    m_reader.drop();
    m_bytes = bytes;
    m_savedText = decodeText(viewOf(bytes), m_format);
    const bool isRedeclared = std::exchange(m_text, m_savedText) != m_savedText;
    m_recovered = m_conflict = false;
    updateDraft();
    if (std::exchange(m_path, path) != path || isRedeclared)
        compile();
    watch();
    if (isRedeclared)
        emit textReplaced();
    emit changed();
}

void SchemaSource::read()
{
    watch();
    m_reader.start([this, path = m_path, draft = hasText() ? QString() : draftPath(m_path)](const Worker::Job& job) {
        File file{contentsOf(path)};
        if (file.bytes)
            file.text = decodeText(viewOf(*file.bytes), file.format);
        if (const auto bytes = contentsOf(draft))
            file.draft = QString::fromUtf8(*bytes);
        job.post([this, file] { take(file); });
    });
}

void SchemaSource::take(File file)
{
    // A file that has gone leaves its text here, from where it can be saved again.
    if (hasText() && (!file.bytes || file.bytes == m_bytes))
        return;
    const bool first = !hasText();
    const bool edited = isModified();
    m_bytes = std::move(file.bytes);
    m_format = file.format;
    m_savedText = file.text;
    if (edited) {
        m_conflict = isModified();
        updateDraft();
        emit changed();
        return;
    }
    m_hasDraft = m_hasDraft || (hasText() && file.draft);
    m_text = hasText() ? file.draft.value_or(file.text) : QString();
    m_recovered = isModified();
    compile();
    if (first)
        emit opened();
    else
        emit textReplaced();
    emit changed();
}

void SchemaSource::compile()
{
    m_typingPause.stop();
    updateDraft();
    watch();
    const std::optional<QString> edits = isModified() ? std::optional(m_text) : std::nullopt;
    // Edits that are broken from the start, as a draft may be, leave the file as the last good schema.
    const std::optional<QByteArray> fallback = isModified() && !m_plan ? m_bytes : std::nullopt;
    m_compiler.start([this, edits, format = m_format, bytes = m_bytes, fallback, path = m_path.toStdString(),
                      options = m_options](const Worker::Job& job) {
        if (job.stop().stop_requested())
            return;
        LoadedSchema loaded;
        std::shared_ptr<const Plan> plan;
        const Message failure = failureOf([&] {
            if (edits)
                loaded = parseSchema(encodeText(*edits, format), path, options);
            else if (bytes)
                loaded = parseSchema(viewOf(*bytes), path, options);
            else
                loaded = loadSchema(path, options); // It words why the file cannot be read.
            if (loaded.layout)
                plan = compilePlan(loaded.layout);
        });
        if (!failure.empty()) {
            loaded.layout.reset();
            loaded.diagnostics.push_back({Severity::Error, path, 0, 0, failure});
        }
        std::shared_ptr<const Layout> layout = loaded.layout;
        if (!plan && fallback) {
            // The errors to show are those of the edits.
            std::ignore = failureOf([&] {
                layout = parseSchema(viewOf(*fallback), path, options).layout;
                if (layout)
                    plan = compilePlan(layout);
            });
        }
        job.post([this, loaded, layout, plan] {
            m_loaded = loaded;
            if (plan) {
                m_layout = layout;
                m_plan = plan;
                emit planChanged();
            }
            emit compiled();
            emit changed();
        });
    });
}

void SchemaSource::updateDraft()
{
    if (!std::exchange(m_hasDraft, isModified()) && !isModified())
        return;
    m_drafter.start([path = draftPath(m_path), text = m_text, keep = isModified()](const Worker::Job&) {
        if (!keep) {
            QFile::remove(path);
            return;
        }
        QDir().mkpath(QFileInfo(path).path());
        // A draft is a second copy, so editing goes on without one.
        std::ignore = failureOf([&] {
            OutputFile file(path.toStdString());
            file.write(text.toStdString());
            file.commit();
        });
    });
}

// Most editors save by renaming, which ends the watch on the file. Its folder then tells when it is back.
void SchemaSource::watch()
{
    QStringList wanted;
    if (!m_path.isEmpty() && !isBuiltIn())
        wanted << m_path << QFileInfo(m_path).path();
    for (const std::string& file : filesAmong(m_options))
        wanted << QString::fromStdString(file);
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (const QString& path : watched) {
        if (!wanted.contains(path))
            m_watcher.removePath(path);
    }
    for (const QString& path : wanted) {
        if (!watched.contains(path) && QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

} // namespace unspool
