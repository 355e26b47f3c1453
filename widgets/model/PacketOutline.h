#pragma once

#include "decoder/index/StreamBrowser.h"

#include <QString>

#include <optional>
#include <span>

namespace unspool {

/// Bits of the stream, counted from its start.
struct BitRange {
    u64 first = 0;
    u64 count = 0;
    bool lsbFirst = false;

    static BitRange ofBytes(u64 offset, u64 length) { return {offset * 8, length * 8}; }
    u64 firstByte() const { return first / 8; }
    u64 endByte() const { return count == 0 ? firstByte() : (first + count + 7) / 8; }
    /// Its bits in the byte at an offset, with 0x80 for the most significant.
    u8 maskAt(u64 offset) const;
    bool operator==(const BitRange&) const = default;
};

/// A line of a packet's outline. The default one is the packet itself.
struct Element {
    enum class Role : u8 {
        Field,
        Page, ///< `count` items of an array, from `first` on.
        Item, ///< Item `first` of an array of numbers.
    };

    Role role = Role::Field;
    u32 field = 0; ///< In PacketTree::fields().
    u32 first = 0;
    u32 count = 0;

    bool isPacket() const { return field == 0; }
    bool operator==(const Element&) const = default;
};

/// A packet or gap as the views show it: its tree, with long arrays cut into pages, and paths that find the same
/// element in another packet.
class PacketOutline {
public:
    using Field = PacketTree::Field;
    /// No array or page has more children than this.
    static constexpr u32 kPageItems = 100;

    PacketOutline(std::shared_ptr<const StreamIndex> index, const StreamRow& row, PacketTree tree,
                  std::vector<Reason> reasons);

    const StreamIndex& index() const { return *m_index; }
    const Layout& layout() const { return *m_index->layout; }
    const StreamRow& row() const { return m_row; }
    const PacketTree& tree() const { return m_tree; }
    const std::vector<Reason>& reasons() const { return m_reasons; }

    u32 childCount(Element element) const;
    Element child(Element element, u32 position) const;
    /// The positions of the children that lead from the packet to an element.
    std::vector<u32> route(Element element) const;

    /// For a page or an item, its array.
    const Field& field(Element element) const { return m_tree.fields()[element.field]; }
    const Node& node(Element element) const { return layout().nodes[field(element).node]; }
    /// A number or a text, good for as long as the outline is; null for what has children.
    std::shared_ptr<const Field> leaf(Element element) const;
    bool isStructure(Element element) const;
    bool isArray(Element element) const;
    /// Of an array or a page.
    u32 itemCount(Element element) const;
    Element item(Element array, u32 position) const;

    QString name(Element element) const;
    /// Such as `data.samples[3]`. The second of two members of one name is `name#2`.
    QString path(Element element) const;
    std::optional<Element> find(QStringView path) const;

    BitRange bits(Element element) const;
    /// The number or text that holds one of the bits `mask` of a byte, or else the packet.
    Element elementAt(u64 offset, u8 mask) const;
    /// Sets the bits that numbers and texts hold, for the bytes from `offset` on.
    void markDescribed(u64 offset, std::span<u8> masks) const;
    /// The failure that an element caused.
    const Reason* reasonAt(Element element) const;

private:
    u32 positionInParent(u32 field) const;
    QString segment(u32 field) const;
    std::optional<Element> findMember(u32 structure, QStringView path) const;
    std::optional<Element> findBelow(Element element, QStringView rest) const;
    bool isLsbFirst(u32 field) const;

    std::shared_ptr<const StreamIndex> m_index;
    StreamRow m_row;
    PacketTree m_tree;
    std::vector<Reason> m_reasons;
};

using OutlinePointer = std::shared_ptr<const PacketOutline>;

/// Whether two elements, with all below them, hold the same values.
bool haveSameValues(const PacketOutline& a, Element inA, const PacketOutline& b, Element inB);

} // namespace unspool
