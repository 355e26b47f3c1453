#include "app/document/StreamSource.h"

#include "app/document/Failure.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

constexpr int kFollowingPollMs = 200;
constexpr int kPollMs = 1000;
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

bool isPiped(const QString& path)
{
    return path == "-" || (QFileInfo::exists(path) && !QFileInfo(path).isFile());
}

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
    if (m_opener && (!stream() || m_opened.stamp))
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
            opened.stamp = stampOf(path.toStdString());
            opened.stream = closedInBackground(Stream::open(path.toStdString()));
            opened.sample = sampleOf(*opened.stream, opened.stream->size());
            appended = earlier.stamp && opened.stamp && opened.stamp->isSameFile(*earlier.stamp) &&
                       (opened.stream->size() > earlier.stream->size() || opened.stamp == earlier.stamp) &&
                       sampleOf(*opened.stream, earlier.stream->size()) == earlier.sample;
        });
        job.post([this, opened, appended, failure] {
            m_opening = m_stale = false;
            m_tried = opened.stamp;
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
    if (m_opening || !m_opener)
        return;
    const std::optional<FileStamp> now = stampOf(m_path.toStdString());
    if (!stream() && m_following && now && now != m_tried)
        load(false);
    if (!m_opened.stamp)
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
    // A deleted file stays readable for as long as it is open.
    if (!now || now == m_tried)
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
    if (m_following || m_opened.stamp)
        m_poll.start(m_following ? kFollowingPollMs : kPollMs);
    else
        m_poll.stop();
    // A file that is being recorded changes all the time, so once that is known it is only looked at now and then.
    if (!m_following && !m_stale && m_opened.stamp)
        m_watcher.addPath(m_path);
}

} // namespace unspool
