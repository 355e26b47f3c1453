#pragma once

#include "widgets/model/PacketOutline.h"

#include <QCache>
#include <QObject>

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

    PacketStore();

    void replaceStream(std::shared_ptr<const Stream> stream);
    /// `index` is null while there are only bytes. See keptPackets() for `extends`.
    void update(std::shared_ptr<const Stream> stream, std::shared_ptr<const StreamIndex> index, bool extends = false);

    /// Both may be null.
    const std::shared_ptr<const Stream>& stream() const { return m_stream; }
    const std::shared_ptr<const StreamIndex>& index() const { return m_index; }
    /// Whether every packet of the snapshot before this one is still there, under its number.
    bool keptPackets() const { return m_keptPackets; }
    /// Only with an index.
    StreamBrowser& browser() const { return *m_browser; }

    u64 rowCount() const { return m_browser ? m_browser->rowCount() : 0; }
    std::optional<StreamRow> rowAt(ByteOffset offset) const;
    OutlinePointer outline(const StreamRow& row) const;
    QString kindName(const StreamRow& row) const;

signals:
    void changed(unspool::PacketStore::Change change);

private:
    std::shared_ptr<const Stream> m_stream;
    std::shared_ptr<const StreamIndex> m_index;
    std::unique_ptr<StreamBrowser> m_browser;
    bool m_keptPackets = false;
    mutable QCache<u64, OutlinePointer> m_outlines; ///< By offset; the cost is in bytes.
};

} // namespace unspool
