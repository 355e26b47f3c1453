#include "tests/decoder/query/Recording.h"

#include "decoder/generate/Random.h"
#include "decoder/values/Conversion.h"

#include <algorithm>
#include <map>
#include <set>

namespace unspool::oracle {
namespace {

class Recorder final : public BatchConsumer, public ValueVisitor {
public:
    Recorder(const Layout& layout, std::vector<Recording::Packet>& packets)
        : m_layout(layout), m_packets(packets), m_conversions(layout)
    {
    }

    std::function<void()> consume(const Batch& batch) override
    {
        return [this, &batch] {
            BatchReader reader(batch);
            for (u32 i = 0; i < reader.packetCount(); ++i) {
                m_packets.push_back({reader.packet(i)});
                m_context.clear();
                reader.visit(i, *this);
            }
        };
    }

    void beginStructure(NodeId node, u32 /*position*/) override { add(node, {}, {}); }
    void endStructure(NodeId /*node*/) override {}
    void endArray(NodeId /*node*/) override { m_items.pop_back(); }

    void beginArray(NodeId node, u32 /*position*/) override
    {
        m_packets.back().arrays.push_back({node, m_items});
        m_items.emplace_back(node, 0);
    }

    void number(NodeId node, u32 /*position*/, u32 bits, i64 raw) override
    {
        add(node, typedRawValue(*m_layout.nodes[node].member, bits, raw),
            m_conversions.of(node).ofNumber(bits, raw, m_context));
        if (m_layout.nodes[node].variable != kNone)
            m_context.remember(m_layout.nodes[node], raw);
    }

    void numbers(NodeId node, u32 position, u32 bits, ValueSpan values) override
    {
        beginArray(node, position);
        for (u32 i = 0; i < values.count; ++i)
            number(node, position, bits, values[i]);
        endArray(node);
    }

    void text(NodeId node, u32 /*position*/, std::string_view bytes) override
    {
        const Value value = textValue(m_layout.nodes[node], bytes);
        add(node, value, value);
        if (m_layout.nodes[node].variable != kNone)
            m_context.remember(m_layout.nodes[node], bytes);
    }

private:
    void add(NodeId id, Value raw, Value value)
    {
        const Node& node = m_layout.nodes[id];
        if (!m_items.empty() && m_items.back().first == (node.choice != nullptr ? node.parent : id))
            ++m_items.back().second;
        m_packets.back().readings.push_back({id, m_items, std::move(raw), std::move(value)});
    }

    const Layout& m_layout;
    std::vector<Recording::Packet>& m_packets;
    Conversions m_conversions;
    Context m_context;
    std::vector<std::pair<NodeId, u32>> m_items;
};

/// From the packet's member down to the node.
std::vector<NodeId> lineOf(const Layout& layout, NodeId node)
{
    std::vector<NodeId> line;
    for (; node != layout.packet; node = layout.nodes[node].parent)
        line.insert(line.begin(), node);
    return line;
}

NodeId outermostArray(const Layout& layout, NodeId node)
{
    for (const NodeId outer : lineOf(layout, node)) {
        if (layout.nodes[outer].isArray())
            return outer;
    }
    return kNone;
}

std::optional<Arithmetic> arithmeticOf(const Layout& layout, const Node& node, bool raw)
{
    const Meaning* meaning = raw ? nullptr : node.member->meaning.get();
    const NumberType type = node.member->format.type;
    if (meaning != nullptr && meaning->truthWords)
        return Arithmetic::Narrow;
    if (isReal(type) || (meaning != nullptr && meaning->calibration && meaning->enumeration == kNone))
        return Arithmetic::Real;
    const Expression& bits = layout.expressions[node.bits];
    if (isSigned(type) || (bits.isConstant() && bits.value < 64 && !isCoded(type)))
        return Arithmetic::Narrow;
    return type == NumberType::Unsigned && bits.isConstant() ? std::optional(Arithmetic::Wide) : std::nullopt;
}

Field::Sort sortOf(const Node& node)
{
    // Times and spelt numbers have tests of their own.
    if (const Meaning* meaning = node.member->meaning.get(); meaning != nullptr && (meaning->epoch || meaning->isSpelt))
        return Field::Sort::Other;
    return node.shape == Node::Shape::Number   ? Field::Sort::Number
           : node.shape == Node::Shape::String ? Field::Sort::String
           : node.shape == Node::Shape::Bytes  ? Field::Sort::Bytes
                                               : Field::Sort::Other;
}

const Enum* enumOf(const Layout& layout, const Node& node)
{
    const Meaning* meaning = node.member->meaning.get();
    return meaning != nullptr && meaning->enumeration != kNone ? &layout.schema->enums[meaning->enumeration] : nullptr;
}

std::string quoted(const std::string& name)
{
    static const std::set<std::string> words{"packet", "offset", "length", "kind",  "marked", "and",     "or",
                                             "not",    "in",     "true",   "false", "NaN",    "Infinity"};
    const auto isLetter = [](char c) { return c == '_' || std::isalnum(static_cast<u8>(c)) != 0; };
    const bool isPlain = std::all_of(name.begin(), name.end(), isLetter) && std::isdigit(static_cast<u8>(name[0])) == 0;
    return isPlain && !words.contains(name) ? name : '`' + name + '`';
}

/// The ways to spell each set of nodes: from the packet, from a structure's name, and by a name that only one path has.
std::map<std::vector<NodeId>, std::vector<std::string>> spellingsOf(const Layout& layout)
{
    std::map<std::string, std::vector<NodeId>> paths;
    std::map<std::string, std::vector<NodeId>> inStructures;
    std::map<std::string, std::set<std::string>> pathsOfName;
    std::set<std::string> structures;
    for (NodeId id = layout.packet + 1; id < layout.nodes[layout.packet].end; ++id) {
        const Node& node = layout.nodes[id];
        if (node.structure != nullptr)
            structures.insert(quoted(node.structure->name));
        std::string path;
        bool isNamed = node.shape == Node::Shape::Structure || node.shape == Node::Shape::Number ||
                       node.shape == Node::Shape::Bytes || node.shape == Node::Shape::String;
        for (const NodeId outer : lineOf(layout, id)) {
            const Member& member = *layout.nodes[outer].member;
            isNamed &= !member.hidden;
            if (layout.nodes[outer].choice == nullptr && !member.inlined && !member.bareItems)
                path += (path.empty() ? "" : ".") + quoted(member.name);
        }
        // Values that are not available have tests of their own.
        if (const Meaning* meaning = node.member->meaning.get())
            isNamed &= meaning->missing.empty() && meaning->missingReals.empty();
        if (!isNamed || node.member->inlined || node.member->bareItems)
            continue;
        paths[path].push_back(id);
        pathsOfName[quoted(node.member->name)].insert(path);
        const Node& parent = layout.nodes[node.choice != nullptr ? layout.nodes[node.parent].parent : node.parent];
        if (parent.member != nullptr && !parent.member->bareItems &&
            layout.schema->language == Schema::Language::Native)
            inStructures[quoted(parent.structure->name) + '.' + quoted(node.member->name)].push_back(id);
    }
    std::map<std::vector<NodeId>, std::vector<std::string>> spellings;
    for (const auto& [path, nodes] : paths)
        spellings[nodes].push_back(path);
    for (const auto& [path, nodes] : inStructures) {
        if (!paths.contains(path))
            spellings[nodes].push_back(path);
    }
    for (const auto& [name, ofName] : pathsOfName) {
        if (ofName.size() == 1 && !paths.contains(name) && !structures.contains(name))
            spellings[paths[*ofName.begin()]].push_back(name);
    }
    return spellings;
}

} // namespace

bool areRivalCases(const Layout& layout, NodeId first, NodeId second)
{
    NodeId common = first;
    while (second >= layout.nodes[common].end)
        common = layout.nodes[common].parent;
    return layout.nodes[common].shape == Node::Shape::Switch;
}

void describe(Field& field)
{
    const Layout& layout = *field.layout;
    const auto common = [&](const auto& of, const auto& otherwise) {
        const auto first = of(layout.nodes[field.nodes[0]]);
        const auto isSame = [&](NodeId node) { return of(layout.nodes[node]) == first; };
        return std::all_of(field.nodes.begin(), field.nodes.end(), isSame) ? first : otherwise;
    };
    field.sort = common(sortOf, Field::Sort::Other);
    field.enumeration = common([&](const Node& node) { return enumOf(layout, node); }, nullptr);
    for (const bool raw : {false, true}) {
        if (field.sort == Field::Sort::Number)
            field.arithmetic[raw] = common([&](const Node& n) { return arithmeticOf(layout, n, raw); }, std::nullopt);
    }
    for (std::size_t i = 0; i < field.nodes.size(); ++i) {
        field.isScattered |= i > 0 && !areRivalCases(layout, field.nodes[i - 1], field.nodes[i]);
        field.isList |= field.isScattered || outermostArray(layout, field.nodes[i]) != kNone;
    }
}

void gather(Field& field, const std::vector<Recording::Packet>& packets,
            const std::function<NodeId(NodeId)>& listAround)
{
    const std::set<NodeId> own(field.nodes.begin(), field.nodes.end());
    std::set<NodeId> outermost;
    for (const NodeId node : field.nodes)
        outermost.insert(listAround(node));
    for (const Recording::Packet& packet : packets) {
        std::vector<const Reading*>& readings = field.readings.emplace_back();
        for (const Reading& reading : packet.readings) {
            if (reading.node >= field.nodes.front() && reading.node <= field.nodes.back() && own.contains(reading.node))
                readings.push_back(&reading);
        }
        const auto hasArrayOf = [&](const std::set<NodeId>& nodes) {
            return std::any_of(packet.arrays.begin(), packet.arrays.end(),
                               [&](const Reading& array) { return nodes.contains(array.node); });
        };
        field.isPresent.push_back(!readings.empty() || hasArrayOf(own));
        field.isSummable.push_back(!readings.empty() || hasArrayOf(outermost));
        field.mostReadings = std::max(field.mostReadings, readings.size());
    }
    // Where a name means several elements of a packet, all items of one come before those of the next.
    for (std::size_t packet = 0; field.isScattered && packet < field.readings.size(); ++packet)
        std::ranges::stable_sort(field.readings[packet], {}, &Reading::node);
}

QuerySource Recording::source() const
{
    QuerySource source(*index);
    source.each = each;
    return source;
}

Quantity Field::numberOf(const Reading& reading, bool raw) const
{
    return std::visit(
        [](const auto& value) -> Quantity {
            using Held = std::decay_t<decltype(value)>;
            if constexpr (std::is_integral_v<Held>)
                return i128{value};
            else if constexpr (std::is_floating_point_v<Held>)
                return value;
            else
                throw std::logic_error("a field that is no number");
        },
        raw || enumOf(*layout, layout->nodes[reading.node]) != nullptr ? reading.raw : reading.value);
}

bool Field::isScatteredWith(const Field& other) const
{
    const auto areSiblings = [&](NodeId a, NodeId b) { return layout->nodes[a].parent == layout->nodes[b].parent; };
    return isScattered && layout->schema->language == Schema::Language::Native &&
           std::equal(nodes.begin(), nodes.end(), other.nodes.begin(), other.nodes.end(), areSiblings);
}

Recording::Recording(const std::shared_ptr<const Layout>& layout, const std::shared_ptr<const Stream>& stream, u64 seed,
                     std::size_t mostFields)
{
    Recorder recorder(*layout, packets);
    index = Decoder().decode(compilePlan(layout), stream, {.backend = Backend::Single, .consumer = &recorder}).index;

    std::vector<bool> occurs(layout->nodes.size());
    for (const Packet& packet : packets) {
        for (const Reading& reading : packet.readings)
            occurs[reading.node] = true;
    }
    // Mostly fields that occur, and above all those that several nodes share.
    generate::Random random(seed);
    std::multimap<u64, Field> drawn;
    for (const auto& [nodes, spellings] : spellingsOf(*layout)) {
        const bool isThere = std::any_of(nodes.begin(), nodes.end(), [&](NodeId node) { return occurs[node]; });
        const u64 odds = !isThere ? layout->nodes.size() : nodes.size() == 1 ? 3 : 1;
        drawn.emplace(random.below(1000 * odds), Field{layout.get(), nodes, spellings});
    }
    for (auto each = drawn.begin(); each != drawn.end() && fields.size() < mostFields; ++each) {
        describe(fields.emplace_back(std::move(each->second)));
        gather(fields.back(), packets, [&](NodeId node) { return outermostArray(*layout, node); });
    }
}

} // namespace unspool::oracle
