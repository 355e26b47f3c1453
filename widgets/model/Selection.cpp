#include "widgets/model/Selection.h"

#include "decoder/platform/Stream.h"

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

constexpr size_t kHistoryLength = 200;

} // namespace

Selection::Selection(PacketStore& store) : m_store(store)
{
    connect(&store, &PacketStore::changed, this, &Selection::followStore);
    connect(&store, &PacketStore::packetRead, this, &Selection::takeReadPackets);
}

BitRange Selection::bits() const
{
    if (m_chosenBits)
        return *m_chosenBits;
    if (m_packet && !(m_element.isPacket() && isOnByte()))
        return m_packet->bits(m_element);
    return BitRange::ofBytes(valueOf(m_place.offset), m_placed ? 1 : 0);
}

void Selection::selectRow(const StreamRow& row, Move move)
{
    moveTo({row.offset, m_place.path}, move);
}

void Selection::selectElement(const StreamRow& row, const Element& element, Move move)
{
    moveTo({row.offset, m_store.outline(row)->path(element)}, move);
}

void Selection::selectWithin(const StreamRow& row, std::function<std::optional<Element>(const PacketOutline&)> choose,
                             Move move)
{
    moveTo({row.offset, m_place.path}, move, [choose = std::move(choose)](const PacketOutline& packet, Place& place) {
        if (const auto element = choose(packet))
            place.path = packet.path(*element);
    });
}

void Selection::selectByte(ByteOffset offset, u8 mask, Move move)
{
    if (m_store.stream() && valueOf(offset) < m_store.stream()->size())
        moveToByte({offset, {}, mask}, move);
}

void Selection::selectFileByte(u64 fileOffset, u8 mask, Move move)
{
    if (const auto offset = m_store.fileMap().offsetOf(fileOffset))
        selectByte(ByteOffset{*offset}, mask, move);
    else if (m_store.file() && fileOffset < m_store.file()->size())
        selectFileBytes({fileOffset, 1}, move);
}

void Selection::selectFileBytes(ByteRange bytes, Move move)
{
    moveTo({.offset = ByteOffset{m_store.fileMap().offsetNear(bytes.offset)}, .inFile = bytes}, move);
}

void Selection::selectBits(const BitRange& bits)
{
    if (!m_store.stream() || bits.firstByte() >= m_store.stream()->size())
        return;
    moveToByte({ByteOffset{bits.firstByte()}, {}, bits.maskAt(bits.firstByte()), bits}, Move::Jump);
}

void Selection::moveToByte(Place place, Move move)
{
    moveTo(std::move(place), move, [](const PacketOutline& packet, Place& byte) {
        if (!packet.row().isGap)
            byte.path = packet.path(packet.elementAt(valueOf(byte.offset), byte.mask));
    });
}

void Selection::extendTo(ByteOffset last)
{
    const u64 low = std::min(valueOf(m_place.offset), valueOf(last));
    const u64 high = std::max(valueOf(m_place.offset), valueOf(last));
    m_place.inFile.reset();
    m_chosenBits = BitRange::ofBytes(low, high - low + 1);
    emit changed(Move::Refresh);
}

void Selection::selectFault(const StreamRow& row, std::optional<Reason> reason)
{
    moveTo({row.offset}, Move::Jump, [reason = std::move(reason)](const PacketOutline& packet, Place& place) {
        if (!reason && packet.reasons().empty())
            return;
        const Reason& fault = reason ? *reason : packet.reasons().front();
        const u64 byte = valueOf(fault.position) / 8;
        if (const auto cause = packet.causeOf(fault))
            place.path = packet.path(*cause);
        else if (!packet.row().isGap && fault.node != kNone && byte < packet.row().length)
            place = {ByteOffset{valueOf(place.offset) + byte}, {}, 0xFF};
    });
}

bool Selection::goToSameKind(bool backwards)
{
    if (!m_packet || m_packet->row().isGap)
        return false;
    const StreamRow& row = m_packet->row();
    const u64 ordinal = m_store.browser().countOfKindBefore(row.kind, row.packet);
    if (backwards && ordinal == 0)
        return false;
    const auto found = m_store.browser().packetOfKind(row.kind, backwards ? ordinal - 1 : ordinal + 1);
    if (found)
        selectRow(*found, Move::Jump);
    return found.has_value();
}

bool Selection::goToTrouble(bool backwards)
{
    const auto found = m_packet ? m_store.browser().nextTrouble(m_packet->row().row, backwards) : std::nullopt;
    if (found)
        selectFault(*found);
    return found.has_value();
}

void Selection::setPinned(bool pinned)
{
    m_pinned = pinned ? m_packet : nullptr;
    m_pinnedOffset = m_pinned ? std::optional(m_pinned->row().offset) : std::nullopt;
    emit pinChanged();
}

void Selection::moveTo(Place place, Move move, Refinement refinement)
{
    const Place earlier = std::exchange(m_place, std::move(place));
    const bool wasPlaced = std::exchange(m_placed, true);
    m_refinement = std::move(refinement);
    resolve();
    if (move == Move::Jump && wasPlaced && (earlier.offset != m_place.offset || earlier.inFile != m_place.inFile)) {
        if (m_back.size() == kHistoryLength)
            m_back.erase(m_back.begin());
        m_back.push_back(earlier);
        m_forward.clear();
    }
    emit changed(move);
}

void Selection::resolve()
{
    const auto row = m_placed ? m_store.rowAt(m_place.offset) : std::nullopt;
    m_packet = row ? m_store.outline(*row) : nullptr;
    if (!m_packet || !m_packet->isPending()) {
        if (const Refinement refine = std::exchange(m_refinement, {}); refine && m_packet)
            refine(*m_packet, m_place);
    }
    m_element = m_packet ? m_packet->find(m_place.path).value_or(Element{}) : Element{};
    m_chosenBits = m_place.bits;
}

void Selection::travel(std::vector<Place>& from, std::vector<Place>& to)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(m_place, from.back()));
    from.pop_back();
    m_refinement = {};
    resolve();
    emit changed(Move::Jump);
}

void Selection::followStore(PacketStore::Change change)
{
    if (change == PacketStore::Change::Replaced) {
        m_place = {};
        m_placed = false;
        m_back.clear();
        m_forward.clear();
        m_pinnedOffset.reset();
    }
    if (!m_placed && m_store.rowCount() > 0) {
        m_place.offset = m_store.browser().row(0).offset;
        m_placed = true;
    }
    const bool grown = change == PacketStore::Change::Grown;
    if (!grown || (m_pinnedOffset && !m_pinned)) {
        const auto row = m_pinnedOffset ? m_store.rowAt(*m_pinnedOffset) : std::nullopt;
        m_pinned = row ? m_store.outline(*row) : nullptr;
        emit pinChanged();
    }
    if (grown && m_packet)
        return;
    m_refinement = {};
    const bool wasUnknown = !m_packet;
    resolve();
    emit changed(Move::Refresh);
    // The views scroll to a packet that has just been found, once they too have taken in the snapshot.
    if (wasUnknown && m_packet && m_packet->row().row != 0)
        QMetaObject::invokeMethod(
            this, [this] { emit changed(Move::Jump); }, Qt::QueuedConnection);
}

void Selection::takeReadPackets()
{
    const auto hasArrived = [this](const OutlinePointer& packet) {
        return packet && packet->isPending() && !m_store.outline(packet->row())->isPending();
    };
    if (hasArrived(m_pinned)) {
        m_pinned = m_store.outline(m_pinned->row());
        emit pinChanged();
    }
    if (!hasArrived(m_packet))
        return;
    const std::optional<BitRange> chosen = m_chosenBits;
    const ByteOffset cursor = m_place.offset;
    resolve();
    m_chosenBits = chosen;
    emit changed(m_element.isPacket() && m_place.offset == cursor ? Move::Refresh : Move::Step);
}

} // namespace unspool
