#pragma once

#include "widgets/model/RowList.h"

#include <QSet>

#include <map>

namespace unspool {

/// Numbers the lines of the packet tree: a list's rows, and below the few that are expanded their elements.
class PacketLines {
public:
    struct Line {
        StreamRow row;
        Element element;
        u64 rowLine = 0; ///< The line of its row.
        int depth = 0;
        bool open = false;
    };

    explicit PacketLines(PacketStore& store);

    /// Rows stay expanded by their offsets, also in a new snapshot.
    void setRows(std::unique_ptr<RowList> rows, bool expandable);
    /// Gives lines to the expanded packets that have been read meanwhile. False if there is none.
    bool takeReadPackets();
    const RowList& rows() const { return *m_rows; }

    u64 count() const;
    Line at(u64 line) const;
    /// The line of an element, or else of the nearest one above it that shows.
    u64 lineOf(const StreamRow& row, const Element& element = {}) const;

    /// That of its row in the list. Several of a structure's occurrences may share a packet, and never expand.
    u64 positionOf(const Line& line) const
    {
        return m_rows->asOccurrences() != nullptr ? line.rowLine : m_rows->positionOf(line.row);
    }

    bool isExpanded(const StreamRow& row) const { return expansionOf(row) != nullptr; }
    /// Of the deepest line; 0 where no packet is expanded.
    int greatestDepth() const;
    bool canOpen(const Line& line) const;
    void setOpen(const Line& line, bool open);
    void collapseAll();

private:
    struct Branch {
        Element element;
        int depth;
        bool open;
    };

    struct Expansion {
        QSet<QString> toggled; ///< Those that differ from PacketOutline::startsOpen().
        OutlinePointer packet; ///< Null while the list does not hold it.
        u64 position = 0;
        int depth = 0;
        std::vector<Branch> branches;
    };

    const Expansion* expansionOf(const StreamRow& row) const;
    void rebuild(ByteOffset offset, Expansion& expansion) const;
    void updateListed();
    static void appendBranches(Expansion& expansion, const Element& parent, int depth);

    PacketStore& m_store;
    std::unique_ptr<RowList> m_rows;
    bool m_expandable = true;
    std::map<ByteOffset, Expansion> m_expansions;
    std::vector<const Expansion*> m_listed; ///< Those that the list holds, in its order.
};

} // namespace unspool
