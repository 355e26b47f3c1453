#pragma once

#include "widgets/packets/ListColumns.h"

namespace unspool {

/// What the list's time column holds, as the presentation wants it.
class TimeCells {
    Q_DECLARE_TR_FUNCTIONS(unspool::TimeCells)

public:
    /// The time since the previous packet looks no further up than this for one that has a time.
    static constexpr u64 kMostRowsBack = 100;

    explicit TimeCells(Inspection& inspection) : m_inspection(inspection) {}

    bool isShown() const;
    QString title() const;
    /// Of a packet among the rows.
    ListColumns::Cell cell(const PacketLines& lines, const PacketLines::Line& line) const;
    /// Nothing narrower will be wanted, whatever is in sight.
    QString usualText() const;

private:
    ListColumns::Cell elapsed(i64 ticks, i64 since) const;

    Inspection& m_inspection;
};

} // namespace unspool
