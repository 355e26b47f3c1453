#pragma once

#include "widgets/model/Listing.h"
#include "widgets/model/Selection.h"

#include <map>

namespace unspool {

/// The rows of the packet list that are selected together. They go by their positions, so a list with other rows or
/// another order starts without any.
class SelectedRows : public QObject {
    Q_OBJECT

public:
    SelectedRows(const PacketStore& store, const Listing& listing, const Selection& selection);

    /// 0 where there is no more than Selection's one packet.
    u64 count() const;
    bool contains(u64 position) const;
    /// The packets of the selected rows, else the one selected packet. Null where that leaves none.
    std::shared_ptr<const PacketSet> packets() const;

    /// The selected ones where the list has a structure's occurrences; null without a range of them.
    std::shared_ptr<const PacketSet> occurrences() const;

    /// From where the last range began, else from `current`, to `position`. With `adds`, earlier rows stay.
    void extend(u64 current, u64 position, bool adds);
    /// A first toggle also takes in `current`, the row that was selected alone.
    void toggle(std::optional<u64> current, u64 position);
    void clear();

signals:
    void changed();

private:
    void add(u64 first, u64 last);

    const PacketStore& m_store;
    const Listing& m_listing;
    const Selection& m_selection;
    std::map<u64, u64> m_ranges; ///< From the first position to the last. They do not overlap.
    std::optional<u64> m_anchor;
    Listing::Question m_question;
};

} // namespace unspool
