#include "tests/decoder/query/GroupChecks.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/Groups.h"
#include "decoder/query/Violations.h"
#include "tests/decoder/query/PhraseMaker.h"
#include "tests/decoder/query/Rerooted.h"

#include <algorithm>
#include <map>

namespace unspool::oracle {
namespace {

using Items = std::vector<std::pair<NodeId, u32>>;

void expectCount(const std::string& what, u64 found, u64 expected)
{
    expectEqual(what, i128{found}, i128{expected});
}

/// Tiny partitions, little memory, and at times two packets in three.
QueryScope randomScope(const Recording& recording, Backend backend, generate::Random& random, Packets& packets)
{
    QueryScope scope{recording.index, nullptr, {.backend = backend, .threads = 3}};
    scope.options.tuning.chunkBytes = 64U << random.below(6);
    scope.options.tuning.partitionBytes = 2048U << random.below(5);
    scope.options.tuning.batchBytes = 1024U << random.below(4);
    if (random.oneIn(3))
        scope.options.memory = 4 * kKiB << random.below(8);
    const bool isNarrowed = random.oneIn(3);
    std::vector<u32> words((recording.packets.size() + 31) / 32);
    packets.clear();
    for (u64 i = 0; i < recording.packets.size(); ++i) {
        if (isNarrowed && random.oneIn(3))
            continue;
        packets.push_back(recording.packets[i].info);
        words[i / 32] |= 1U << i % 32;
    }
    if (isNarrowed)
        scope.packets = std::make_shared<const PacketSet>(recording.packets.size(), std::move(words));
    return scope;
}

struct KeyOrder {
    bool operator()(const KeyValue& a, const KeyValue& b) const
    {
        if (std::holds_alternative<std::string>(a))
            return a < b;
        const auto& [x, y] = std::pair(std::get<Quantity>(a), std::get<Quantity>(b));
        return !isNan(x) && (isNan(y) || std::is_lt(order(x, y)));
    }
};

/// A phrase, or else a field of texts.
struct Side {
    Phrase phrase;
    const Field* texts = nullptr;

    const Field* list() const
    {
        return texts != nullptr ? (texts->isList ? texts : nullptr) : phrase.lists.empty() ? nullptr : phrase.lists[0];
    }

    std::vector<std::pair<Items, KeyValue>> in(const PacketInfo& packet, bool isInteger) const
    {
        std::vector<std::pair<Items, KeyValue>> all;
        if (texts != nullptr) {
            for (const Reading* reading : texts->readings[valueOf(packet.number)])
                all.emplace_back(reading->items, exactText(reading->raw));
            return all;
        }
        forEachItem(phrase.lists, packet, [&](const Binding& binding) {
            if (const Result value = phrase.evaluate(binding)) {
                all.emplace_back(binding.chosen.empty() ? Items() : binding.chosen[0].second->items,
                                 isInteger ? *value : Quantity(toDouble(*value)));
            }
        });
        return all;
    }
};

/// Whether the innermost array of `outer` holds `inner`.
bool holdsItems(const Layout& layout, NodeId outer, NodeId inner)
{
    while (outer != kNone && !layout.nodes[outer].isArray())
        outer = layout.nodes[outer].parent;
    return outer == kNone || (inner >= outer && inner < layout.nodes[outer].end);
}

std::string everyBitOf(const std::vector<Group>& groups)
{
    std::string text;
    for (const Group& group : groups)
        text += toText(group.sum) + ' ' + toText(group.mean) + ' ' + toText(group.deviation) + ';';
    return text;
}

std::size_t checkGroups(const Recording& recording, QueryEngine& engine, const QueryScope& scope,
                        const Packets& packets, const Side& by, const Side& of, generate::Random& random)
{
    const GroupKey key(recording.source(), by.phrase.text);
    const Term term = compileTerm(recording.source(), of.phrase.text);
    std::map<KeyValue, std::vector<Finding>, KeyOrder> values;
    std::map<KeyValue, Packets, KeyOrder> holders;
    std::map<KeyValue, u64, KeyOrder> counts;
    for (const PacketInfo& packet : packets) {
        const auto all = of.in(packet, term.isInteger);
        for (const auto& [items, each] : by.in(packet, key.term().isInteger)) {
            ++counts[each];
            if (Packets& known = holders[each]; known.empty() || known.back().number != packet.number)
                known.push_back(packet);
            for (const auto& [otherItems, value] : all) {
                const auto [a, b] = std::ranges::mismatch(items, otherItems);
                if (a == items.end() || b == otherItems.end())
                    values[each].push_back({std::get<Quantity>(value), packet.number});
            }
        }
    }
    const auto expectKeys = [&](const std::vector<Group>& groups, const auto& expected, const auto& check) {
        expectCount("keys", groups.size(), expected.size());
        auto group = groups.begin();
        for (const auto& [each, content] : expected) {
            if (KeyOrder()(each, group->key) || KeyOrder()(group->key, each))
                throw Fault("the key " + key.nameOf(group->key) + " is not " + key.nameOf(each));
            check(*group++, content);
        }
    };
    const std::vector<Group> keys = countKeys(engine, scope, key);
    expectKeys(keys, counts, [](const Group& group, u64 count) { expectCount("a key's count", group.count, count); });
    const std::vector<Group> groups = groupBy(engine, scope, key, term);
    expectKeys(groups, values, [&](const Group& group, const std::vector<Finding>& own) {
        checkFigures(group.statistics(), own, term.isInteger);
    });
    if (!keys.empty() && !(by.phrase.lists.size() == 1 && by.phrase.level != Phrase::Level::Atom)) {
        const KeyValue& chosen = keys[random.oneIn(4) ? keys.size() - 1 : random.below(keys.size())].key;
        checkSet(*engine.filter(scope, compileFilter(recording.source(), key.conditionFor(chosen))), holders.at(chosen),
                 recording.packets.size());
    }
    if (random.oneIn(3) &&
        everyBitOf(groups) != everyBitOf(groupBy(engine, {scope.index, scope.packets, {Backend::Single}}, key, term)))
        throw Fault("one thread gives other bits");
    return groups.size();
}

/// With the value that is reported.
std::pair<Alert, Result> alertOf(const Conversion& conversion, const Reading& reading)
{
    const Result raw = quantityOf(reading.raw);
    const Result value = std::holds_alternative<std::string>(reading.value) ? raw : quantityOf(reading.value);
    Alert alert = Alert::None;
    for (const ExpectedRange& range : conversion.ranges()) {
        if (!value)
            break;
        const long double judged = conversion.asJudgedBy(range, range.ofRawValue ? *raw : *value);
        if ((judged >= range.low && judged <= range.high) == range.inverted)
            alert = std::max(alert, isWarning(range.level) ? Alert::Warning : Alert::Alarm);
    }
    return {alert, value};
}

void checkElement(const Violations::Element& found, const std::vector<std::pair<Alert, Finding>>& expected)
{
    std::vector<Finding> values;
    u64 alarms = 0;
    for (const auto& [alert, finding] : expected) {
        alarms += alert == Alert::Alarm ? 1 : 0;
        if (!isNan(finding.value))
            values.push_back(finding);
    }
    expectCount(found.path + ": alarms", found.alarms, alarms);
    expectCount("warnings", found.warnings, expected.size() - alarms);
    expectCount("first", valueOf(found.first.packet), valueOf(expected.front().second.packet));
    expectCount("last", valueOf(found.last.packet), valueOf(expected.back().second.packet));
    expectCount("extremes", u64{found.min && found.max}, u64{!values.empty()});
    if (values.empty())
        return;
    const auto isLess = [](const Finding& a, const Finding& b) { return std::is_lt(order(a.value, b.value)); };
    for (const auto& [extreme, wanted] : {std::pair(*found.min, *std::ranges::min_element(values, isLess)),
                                          std::pair(*found.max, *std::ranges::max_element(values, isLess))}) {
        expectEqual("an extreme", extreme.value, wanted.value);
        expectCount("its packet", valueOf(extreme.packet), valueOf(wanted.packet));
    }
}

} // namespace

int examineGroups(QueryEngine& engine, Backend backend, const Sample& sample, u64 seed, int rounds, bool byOccurrences)
{
    Recording recording(sample.layout, sample.stream, seed, 48);
    if (byOccurrences)
        reroot(recording, seed);
    PhraseMaker maker(recording, seed);
    generate::Random random(seed, 2);
    int dividing = 0;
    for (int round = 0; round < rounds; ++round) {
        Packets packets;
        const QueryScope scope = randomScope(recording, backend, random, packets);
        const bool ofTexts = random.oneIn(4);
        const Field* keys = maker.pick([&](const Field& each) {
            return ofTexts ? each.sort == Field::Sort::String || each.sort == Field::Sort::Bytes
                           : each.sort == Field::Sort::Number;
        });
        const Side by = keys == nullptr || random.oneIn(5) ? Side{maker.loneTerm()}
                        : ofTexts                          ? Side{{keys->spellings[0]}, keys}
                                                           : Side{maker.valueOf(*keys, random.oneIn(4))};
        const Field* const list = by.list();
        const Field* const field = maker.pick([&](const Field& each) {
            if (each.sort != Field::Sort::Number || list == nullptr || !each.isList)
                return each.sort == Field::Sort::Number && (list == nullptr || random.oneIn(4));
            return each.nodes.size() + list->nodes.size() == 2 &&
                   (holdsItems(*sample.layout, each.nodes[0], list->nodes[0]) ||
                    holdsItems(*sample.layout, list->nodes[0], each.nodes[0]));
        });
        const Side of{field != nullptr && !random.oneIn(4) ? maker.valueOf(*field, false)
                      : list != nullptr                    ? maker.loneTerm()
                                                           : maker.term()};
        try {
            dividing += checkGroups(recording, engine, scope, packets, by, of, random) > 1 ? 1 : 0;
        } catch (const std::exception& fault) {
            throw Fault(of.phrase.text + " by " + by.phrase.text + ": " + fault.what());
        }
    }
    return dividing;
}

u64 examineLimits(Decoder& decoder, QueryEngine& engine, Backend backend, const Sample& sample, u64 seed)
{
    const Recording recording(sample.layout, sample.stream, seed, 1);
    const StreamIndex& index = *recording.index;
    generate::Random random(seed, 3);
    Packets packets;
    const QueryScope scope = randomScope(recording, backend, random, packets);
    const Violations found = findViolations(decoder, scope, nullptr);

    const FieldFinder finder(*index.layout);
    std::map<std::string, std::vector<std::pair<Alert, Finding>>> expected;
    std::map<Alert, Packets> byAlert;
    std::vector<Violations::Mark> marks;
    u64 count = 0;
    for (const PacketInfo& packet : packets) {
        Alert worst = Alert::None;
        for (const Reading& reading : recording.packets[valueOf(packet.number)].readings) {
            if (index.layout->nodes[reading.node].shape != Node::Shape::Number)
                continue;
            const auto [alert, value] = alertOf(index.plan->conversions->of(reading.node), reading);
            if (alert == Alert::None)
                continue;
            expected[spellPathInCase(*index.layout, reading.node, finder)].push_back({alert, {*value, packet.number}});
            worst = std::max(worst, alert);
            ++count;
        }
        byAlert[worst].push_back(packet);
        for (u64 byte = 0; worst != Alert::None && byte < packet.length; ++byte) {
            marks.resize(std::max(marks.size(), (valueOf(packet.offset) + byte) / found.markBytes + 1));
            if (Violations::Mark& mark = marks[(valueOf(packet.offset) + byte) / found.markBytes]; worst > mark.alert)
                mark = {worst, packet.number};
        }
    }
    expectCount("packets in alarm", found.alarmPackets, byAlert[Alert::Alarm].size());
    expectCount("packets with warnings", found.warningPackets, byAlert[Alert::Warning].size());
    expectCount("elements", found.elements.size(), expected.size());
    for (const Violations::Element& element : found.elements)
        checkElement(element, expected.at(element.path));
    if (!std::ranges::equal(found.marks, marks,
                            [](auto a, auto b) { return a.alert == b.alert && a.packet == b.packet; }))
        throw Fault("the marks differ");
    for (const auto& [alert, own] : byAlert) {
        checkSet(*engine.filter(scope, compileFilter(index.plan, "@alarm == " + std::to_string(valueOf(alert)))), own,
                 index.packets);
    }
    return count;
}

} // namespace unspool::oracle
