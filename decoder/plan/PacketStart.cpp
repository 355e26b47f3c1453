#include "decoder/plan/PacketStart.h"

#include "decoder/core/Bits.h"
#include "decoder/plan/Patterns.h"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <map>

namespace unspool {
namespace {

using Shape = Node::Shape;
using ByteSet = std::bitset<256>;

/// More than any packet holds, and small enough to multiply.
constexpr u64 kHuge = u64{1} << 30;

std::optional<u64> constantOf(const Layout& layout, ExpressionId id)
{
    if (id == kNone || !layout.expressions[id].isConstant() || layout.expressions[id].value < 0)
        return std::nullopt;
    return lesser(static_cast<u64>(layout.expressions[id].value), kHuge);
}

/// Follows the members at fixed places, and gathers what they allow each byte to be.
class FixedPrefix {
public:
    explicit FixedPrefix(const Layout& layout) : m_layout(layout) { members(layout.packet); }

    u64 bits = 0;
    std::map<u32, ByteSet> allowed;

private:
    /// False once the position is no longer known.
    bool members(NodeId id)
    {
        const std::vector<NodeId>& children = m_layout.nodes[id].children;
        return std::all_of(children.begin(), children.end(), [&](NodeId child) { return member(child); });
    }

    bool member(NodeId id)
    {
        const Node& node = m_layout.nodes[id];
        if (node.isComputed())
            return true;
        if (node.mayBeAbsent() || node.at != kNone || node.isArray() || bits > kRunBits)
            return false;
        if (node.size != kNone) {
            const std::optional<u64> size = constantOf(m_layout, node.size);
            const bool isPacked = characterBits(node.member->format.type) != 8;
            const std::string text = isPacked ? "" : node.member->constBytes.value_or("");
            for (u32 i = 0; i < text.size() && bits % 8 == 0 && bits + i * 8 < kRunBits; ++i)
                restrict(static_cast<u32>(bits / 8) + i, ByteSet().set(static_cast<u8>(text[i])));
            bits += size.value_or(0) * node.member->sizeUnit;
            return size.has_value();
        }
        if (node.shape == Shape::Structure)
            return members(id);
        if (node.shape == Shape::Switch)
            cases(node);
        const std::optional<u64> width = constantOf(m_layout, node.bits);
        if (!width || node.isCoded() || (node.shape != Shape::Number && node.shape != Shape::Pad))
            return false;
        if (node.shape == Shape::Number && *width >= 1 && *width <= 64)
            number(node, static_cast<u32>(*width));
        bits += *width;
        return true;
    }

    struct Number {
        u32 at;
        u32 bits;
        NumberFormat format;
    };

    void number(const Node& node, u32 width)
    {
        const Number number{static_cast<u32>(bits), width, node.member->format};
        if (node.variable != kNone && m_layout.variables[node.variable].writers.size() == 1)
            m_numbers.emplace(node.variable, number);
        if (const std::optional<i64> value = node.member->constNumber)
            restrict(number, {{*value, *value}});
        const auto test = node.valid != kNone ? asRangeTest(m_layout.expressions[node.valid]) : std::nullopt;
        if (test && test->variable == node.variable && test->mask == -1) {
            const auto last = static_cast<i64>(static_cast<u64>(test->low) + test->span);
            if (test->low <= last)
                restrict(number, {{test->low, last}});
        }
    }

    void cases(const Node& node)
    {
        const Expression& on = m_layout.expressions[node.on];
        const auto found = on.op == Op::Variable ? m_numbers.find(static_cast<u32>(on.value)) : m_numbers.end();
        std::vector<ValueRange> values;
        for (const Case& choice : node.member->cases) {
            if (choice.isDefault)
                return;
            values.insert(values.end(), choice.values.begin(), choice.values.end());
        }
        if (found != m_numbers.end())
            restrict(found->second, values);
    }

    void restrict(const Number& number, const std::vector<ValueRange>& values)
    {
        if (number.format.type != NumberType::Unsigned || number.bits == 64)
            return;
        for (u32 byte = 0; byte * 8 < number.at % 8 + number.bits; ++byte)
            restrict(number.at / 8 + byte, bytesFor(number, byte, values));
    }

    /// What one of a number's bytes can be while the number has one of `values`.
    static ByteSet bytesFor(const Number& number, u32 byte, const std::vector<ValueRange>& values)
    {
        const auto share = [&](u32 content) {
            std::array<u8, 24> bytes{};
            bytes[byte] = static_cast<u8>(content);
            return static_cast<u64>(readNumber(bytes.data(), number.at % 8, number.bits, number.format, kNone));
        };
        const u64 mask = share(255);
        const int shift = std::countr_zero(mask);
        std::vector<u64> shares;
        for (const ValueRange& range : values) {
            const i64 first = greater<i64>(range.first, 0) >> shift;
            const i64 last = lesser(range.last, static_cast<i64>(lowMask(number.bits))) >> shift;
            if (last > first && last - first > 4096)
                return ByteSet().set();
            for (i64 i = 0; last >= first && i <= last - first; ++i)
                shares.push_back(static_cast<u64>(first + i) << shift & mask);
        }
        std::sort(shares.begin(), shares.end());
        ByteSet result;
        for (u32 content = 0; content < 256; ++content)
            result[content] = std::binary_search(shares.begin(), shares.end(), share(content));
        return result;
    }

    void restrict(u32 offset, const ByteSet& set) { allowed.emplace(offset, set).first->second &= set; }

    const Layout& m_layout;
    std::map<u32, Number> m_numbers; ///< By variable.
};

u64 leastBits(const Layout& layout, NodeId id)
{
    const Node& node = layout.nodes[id];
    if (node.mayBeAbsent() || node.at != kNone || node.isComputed() || node.shape == Shape::Align)
        return 0;
    u64 bits = 0;
    if (node.size != kNone) {
        bits = constantOf(layout, node.size).value_or(0) * node.member->sizeUnit;
    } else if (node.shape == Shape::Switch) {
        bits = kHuge;
        for (const NodeId child : node.children)
            bits = lesser(bits, leastBits(layout, child));
    } else {
        bits = constantOf(layout, node.bits).value_or(0);
        for (const NodeId child : node.children)
            bits += leastBits(layout, child);
    }
    return lesser(lesser(bits, kHuge) * (node.isArray() ? constantOf(layout, node.count).value_or(0) : 1), kHuge);
}

} // namespace

Sieve findSieve(const Layout& layout)
{
    Sieve sieve;
    std::size_t best = 2 * 200;
    for (const auto& [offset, set] : FixedPrefix(layout).allowed) {
        // Zeros are common in payloads, so a byte that may be 0 is a poorer sieve than its count says.
        const std::size_t cost = set.count() * 2 + (set[0] ? 16 : 0);
        if (cost >= best)
            continue;
        best = cost;
        sieve = {offset, {}};
        for (u32 value = 0; value < 256; ++value)
            sieve.allowed[value / 32] |= (set[value] ? 1U : 0U) << value % 32;
    }
    return sieve;
}

u32 findMinLength(const Layout& layout)
{
    const bool seeks = std::any_of(layout.nodes.begin(), layout.nodes.end(),
                                   [](const Node& node) { return node.shape == Shape::Seek; });
    const u64 bits = seeks ? FixedPrefix(layout).bits : leastBits(layout, layout.packet);
    return static_cast<u32>(greater<u64>(divideUp(bits, 8), 1));
}

} // namespace unspool
