#include "decoder/query/language/Fields.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/language/Calibration.h"
#include "decoder/query/language/Comparisons.h"
#include "decoder/schema/Ancestry.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace unspool::query {
namespace {

using Source = ColumnSpec::Source;

bool isTailArray(const Plan& plan, NodeId id)
{
    const Node& node = plan.layout->nodes[id];
    return node.shape == Node::Shape::Number && node.isArray() && plan.places[id].itemRun == kNone;
}

ValueType typeOf(const Plan& plan, NodeId id)
{
    const NumberType type = plan.layout->nodes[id].member->format.type;
    if (isReal(type))
        return ValueType::Real;
    const bool isNatural = type == NumberType::Unsigned || (isCoded(type) && !isSigned(type));
    return isNatural && bitsOf(plan, id) % 64 == 0 ? ValueType::Wide : ValueType::Integer;
}

bool isSingle(const Plan& plan, NodeId id)
{
    return plan.layout->nodes[id].member->format.type == NumberType::Float && bitsOf(plan, id) % 64 != 0;
}

void describe(std::string& text, const Expression& expression)
{
    // How Self turns into a real depends on each element's width, which its column hides.
    const bool ofSelf = expression.op == Op::ToReal && expression.operands[0].op == Op::Self;
    text += std::to_string(valueOf(expression.op)) + ':' + std::to_string(ofSelf ? 0 : expression.value) + '(';
    for (const Expression& operand : expression.operands)
        describe(text, operand);
    text += ')';
}

/// Equal for nodes whose values can share a column.
std::string likenessOf(const Plan& plan, NodeId id)
{
    const Node& node = plan.layout->nodes[id];
    if (node.shape == Node::Shape::Structure)
        return {};
    const Conversion& conversion = plan.conversions->of(id);
    if (node.shape != Node::Shape::Number || conversion.needsContext() || conversion.format().epoch ||
        conversion.truthWords())
        return std::to_string(id);
    std::string text{'n', static_cast<char>(typeOf(plan, id)), isSigned(node.member->format.type), isSingle(plan, id)};
    text += std::to_string(reinterpret_cast<std::uintptr_t>(conversion.labels().get())) + ';';
    for (const ValueRange& range : conversion.missingIntegers())
        text += std::to_string(range.first) + '.' + std::to_string(range.last) + ';';
    for (const double missing : conversion.missingReals())
        text += std::to_string(sameBits<u64>(missing)) + ';';
    for (const ExpectedRange& range : conversion.ranges()) {
        text += {static_cast<char>(range.level), range.ofRawValue, range.inverted};
        for (const long double limit : {range.low, range.high}) {
            char digits[48];
            text.append(digits, std::to_chars(digits, std::end(digits), limit).ptr) += ';';
        }
    }
    if (conversion.calibration())
        describe(text, conversion.calibration()->formula());
    return text;
}

Fragment loadFor(const Plan& plan, const FieldPart& part, ColumnSpec spec)
{
    const RunMember& first = plan.places[part.nodes.front()].value;
    spec.level = part.level;
    spec.nodes = part.nodes;
    spec.alwaysPresent = spec.source == Source::Items || (plan.runs[first.run].total && !plan.runs[first.run].sized);
    Fragment fragment = part.tag;
    return fragment.push(Fragment::load(seal(plan, std::move(spec))));
}

Fragment loadNumbers(const Plan& plan, const FieldPart& part, ValueType type)
{
    const NumberType format = part.node->member->format.type;
    const bool areItems = part.level % 2 != 0;
    ColumnSpec spec{.source = areItems ? Source::Items : Source::Members, .type = type, .isSigned = isSigned(format)};
    for (const NodeId id : part.nodes) {
        const u32 bits = bitsOf(plan, id);
        const NumberType own = plan.layout->nodes[id].member->format.type;
        spec.bytes = std::max<u32>(spec.bytes, bits != 0 ? columnBytesFor(own, bits) : areItems ? 0 : 8);
    }
    spec.bytes = type == ValueType::Real ? 8 : spec.bytes;
    Fragment fragment = loadFor(plan, part, std::move(spec));
    fragment.type = type;
    return fragment;
}

Fragment isMissing(const Plan& plan, const FieldPart& part)
{
    const Fragment stored = storedValueOf(plan, part);
    std::vector<Range> ranges;
    for (const ValueRange& range : part.conversion->missingIntegers())
        ranges.push_back({range.first, range.last});
    if (stored.type != ValueType::Real)
        return within(rawBitsOf(plan, part), std::move(ranges));
    bool withNan = false;
    for (const double missing : part.conversion->missingReals()) {
        if (std::isnan(missing))
            withNan = true;
        else
            ranges.push_back({orderedKey(missing == 0 ? -0.0 : missing), orderedKey(missing == 0 ? 0.0 : missing)});
    }
    Fragment any = within(stored, std::move(ranges));
    return withNan ? joined(Verb::Either, std::move(any), compared(stored, Unordered, stored)) : any;
}

} // namespace

std::vector<FieldPart> partsOf(const Plan& plan, const std::vector<NodeId>& nodes)
{
    const Layout& layout = *plan.layout;
    // Nodes in reading order exclude one another if each excludes the next.
    const bool hasCompany = std::adjacent_find(nodes.begin(), nodes.end(), [&](NodeId a, NodeId b) {
                                return !areExclusive(layout, a, b);
                            }) != nodes.end();
    std::vector<FieldPart> parts;
    std::map<std::pair<Level, std::string>, std::size_t> latest;
    for (const NodeId id : nodes) {
        const u32 run = plan.places[id].value.run;
        if (run == kNone)
            continue;
        const Level level = isTailArray(plan, id) ? 2 * run + 1 : levelOfRun(plan, run);
        const auto [entry, isNew] = latest.try_emplace({level, likenessOf(plan, id)});
        if (isNew || !areExclusive(layout, parts[entry->second].nodes.back(), id)) {
            entry->second = parts.size();
            parts.push_back({{}, &layout.nodes[id], &plan.conversions->of(id), level});
        }
        parts[entry->second].nodes.push_back(id);
    }
    const auto field = std::make_shared<const std::vector<NodeId>>(nodes);
    for (u32 i = 0; i < parts.size(); ++i) {
        parts[i].tag.hasCompany = hasCompany;
        if (parts.size() > 1)
            parts[i].tag.choices[field] = {parts[i].nodes.front(), parts[i].nodes.size() == 1};
    }
    return parts;
}

Fragment storedValueOf(const Plan& plan, const FieldPart& part)
{
    Fragment fragment = loadNumbers(plan, part, typeOf(plan, part.nodes.front()));
    fragment.isSingle = isSingle(plan, part.nodes.front());
    return fragment;
}

Fragment rawValueOf(const Plan& plan, const FieldPart& part)
{
    const Fragment stored = storedValueOf(plan, part);
    if (!part.conversion->mayBeMissing())
        return stored;
    // As a column of its own, it is scaled and compared as quickly and as exactly as a stored one.
    const Fragment available = selection(isMissing(plan, part), neverPresent(plan), stored);
    Fragment fragment = part.tag;
    fragment.push(Fragment::load(derived(plan, Reduction::Each, {available})));
    fragment.type = stored.type;
    fragment.isSingle = stored.isSingle;
    return fragment;
}

Fragment rawBitsOf(const Plan& plan, const FieldPart& part)
{
    return loadNumbers(plan, part, ValueType::Integer);
}

Fragment engineeringValueOf(const Plan& plan, const FieldPart& part)
{
    Fragment value = part.conversion->calibration() ? calibrated(plan, part) : rawValueOf(plan, part);
    if (part.conversion->truthWords())
        return selection(isPresent(value), truthOf(value), occurrencesOf(plan, part));
    return value;
}

Fragment occurrencesOf(const Plan& plan, const FieldPart& part)
{
    if (part.level % 2 != 0) {
        Fragment zero = part.tag;
        zero.push(Fragment::constant(i128{0})).steps.back().level = part.level;
        return zero.then({Verb::ZeroIfAbsent});
    }
    Fragment fragment = part.tag;
    return fragment.push(
        Fragment::load(seal(plan, {.source = Source::Presence, .level = part.level, .nodes = part.nodes})));
}

Fragment holdsBytes(const Plan& plan, const FieldPart& part, const std::string& bytes)
{
    const Member& member = *part.node->member;
    const std::string terminator = part.node->shape == Node::Shape::String ? member.terminator : "";
    const Level level = 2 * plan.places[part.nodes.front()].value.run + 1;
    const SpecPointer items =
        seal(plan, {.source = Source::Items, .level = level, .bytes = 1, .alwaysPresent = true, .nodes = part.nodes});
    Fragment fragment = occurrencesOf(plan, part);
    fragment.steps.push_back({{.verb = Verb::TextIs,
                               .flags = static_cast<u8>(terminator.size()),
                               .unit = static_cast<u8>(codeUnitBytes(member.charset)),
                               .high = static_cast<i64>(bytes.size())},
                              part.level,
                              {offsetsOf(plan, level), items},
                              {},
                              bytes + terminator});
    return fragment;
}

Alternatives numbersOf(const Plan& plan, const std::vector<NodeId>& nodes, bool raw)
{
    // Exclusive parts that differ only in their scale become one column, which later queries find ready. It makes no
    // choice, since the raw values of the same field may be grouped in another way.
    std::vector<Alternatives> alike;
    std::map<std::tuple<Level, ValueType, bool, std::size_t>, std::size_t> places;
    const std::vector<FieldPart> parts = partsOf(plan, nodes);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (!parts[i].isNumber())
            continue;
        const Fragment value = raw ? storedValueOf(plan, parts[i]) : engineeringValueOf(plan, parts[i]);
        const auto [place, isNew] =
            places.try_emplace({parts[i].level, value.type, value.isSingle, value.hasCompany ? i : 0}, alike.size());
        (isNew ? alike.emplace_back() : alike[place->second]).push_back(value);
    }
    Alternatives all;
    for (const Alternatives& values : alike) {
        all.push_back(values.size() == 1 ? values.front() : Fragment::load(derived(plan, Reduction::Each, values)));
        all.back().isSingle = values.front().isSingle;
    }
    return all.empty() ? Alternatives{neverPresent(plan)} : all;
}

Alternatives presenceOf(const Plan& plan, const std::vector<NodeId>& nodes)
{
    const std::vector<Node>& all = plan.layout->nodes;
    std::map<NodeId, u32> siblings;
    for (const NodeId id : nodes)
        ++siblings[all[id].parent];
    std::map<std::pair<Level, Source>, std::vector<NodeId>> alike;
    for (const NodeId id : nodes) {
        if (id == plan.layout->packet)
            return {Fragment::constant(i128{0})};
        const bool ofAllCases =
            all[id].choice != nullptr && all[all[id].parent].isArray() && siblings[all[id].parent] > 1;
        const NodeId node = ofAllCases ? all[id].parent : id;
        const Place& place = plan.places[node];
        const bool isArray = place.itemRun != kNone;
        if (const u32 run = (isArray ? place.array : place.value).run; run != kNone)
            alike[{levelOfRun(plan, run), isArray ? Source::Arrays : Source::Presence}].push_back(node);
    }
    Alternatives found;
    for (const auto& [key, members] : alike)
        found.push_back(Fragment::load(seal(plan, {.source = key.second, .level = key.first, .nodes = members})));
    return found.empty() ? Alternatives{neverPresent(plan)} : found;
}

Alternatives countsOf(const Plan& plan, const std::vector<NodeId>& nodes)
{
    Alternatives counts;
    for (const FieldPart& part : partsOf(plan, nodes)) {
        if (part.level % 2 != 0)
            counts.push_back({{{{Verb::ItemCount}, parentOf(plan, part.level), {offsetsOf(plan, part.level)}}}});
        else
            counts.push_back(isPresent(occurrencesOf(plan, part)));
    }
    return counts.empty() ? Alternatives{Fragment::constant(i128{nodes.front() == plan.layout->packet})} : counts;
}

Fragment neverPresent(const Plan& plan)
{
    return Fragment::load(seal(plan, {.source = Source::Presence}));
}

Fragment propertyOf(const Plan& plan, GatherPackets::Property property, u32 bytes)
{
    return Fragment::load(seal(plan, {.source = Source::Packets,
                                      .bytes = bytes,
                                      .isSigned = property == GatherPackets::Property::UnitTime,
                                      .alwaysPresent = true,
                                      .property = property}));
}

Fragment ownWord(const Plan& plan, std::string_view word)
{
    using Property = GatherPackets::Property;
    const auto load = [&](Property property, u32 bytes) { return propertyOf(plan, property, bytes); };
    if (word == "packet")
        return {{{{Verb::PacketNumber}}}};
    if (word == "offset")
        return load(Property::Offset, 8);
    if (word == "length")
        return load(Property::Length, 4);
    if (word == "kind")
        return load(Property::Kind, plan.layout->kinds.size() <= 256 ? 1 : 4);
    if (word == "marked")
        return load(Property::Marked, 1);
    if (word == "NaN" || word == "Infinity")
        return Fragment::constant(word == "NaN" ? std::nan("") : HUGE_VAL);
    return Fragment::constant(i128{word == "true"});
}

Fragment arrayOf(const Plan& plan, Level level)
{
    NodeId id = 0;
    while (level % 2 != 0 ? plan.places[id].value.run != level / 2 || !isTailArray(plan, id)
                          : plan.places[id].itemRun != level / 2)
        ++id;
    return presenceOf(plan, {id}).front();
}

} // namespace unspool::query
