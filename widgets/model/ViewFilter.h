#pragma once

#include "decoder/query/PacketSet.h"
#include "decoder/query/Term.h"
#include "widgets/model/PacketStore.h"

namespace unspool {

/// The filter that the packet list, the plots and the statistics are under, and what their rows are.
class ViewFilter : public QObject {
    Q_OBJECT

public:
    /// How a condition joins the filter that there is.
    enum class Join : u8 { Replace, And, Or, AndNot };

    /// What a structure's occurrences make of the filter.
    struct Rows {
        QString structure; ///< Empty where the rows are the packets.
        std::shared_ptr<const StructureRows> occurrences;
        std::shared_ptr<const PacketSet> matches;
    };

    explicit ViewFilter(const PacketStore& store);

    /// What the keys that are held during a click ask for.
    static Join joinFor(Qt::KeyboardModifiers keys);

    /// Of the filter in force, which is the last good one while the bar holds an error. Empty without one.
    const QString& text() const { return m_text; }
    /// Null for all packets. It is always right for the store's index: while isPending() it is empty, and where a
    /// followed file has grown it may lack the newest packets.
    const std::shared_ptr<const PacketSet>& packets() const { return m_packets; }
    /// The one that packets() was worked out for. Null without a filter or a structure, and while isPending().
    const std::shared_ptr<const StreamIndex>& index() const { return m_index; }
    /// There is a filter, but no answer yet for the store's index. changed() follows when there is.
    bool isPending() const { return m_packets && !m_index; }

    /// The one that is shown as rows; empty for the packets. packets() are then those that hold any of rows().
    const QString& structure() const { return m_rows.structure; }
    /// Its occurrences, counted. Null for the packets, and while isPending().
    const std::shared_ptr<const StructureRows>& occurrences() const { return m_rows.occurrences; }
    /// For terms that have values for the rows, whichever those are. It needs the store's index.
    QuerySource source() const;
    /// The scope of such terms: the rows that the filter lets through, or null for all.
    const std::shared_ptr<const PacketSet>& rows() const { return m_rows.occurrences ? m_rows.matches : m_packets; }

    /// Any panel may ask. The text appears in the filter bar, and changed() follows its answer.
    void request(const QString& condition, Join join = Join::Replace) { emit requested(condition, join); }

    /// For whoever answers. An empty text stands for no filter; null for both of the others, for no answer yet.
    void set(const QString& text, std::shared_ptr<const PacketSet> packets, std::shared_ptr<const StreamIndex> index,
             Rows rows = {});

signals:
    void changed();
    void requested(const QString& condition, unspool::ViewFilter::Join join);

private:
    const PacketStore& m_store;
    QString m_text;
    Rows m_rows;
    std::shared_ptr<const PacketSet> m_packets;
    std::shared_ptr<const StreamIndex> m_index;
};

} // namespace unspool
