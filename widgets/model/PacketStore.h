#pragma once

#include "widgets/model/FileMap.h"
#include "widgets/model/PacketOutline.h"
#include "widgets/model/Runner.h"

#include <QObject>

#include <map>

namespace unspool {

/// The snapshot that all panels show, and the few packets of it that are decoded for them.
class PacketStore : public QObject {
    Q_OBJECT

public:
    enum class Change : u8 {
        Grown,    ///< The rows that there were are unchanged.
        Reframed, ///< The same file under another schema or at another length: only offsets keep their meaning.
        Replaced, ///< Another file, or none.
    };

    void setRunner(Runner runner) { m_run = std::move(runner); }

    void replaceStream(std::shared_ptr<const Stream> stream);
    /// `index` is null while there are only bytes. See keptPackets() for `extends`, and wordedIndex() for `worded`.
    void update(std::shared_ptr<const Stream> stream, std::shared_ptr<const StreamIndex> index, bool extends = false,
                std::shared_ptr<const StreamIndex> worded = nullptr);

    /// Both may be null.
    const std::shared_ptr<const Stream>& stream() const { return m_stream; }
    const std::shared_ptr<const StreamIndex>& index() const { return m_index; }
    /// The same with the schema's newest descriptions and line numbers. Outlines and the browser are of this one.
    const std::shared_ptr<const StreamIndex>& wordedIndex() const { return m_worded; }
    /// Whether every packet of the snapshot before this one is still there, under its number.
    bool keptPackets() const { return m_keptPackets; }
    /// Null where the packets have no time.
    const Clock* clock() const { return m_index ? m_index->clock.get() : nullptr; }
    /// Only with an index.
    StreamBrowser& browser() const { return *m_browser; }

    /// What the offsets that users see and type count in: the stream itself, unless carriers made it. Null without one.
    const std::shared_ptr<const Stream>& file() const;
    bool isCarried() const { return file() != m_stream; }
    u64 fileOffsetOf(ByteOffset offset) const;
    const FileMap& fileMap() const { return m_fileMap; }
    bool hasChannels() const;
    /// Empty without channels.
    QString channelName(const StreamRow& row) const;

    u64 rowCount() const { return m_browser ? m_browser->rowCount() : 0; }
    std::optional<StreamRow> rowAt(ByteOffset offset) const;
    /// At once where that is quick. Otherwise one that isPending(), and packetRead() says when to ask again.
    OutlinePointer outline(const StreamRow& row);
    /// While a packet is read in the background.
    bool isBusy() const { return m_reading.has_value(); }
    QString kindName(const StreamRow& row) const;

signals:
    void changed(unspool::PacketStore::Change change);
    void packetRead();

private:
    struct Kept {
        OutlinePointer outline;
        u64 bytes = 0;
        u64 lastUse = 0; ///< As m_uses counts.
    };

    void keep(OutlinePointer outline, u64 lastUse);
    void forgetAll();
    void readNext();
    bool isInUse(const Kept& kept) const;

    std::shared_ptr<const Stream> m_stream;
    std::shared_ptr<const StreamIndex> m_index;
    std::shared_ptr<const StreamIndex> m_worded;
    std::unique_ptr<StreamBrowser> m_browser;
    FileMap m_fileMap;
    bool m_keptPackets = false;
    Runner m_run;
    std::map<ByteOffset, Kept> m_kept;
    u64 m_keptBytes = 0;
    std::optional<ByteOffset> m_reading;
    u64 m_uses = 0;       ///< Counts the calls of outline().
    u64 m_roundStart = 0; ///< The first use in the latest turn of the event loop that had any: as a rule, a painting.
    u64 m_lastRoundStart = 0;
    bool m_isInRound = false;
};

} // namespace unspool
