#include "app/document/StreamSource.h"

#include "app/document/Failure.h"

#include <QFileInfo>

#include <algorithm>
#include <filesystem>
#include <utility>

namespace unspool {
namespace {

constexpr int kPollMs = 200;
constexpr u64 kSampleBytes = 4 * kKiB;
constexpr u64 kSlowToUnmap = 256 * kMiB;

/// The start, the middle and the end of a stream's first `size` bytes. They tell a file that grew from a new one.
std::vector<u8> sampleOf(const Stream& stream, u64 size)
{
    const u64 each = std::min(size, kSampleBytes);
    std::vector<u8> sample(3 * each);
    for (u64 i = 0; i < 3; ++i)
        stream.read((size - each) * i / 2, std::span(sample).subspan(i * each, each));
    return sample;
}

/// When a plain file was last written, in the file system's own ticks.
std::optional<i64> modificationOf(const QString& path)
{
    std::error_code error;
    const auto time = std::filesystem::last_write_time(path.toStdString(), error);
    return error || !QFileInfo(path).isFile() ? std::nullopt : std::optional<i64>(time.time_since_epoch().count());
}

/// Unmapping gigabytes takes long, and the GUI thread may be the last to let go of them.
std::shared_ptr<const Stream> closedInBackground(std::shared_ptr<const Stream> stream)
{
    if (stream->size() < kSlowToUnmap)
        return stream;
    const Stream* same = stream.get();
    return {same,
            [owner = std::move(stream)](const Stream*) mutable { std::thread([last = std::move(owner)] {}).detach(); }};
}

} // namespace

StreamSource::StreamSource()
{
    connect(&m_poll, &QTimer::timeout, this, &StreamSource::checkFile);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &StreamSource::checkFile);
}

void StreamSource::open(const QString& path)
{
    // Opening a pipe may never end, so each file gets a thread of its own.
    m_opener = path.isEmpty() ? nullptr : std::make_unique<Worker>(Worker::Exit::Abandon);
    m_path = path;
    m_opened = {};
    m_error = {};
    m_opening = m_stale = m_following = false;
    updateWatch();
    if (m_opener)
        load(false);
    emit streamChanged(Change::Replaced);
    emit changed();
}

void StreamSource::reload()
{
    if (m_opener && (!stream() || m_opened.modified))
        load(false);
    else if (stream())
        emit streamChanged(Change::Rewritten);
}

void StreamSource::setFollowing(bool following)
{
    m_following = following;
    if (stream())
        m_stale = false;
    else if (following && m_stale)
        load(false);
    updateWatch();
    checkFile();
    emit changed();
}

void StreamSource::load(bool mayAppend)
{
    m_opening = true;
    m_opener->start([this, path = m_path, earlier = mayAppend ? m_opened : Opened{}](const Worker::Job& job) {
        Opened opened;
        bool appended = false;
        const Message failure = failureOf([&] {
            opened.modified = modificationOf(path);
            opened.stream = closedInBackground(Stream::open(path.toStdString()));
            opened.sample = sampleOf(*opened.stream, opened.stream->size());
            appended = earlier.stream && opened.stream->size() >= earlier.stream->size() &&
                       (opened.stream->size() > earlier.stream->size() || opened.modified == earlier.modified) &&
                       sampleOf(*opened.stream, earlier.stream->size()) == earlier.sample;
        });
        job.post([this, opened, appended, failure] {
            m_opening = m_stale = false;
            m_error = failure;
            if (failure.empty()) {
                m_opened = opened;
                emit streamChanged(appended ? Change::Appended : Change::Rewritten);
            }
            updateWatch();
            emit changed();
        });
    });
}

void StreamSource::checkFile()
{
    if (!m_opened.modified || m_opening)
        return;
    if (const Message failure = failureOf([this] { stream()->verify(); }); !failure.empty()) {
        // Bytes that were cut off read as zeros, so nothing may be shown from this stream any more.
        m_opened = {};
        m_stale = !m_following;
        if (m_following)
            load(false);
        else
            m_error = failure;
        updateWatch();
        emit streamChanged(Change::Replaced);
        emit changed();
        return;
    }
    const QFileInfo file(m_path);
    if (!file.exists() ||
        (static_cast<u64>(file.size()) == stream()->size() && modificationOf(m_path) == m_opened.modified))
        return;
    if (m_following) {
        if (!m_held)
            load(true);
        return;
    }
    if (std::exchange(m_stale, true))
        return;
    m_error = {};
    updateWatch();
    emit changed();
}

void StreamSource::updateWatch()
{
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    // A file that is being recorded changes all the time, so once that is known it is only looked at now and then.
    if (m_following || (m_stale && m_error.empty()))
        m_poll.start(m_following ? kPollMs : 5 * kPollMs);
    else
        m_poll.stop();
    if (!m_following && !m_stale && m_opened.modified)
        m_watcher.addPath(m_path);
}

} // namespace unspool
