#pragma once

// Writes filters for what the user points at.

#include "decoder/columns/PacketTree.h"
#include "decoder/index/StreamIndex.h"
#include "decoder/query/Term.h"
#include "decoder/values/Quantity.h"

#include <optional>
#include <string>

namespace unspool {

/// Conditions that hold for one packet, and for the others with the same value. Each is tried on that packet first,
/// and is empty where the language cannot spell the value.
class ValueFilter {
public:
    /// Longer bytes and texts get no condition.
    static constexpr size_t kLongestText = 4096;

    /// With `each`, which is counted, the number is that of one of its rows.
    ValueFilter(std::shared_ptr<const StreamIndex> index, PacketNumber packet,
                std::shared_ptr<const StructureRows> each = nullptr);

    /// A number or a text by its value, an array by its count, and a structure by its presence.
    std::string ofField(const PacketEntry& field) const;
    /// By the value that a term has in the packet.
    std::string ofTerm(const std::string& term) const;
    /// By the packet's having no value of a term.
    std::string ofAbsence(const std::string& term) const;

private:
    std::string firstThatHolds(const std::vector<std::string>& conditions) const;

    std::shared_ptr<const StreamIndex> m_index;
    QuerySource m_source;
    PacketNumber m_packet;
};

/// The text, in brackets if it would otherwise come apart beside `==`.
std::string operandOfComparison(const std::string& text);
/// The text, in brackets if it would otherwise come apart beside `and`.
std::string operandOfAnd(const std::string& text);
/// The text, in brackets if it would otherwise come apart beside `or`.
std::string operandOfOr(const std::string& text);

} // namespace unspool
