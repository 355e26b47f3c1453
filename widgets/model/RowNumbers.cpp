#include "widgets/model/RowNumbers.h"

#include "widgets/model/Inspection.h"
#include "widgets/model/OccurrencePaths.h"

namespace unspool {

void selectRowNumber(Inspection& inspection, u64 number, Selection::Move move)
{
    const std::shared_ptr<const StructureRows>& each = inspection.filter.occurrences();
    if (!inspection.store.index() || (each && number >= each->count()))
        return;
    const StructureRows::Place place = each ? each->placeOf(number) : StructureRows::Place{PacketNumber{number}};
    const std::optional<StreamRow> row = inspection.store.browser().rowOfPacket(place.packet);
    if (!row)
        return;
    Selection& selection = inspection.selection;
    if (!each)
        return selection.selectRow(*row, move);

    QString inner;
    if (const OutlinePointer& packet = selection.packet()) {
        if (const std::optional<Element> own = occurrenceAround(*packet, *each, selection.element()))
            inner = packet->path(selection.element()).mid(packet->path(*own).size());
    }
    const auto choose = [each, place, inner](const PacketOutline& packet) -> std::optional<Element> {
        const std::optional<QString> path = OccurrencePaths(packet, *each).at(place.ordinal);
        const std::optional<Element> same = path ? packet.find(*path + inner) : Element{};
        return same ? same : packet.find(*path);
    };
    selection.selectWithin(*row, choose, move);
}

std::optional<u64> selectedRowNumber(const Inspection& inspection)
{
    const std::optional<PacketNumber> number = inspection.selection.packetNumber();
    const std::shared_ptr<const StructureRows>& each = inspection.filter.occurrences();
    if (!number || !each)
        return number ? std::optional(valueOf(*number)) : std::nullopt;
    if (!each->holders()->contains(*number))
        return std::nullopt;
    const u64 first = each->before(*number);
    const PacketOutline& packet = *inspection.selection.packet();
    if (const std::optional<Element> own = occurrenceAround(packet, *each, inspection.selection.element()))
        return first + OccurrencePaths(packet, *each).ordinalOf(packet, *own);
    if (const auto& rows = inspection.filter.rows(); rows && inspection.filter.packets()->contains(*number))
        return valueOf(rows->at(rows->countBefore(PacketNumber{first})));
    return first;
}

} // namespace unspool
