#include "decoder/generate/PreparedLayout.h"

#include "decoder/generate/PacketBits.h"
#include "decoder/schema/Limits.h"
#include "decoder/values/Conversion.h"

#include <algorithm>
#include <map>

namespace unspool::generate {
namespace {

/// More than any packet has, yet small enough to multiply.
constexpr i64 kTooManyBits = 8 * kMostPacketBytes + 1;

/// `places` says where each variable stands in the expression's.
void takeVariables(Expression& part, PreparedExpression& expression, std::map<u32, i64>& places,
                   PreparedLayout& prepared)
{
    std::vector<u32>& variables = expression.variables;
    if (part.op == Op::Item) {
        expression.items.push_back({static_cast<u32>(variables.size()), static_cast<u32>(prepared.expressions.size())});
        prepared.expressions.push_back({std::move(part.operands[0])});
        variables.push_back(static_cast<u32>(part.value));
        part = {Op::Variable, expression.items.back().place};
    } else if (part.op == Op::TextIs) {
        std::vector<std::string>& texts = prepared.texts[static_cast<std::size_t>(part.operands[0].value)];
        if (std::find(texts.begin(), texts.end(), part.text) == texts.end())
            texts.push_back(part.text);
    } else if (part.op == Op::Variable || part.op == Op::Remaining) {
        const u32 variable = part.op == Op::Remaining ? kNone : static_cast<u32>(part.value);
        const auto [place, isNew] = places.try_emplace(variable, std::ssize(variables));
        if (isNew)
            variables.push_back(variable);
        part.op = Op::Variable;
        part.value = place->second;
    }
    for (Expression& operand : part.operands)
        takeVariables(operand, expression, places, prepared);
}

i64 constantOr(const Layout& layout, ExpressionId id, i64 otherwise)
{
    const bool isKnown = id != kNone && layout.expressions[id].isConstant();
    return isKnown ? std::clamp<i64>(layout.expressions[id].value, 0, kTooManyBits) : otherwise;
}

i64 leastBits(const PreparedLayout& prepared, NodeId id)
{
    const Node& node = prepared.layout.nodes[id];
    if (node.at != kNone || node.isComputed() || node.member->optional)
        return 0;
    if (constantOr(prepared.layout, node.condition, node.condition == kNone ? 1 : 0) == 0)
        return 0;
    const i64 items = constantOr(prepared.layout, node.count, node.isArray() && node.until == kNone ? 0 : 1);
    return std::min(items * prepared.nodes[id].leastItemBits, kTooManyBits);
}

/// The node's children are measured already.
void measure(PreparedLayout& prepared, NodeId id)
{
    const Node& node = prepared.layout.nodes[id];
    PreparedNode& own = prepared.nodes[id];
    if (node.isCoded()) {
        own.leastItemBits = 8;
    } else if (node.shape == Node::Shape::Number || node.shape == Node::Shape::Pad) {
        own.leastItemBits = constantOr(prepared.layout, node.bits, node.shape == Node::Shape::Pad ? 0 : 1);
    } else if (node.shape == Node::Shape::Switch) {
        own.leastItemBits = kTooManyBits;
        own.variants = 0;
        for (const NodeId child : node.children) {
            own.leastItemBits = std::min(own.leastItemBits, prepared.nodes[child].leastItemBits);
            prepared.nodes[child].variantsSoFar = own.variants += prepared.nodes[child].variants;
        }
    } else {
        for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
            prepared.nodes[*child].leastBitsAfter = own.leastItemBits;
            own.variants = std::max(own.variants, prepared.nodes[*child].variants);
            const bool mayGoBack = prepared.layout.nodes[*child].shape == Node::Shape::Seek;
            own.leastItemBits = mayGoBack ? 0 : std::min(own.leastItemBits + leastBits(prepared, *child), kTooManyBits);
        }
    }
    if (node.size != kNone) {
        const i64 unit = node.member->sizeUnit;
        const i64 content = node.member->fillZero ? 0 : own.leastItemBits;
        own.leastItemBits =
            std::min(unit * constantOr(prepared.layout, node.size, divideUp(content, unit)), kTooManyBits);
    }
}

void prepareNumber(PreparedLayout& prepared, NodeId id, const Conversion& conversion, const ClockParts& clocks,
                   u64 seed)
{
    const Node& node = prepared.layout.nodes[id];
    const Member& member = *node.member;
    PreparedNode& own = prepared.nodes[id];
    own.isFree = node.variable == kNone && !member.constNumber && !member.checksum && node.valid == kNone &&
                 node.until == kNone && !node.isCoded() && !node.isComputed() &&
                 !prepared.layout.itemVariables.contains(id);
    if (!prepared.noise)
        own.signal = Signal(member, conversion.labels(), clocks.of(member), seed);
    if (member.checksum && member.checksum->algorithm.type == ChecksumType::Crc) {
        own.crcTable.resize(crcTableWords(member.checksum->algorithm));
        fillCrcTable(member.checksum->algorithm, own.crcTable.data());
    }
}

void findRuns(PreparedLayout& prepared)
{
    const std::vector<Node>& nodes = prepared.layout.nodes;
    for (auto id = static_cast<NodeId>(nodes.size()); id-- > 0;) {
        const Node& node = nodes[id];
        PreparedNode& own = prepared.nodes[id];
        if (!own.isFree || node.mayBeAbsent() || node.isArray() || isDecimal(node.member->format.type) ||
            !prepared.layout.expressions[node.bits].isConstant())
            continue;
        const bool hasNext = id + 1 < nodes[node.parent].end;
        own.runLength = 1 + (hasNext ? prepared.nodes[id + 1].runLength : 0);
        own.runBits = own.leastItemBits + (hasNext ? prepared.nodes[id + 1].runBits : 0);
    }
}

void noteCaseValues(PreparedLayout& prepared, const Node& node)
{
    const std::vector<u32>& variables = prepared.expressions[node.on].variables;
    if (variables.size() != 1 || variables[0] == kNone)
        return;
    for (const Case& choice : node.member->cases) {
        if (!choice.values.empty())
            prepared.caseValues[variables[0]].push_back(choice.values[0].first);
    }
}

void markShapingNumbers(PreparedLayout& prepared)
{
    const Layout& layout = prepared.layout;
    std::vector<bool> shapes(layout.variables.size());
    // From the last, so that a computed element passes on what is known of it.
    for (auto at = layout.nodes.rbegin(); at != layout.nodes.rend(); ++at) {
        const Node& node = *at;
        const ExpressionId value = node.variable != kNone && shapes[node.variable] ? node.value : kNone;
        for (const ExpressionId id : {node.at, node.bits, node.size, node.count, node.until, node.on, value}) {
            for (std::size_t i = 0; id != kNone && i < prepared.expressions[id].variables.size(); ++i) {
                if (const u32 variable = prepared.expressions[id].variables[i]; variable != kNone)
                    shapes[variable] = true;
            }
        }
    }
    for (NodeId id = 0; id < layout.nodes.size(); ++id)
        prepared.nodes[id].shapesPacket = layout.nodes[id].variable != kNone && shapes[layout.nodes[id].variable];
    for (const auto& [id, variable] : layout.itemVariables)
        prepared.nodes[id].shapesPacket |= shapes[variable];
}

} // namespace

PreparedLayout::PreparedLayout(const Layout& source, u64 seed, bool wantsNoise)
    : layout(source), noise(wantsNoise), nodes(source.nodes.size()), texts(source.variables.size()),
      caseValues(source.variables.size())
{
    const Conversions conversions(layout);
    expressions.reserve(layout.expressions.size());
    for (const Expression& tree : layout.expressions)
        expressions.push_back({tree});
    // The list grows meanwhile, by the distances of items.
    for (std::size_t i = 0; i < expressions.size(); ++i) { // NOLINT(modernize-loop-convert)
        PreparedExpression expression = std::move(expressions[i]);
        std::map<u32, i64> places;
        takeVariables(expression.tree, expression, places, *this);
        expressions[i] = std::move(expression);
    }
    for (u32 variable = 0; variable < layout.variables.size(); ++variable)
        nodes[layout.variables[variable].scope].scopeOf.push_back(variable);
    markShapingNumbers(*this);

    for (auto id = static_cast<NodeId>(nodes.size()); id-- > 0;)
        measure(*this, id);
    const ClockParts clocks(layout);
    bool hasOrder[2] = {};
    for (NodeId id = 0; id < nodes.size(); ++id) {
        const Node& node = layout.nodes[id];
        if (node.parent != kNone && layout.nodes[node.parent].size == kNone)
            nodes[id].leastBitsAfter =
                std::min(nodes[id].leastBitsAfter + nodes[node.parent].leastBitsAfter, kTooManyBits);
        if (node.shape == Node::Shape::Number)
            prepareNumber(*this, id, conversions.of(id), clocks, seed);
        if (node.shape == Node::Shape::Switch)
            noteCaseValues(*this, node);
        if (node.shape == Node::Shape::Number || node.shape == Node::Shape::Bytes || node.shape == Node::Shape::String)
            hasOrder[node.member->format.lsbFirst ? 1 : 0] = true;
        hasOverlaps |= node.shape == Node::Shape::Seek || node.at != kNone || (hasOrder[0] && hasOrder[1]);
    }
    if (!hasOverlaps)
        findRuns(*this);
}

} // namespace unspool::generate
