#include "app/document/StreamSource.h"

#include "app/document/Failure.h"

#include <QCollator>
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

std::vector<FileStamp> stampsOf(const std::vector<std::string>& files)
{
    std::vector<FileStamp> stamps;
    for (const std::string& file : files) {
        const std::optional<FileStamp> stamp = stampOf(file);
        if (!stamp)
            return {};
        stamps.push_back(*stamp);
    }
    return stamps;
}

} // namespace

std::shared_ptr<const Stream> closedInBackground(std::shared_ptr<const Stream> stream)
{
    if (stream->size() < kSlowToUnmap)
        return stream;
    const Stream* same = stream.get();
    return {same,
            [owner = std::move(stream)](const Stream*) mutable { std::thread([last = std::move(owner)] {}).detach(); }};
}

u64 sizeOf(const StreamSource::Parts& parts)
{
    u64 size = 0;
    for (const auto& part : parts)
        size += part->size();
    return size;
}

QStringList inNaturalOrder(QStringList paths)
{
    // The order must not depend on the user's locale, and the C locale has no numeric mode.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::stable_sort(paths.begin(), paths.end(), collator);
    return paths;
}

bool isPiped(const QString& path)
{
    return path == "-" || (QFileInfo::exists(path) && !QFileInfo(path).isFile());
}

bool StreamSource::Opened::extends(const Opened& earlier) const
{
    if (stamps.empty() || earlier.stamps.empty())
        return false;
    const u64 earlierSize = earlier.parts.back()->size();
    return std::equal(stamps.begin(), stamps.end() - 1, earlier.stamps.begin()) &&
           stamps.back().isSameFile(earlier.stamps.back()) &&
           (parts.back()->size() > earlierSize || stamps.back() == earlier.stamps.back()) &&
           sampleOf(*parts.back(), earlierSize) == earlier.sample;
}

StreamSource::StreamSource()
{
    connect(&m_poll, &QTimer::timeout, this, &StreamSource::checkFile);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &StreamSource::checkFile);
}

void StreamSource::open(const QStringList& paths)
{
    // Opening a pipe may never end, so each file gets a thread of its own.
    m_opener = paths.isEmpty() ? nullptr : std::make_unique<Worker>(Worker::Exit::Abandon);
    m_paths = paths;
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
    if (m_opener && (!isOpen() || !m_opened.stamps.empty()))
        load(false);
    else if (isOpen())
        emit streamChanged(Change::Rewritten);
}

std::vector<std::string> StreamSource::files() const
{
    std::vector<std::string> files;
    for (const QString& path : m_paths)
        files.push_back(path.toStdString());
    return files;
}

void StreamSource::setFollowing(bool following)
{
    m_following = following;
    if (isOpen())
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
    m_opener->start([this, files = files(), earlier = mayAppend ? m_opened : Opened{}](const Worker::Job& job) {
        Opened opened;
        bool appended = false;
        const Message failure = failureOf([&] {
            opened.stamps = stampsOf(files);
            for (const std::string& file : files)
                opened.parts.push_back(closedInBackground(Stream::open(file)));
            opened.sample = sampleOf(*opened.parts.back(), opened.parts.back()->size());
            appended = opened.extends(earlier);
        });
        job.post([this, opened, appended, failure] {
            m_opening = m_stale = false;
            m_tried = opened.stamps;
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
    const Stamps now = stampsOf(files());
    if (!isOpen() && m_following && !now.empty() && now != m_tried)
        load(false);
    if (m_opened.stamps.empty())
        return;
    const Message failure = failureOf([this] {
        for (const auto& part : parts())
            part->verify();
    });
    if (!failure.empty()) {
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
    if (now.empty() || now == m_tried)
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
    if (m_following || !m_opened.stamps.empty())
        m_poll.start(m_following ? kFollowingPollMs : kPollMs);
    else
        m_poll.stop();
    // A file that is being recorded changes all the time, so once that is known it is only looked at now and then.
    if (!m_following && !m_stale && !m_opened.stamps.empty())
        m_watcher.addPath(m_paths.back());
}

} // namespace unspool
