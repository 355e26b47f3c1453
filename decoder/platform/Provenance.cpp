#include "decoder/platform/Provenance.h"

#include <algorithm>

namespace unspool {

u64 CarrierReport::lost() const
{
    u64 sum = 0;
    for (const Count& each : counts)
        sum += each.cause->isLoss ? each.count : 0;
    return sum;
}

std::vector<u64> Provenance::holes(u64 size) const
{
    std::vector<u64> found;
    for (std::size_t i = 0; !file && i < carriers.size(); ++i) {
        for (const Loss& loss : carriers[i].losses) {
            if (loss.place.end() != 0 && loss.place.end() < size)
                found.push_back(loss.place.end());
        }
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

std::vector<ByteRange> Provenance::placesOf(ByteRange bytes) const
{
    if (places.count == 0)
        return {bytes};
    std::vector<ByteRange> found;
    u64 offset = bytes.offset;
    for (u64 i = places.placeAt(offset); offset < bytes.end(); ++i) {
        const FilePlace place = places.places[i];
        const u64 end = i + 1 < places.count ? lesser(places.places[i + 1].offset(), bytes.end()) : bytes.end();
        if (end > offset)
            found.push_back({place.fileOffsetOf(offset), place.spelling() != 0 ? place.spelling() : end - offset});
        offset = end;
    }
    return found;
}

std::optional<u64> Provenance::offsetOf(u64 fileOffset, u64 streamSize) const
{
    if (places.count == 0)
        return fileOffset < streamSize ? std::optional(fileOffset) : std::nullopt;
    const FilePlace* nearest = nullptr;
    for (u64 i = 0; i < places.count; ++i) {
        const FilePlace& place = places.places[i];
        const u64 length = (i + 1 < places.count ? places.places[i + 1].offset() : streamSize) - place.offset();
        if (length == 0)
            continue;
        if (place.fileOffset() > fileOffset)
            nearest = nearest == nullptr || place.fileOffset() < nearest->fileOffset() ? &place : nearest;
        else if (const u64 into = fileOffset - place.fileOffset();
                 into < (place.spelling() != 0 ? place.spelling() : length))
            return place.offset() + (place.spelling() != 0 ? 0 : into);
    }
    return nearest != nullptr ? std::optional(nearest->offset()) : std::nullopt;
}

} // namespace unspool
