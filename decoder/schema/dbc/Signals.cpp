#include "decoder/schema/dbc/Signals.h"

#include "decoder/schema/Reporter.h"

#include <algorithm>
#include <unordered_map>

namespace unspool::dbc {
namespace {

constexpr u32 kMostMultiplexerLevels = 32;

/// Disjoint and ascending.
using Values = std::vector<std::pair<i64, i64>>;

Values joined(const std::vector<ValueRange>& ranges)
{
    Values sorted;
    for (const ValueRange& range : ranges)
        sorted.emplace_back(range.first, range.last);
    std::sort(sorted.begin(), sorted.end());
    Values values;
    for (const auto& [first, last] : sorted) {
        if (!values.empty() && first <= values.back().second)
            values.back().second = std::max(values.back().second, last);
        else
            values.emplace_back(first, last);
    }
    return values;
}

std::string listed(const Values& values)
{
    std::string list;
    for (const auto& [first, last] : values) {
        list.append(list.empty() ? "" : ", ").append(std::to_string(first));
        if (last != first)
            list.append("..").append(std::to_string(last));
    }
    return list;
}

/// Adds them to `taken`, which gives each range's last value by its first, unless it has one of them already.
bool claim(const Values& values, std::map<i64, i64>& taken)
{
    const auto isTaken = [&](const std::pair<i64, i64>& range) {
        const auto after = taken.upper_bound(range.second);
        return after != taken.begin() && std::prev(after)->second >= range.first;
    };
    if (std::any_of(values.begin(), values.end(), isTaken))
        return false;
    taken.insert(values.begin(), values.end());
    return true;
}

/// Counted in the signal's own bit order. A Motorola start bit names the most significant one, but counts from the
/// least significant of its byte.
u64 firstBitOf(const Signal& signal)
{
    return signal.isMotorola ? signal.startBit ^ 7U : signal.startBit;
}

std::string enumFor(const Signal& signal, const std::string& name, Parts& parts)
{
    if (!signal.values || signal.values->labels.empty())
        return {};
    const ValueTable& table = *signal.values;
    std::string& known = parts.enumsByTable[&table];
    if (!known.empty())
        return known;
    auto labels = table.labels;
    std::stable_sort(labels.begin(), labels.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    const auto [entry, isNew] = parts.enumsByLabels.try_emplace(std::move(labels));
    if (isNew) {
        entry->second = parts.enumNames.add(table.name.empty() ? name : table.name);
        Tag enumeration("enum", table.location, entry->second);
        for (const auto& [value, label] : entry->first)
            enumeration.add(enumItem(table.location, std::to_string(value), label));
        parts.enums.push_back(std::move(enumeration));
    }
    return known = entry->second;
}

class MessageWriter {
public:
    MessageWriter(const CanMessage& message, Parts& parts, Reporter& reporter)
        : m_message(message), m_parts(parts), m_reporter(reporter)
    {
    }

    void write(const std::string& name)
    {
        std::size_t motorolaCount = 0;
        m_nodes.reserve(m_message.signalList.size());
        for (const Signal& signal : m_message.signalList) {
            Node& node = m_nodes.emplace_back(
                Node{signal, m_names.add(signal.longName.empty() ? signal.name : signal.longName)});
            if (const auto [first, isNew] = m_byName.try_emplace(signal.name, &node); !isNew) {
                m_reporter.warning(
                    signal.location,
                    Message(UNSPOOL_TEXT("Definition", "Line %1 has the name '%2' already, so this one becomes '%3'."),
                            first->second->signal.location.line, signal.name, node.name));
            }
            if (signal.isMultiplexer)
                m_multiplexers.push_back(&node);
            motorolaCount += signal.isMotorola ? 1 : 0;
        }
        m_isMotorola = 2 * motorolaCount > m_nodes.size();

        std::vector<Node*> alwaysSent;
        for (Node& node : m_nodes) {
            node.isSettled = !isUsable(node.signal);
            if (!node.isSettled && node.signal.sentFor.empty())
                alwaysSent.push_back(&node);
            else if (Node* const multiplexer = node.isSettled ? nullptr : multiplexerOf(node))
                multiplexer->pages[joined(node.signal.sentFor)].push_back(&node);
        }
        addStructure(Tag("structure", m_message.location, name), m_message.comment, alwaysSent, 0);
        for (const Node& node : m_nodes) {
            if (!node.isSettled)
                leaveOut(node.signal, Message(UNSPOOL_TEXT("Dbc", "Its multiplexer is missing or unusable.")));
        }
    }

private:
    struct Node {
        const Signal& signal;
        std::string name;
        /// Of a multiplexer: the signals that are sent for the same values.
        std::map<Values, std::vector<Node*>> pages = {};
        bool isSettled = false; ///< Written, or reported.
    };

    void leaveOut(const Signal& signal, const Message& cause)
    {
        m_reporter.warning(signal.location,
                           Message(UNSPOOL_TEXT("Definition", "%1 %2"), cause,
                                   Message(UNSPOOL_TEXT("Dbc", "The signal '%1' is left out."), signal.name)));
    }

    bool isUsable(const Signal& signal)
    {
        if (signal.isBroken)
            return false;
        if (signal.isFloat && signal.bits != 16 && signal.bits != 32 && signal.bits != 64)
            leaveOut(signal, Message(UNSPOOL_TEXT("Schema", "A float has 16, 32 or 64 bits, not %1."), signal.bits));
        else if (signal.bits == 0 || (signal.bits > 64 && (signal.bits % 8 != 0 || firstBitOf(signal) % 8 != 0)))
            leaveOut(signal, Message(UNSPOOL_TEXT("Schema", "A number has 1 to 64 bits, not %1."), signal.bits));
        else
            return true;
        return false;
    }

    Node* multiplexerOf(Node& node)
    {
        const Signal& signal = node.signal;
        if (!signal.multiplexer.empty()) {
            const auto named = m_byName.find(signal.multiplexer);
            return named == m_byName.end() ? nullptr : named->second;
        }
        const std::size_t others = m_multiplexers.size() - (signal.isMultiplexer ? 1 : 0);
        if (others > 1) {
            node.isSettled = true;
            leaveOut(signal,
                     Message(UNSPOOL_TEXT(
                         "Dbc", "The message has several multiplexers, and no SG_MUL_VAL_ line says which is meant.")));
        }
        return others != 1 ? nullptr : m_multiplexers[m_multiplexers.front() == &node ? 1 : 0];
    }

    void addStructure(Tag structure, const std::string& description, std::vector<Node*> nodes, u32 level)
    {
        structure.set("endian", m_isMotorola ? "big" : "").set("description", description);
        // In this order a short frame cuts one run of members off.
        const auto endOf = [](const Node* node) { return firstBitOf(node->signal) + node->signal.bits; };
        std::stable_sort(nodes.begin(), nodes.end(), [&](const Node* a, const Node* b) { return endOf(a) < endOf(b); });
        for (Node* node : nodes) {
            node->isSettled = true;
            structure.add(elementOf(*node));
        }
        const std::size_t place = m_parts.structures.size();
        m_parts.structures.emplace_back();
        for (const Node* node : nodes) {
            if (!node->signal.isFloat && node->signal.bits <= 64 && level < kMostMultiplexerLevels)
                addSwitches(*node, structure, level);
        }
        m_parts.structures[place] = std::move(structure);
    }

    /// A switch takes one case, so pages that share a value stand in different ones.
    void addSwitches(const Node& multiplexer, Tag& structure, u32 level)
    {
        std::map<i64, i64> taken;
        for (const auto& [values, nodes] : multiplexer.pages) {
            const Location location = nodes.front()->signal.location;
            if (taken.empty() || !claim(values, taken)) {
                taken = {values.begin(), values.end()};
                structure.add(Tag("switch", multiplexer.signal.location, m_names.add("by_" + multiplexer.name))
                                  .set("on", multiplexer.name)
                                  .set("if", "present(" + multiplexer.name + ')')
                                  .set("at", 0)
                                  .set("size", "remaining()")
                                  .set("inline", true)
                                  .set("kind", false)
                                  .add(Tag("default", location)));
            }
            const std::string name = m_parts.structureNames.add(m_message.name + '_' + multiplexer.name + '_' +
                                                                std::to_string(values.front().first));
            std::vector<XmlElement>& cases = structure.children.back().children;
            cases.insert(cases.end() - 1, Tag("case", location).set("value", listed(values)).set("type", name));
            addStructure(Tag("structure", location, name), {}, nodes, level + 1);
        }
    }

    Tag elementOf(const Node& node)
    {
        const Signal& signal = node.signal;
        const u64 at = firstBitOf(signal);
        Tag element("element", signal.location, node.name);
        if (signal.bits > 64) {
            element.set("type", "bytes").set("size", signal.bits / 8).set("at", at);
            element.set("if", "remaining() >= " + std::to_string((at + signal.bits) / 8));
        } else {
            element.set("type", (signal.isFloat ? 'f' : signal.isSigned ? 'i' : 'u') + std::to_string(signal.bits));
            element.set("at", at).set("optional", true);
            if (signal.isMotorola != m_isMotorola)
                element.set("endian", signal.isMotorola ? "big" : "little")
                    .set("bit-order", signal.isMotorola ? "msb" : "lsb");
            if (signal.factor != 1)
                element.set("scale", signal.factor);
            if (signal.offset != 0)
                element.set("offset", signal.offset);
            element.set("unit", signal.unit)
                .set("range", signal.range)
                .set("enum", enumFor(signal, node.name, m_parts));
        }
        element.set("description", signal.comment);
        return element;
    }

    const CanMessage& m_message;
    Parts& m_parts;
    Reporter& m_reporter;
    Names m_names;
    std::vector<Node> m_nodes;
    std::unordered_map<std::string_view, Node*> m_byName;
    std::vector<Node*> m_multiplexers;
    bool m_isMotorola = false; ///< Most of its signals are.
};

} // namespace

void addStructureOf(const CanMessage& message, const std::string& name, Parts& parts, Reporter& reporter)
{
    MessageWriter(message, parts, reporter).write(name);
}

} // namespace unspool::dbc
