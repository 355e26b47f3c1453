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

/// With numbers by their values, so that part2 comes before part10.
QStringList inNaturalOrder(QStringList paths);

/// Unmapping gigabytes takes long, and the GUI thread may be the last to let go of them.
std::shared_ptr<const Stream> closedInBackground(std::shared_ptr<const Stream> stream);

u64 sizeOf(const std::vector<std::shared_ptr<const Stream>>& parts);

/// The files of the open recording, and what becomes of them. Only the last one can grow.
class StreamSource : public QObject {
    Q_OBJECT

public:
    enum class Change : u8 {
        Replaced, ///< By another file, or by none.
        Appended, ///< The bytes that there were are as they were.
        Rewritten,
    };

    using Parts = std::vector<std::shared_ptr<const Stream>>;

    StreamSource();

    /// Without a path it closes.
    void open(const QStringList& paths);
    void open(const QString& path) { open(path.isEmpty() ? QStringList() : QStringList(path)); }
    /// Takes the files as they are now. With one that came through a pipe, all stay.
    void reload();
    const QStringList& paths() const { return m_paths; }
    /// The first, by which the recording is named.
    QString path() const { return m_paths.value(0); }
    /// The paths as OutputFile takes them, to keep from overwriting any.
    std::vector<std::string> files() const;
    /// None while they are being opened, and if that failed.
    const Parts& parts() const { return m_opened.parts; }
    /// Of the parts as they were opened; none unless all are plain files.
    const std::vector<FileStamp>& stamps() const { return m_opened.stamps; }
    bool isOpen() const { return !parts().empty(); }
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
    /// One for each part, or none unless all are plain files.
    using Stamps = std::vector<FileStamp>;

    struct Opened {
        Parts parts;
        Stamps stamps;          ///< From just before they were opened.
        std::vector<u8> sample; ///< Of the last part.

        bool extends(const Opened& earlier) const;
    };

    void load(bool mayAppend);
    void checkFile();
    void updateWatch();

    QStringList m_paths;
    Opened m_opened;
    Stamps m_tried; ///< The files at the last attempt to open them.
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
