#include "widgets/model/Selection.h"

#include "decoder/platform/Stream.h"

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

constexpr size_t kHistoryLength = 200;

} // namespace

Selection::Selection(const PacketStore& store) : m_store(store)
{
    connect(&store, &PacketStore::changed, this, &Selection::followStore);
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

void Selection::selectElement(const StreamRow& row, Element element, Move move)
{
    moveTo({row.offset, m_store.outline(row)->path(element)}, move);
}

void Selection::selectByte(ByteOffset offset, u8 mask, Move move)
{
    if (m_store.stream() && valueOf(offset) < m_store.stream()->size())
        moveTo(placeOfByte(offset, mask), move);
}

void Selection::selectBits(const BitRange& bits)
{
    if (!m_store.stream() || bits.firstByte() >= m_store.stream()->size())
        return;
    Place place = placeOfByte(ByteOffset{bits.firstByte()}, bits.maskAt(bits.firstByte()));
    place.bits = bits;
    moveTo(place, Move::Jump);
}

Selection::Place Selection::placeOfByte(ByteOffset offset, u8 mask) const
{
    Place place{offset, {}, mask};
    if (const auto row = m_store.rowAt(offset); row && !row->isGap) {
        const OutlinePointer packet = m_store.outline(*row);
        place.path = packet->path(packet->elementAt(valueOf(offset), mask));
    }
    return place;
}

void Selection::extendTo(ByteOffset last)
{
    const u64 low = std::min(valueOf(m_place.offset), valueOf(last));
    const u64 high = std::max(valueOf(m_place.offset), valueOf(last));
    m_chosenBits = BitRange::ofBytes(low, high - low + 1);
    emit changed(Move::Refresh);
}

void Selection::selectFault(const StreamRow& row, const Reason& reason)
{
    const OutlinePointer packet = m_store.outline(row);
    for (u32 field = 1; field < packet->tree().fields().size(); ++field) {
        const Reason* own = packet->reasonAt({Element::Role::Field, field});
        if (own != nullptr && own->node == reason.node && own->position == reason.position) {
            selectElement(row, {Element::Role::Field, field}, Move::Jump);
            return;
        }
    }
    const u64 byte = valueOf(reason.position) / 8;
    if (row.isGap || reason.node == kNone || byte >= row.length)
        selectElement(row, {}, Move::Jump);
    else
        moveTo({ByteOffset{valueOf(row.offset) + byte}, {}, 0xFF}, Move::Jump);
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
    if (!found)
        return false;
    const OutlinePointer packet = m_store.outline(*found);
    selectFault(*found, packet->reasons().empty() ? Reason{} : packet->reasons().front());
    return true;
}

void Selection::setPinned(bool pinned)
{
    m_pinned = pinned ? m_packet : nullptr;
    m_pinnedOffset = m_pinned ? std::optional(m_pinned->row().offset) : std::nullopt;
    emit pinChanged();
}

void Selection::moveTo(Place place, Move move)
{
    if (move == Move::Jump && m_placed && place.offset != m_place.offset) {
        if (m_back.size() == kHistoryLength)
            m_back.erase(m_back.begin());
        m_back.push_back(m_place);
        m_forward.clear();
    }
    m_place = std::move(place);
    m_placed = true;
    resolve();
    emit changed(move);
}

void Selection::resolve()
{
    const auto row = m_placed ? m_store.rowAt(m_place.offset) : std::nullopt;
    m_packet = row ? m_store.outline(*row) : nullptr;
    m_element = m_packet ? m_packet->find(m_place.path).value_or(Element{}) : Element{};
    m_chosenBits = m_place.bits;
}

void Selection::travel(std::vector<Place>& from, std::vector<Place>& to)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(m_place, from.back()));
    from.pop_back();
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
    const bool wasUnknown = !m_packet;
    resolve();
    emit changed(Move::Refresh);
    // The views scroll to a packet that has just been found, once they too have taken in the snapshot.
    if (wasUnknown && m_packet && m_packet->row().row != 0)
        QMetaObject::invokeMethod(
            this, [this] { emit changed(Move::Jump); }, Qt::QueuedConnection);
}

} // namespace unspool
