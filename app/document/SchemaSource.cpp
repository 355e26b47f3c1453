#include "app/document/SchemaSource.h"

#include "app/document/Failure.h"
#include "decoder/engine/Decoder.h"
#include "decoder/plan/Plan.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/query/Clock.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

constexpr int kTypingPauseMs = 250;
/// Editors write a file in several steps.
constexpr int kWritingPauseMs = 60;

template <class Files>
auto* findIn(Files& files, const QString& path)
{
    const auto found =
        std::find_if(files.begin(), files.end(), [&](const SchemaText& each) { return each.path == path; });
    return found == files.end() ? nullptr : &*found;
}

/// An <include> may name anything, such as a recording.
SchemaText readIfSchema(const QString& path, bool recovers)
{
    const bool isText = holdsText(path.toStdString()) || looksLikeSchema(path.toStdString());
    return isText ? SchemaText::read(path, recovers) : SchemaText{path};
}

bool anyIsModified(const std::vector<SchemaText>& files)
{
    return std::any_of(files.begin(), files.end(), [](const SchemaText& each) { return each.isModified(); });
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
        if (m_watcher.files().size() < std::ssize(m_files) && !m_writingPause.isActive())
            m_writingPause.start(kWritingPauseMs);
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_writingPause.start(kWritingPauseMs); });
}

void SchemaSource::open(const QString& path, ReaderOptions options)
{
    m_files = {SchemaText{path}};
    updateDrafts();
    // At once too, since the same files may be read again in a moment.
    for (const QString& drafted : std::exchange(m_drafted, {}))
        SchemaText{drafted}.updateDraft();
    m_options = std::move(options);
    m_loaded = {};
    m_layout.reset();
    m_plan.reset();
    m_wordedPlan.reset();
    m_fingerprint.reset();
    m_typingPause.stop();
    m_writingPause.stop();
    m_reader.drop();
    m_compiler.drop();
    if (m_files.front().path.isEmpty())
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
    m_fingerprint.reset();
    compile();
}

void SchemaSource::setUnitFraming(bool unitFraming)
{
    if (std::exchange(m_unitFraming, unitFraming) == unitFraming)
        return;
    m_fingerprint.reset();
    if (hasText())
        compile();
}

const SchemaText* SchemaSource::file(const QString& path) const
{
    return findIn(m_files, path);
}

SchemaText* SchemaSource::find(const QString& path)
{
    return path.isEmpty() ? &m_files.front() : findIn(m_files, path);
}

std::vector<std::string> SchemaSource::inputs() const
{
    std::vector<std::string> paths = filesAmong(m_options);
    for (const SchemaText& each : m_files)
        paths.push_back(each.path.toStdString());
    return paths;
}

void SchemaSource::edit(const QString& text, const QString& path)
{
    SchemaText* edited = find(path);
    if (edited == nullptr || text == edited->text)
        return;
    edited->text = text;
    m_typingPause.start(kTypingPauseMs);
    if (!edited->isModified())
        edited->discardEdits();
    emit changed();
}

bool SchemaSource::isModified() const
{
    return anyIsModified(m_files);
}

void SchemaSource::keepEdits(const QString& path)
{
    if (SchemaText* kept = find(path))
        kept->isRecovered = kept->isInConflict = false;
    emit changed();
}

void SchemaSource::discardEdits(const QString& path)
{
    for (SchemaText& each : m_files) {
        if (!each.isModified() || (!path.isEmpty() && each.path != path))
            continue;
        each.discardEdits();
        emit textReplaced(each.path);
    }
    compile();
    emit changed();
}

void SchemaSource::save(const QString& path, const QStringList& streams)
{
    const bool moves = path != this->path();
    if (moves || m_files.front().isModified() || !isModified())
        write(m_files.front(), path, streams);
    for (SchemaText& each : m_files) {
        if (each.isModified())
            write(each, each.path, streams);
    }
}

void SchemaSource::write(SchemaText& file, QString path, const QStringList& streams)
{
    std::vector<std::string> others = inputs();
    std::erase(others, file.path.toStdString());
    for (const QString& stream : streams)
        others.push_back(stream.toStdString());
    const std::string bytes = encodeText(file.text, file.format);
    OutputFile output(path.toStdString(), others);
    output.write(bytes);
    output.commit();
    file.bytes = QByteArray::fromStdString(bytes);
    file.saved = decodeText(bytes, file.format);
    const bool isRedeclared = file.isModified();
    file.discardEdits();
    if (std::exchange(file.path, path) != path || isRedeclared)
        compile();
    updateDrafts();
    // This also drops what a read that is under way may have found before the writing.
    read();
    if (isRedeclared)
        emit textReplaced(file.path);
    emit changed();
}

void SchemaSource::read()
{
    watch();
    m_reader.start([this, files = m_files](const Worker::Job& job) {
        for (const SchemaText& known : files) {
            const bool isText = known.bytes || &known == &files.front();
            job.post([this, fresh = isText ? SchemaText::read(known.path, !known.bytes)
                                           : readIfSchema(known.path, true)] { take(fresh); });
        }
    });
}

void SchemaSource::take(SchemaText fresh)
{
    SchemaText* known = find(fresh.path);
    const bool opens = known == &m_files.front() && !hasText();
    // A file that has gone leaves its text here, from where it can be saved again.
    if (known == nullptr || (!opens && (!fresh.bytes || fresh.bytes == known->bytes)))
        return;
    if (known->isModified()) {
        fresh.text = known->text;
        fresh.isInConflict = fresh.isModified();
        *known = std::move(fresh);
        updateDrafts();
    } else {
        *known = std::move(fresh);
        compile();
        if (opens)
            emit opened();
        else
            emit textReplaced(known->path);
    }
    emit changed();
}

SchemaSource::Compilation SchemaSource::compileTexts(const std::vector<SchemaText>& files, const ReaderOptions& options,
                                                     bool recovers)
{
    Compilation result;
    const auto readFile = [&](const std::string& name) {
        const QString path = QString::fromStdString(name);
        const SchemaText* known = findIn(files, path);
        const SchemaText& file =
            result.files.emplace_back(known != nullptr && known->bytes ? *known : readIfSchema(path, recovers));
        return file.bytes ? file.currentBytes() : readFurtherFile(name);
    };
    const std::string path = files.front().path.toStdString();
    LoadedSchema& loaded = result.loaded;
    const Message failure = failureOf([&] {
        // The loader words why a file cannot be read.
        loaded = files.front().bytes ? parseSchema(files.front().currentBytes(), path, options, readFile)
                                     : loadSchema(path, options);
        checkTime(loaded);
        if (loaded.layout)
            result.plan = compilePlan(loaded.layout);
    });
    if (!failure.empty()) {
        loaded.layout.reset();
        loaded.diagnostics.push_back({Severity::Error, path, 0, 0, failure});
    }
    result.fingerprint = loaded.fingerprint;
    return result;
}

void SchemaSource::compile()
{
    m_typingPause.stop();
    updateDrafts();
    ReaderOptions options = m_options;
    options.unitFraming |= m_unitFraming;
    m_compiler.start([this, files = m_files, options, isFirst = !m_plan](const Worker::Job& job) mutable {
        if (job.stop().stop_requested())
            return;
        Compilation result = compileTexts(files, options, true);
        // Edits that are broken from the start, as a draft may be, leave the saved files as the last good schema.
        if (!result.plan && isFirst && (anyIsModified(files) || anyIsModified(result.files))) {
            std::for_each(files.begin(), files.end(), [](SchemaText& each) { each.discardEdits(); });
            const Compilation saved = compileTexts(files, options, false);
            result.plan = saved.plan;
            result.fingerprint = saved.fingerprint;
        }
        job.post([this, result] { take(result); });
    });
}

void SchemaSource::take(Compilation compilation)
{
    m_loaded = std::move(compilation.loaded);
    takeFurtherFiles(std::move(compilation.files));
    if (compilation.plan) {
        m_wordedPlan = compilation.plan;
        if (m_fingerprint && m_fingerprint == compilation.fingerprint) {
            emit reworded();
        } else {
            m_fingerprint = compilation.fingerprint;
            m_plan = compilation.plan;
            m_layout = m_plan->layout;
            emit planChanged();
        }
    }
    emit compiled();
    emit changed();
}

void SchemaSource::takeFurtherFiles(std::vector<SchemaText> files)
{
    // A broken text may not have come as far as its includes.
    const auto isNoLongerUsed = [&](const SchemaText& each) {
        return !findIn(files, each.path) && !each.isModified() && (m_loaded.layout || !each.bytes);
    };
    m_files.erase(std::remove_if(m_files.begin() + 1, m_files.end(), isNoLongerUsed), m_files.end());
    bool hasMore = false;
    for (SchemaText& each : files) {
        SchemaText* known = find(each.path);
        if (known != nullptr && (known->bytes || !each.bytes))
            continue;
        hasMore = true;
        if (each.isRecovered)
            m_drafted << each.path;
        (known != nullptr ? *known : m_files.emplace_back()) = std::move(each);
    }
    // One may have changed between its reading and the start of its watch.
    if (hasMore)
        read();
    else
        watch();
}

/// A job may give way to the next before it has begun, so each is about all the drafts that there have been.
void SchemaSource::updateDrafts()
{
    for (const SchemaText& each : m_files) {
        if (each.isModified())
            m_drafted << each.path;
    }
    std::vector<SchemaText> drafts;
    for (const QString& path : std::as_const(m_drafted))
        drafts.push_back(file(path) != nullptr ? *file(path) : SchemaText{path});
    if (drafts.empty())
        return;
    m_drafter.start([drafts](const Worker::Job&) {
        for (const SchemaText& draft : drafts)
            draft.updateDraft();
    });
}

// Most editors save by renaming, which ends the watch on the file. Its folder then tells when it is back.
void SchemaSource::watch()
{
    QSet<QString> wanted;
    for (const SchemaText& each : m_files) {
        if (!each.path.isEmpty() && !each.path.startsWith(':'))
            wanted << each.path << QFileInfo(each.path).path();
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    }
    for (const QString& path : std::as_const(wanted)) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

} // namespace unspool
