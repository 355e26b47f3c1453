#pragma once

#include "decoder/query/Groups.h"

#include <QString>

namespace unspool::cli {

class JsonObject;

/// What `stats` prints.
struct StatsReport {
    QString text() const;
    QString json() const;
    /// Where the answers are about occurrences, it turns their numbers into those of their packets.
    void placeRows(const StructureRows& rows);
    /// Otherwise it only counts keys.
    bool hasField() const { return term.plan != nullptr; }

    Term term;
    std::optional<GroupKey> key;
    std::vector<Group> groups;
    Statistics statistics;
    std::shared_ptr<const PacketSet> backward; ///< For `@time`, the packets at which it steps back.
    u64 packets = 0;
    std::optional<u64> occurrences; ///< With --each.
    std::optional<u64> matched;     ///< Rows, under a filter.
    Backend backend = Backend::Single;

private:
    QString groupsText() const;
    void addField(JsonObject& object) const;
    void addGroups(JsonObject& object) const;
};

} // namespace unspool::cli
