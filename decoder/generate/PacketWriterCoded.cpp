// The members of PacketWriter for varints, spelt numbers and packed text.

#include "decoder/core/CodedNumber.h"
#include "decoder/generate/CodedBytes.h"
#include "decoder/generate/PacketWriter.h"

#include <algorithm>

namespace unspool::generate {
namespace {

i64 foldedInto(ValueRange domain, i64 value)
{
    if (value >= domain.first && value <= domain.last)
        return value;
    return static_cast<i64>(static_cast<u64>(value) % (static_cast<u64>(domain.last) + 1));
}

u32 sizeOf(const Member& member)
{
    return member.size ? static_cast<u32>(member.size->expression.value) : 0;
}

} // namespace

i64 PacketWriter::freshInteger(NodeId id, u64 index)
{
    const PreparedNode& prepared = m_prepared.nodes[id];
    if (prepared.shapesPacket)
        return m_random.between(0, 255);
    if (!m_prepared.noise)
        return static_cast<i64>(prepared.signal.bitsAt(m_number, index, 32));
    const auto bits = static_cast<i64>(m_random.next());
    return bits >> m_random.below(64);
}

/// For a number whose value will not be changed.
std::string PacketWriter::inventCodedBytes(NodeId id, u64 index)
{
    const Member& member = *m_layout.nodes[id].member;
    const NumberType type = member.format.type;
    const u32 size = sizeOf(member);
    if (member.constNumber)
        return codedBytesOf(type, *member.constNumber, size);
    if (isSpelt(type) && m_layout.nodes[id].variable == kNone && m_random.oneIn(16))
        return std::string(size, ' ');
    if (!isReal(type)) {
        const i64 value = freshInteger(id, index);
        return codedBytesOf(type, size != 0 ? foldedInto(codedDomainOf(type, size), value) : value, size);
    }
    const auto real =
        sameBits<double>(m_prepared.noise ? m_random.next() : m_prepared.nodes[id].signal.bitsAt(m_number, index, 64));
    return speltReal(std::isfinite(real) ? real : 0, size);
}

bool PacketWriter::writeCodedNumber(NodeId id, u64 index)
{
    const Node& node = m_layout.nodes[id];
    const Member& member = *node.member;
    const NumberType type = member.format.type;
    const std::string delimiter = member.delimiters.substr(0, 1);
    const auto putAll = [&](const std::string& bytes) { return putText(id, bytes, 8 * std::ssize(bytes), true); };
    const auto isStored = [&](i64 bytes) {
        return m_at + 8 * bytes <= m_extent.mostEnd || fail(id, Problem::TooShort);
    };

    if (!member.checksum && (node.variable == kNone || member.constNumber || isReal(type))) {
        std::string bytes = inventCodedBytes(id, index);
        // A minus may be a delimiter.
        std::ranges::replace_if(
            bytes, [&](char c) { return member.delimiters.find(c) != std::string::npos; }, '0');
        const ByteRun run{reinterpret_cast<const u8*>(bytes.c_str()), 0, static_cast<u32>(8 * bytes.size()), false};
        const i64 raw = readCodedNumber(run, static_cast<u32>(bytes.size()), type);
        if (member.constNumber && (raw != *member.constNumber || (member.size && bytes.size() != sizeOf(member))))
            return fail(id, Problem::Const);
        if (node.variable != kNone)
            m_values.assign(node.variable, m_values.addUnstored({raw, raw}, raw));
        return isStored(std::ssize(bytes + delimiter)) && putAll(bytes + delimiter);
    }

    // Its value is chosen later, so it gets room now, and is padded to that.
    const u32 most = isSpelt(type) ? 22 : kMostVarintBytes;
    const u32 bytes = member.size ? sizeOf(member) : m_random.oneIn(16) ? most : 1 + m_random.below(3);
    const BitField field{m_at, 8 * bytes, member.format};
    if (!isStored(bytes + std::ssize(delimiter)))
        return false;
    if (m_prepared.hasOverlaps && m_bits.lockedBits(field) != 0)
        return fail(id, Problem::Invalid);
    advance(id, field.bits);
    ValueRange domain = codedDomainOf(type, bytes);
    domain.first = member.delimiters.find('-') != std::string::npos && isSigned(type) ? 0 : domain.first;
    const ValueId open = m_values.addStored(field, static_cast<u64>(foldedInto(domain, freshInteger(id, index))));
    m_values.narrow(open, domain);
    return bindNumber(id, open, field, false) && putAll(delimiter);
}

bool PacketWriter::writePackedText(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    const NumberFormat own = node.member->format;
    const NumberFormat format{NumberType::Unsigned, own.lsbFirst, own.lsbFirst};
    const u32 width = characterBits(own.type);
    const std::string* const wanted = chooseText(id);
    std::string text;
    for (u32 i = 0; i < sizeOf(*node.member); ++i, ++m_work) {
        const u64 turn = m_prepared.noise ? m_random.next() : m_number + i;
        const u64 invented = own.type == NumberType::OctalDigit ? turn % 8 : 1 + turn % 26;
        const u64 code = (wanted != nullptr ? static_cast<u8>((*wanted)[i]) : invented) & lowMask(width);
        const BitField field{m_at, width, format};
        if (m_at + width > m_extent.mostEnd)
            return fail(id, Problem::TooShort);
        advance(id, width);
        const ValueId open = m_values.addStored(field, code);
        m_values.freeze(open);
        text += static_cast<char>(rawValue(own.type, static_cast<u64>(m_values[open].value), width));
    }
    if (node.member->constBytes && text != *node.member->constBytes)
        return fail(id, Problem::Const);
    noteText(id, text);
    return true;
}

} // namespace unspool::generate
