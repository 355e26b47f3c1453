#pragma once

#include "widgets/bytes/Readings.h"

namespace unspool {

/// Where in a native schema some bits of a packet lie.
struct ElementSite {
    NodeId structure = kNone; ///< The innermost one around them, or the packet.
    u64 inStructure = 0;      ///< In bits, like the next.
    NodeId bytes = kNone;     ///< An element of the type `bytes` that holds them all, if one does.
    u64 inBytes = 0;

    /// Nothing unless a packet holds all the bits.
    static std::optional<ElementSite> in(const PacketOutline& packet, const BitRange& bits);
    /// The index into Schema::files of the text that withElement() needs.
    u32 file(const Layout& layout) const;
    /// Whether a new element can have a name.
    bool isFree(const Layout& layout, const QString& name) const;
};

/// Writes an element into the text that a layout was compiled from, so that all other elements keep their values.
/// Bytes of a constant size are cut around it. Other bytes become a structure, and elsewhere it is an overlay.
QString withElement(QString text, const Layout& layout, const ElementSite& site, const QString& name,
                    const Readout& reading);

} // namespace unspool
