#pragma once

#include "decoder/schema/xtce/Values.h"

#include <span>
#include <vector>

namespace unspool::xtce {

/// What the schema alone says about where reading stands in a container. With it, most locations become pads or
/// nothing at all, and fixed elements stay in one run.
struct EntryPosition {
    FixedBits start;        ///< Of the container, from the packet's start after the prefix.
    FixedBits position = 0; ///< From the container's start.
    FixedBits furthest = 0;
    bool jumpedBack = false;                                ///< Perhaps, in this container.
    bool outerJumpedBack = false;                           ///< Perhaps, in those around it.
    bool hasEnd = false;                                    ///< Its end is that of the nearest sized element.
    Member::Origin origin = Member::Origin::StructureStart; ///< With `originBits`, how a Seek finds its start.
    i64 originBits = 0;
    i64 leastBits = 0;             ///< What the entries so far take in every packet.
    const Element* size = nullptr; ///< The container's <SizeInBits>, unless it is read as a sized element.
    bool ownsSize = false;         ///< It is not inherited.

    /// Whether `size` gives the container's end. An inherited one yields to the end of the packet.
    bool endsAtSize() const { return size != nullptr && (ownsSize || !hasEnd); }
    void moveTo(FixedBits place);
};

/// Appends the members for entries of an <EntryList>. One that cannot be lowered marks the packets that reach it.
void lowerEntries(Lowering& lowering, std::span<const Element> entries, EntryPosition& cursor,
                  std::vector<Member>& members);

/// Marks the packets of a container whose <BinaryEncoding> needs an algorithm.
void lowerEncoding(Lowering& lowering, const Element& container, std::vector<Member>& members);

std::span<const Element> entriesOf(const Element& container);

/// A container's bases from the topmost, then itself. Throws Refusal.
std::vector<const Element*> lineageOf(const Lowering& lowering, const Element& container);

/// Notes that packets are marked because of a refusal.
void reportRefusal(Lowering& lowering, const Refusal& refusal);

} // namespace unspool::xtce
