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

/// A line of a packet's outline: an entry of its tree, or a *page* of an entry's children. The default one is the
/// packet.
struct Element {
    PacketTree::Handle entry;
    u32 first = 0; ///< Of a page, like `count`.
    u32 count = 0;

    bool isPage() const { return count != 0; }
    bool isPacket() const { return entry.isPacket() && !isPage(); }
    bool operator==(const Element&) const = default;
};

/// A packet or gap as the views show it: its tree, with long arrays and wide structures cut into pages, and paths that
/// find the same element in another packet.
class PacketOutline {
public:
    /// No array or page has more children than this.
    static constexpr u32 kPageItems = 100;
    /// A structure with more members has pages too, and one with more descendants does not open them all at once.
    static constexpr u32 kMostLines = 2000;

    /// Without elements: of a packet that is still being read, or of one that could not be, for the reason given.
    PacketOutline(std::shared_ptr<const StreamIndex> index, const StreamRow& row, QString failure = {});
    /// Reads the packet. isPending() stays true if that is stopped or takes more than `mostWork`.
    PacketOutline(StreamBrowser& browser, std::shared_ptr<const StreamIndex> index, const StreamRow& row, u64 mostWork,
                  const std::stop_token& stop);

    bool isPending() const { return m_tree.isEmpty() && m_failure.isEmpty(); }
    const QString& failure() const { return m_failure; }

    const StreamIndex& index() const { return *m_index; }
    const Layout& layout() const { return *m_index->layout; }
    const StreamRow& row() const { return m_row; }
    const PacketTree& tree() const { return m_tree; }
    const std::vector<Reason>& reasons() const { return m_reasons; }

    u32 childCount(const Element& element) const;
    Element child(const Element& element, u32 position) const;
    /// The positions of the children that lead from the packet to an element.
    std::vector<u32> route(const Element& element) const;
    /// Whether a view shows an element's children before the user asks. `above` is what it is a child of.
    bool startsOpen(const Element& element, const Element& above) const;

    /// For a page, these three give its array or its first member.
    NodeId nodeId(const Element& element) const;
    const Node& node(const Element& element) const { return layout().nodes[nodeId(element)]; }
    PacketEntry entry(const Element& element) const { return m_tree.read(subjectOf(element)); }
    /// A number or a text; nothing for what has children.
    std::optional<PacketEntry> leaf(const Element& element, u32 mostTextBytes = PacketTree::kTextStartBytes) const;
    /// Not for its pages.
    bool isStructure(const Element& element) const;
    /// Also for its pages.
    bool isArray(const Element& element) const;
    /// For an item of an array: its position there.
    std::optional<u32> itemPosition(const Element& element) const;
    /// The items or members of an array, a structure or a page, whatever pages lie between.
    u32 itemCount(const Element& element) const;
    Element item(const Element& element, u32 position) const;

    QString name(const Element& element) const;
    /// Such as `data.samples[3]`. The second of two members of one name is `name#2`.
    QString path(const Element& element) const;
    std::optional<Element> find(QStringView path) const;
    /// The array that is an occurrence of one of some nodes, where the packet has just one occurrence of them.
    std::optional<Element> onlyArrayOf(std::span<const NodeId> nodes) const;
    /// The first numbers, texts and arrays of numbers in a structure. A packet's start where its kind is decided.
    std::vector<Element> firstValues(const Element& structure, u32 most) const;

    BitRange bits(const Element& element) const;
    /// The number or text that holds one of the bits `mask` of a byte, or else the packet.
    Element elementAt(u64 offset, u8 mask) const;
    /// Sets the bits that numbers and texts hold, for the bytes from `offset` on.
    void markDescribed(u64 offset, std::span<u8> masks) const;
    /// The failure that an element caused, and the element that caused a failure.
    const Reason* reasonAt(const Element& element) const;
    std::optional<Element> causeOf(const Reason& reason) const;

private:
    EntryShape shapeOf(const Element& element) const;
    PacketTree::Handle subjectOf(const Element& element) const;
    u64 itemsPerChild(const Element& element) const;
    BitRange bitsOf(const Occurrence& member) const;
    QString segment(const PacketTree::Handle& member) const;
    std::optional<Element> findMember(const Element& structure, QStringView path) const;
    std::optional<Element> findBelow(const Element& element, QStringView rest) const;
    void addFirstValues(const Element& element, u32 most, bool& isWanted, std::vector<Element>& values) const;

    std::shared_ptr<const StreamIndex> m_index;
    StreamRow m_row;
    PacketTree m_tree;
    std::vector<Reason> m_reasons;
    QString m_failure;
};

using OutlinePointer = std::shared_ptr<const PacketOutline>;

/// Whether two elements, with all below them, hold the same values.
bool haveSameValues(const PacketOutline& a, const Element& inA, const PacketOutline& b, const Element& inB);

} // namespace unspool
