#include "widgets/bytes/BytePage.h"

#include "decoder/platform/Stream.h"
#include "widgets/model/Inspection.h"

#include <algorithm>

namespace unspool {
namespace {

using Shade = ShownByte::Shade;

ByteRange overlapOf(ByteRange a, ByteRange b)
{
    const u64 first = std::max(a.offset, b.offset);
    return {first, std::max(first, std::min(a.end(), b.end())) - first};
}

ByteRange bytesOf(const BitRange& bits)
{
    return {bits.firstByte(), bits.count == 0 ? 0 : bits.endByte() - bits.firstByte()};
}

/// None where a whole row is selected, which has its shade, or where bytes of the file are.
BitRange markedBits(const Selection& selection)
{
    const bool wholeRow = selection.packet() && selection.bits() == selection.packet()->bits({});
    return wholeRow || selection.fileBytes() ? BitRange{} : selection.bits();
}

void markUnits(const PacketStore& store, ByteRange bytes, std::vector<ShownByte>& page)
{
    const UnitList units = store.stream()->units();
    for (u64 unit = units.unitAt(bytes.offset); unit < units.count && units.beginOf(unit) < bytes.end(); ++unit) {
        if (units.beginOf(unit) < bytes.offset)
            continue;
        ShownByte& first = page[units.beginOf(unit) - bytes.offset];
        first.startsRow = first.startsRow || !store.index();
        first.isFiller = units.marks[unit].kind() == UnitKind::Empty;
    }
}

/// The digits that spell some bytes stand for all of them at once.
ShownByte spellingOf(const Selection& selection, ByteRange bytes)
{
    const OutlinePointer& packet = selection.packet();
    const bool isSelected = packet && overlapOf(bytes, bytesOf(packet->bits({}))).length > 0;
    const bool isMarked = overlapOf(bytes, bytesOf(markedBits(selection))).length > 0;
    return {isSelected ? Shade::Selected : Shade::Plain, 0xFF, static_cast<u8>(isMarked ? 0xFF : 0)};
}

} // namespace

std::vector<ShownByte> readStreamPage(const Inspection& inspection, ByteRange bytes)
{
    const PacketStore& store = inspection.store;
    const u64 first = bytes.offset;
    const u64 end = bytes.end();
    std::vector<ShownByte> page(bytes.length, {store.index() ? Shade::Elsewhere : Shade::Plain});
    const OutlinePointer& selected = inspection.selection.packet();
    for (u64 at = store.index() ? std::max(first, store.index()->preambleBytes) : end; at < end;) {
        const auto row = store.rowAt(ByteOffset{at});
        if (!row)
            break;
        const bool isSelected = selected && selected->row().offset == row->offset;
        page[at - first].startsRow = at == valueOf(row->offset);
        const u64 rowEnd = std::clamp(valueOf(row->offset) + row->length, at + 1, end);
        for (; at < rowEnd; ++at)
            page[at - first].shade = row->isGap ? Shade::Gap : isSelected ? Shade::Selected : Shade::Elsewhere;
    }
    std::vector<u8> described(bytes.length);
    if (selected)
        selected->markDescribed(first, described);
    const BitRange marked = markedBits(inspection.selection);
    for (u64 i = 0; i < bytes.length; ++i) {
        page[i].described = described[i];
        page[i].marked = marked.maskAt(first + i);
    }
    markUnits(store, bytes, page);
    return page;
}

std::vector<ShownByte> readFilePage(const Inspection& inspection, ByteRange bytes)
{
    std::vector<ShownByte> page(bytes.length, {Shade::Elsewhere});
    inspection.store.fileMap().forEachIn(bytes, [&](const FileMap::Piece& piece) {
        const ByteRange shown = overlapOf(piece.inFile, bytes);
        const std::vector<ShownByte> own =
            piece.isSpelt ? std::vector(shown.length, spellingOf(inspection.selection, piece.inStream))
                          : readStreamPage(inspection, {piece.offsetOf(shown.offset), shown.length});
        for (u64 i = 0; i < shown.length; ++i) {
            // Several units may come from the same bytes, as from a compressed block.
            ShownByte& byte = page[shown.offset - bytes.offset + i];
            if (byte.shade == Shade::Selected || byte.marked != 0 || own[i].isFiller)
                continue;
            byte = own[i];
            byte.shade = byte.shade == Shade::Elsewhere ? Shade::Plain : byte.shade;
        }
    });
    const ByteRange chosen = overlapOf(inspection.selection.fileBytes().value_or(ByteRange{}), bytes);
    for (u64 at = chosen.offset; at < chosen.end(); ++at)
        page[at - bytes.offset].marked = 0xFF;
    return page;
}

} // namespace unspool
