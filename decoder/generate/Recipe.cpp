#include "decoder/generate/Recipe.h"

#include "decoder/generate/PacketBits.h"
#include "decoder/schema/Limits.h"

#include <algorithm>

namespace unspool::generate {
namespace {

/// More than any packet has, yet small enough to multiply.
constexpr i64 kTooManyBits = 8 * kMostPacketBytes + 1;

void takeVariables(Expression& expression, Rule& rule, Recipe& recipe)
{
    if (expression.op == Op::TextIs) {
        std::vector<std::string>& texts = recipe.texts[static_cast<std::size_t>(expression.operands[0].value)];
        if (std::find(texts.begin(), texts.end(), expression.text) == texts.end())
            texts.push_back(expression.text);
    } else if (expression.op == Op::Variable || expression.op == Op::Remaining) {
        const u32 variable = expression.op == Op::Remaining ? kNone : static_cast<u32>(expression.value);
        expression.op = Op::Variable;
        expression.value = std::find(rule.variables.begin(), rule.variables.end(), variable) - rule.variables.begin();
        if (static_cast<std::size_t>(expression.value) == rule.variables.size())
            rule.variables.push_back(variable);
    }
    for (Expression& operand : expression.operands)
        takeVariables(operand, rule, recipe);
}

i64 constantOr(const Layout& layout, ExpressionId id, i64 otherwise)
{
    const bool isKnown = id != kNone && layout.expressions[id].isConstant();
    return isKnown ? std::clamp<i64>(layout.expressions[id].value, 0, kTooManyBits) : otherwise;
}

i64 leastBits(const Recipe& recipe, NodeId id)
{
    const Node& node = recipe.layout.nodes[id];
    if (constantOr(recipe.layout, node.condition, node.condition == kNone ? 1 : 0) == 0)
        return 0;
    const i64 items = constantOr(recipe.layout, node.count, node.isArray() && node.until == kNone ? 0 : 1);
    return std::min(items * recipe.nodes[id].leastItemBits, kTooManyBits);
}

/// The node's children are measured already.
void measure(Recipe& recipe, NodeId id)
{
    const Node& node = recipe.layout.nodes[id];
    NodeRecipe& own = recipe.nodes[id];
    if (node.shape == Node::Shape::Number || node.shape == Node::Shape::Pad) {
        own.leastItemBits = constantOr(recipe.layout, node.bits, node.shape == Node::Shape::Pad ? 0 : 1);
    } else if (node.shape == Node::Shape::Switch) {
        own.leastItemBits = kTooManyBits;
        own.variants = 0;
        for (const NodeId child : node.children) {
            own.leastItemBits = std::min(own.leastItemBits, recipe.nodes[child].leastItemBits);
            recipe.nodes[child].variantsSoFar = own.variants += recipe.nodes[child].variants;
        }
    } else {
        for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
            recipe.nodes[*child].leastBitsAfter = own.leastItemBits;
            own.variants = std::max(own.variants, recipe.nodes[*child].variants);
            const bool mayGoBack = recipe.layout.nodes[*child].shape == Node::Shape::Seek;
            own.leastItemBits = mayGoBack ? 0 : std::min(own.leastItemBits + leastBits(recipe, *child), kTooManyBits);
        }
    }
    if (node.size != kNone) {
        const i64 unit = node.member->sizeUnit;
        const i64 content = node.member->fillZero ? 0 : own.leastItemBits;
        own.leastItemBits =
            std::min(unit * constantOr(recipe.layout, node.size, divideUp(content, unit)), kTooManyBits);
    }
}

void prepareNumber(Recipe& recipe, NodeId id, u64 seed)
{
    const Node& node = recipe.layout.nodes[id];
    const Member& member = *node.member;
    NodeRecipe& own = recipe.nodes[id];
    own.isFree =
        node.variable == kNone && !member.constNumber && !member.checksum && node.valid == kNone && node.until == kNone;
    if (!recipe.noise)
        own.signal = Signal(member, *recipe.layout.schema, seed);
    if (member.checksum && member.checksum->algorithm.type == ChecksumType::Crc) {
        own.crcTable.resize(crcTableWords(member.checksum->algorithm));
        fillCrcTable(member.checksum->algorithm, own.crcTable.data());
    }
}

void findRuns(Recipe& recipe)
{
    const std::vector<Node>& nodes = recipe.layout.nodes;
    for (auto id = static_cast<NodeId>(nodes.size()); id-- > 0;) {
        const Node& node = nodes[id];
        NodeRecipe& own = recipe.nodes[id];
        if (!own.isFree || node.condition != kNone || node.isArray() || isDecimal(node.member->format.type) ||
            !recipe.layout.expressions[node.bits].isConstant())
            continue;
        const bool hasNext = id + 1 < nodes[node.parent].end;
        own.runLength = 1 + (hasNext ? recipe.nodes[id + 1].runLength : 0);
        own.runBits = own.leastItemBits + (hasNext ? recipe.nodes[id + 1].runBits : 0);
    }
}

void noteCaseValues(Recipe& recipe, const Node& node)
{
    const std::vector<u32>& variables = recipe.rules[node.on].variables;
    if (variables.size() != 1 || variables[0] == kNone)
        return;
    for (const Case& choice : node.member->cases) {
        if (!choice.values.empty())
            recipe.caseValues[variables[0]].push_back(choice.values[0].first);
    }
}

void markShapingNumbers(Recipe& recipe)
{
    const Layout& layout = recipe.layout;
    std::vector<bool> shapes(layout.variables.size());
    for (const Node& node : layout.nodes) {
        for (const ExpressionId id : {node.bits, node.size, node.count, node.until, node.on}) {
            for (std::size_t i = 0; id != kNone && i < recipe.rules[id].variables.size(); ++i) {
                if (const u32 variable = recipe.rules[id].variables[i]; variable != kNone)
                    shapes[variable] = true;
            }
        }
    }
    for (NodeId id = 0; id < layout.nodes.size(); ++id)
        recipe.nodes[id].shapesPacket = layout.nodes[id].variable != kNone && shapes[layout.nodes[id].variable];
}

} // namespace

Recipe::Recipe(const Layout& source, u64 seed, bool wantsNoise)
    : layout(source), noise(wantsNoise), nodes(source.nodes.size()), texts(source.variables.size()),
      caseValues(source.variables.size())
{
    rules.reserve(layout.expressions.size());
    for (const Expression& expression : layout.expressions) {
        Rule& rule = rules.emplace_back(Rule{expression, {}});
        takeVariables(rule.tree, rule, *this);
    }
    for (u32 variable = 0; variable < layout.variables.size(); ++variable)
        nodes[layout.variables[variable].scope].scopeOf.push_back(variable);
    markShapingNumbers(*this);

    for (auto id = static_cast<NodeId>(nodes.size()); id-- > 0;)
        measure(*this, id);
    bool hasOrder[2] = {};
    for (NodeId id = 0; id < nodes.size(); ++id) {
        const Node& node = layout.nodes[id];
        if (node.parent != kNone && layout.nodes[node.parent].size == kNone)
            nodes[id].leastBitsAfter =
                std::min(nodes[id].leastBitsAfter + nodes[node.parent].leastBitsAfter, kTooManyBits);
        if (node.shape == Node::Shape::Number)
            prepareNumber(*this, id, seed);
        if (node.shape == Node::Shape::Switch)
            noteCaseValues(*this, node);
        if (node.shape == Node::Shape::Number || node.shape == Node::Shape::Bytes || node.shape == Node::Shape::String)
            hasOrder[node.member->format.lsbFirst ? 1 : 0] = true;
        hasOverlaps |= node.shape == Node::Shape::Seek || (hasOrder[0] && hasOrder[1]);
    }
    if (!hasOverlaps)
        findRuns(*this);
}

} // namespace unspool::generate
