#include "widgets/model/FileMap.h"

#include "decoder/platform/Stream.h"

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

constexpr u64 kBlockPieces = 1024;

} // namespace

void FileMap::setStream(std::shared_ptr<const Stream> stream, bool extends)
{
    if (stream == m_stream)
        return;
    // The last block may have grown.
    m_blocks.resize(extends && !m_blocks.empty() ? m_blocks.size() - 1 : 0);
    m_stream = std::move(stream);
    m_places = m_stream && m_stream->provenance() != nullptr ? m_stream->provenance()->places : PlaceList{};
}

void FileMap::forEachIn(ByteRange fileBytes, const std::function<void(const Piece&)>& visit) const
{
    const std::vector<Reach>& reaches = blocks();
    for (u64 block = 0; block < reaches.size(); ++block) {
        if (reaches[block].first >= fileBytes.end() || reaches[block].end <= fileBytes.offset)
            continue;
        for (u64 i = block * kBlockPieces; i < std::min(pieceCount(), (block + 1) * kBlockPieces); ++i) {
            const Piece each = piece(i);
            if (each.inFile.length > 0 && each.inFile.offset < fileBytes.end() && each.inFile.end() > fileBytes.offset)
                visit(each);
        }
    }
}

std::optional<u64> FileMap::offsetOf(u64 fileOffset) const
{
    std::optional<u64> found;
    forEachIn({fileOffset, 1}, [&](const Piece& each) { found = found.value_or(each.offsetOf(fileOffset)); });
    return found;
}

u64 FileMap::offsetNear(u64 fileOffset) const
{
    if (const auto own = offsetOf(fileOffset))
        return *own;
    // The next piece starts no later than the first block that lies wholly after the byte.
    u64 end = kLongestCarriedStream;
    for (const Reach& reach : blocks()) {
        if (reach.first > fileOffset)
            end = std::min(end, reach.first);
    }
    std::optional<Piece> next;
    forEachIn({fileOffset, std::max(end, fileOffset) - fileOffset + 1}, [&](const Piece& each) {
        if (!next || each.inFile.offset < next->inFile.offset)
            next = each;
    });
    return next ? next->inStream.offset : std::max<u64>(m_stream ? m_stream->size() : 0, 1) - 1;
}

/// A stream without places is its file, in one piece.
u64 FileMap::pieceCount() const
{
    return m_stream ? std::max<u64>(m_places.count, 1) : 0;
}

FileMap::Piece FileMap::piece(u64 number) const
{
    const FilePlace place = m_places.count == 0 ? FilePlace() : m_places.places[number];
    const u64 end = number + 1 < m_places.count ? m_places.places[number + 1].offset() : m_stream->size();
    const u64 length = std::max(std::min(end, m_stream->size()), place.offset()) - place.offset();
    const bool isSpelt = place.spelling() != 0 && length != 0;
    return {{place.offset(), length}, {place.fileOffset(), isSpelt ? place.spelling() : length}, isSpelt};
}

const std::vector<FileMap::Reach>& FileMap::blocks() const
{
    for (u64 first = m_blocks.size() * kBlockPieces; first < pieceCount(); first += kBlockPieces) {
        Reach& reach = m_blocks.emplace_back();
        for (u64 i = first; i < std::min(pieceCount(), first + kBlockPieces); ++i) {
            if (const ByteRange bytes = piece(i).inFile; bytes.length > 0)
                reach = {std::min(reach.first, bytes.offset), std::max(reach.end, bytes.end())};
        }
    }
    return m_blocks;
}

} // namespace unspool
