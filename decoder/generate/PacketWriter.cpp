#include "decoder/generate/PacketWriter.h"

#include <algorithm>
#include <utility>

namespace unspool::generate {
namespace {

/// Members, items and bytes after which a packet gets no new attempt.
constexpr u64 kMostWork = 20'000'000;
/// Dead ends that one attempt may back out of.
constexpr i64 kRetries = 64;

constexpr i64 kUsualNumbers = 255;
constexpr i64 kUsualItems = 7;
constexpr i64 kUsualPadBits = 64;

} // namespace

PacketWriter::PacketWriter(const PreparedLayout& prepared)
    : m_prepared(prepared), m_layout(prepared.layout), m_mostBits(8 * i64{prepared.layout.schema->maxLength}),
      m_values(prepared, m_bits), m_solver(m_values, m_random, !prepared.noise), m_afterPreamble(m_values.mark())
{
}

PacketWriter::Bytes PacketWriter::writePreamble(Random random)
{
    if (m_layout.preamble == kNone)
        return std::span<const u8>();
    m_random = random;
    m_inPreamble = true;
    const Bytes bytes = writeRoot(m_layout.preamble, 1000);
    m_inPreamble = false;
    m_values.detachAll();
    m_afterPreamble = m_values.mark();
    return bytes;
}

PacketWriter::Bytes PacketWriter::writePacket(u64 number, Random random, u32 attempts)
{
    m_number = number;
    m_random = random;
    return writeRoot(m_layout.packet, attempts);
}

void PacketWriter::setTouring(bool isTouring)
{
    m_visits.assign(isTouring ? m_layout.nodes.size() : 0, 0);
}

u64 PacketWriter::switchesReached() const
{
    return std::count_if(m_visits.begin(), m_visits.end(), [](u64 visits) { return visits > 0; });
}

PacketWriter::Bytes PacketWriter::writeRoot(NodeId root, u32 attempts)
{
    m_work = 0;
    m_shrinkBits = 0;
    m_failedNode = root;
    m_failure = Problem::BadSize;
    for (u32 attempt = 0; attempt < attempts && m_work < kMostWork; ++attempt) {
        restore({m_afterPreamble, {0, 0, m_mostBits}, 0, 0, 0});
        m_retriesLeft = kRetries;
        if (writeMembers(root) && (m_extent.furthest > 0 || m_inPreamble)) {
            // A decoder finds its way back after damage only at packets that pass `resume`.
            if (m_layout.resume != kNone && !m_inPreamble)
                decide(place(m_layout.resume, root), true);
            const i64 length = divideUp(m_extent.furthest, 8);
            if (writeChecksums(length))
                return std::span<const u8>(m_bits.bytes(length), length);
        }
        ++m_deadEnds;
        m_shrinkBits = static_cast<u32>(m_random.below(9));
    }
    return std::nullopt;
}

PacketWriter::Checkpoint PacketWriter::checkpoint() const
{
    return {m_values.mark(), m_extent, m_at, m_bits.used(), m_checksums.size()};
}

void PacketWriter::restore(const Checkpoint& checkpoint)
{
    m_values.rollBack(checkpoint.values);
    m_extent = checkpoint.extent;
    m_at = checkpoint.at;
    m_bits.clearFrom(checkpoint.usedBytes);
    m_checksums.resize(checkpoint.checksums);
}

template <class Attempt>
bool PacketWriter::retry(u32 times, Attempt attempt)
{
    const Checkpoint before = checkpoint();
    for (u32 tries = 0; !attempt(tries); ++tries) {
        if (tries + 1 == times || --m_retriesLeft < 0 || m_work > kMostWork)
            return false;
        restore(before);
        ++m_deadEnds;
        m_shrinkBits = static_cast<u32>(m_random.below(9));
    }
    return true;
}

bool PacketWriter::writeMembers(NodeId id)
{
    OpenStructure structure{m_at};
    const std::vector<NodeId>& members = m_layout.nodes[id].children;
    m_work += members.size() + 1;
    for (std::size_t i = 0; i < members.size();) {
        const PreparedNode& prepared = m_prepared.nodes[members[i]];
        const bool isRun = prepared.runLength > 0 && m_at + prepared.runBits <= m_extent.mostEnd;
        if (!(isRun ? writeRun(members[i]) : writeMember(members[i], structure)))
            return false;
        i += isRun ? prepared.runLength : 1;
    }
    m_at = greater(m_at, structure.end);
    return true;
}

bool PacketWriter::writeMember(NodeId id, OpenStructure& structure)
{
    const ExpressionId condition = m_layout.nodes[id].condition;
    if (condition == kNone)
        return writePlaced(id, structure);
    return retry(2, [&](u32 tries) {
        // Mostly the values decide. The wishes bring out members that they would nearly always, or never, let in.
        const PlacedExpression placed = place(condition, id);
        const bool isWanted = tries == 0 && !m_layout.nodes[id].member->hidden;
        const bool wish = isWanted && (m_random.oneIn(3) ? m_random.oneIn(2) : evaluate(placed) != 0);
        return !decide(placed, wish) || writePlaced(id, structure);
    });
}

bool PacketWriter::writePresent(NodeId id, i64 structureStart)
{
    const Node& node = m_layout.nodes[id];
    u32 bits = 0;
    switch (node.shape) {
    case Node::Shape::Pad: {
        const std::optional<i64> skip =
            choose(place(node.bits, id), 0, lesser(modest(kUsualPadBits), room(id)), reach());
        return skip ? advance(id, *skip) : fail(id, Problem::TooShort);
    }
    case Node::Shape::Align:
        return advance(id, roundUp(m_at, m_layout.expressions[node.bits].value) - m_at);
    case Node::Shape::Seek:
        return writeSeek(id, structureStart);
    case Node::Shape::Number: {
        if (node.isCoded())
            break;
        const Expression& width = m_layout.expressions[node.bits];
        bits = static_cast<u32>(width.isConstant() ? width.value : choose(place(node.bits, id), 1, 64, 64).value_or(0));
        if (bits == 0)
            return fail(id, Problem::BadSize);
        break;
    }
    default:
        break;
    }
    if (node.count != kNone)
        return writeCounted(id, bits);
    if (node.until != kNone)
        return writeUntil(id, bits);
    return node.member->countsToEnd ? writeToEnd(id, bits) : writeItem(id, bits, 0);
}

bool PacketWriter::writeSeek(NodeId id, i64 structureStart)
{
    const std::optional<i64> target = chooseTarget(id, m_layout.nodes[id].bits, structureStart);
    return target >= m_extent.start ? advance(id, *target - m_at) : fail(id, Problem::TooShort);
}

std::optional<i64> PacketWriter::chooseTarget(NodeId id, ExpressionId bits, i64 structureStart)
{
    const Node& node = m_layout.nodes[id];
    const PlacedExpression placed = place(bits, id);
    const bool isFixed = placed.expression->variables.empty();
    std::optional<i64> distance;
    if (isFixed) {
        distance = evaluate(placed);
    } else if (node.at == kNone) {
        distance = choose(placed, 0, kUsualPadBits, m_mostBits);
    } else if (node.member->origin == Member::Origin::SizedEnd) {
        distance = choose(placed, -8 * kUsualNumbers, 0, 0);
    } else {
        // Where it can, an overlay keeps clear of what has been written.
        const i64 origin = node.member->origin == Member::Origin::Here         ? m_at
                           : node.member->origin == Member::Origin::SizedStart ? m_extent.start
                                                                               : structureStart;
        const i64 clear = m_extent.furthest - origin + m_prepared.nodes[id].leastBitsAfter;
        const i64 most = m_at + reach() - origin;
        distance = choose(placed, clear, clear + kUsualPadBits,
                          lesser(most - m_prepared.nodes[id].leastItemBits, clear + 8 * kUsualNumbers));
        if (!distance)
            distance = choose(placed, m_extent.start - origin, clear, most);
    }
    if (!distance || *distance < -m_mostBits || *distance > m_mostBits)
        return std::nullopt;
    if (node.member->origin == Member::Origin::SizedEnd) {
        // No room can be found later for what follows an overlay.
        const i64 after =
            node.at != kNone ? m_prepared.nodes[id].leastBitsAfter + 8 * m_random.between(0, modest(kUsualNumbers)) : 0;
        const i64 end = m_extent.start + roundUp(m_extent.furthest + after + std::abs(*distance) - m_extent.start, 8);
        m_extent.leastEnd = m_extent.mostEnd = std::clamp(end, m_extent.leastEnd, m_extent.mostEnd);
    }
    const i64 origins[] = {m_at, structureStart, m_extent.start, m_extent.mostEnd, m_extent.furthest};
    return origins[valueOf(node.member->origin)] + *distance;
}

bool PacketWriter::writeCounted(NodeId id, u32 bits)
{
    const PreparedNode& prepared = m_prepared.nodes[id];
    const i64 itemBits = bits != 0 ? bits : greater<i64>(prepared.leastItemBits, 1);
    const i64 usual = lesser(modest(bits != 0 ? kUsualNumbers : kUsualItems), room(id) / itemBits);
    const std::optional<i64> count = choose(place(m_layout.nodes[id].count, id), 0, usual, reach() / itemBits);
    if (!count)
        return fail(id, Problem::TooShort);
    if (prepared.isFree)
        return writeFreeNumbers(id, bits, *count);
    for (i64 i = 0; i < *count; ++i) {
        if (!writeArrayItem(id, bits, i))
            return false;
    }
    return true;
}

bool PacketWriter::writeUntil(NodeId id, u32 bits)
{
    const i64 wanted = m_random.between(0, modest(kUsualItems));
    for (i64 i = 0; m_work < kMostWork; ++i) {
        if (!writeArrayItem(id, bits, i))
            return false;
        if (decide(place(m_layout.nodes[id].until, id),
                   i >= wanted || room(id) < 2 * m_prepared.nodes[id].leastItemBits))
            return true;
    }
    return fail(id, Problem::TooShort);
}

bool PacketWriter::writeToEnd(NodeId id, u32 bits)
{
    // Another item follows wherever this many bits are left.
    const i64 enough = bits != 0 ? bits : 8;
    const PreparedNode& prepared = m_prepared.nodes[id];
    const i64 wanted = m_random.between(0, modest(bits != 0 ? kUsualNumbers : kUsualItems));
    if (prepared.isFree) {
        const i64 least = greater<i64>(m_extent.leastEnd - m_at, 0) / enough;
        if (!writeFreeNumbers(id, bits, std::clamp(wanted, least, greater((m_extent.mostEnd - m_at) / enough, least))))
            return false;
    }
    const auto mustGoOn = [&] { return m_extent.leastEnd - m_at >= enough; };
    const auto canGoOn = [&] {
        return m_extent.mostEnd - m_at >= greater(enough, m_extent.fillsZeros ? 0 : prepared.leastItemBits);
    };
    for (i64 i = 0; mustGoOn() || (!prepared.isFree && i < wanted && canGoOn()); ++i) {
        const Checkpoint before = checkpoint();
        const bool isWritten = retry(mustGoOn() ? 32 : 2, [&](u32) {
            return writeArrayItem(id, bits, i) && (!mustGoOn() || canGoOn() || fail(id, Problem::TooShort));
        });
        if (!isWritten) {
            restore(before);
            if (mustGoOn())
                return false;
            break;
        }
        m_retriesLeft = greater(m_retriesLeft, kRetries / 2);
    }
    m_extent.mostEnd = lesser(m_extent.mostEnd, m_at + enough - 1);
    return true;
}

bool PacketWriter::writeArrayItem(NodeId id, u32 bits, u64 index)
{
    const i64 start = m_at;
    ++m_work;
    if (const u32 variable = m_layout.nodes[id].index; variable != kNone) {
        const auto value = static_cast<i64>(index);
        m_values.assign(variable, m_values.addUnstored({value, value}, value));
    }
    return writeItem(id, bits, index) && (m_at != start || fail(id, Problem::BadSize));
}

bool PacketWriter::writeItem(NodeId id, u32 bits, u64 index)
{
    const Node& node = m_layout.nodes[id];
    for (const u32 variable : m_prepared.nodes[id].scopeOf)
        m_values.assign(variable, OpenValues::kUnread);
    const bool isText = node.shape == Node::Shape::Bytes || node.shape == Node::Shape::String;
    const bool isWritten = node.isComputed()                              ? writeComputed(id)
                           : bits != 0                                    ? writeNumber(id, bits, index)
                           : node.isCoded()                               ? writeCodedNumber(id, index)
                           : characterBits(node.member->format.type) != 8 ? writePackedText(id)
                           : node.size == kNone                           ? writeContent(id)
                           : isText                                       ? writeSizedText(id)
                                                                          : writeSized(id);
    if (!isWritten || node.valid == kNone)
        return isWritten;
    const PlacedExpression placed = place(node.valid, id);
    if (!m_solver.solve(placed, Goal::truth(true), Solver::Effort::Need))
        return fail(id, Problem::Invalid);
    settle(placed, Goal::truth(true));
    return true;
}

bool PacketWriter::writeSized(NodeId id)
{
    const Member& member = *m_layout.nodes[id].member;
    const i64 unit = member.sizeUnit;
    const i64 start = m_at;
    const PlacedExpression placed = place(m_layout.nodes[id].size, id);
    const ValueRange bounds = m_solver.bounds(placed);
    const i64 least = greater<i64>(bounds.first, 0);
    const i64 most = lesser(bounds.last, reach() / unit);
    if (least > most)
        return fail(id, Problem::TooShort);

    // The content first, and then the smallest size that holds it.
    i64 needed = least;
    if (least < most) {
        const Checkpoint before = checkpoint();
        const Extent open{start, start + least * unit, start + std::clamp(room(id) / unit, least, most) * unit, start};
        if (const std::optional<ValueRange> ends = writeInExtent(id, open)) {
            needed = divideUp(ends->first - start, unit);
            if (const std::optional<i64> size = choose(placed, needed, needed, (ends->last - start) / unit))
                return advance(id, *size * unit);
        }
        restore(before);
        // Sizes that nest would otherwise double the work at each level.
        if (--m_retriesLeft < -kRetries)
            return fail(id, Problem::TooShort);
    }

    // The size first, and then content that fits it.
    std::optional<i64> size = choose(placed, needed, needed, most);
    if (!size)
        size = choose(placed, least, needed, most);
    if (!size)
        return fail(id, Problem::TooShort);
    const Extent fixed{start, start + *size * unit, start + *size * unit, start, member.fillZero};
    if (!retry(4, [&](u32) { return writeInExtent(id, fixed).has_value(); }))
        return false;
    m_retriesLeft += least < most ? 1 : 0;
    return advance(id, *size * unit);
}

/// Gives the ends that suit the content, and leaves the position at the extent's start.
std::optional<ValueRange> PacketWriter::writeInExtent(NodeId id, Extent inner)
{
    const Extent outer = std::exchange(m_extent, inner);
    const bool isWritten = writeContent(id);
    inner = std::exchange(m_extent, outer);
    m_at = inner.start;
    if (!isWritten)
        return std::nullopt;
    return ValueRange{greater(inner.leastEnd, inner.furthest), inner.mostEnd};
}

bool PacketWriter::writeContent(NodeId id)
{
    switch (m_layout.nodes[id].shape) {
    case Node::Shape::Structure:
        return writeMembers(id);
    case Node::Shape::Switch:
        return retry(4, [&](u32) { return writeSwitch(id); });
    case Node::Shape::String:
        return writeTerminatedText(id);
    default:
        return true;
    }
}

bool PacketWriter::writeSwitch(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    const PlacedExpression placed = place(node.on, id);
    const NodeId chosen = chooseCase(id, placed);
    if (chosen == kNone)
        return fail(id, Problem::NoCase);
    settle(placed, Goal::exactly(evaluate(placed)));
    for (const u32 variable : m_prepared.nodes[chosen].scopeOf)
        m_values.assign(variable, OpenValues::kUnread);
    const Node::Shape shape = m_layout.nodes[chosen].shape;
    if (node.size == kNone || (shape != Node::Shape::Bytes && shape != Node::Shape::String))
        return writeContent(chosen);
    const i64 end = m_at + 8 * m_random.between(0, modest(kUsualNumbers));
    m_extent.leastEnd = m_extent.mostEnd = std::clamp(end, m_extent.leastEnd, m_extent.mostEnd);
    return writeText(chosen, chooseText(chosen), m_extent.mostEnd - m_at);
}

bool PacketWriter::advance(NodeId id, i64 bits)
{
    if (bits > reach())
        return fail(id, Problem::TooShort);
    m_at += bits;
    m_extent.furthest = greater(m_extent.furthest, m_at);
    return true;
}

bool PacketWriter::fail(NodeId id, Problem problem)
{
    if (id >= m_failedNode) {
        m_failedNode = id;
        m_failure = problem;
    }
    return false;
}

Message PacketWriter::explainFailure() const
{
    const Member* member = m_layout.nodes[m_failedNode].member;
    if (member == nullptr)
        return Message(UNSPOOL_TEXT("Generator", "No valid packet can be generated: the packet takes no bytes."));
    constexpr SourceText reasons[kProblemCount] = {
        UNSPOOL_TEXT("Generator", "it cannot be given the value that it must have"),
        UNSPOOL_TEXT("Generator", "no values were found that pass its 'valid'"),
        UNSPOOL_TEXT("Generator", "no value was found that selects one of its cases"),
        UNSPOOL_TEXT("Generator", "it does not fit in the size around it, or in 'max-length'"),
        UNSPOOL_TEXT("Generator", "it gets no usable width, or an item of it takes no bits"),
        UNSPOOL_TEXT("Generator", "its checksum covers no range of the packet, or cannot be made to hold"),
    };
    const std::string path = m_layout.path(m_failedNode);
    if (const Location& place = member->location; place.file != 0) {
        return Message(
            UNSPOOL_TEXT("Generator", "No valid packet could be generated. It fails at '%1' (line %2 of %3): %4."),
            path, place.line, m_layout.schema->files[place.file], Message(reasons[valueOf(m_failure)]));
    }
    return Message(
        UNSPOOL_TEXT("Generator", "No valid packet could be generated. It fails at '%1' (schema line %2): %3."),
        path.empty() ? m_layout.schema->packet.name : path, member->location.line,
        Message(reasons[valueOf(m_failure)]));
}

} // namespace unspool::generate
