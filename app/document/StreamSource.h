#pragma once

#include "app/document/Worker.h"
#include "decoder/platform/FileStamp.h"
#include "decoder/platform/Stream.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace unspool {

/// Whether a path names standard input, a pipe or the like, which cannot be opened again.
bool isPiped(const QString& path);

/// The open stream, and what becomes of its file.
class StreamSource : public QObject {
    Q_OBJECT

public:
    enum class Change : u8 {
        Replaced, ///< By another file, or by none.
        Appended, ///< The bytes that there were are as they were.
        Rewritten,
    };

    StreamSource();

    /// An empty path closes it.
    void open(const QString& path);
    /// Takes the file as it is now. What came through a pipe stays.
    void reload();
    const QString& path() const { return m_path; }
    /// Null while it is being opened, and if that failed.
    const std::shared_ptr<const Stream>& stream() const { return m_opened.stream; }
    bool isBusy() const { return m_opening; }

    /// Why the file could not be opened, or why its bytes are no longer good.
    const Message& error() const { return m_error; }
    /// Whether the file has changed since it was opened, or another has taken its name. Never while it is followed.
    bool isStale() const { return m_stale; }

    bool isFollowing() const { return m_following; }
    void setFollowing(bool following);
    /// While held, a followed file is left as it is: its last bytes are still being decoded.
    void setHeld(bool held) { m_held = held; }

signals:
    void streamChanged(unspool::StreamSource::Change change);
    /// Anything else, and after streamChanged().
    void changed();

private:
    struct Opened {
        std::shared_ptr<const Stream> stream;
        std::optional<FileStamp> stamp; ///< From just before it was opened. Only for a plain file.
        std::vector<u8> sample;
    };

    void load(bool mayAppend);
    void checkFile();
    void updateWatch();

    QString m_path;
    Opened m_opened;
    std::optional<FileStamp> m_tried; ///< The file at the last attempt to open it.
    Message m_error;
    bool m_opening = false;
    bool m_stale = false;
    bool m_following = false;
    bool m_held = false;
    QFileSystemWatcher m_watcher;
    QTimer m_poll; ///< The watcher misses changes on network file systems, and new files under the name.
    std::unique_ptr<Worker> m_opener;
};

} // namespace unspool
