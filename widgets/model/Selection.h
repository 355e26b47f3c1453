#pragma once

#include "widgets/model/PacketStore.h"

namespace unspool {

/// The selected packet, element and bits, which all panels share; the pinned packet; and the way back.
class Selection : public QObject {
    Q_OBJECT

public:
    enum class Move : u8 {
        Step,    ///< To something near by, which the views scroll into sight.
        Jump,    ///< To anywhere. Back returns from it.
        Refresh, ///< The same place in a new snapshot. The views stay where they are.
    };

    explicit Selection(PacketStore& store);

    /// Null where no packet or gap is known at the cursor. While it isPending(), element() is the packet.
    const OutlinePointer& packet() const { return m_packet; }
    /// None where no packet is selected, as in a gap.
    std::optional<PacketNumber> packetNumber() const
    {
        return m_packet && !m_packet->row().isGap ? std::optional(m_packet->row().packet) : std::nullopt;
    }
    const Element& element() const { return m_element; }
    /// The selected element's bits, else the bytes that were chosen, else the packet's.
    BitRange bits() const;
    /// A byte of what is selected.
    ByteOffset cursor() const { return m_place.offset; }
    /// Bytes of the file that were chosen as such, like a carrier's header or a loss. The cursor is then near them.
    const std::optional<ByteRange>& fileBytes() const { return m_place.inFile; }
    /// Whether the cursor was put on a byte, not just on a packet or an element.
    bool isOnByte() const { return m_place.mask != 0; }

    /// Keeps to the same element, where the row has it.
    void selectRow(const StreamRow& row, Move move);
    void selectElement(const StreamRow& row, const Element& element, Move move);
    /// Selects the row, and the element that `choose` finds in it once it has been read.
    void selectWithin(const StreamRow& row, std::function<std::optional<Element>(const PacketOutline&)> choose,
                      Move move);
    /// Selects the element that holds the bits `mask` of a byte, or the byte itself where none does.
    void selectByte(ByteOffset offset, u8 mask, Move move);
    /// The same for a byte of the file, which it selects as such where no unit holds it.
    void selectFileByte(u64 fileOffset, u8 mask, Move move);
    void selectFileBytes(ByteRange bytes, Move move);
    /// Jumps to any bits, and to the element that holds the first of them.
    void selectBits(const BitRange& bits);
    /// Selects the bytes from the cursor to `last`, which may lie before it.
    void extendTo(ByteOffset last);
    /// Selects the element at fault in a row, or the bits at which it failed. Without a reason, for its first.
    void selectFault(const StreamRow& row, std::optional<Reason> reason = {});

    /// These return false where there is no such row.
    bool goToSameKind(bool backwards);
    bool goToTrouble(bool backwards);

    bool canGoBack() const { return !m_back.empty(); }
    bool canGoForward() const { return !m_forward.empty(); }
    void goBack() { travel(m_back, m_forward); }
    void goForward() { travel(m_forward, m_back); }

    const OutlinePointer& pinned() const { return m_pinned; }
    /// Pins the selected packet, or unpins.
    void setPinned(bool pinned);

signals:
    void changed(unspool::Selection::Move move);
    void pinChanged();

private:
    /// A selection in terms that outlast a snapshot.
    struct Place {
        ByteOffset offset{};
        QString path;
        u8 mask = 0; ///< Set where a byte was chosen.
        std::optional<BitRange> bits;
        std::optional<ByteRange> inFile;
    };

    /// Makes a place exact, once its packet has been read.
    using Refinement = std::function<void(const PacketOutline&, Place&)>;

    void moveToByte(Place place, Move move);
    void moveTo(Place place, Move move, Refinement refinement = {});
    void resolve();
    void travel(std::vector<Place>& from, std::vector<Place>& to);
    void followStore(PacketStore::Change change);
    void takeReadPackets();

    PacketStore& m_store;
    Place m_place;
    Refinement m_refinement;
    bool m_placed = false;
    OutlinePointer m_packet;
    Element m_element;
    std::optional<BitRange> m_chosenBits;
    std::vector<Place> m_back;
    std::vector<Place> m_forward;
    std::optional<ByteOffset> m_pinnedOffset;
    OutlinePointer m_pinned;
};

} // namespace unspool
