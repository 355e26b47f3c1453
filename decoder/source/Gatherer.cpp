#include "decoder/source/Gatherer.h"

#include "decoder/platform/ThreadPool.h"

#include <algorithm>

namespace unspool {

Gatherer::Gatherer(const Carrier& carrier, bool keepsTimes, const std::shared_ptr<Allowance>& allowance, u64 inputBytes)
    : m_carrier(carrier), m_keepsTimes(keepsTimes), m_ledger(carrier), m_bytes(allowance, inputBytes),
      m_marks(allowance, inputBytes), m_times(allowance, inputBytes), m_places(allowance, inputBytes)
{
}

/// Calls `visit(offset in the piece, offset in the file, spelling)` wherever the piece's bytes start anew in the file.
template <class Visit>
void Gatherer::forEachPlace(const UnitWriter& writer, const Chunk::Piece& piece, const PlaceList& outer, Visit visit)
{
    u64 at = 0;
    u64 place = 0;
    for (u64 i = piece.begin.copies; i < piece.end.copies; at += writer.m_copies[i++].length()) {
        const ByteRange from = writer.m_copies[i].from;
        const u64 spelling = writer.m_copies[i].length() != from.length ? greater<u64>(from.length, 1) : 0;
        if (outer.count == 0) {
            visit(at, from.offset, spelling);
            continue;
        }
        const auto endOf = [&](u64 each) { return each + 1 < outer.count ? outer.places[each + 1].offset() : ~u64{0}; };
        place += endOf(place) <= from.offset ? 1 : 0;
        if (from.offset < outer.places[place].offset() || from.offset >= endOf(place))
            place = outer.placeAt(from.offset);
        const FilePlace& first = outer.places[place];
        visit(at, first.fileOffsetOf(from.offset), first.spelling() != 0 ? first.spelling() : spelling);
        while (spelling == 0 && endOf(place) < from.end()) {
            const FilePlace& next = outer.places[++place];
            visit(at + next.offset() - from.offset, next.fileOffset(), next.spelling());
        }
    }
}

void Gatherer::append(std::span<Chunk> chunks, const Stream& bytes, const Stream& input, u32 threads)
{
    const PlaceList outer = bytes.provenance() != nullptr ? bytes.provenance()->places : PlaceList();
    std::vector<Task> tasks(chunks.size());
    inParallel(chunks.size(), outer.count != 0 ? threads : 1, [&](u64 i) {
        Extent& extent = tasks[i].at;
        for (const Chunk::Piece& piece : chunks[i].pieces()) {
            extent.bytes += piece.end.bytes - piece.begin.bytes;
            extent.units += piece.end.marks - piece.begin.marks;
            if (outer.count == 0)
                extent.places += piece.end.copies - piece.begin.copies;
            else
                forEachPlace(chunks[i].writer(piece.isScouted), piece, outer, [&](u64, u64, u64) { ++extent.places; });
        }
    });

    Extent end{m_bytes.size(), m_marks.size() / sizeof(UnitMark), m_places.size() / sizeof(FilePlace)};
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        for (const Chunk::Piece& piece : chunks[i].pieces()) {
            m_ledger.admit(piece, chunks[i].writer(piece.isScouted), tasks[i].numbers[piece.isScouted ? 1 : 0],
                           input.provenance(), outer);
        }
        const Extent size = std::exchange(tasks[i].at, end);
        end = {end.bytes + size.bytes, end.units + size.units, end.places + size.places};
    }
    if (greater(end.bytes, bytes.size()) > kLongestCarriedStream)
        throw Error(Message(UNSPOOL_TEXT("Carrier", "A carrier takes and gives at most 16 TiB.")));
    m_bytes.extend(end.bytes - m_bytes.size());
    m_marks.extend(end.units * sizeof(UnitMark) - m_marks.size());
    m_places.extend(end.places * sizeof(FilePlace) - m_places.size());
    if (m_keepsTimes)
        m_times.extend(end.units * sizeof(i64) - m_times.size());

    inParallel(chunks.size(), threads, [&](u64 i) { copy(chunks[i], tasks[i], bytes, outer); });
    for (const Task& task : tasks) {
        m_longestUnit = greater(m_longestUnit, task.longestUnit);
        for (const int writer : {0, 1}) {
            for (std::size_t local = 0; local < task.tallies[writer].size(); ++local) {
                if (task.tallies[writer][local].units != 0)
                    m_ledger.count(task.numbers[writer][local], task.tallies[writer][local]);
            }
        }
    }
}

void Gatherer::copy(Chunk& chunk, Task& task, const Stream& bytes, const PlaceList& outer) const
{
    u64 offset = task.at.bytes;
    UnitMark* marks = reinterpret_cast<UnitMark*>(m_marks.data()) + task.at.units;
    i64* times = reinterpret_cast<i64*>(m_times.data()) + (m_keepsTimes ? task.at.units : 0);
    FilePlace* places = reinterpret_cast<FilePlace*>(m_places.data()) + task.at.places;
    u64 longestUnit = 0;
    for (const Chunk::Piece& piece : chunk.pieces()) {
        const UnitWriter& writer = chunk.writer(piece.isScouted);
        u8* to = m_bytes.data() + offset;
        for (u64 i = piece.begin.copies; i < piece.end.copies; ++i) {
            const UnitWriter::Copy& each = writer.m_copies[i];
            to = std::copy_n(each.isMade() ? writer.m_made.data() + each.madeAt : bytes.data() + each.from.offset,
                             each.length(), to);
        }
        forEachPlace(writer, piece, outer, [&](u64 at, u64 fileOffset, u64 spelling) {
            *places++ = {offset + at, fileOffset, spelling};
        });

        const Ledger::Numbers& numbers = task.numbers[piece.isScouted ? 1 : 0];
        std::vector<Channel>& tallies = task.tallies[piece.isScouted ? 1 : 0];
        tallies.resize(numbers.size());
        u64 begin = piece.begin.bytes;
        for (u64 i = piece.begin.marks; i < piece.end.marks; ++i) {
            const UnitMark mark = writer.m_marks[i];
            *marks++ = {offset + mark.end() - piece.begin.bytes, numbers[mark.channel()], mark.kind()};
            const u64 length = mark.end() - std::exchange(begin, mark.end());
            longestUnit = greater(longestUnit, length);
            Channel& tally = tallies[mark.channel()];
            ++tally.units;
            tally.bytes += mark.kind() != UnitKind::Empty ? length : 0;
            if (m_keepsTimes && (*times++ = writer.m_times[i]) != kNoTime) {
                const i64 time = writer.m_times[i];
                tally.firstTime = tally.firstTime == kNoTime ? time : lesser(tally.firstTime, time);
                tally.lastTime = greater(tally.lastTime, time);
            }
        }
        offset += piece.end.bytes - piece.begin.bytes;
    }
    task.longestUnit = longestUnit;
}

std::shared_ptr<const Stream> Gatherer::snapshot(const std::shared_ptr<const Stream>& input, bool knowsDate) const
{
    const Provenance* const outer = input->provenance();
    const auto made = std::make_shared<Provenance>();
    made->paths = outer != nullptr ? outer->paths : std::vector{input->path()};
    made->file = outer != nullptr && outer->file ? outer->file : input;
    if (outer != nullptr) {
        made->seams = outer->seams;
        made->carriers = outer->carriers;
    }
    const u64 units = m_marks.size() / sizeof(UnitMark);
    m_ledger.describe(*made, outer, units);

    const auto ids = std::make_shared<std::vector<i64>>();
    bool hasTimes = false;
    for (const Channel& channel : made->channels) {
        ids->push_back(channel.id);
        hasTimes = hasTimes || channel.lastTime != kNoTime;
    }
    made->units = {reinterpret_cast<const UnitMark*>(m_marks.data()), units, ids->data()};
    made->longestUnit = m_longestUnit;
    made->places = {reinterpret_cast<const FilePlace*>(m_places.data()), m_places.size() / sizeof(FilePlace)};
    made->times = hasTimes ? reinterpret_cast<const i64*>(m_times.data()) : nullptr;
    made->knowsDate = knowsDate && (outer == nullptr || outer->knowsDate || m_carrier.givesTime);
    made->isJoined = m_carrier.givesStreams;
    made->storage = {ids, m_marks.region(), m_times.region(), m_places.region()};
    return Stream::fromStore(m_bytes, made);
}

} // namespace unspool
