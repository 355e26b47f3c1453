#include "decoder/query/Violations.h"

#include "decoder/columns/Batch.h"
#include "decoder/index/StreamBrowser.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/Clock.h"
#include "decoder/query/FieldNames.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace unspool {
namespace {

using Element = Violations::Element;

/// Of equal values, the earliest stays.
void reach(std::optional<Finding>& extreme, const Finding& other, bool isGreatest)
{
    const bool areAlike = extreme && extreme->value.index() == other.value.index();
    const auto order = !extreme   ? std::partial_ordering::unordered
                       : areAlike ? other.value <=> extreme->value
                                  : toDouble(other.value) <=> toDouble(extreme->value);
    if (!extreme || (isGreatest ? std::is_gt(order) : std::is_lt(order)) ||
        (std::is_eq(order) && other.packet < extreme->packet))
        extreme = other;
}

void join(Element& all, const Element& more)
{
    all.warnings += more.warnings;
    all.alarms += more.alarms;
    all.first.packet = std::min(all.first.packet, more.first.packet);
    all.last.packet = std::max(all.last.packet, more.last.packet);
    if (more.min && more.max) {
        reach(all.min, *more.min, false);
        reach(all.max, *more.max, true);
    }
}

/// They come in stream order.
void mark(Violations& found, u64 at, const Violations::Mark& next)
{
    found.marks.resize(std::max(found.marks.size(), at + 1));
    if (next.alert > found.marks[at].alert)
        found.marks[at] = next;
}

class Survey : public BatchConsumer {
public:
    Survey(const LimitCheck& check, const QueryScope& scope, Violations& found)
        : m_check(check), m_scope(scope), m_found(found)
    {
    }

    std::function<void()> consume(const Batch& batch) override
    {
        std::map<u32, Element> elements;
        std::pair<u32, Element*> latest{kNone, nullptr};
        std::vector<Alert> alerts(batch.packets.count);
        m_check.check(batch, [&](u32 number, u32 index, Alert alert, const Quantity& value) {
            const PacketNumber packet{batch.packets.firstPacket + index};
            if (m_scope.packets && !m_scope.packets->contains(packet))
                return;
            alerts[index] = std::max(alerts[index], alert);
            if (latest.first != number)
                latest = {number, &elements[number]};
            Element& element = *latest.second;
            ++(alert == Alert::Alarm ? element.alarms : element.warnings);
            element.first.packet = std::min(element.first.packet, packet);
            element.last.packet = packet;
            if (!std::isnan(toDouble(value))) {
                reach(element.min, {value, packet}, false);
                reach(element.max, {value, packet}, true);
            }
        });
        if (elements.empty())
            return {};
        return [this, &batch, elements = std::move(elements), alerts = std::move(alerts)] {
            for (const auto& [number, element] : elements)
                join(m_elements[number], element);
            count(batch.packets, alerts);
        };
    }

    /// By their indices into the check's nodes.
    const std::map<u32, Element>& elements() const { return m_elements; }

private:
    void count(const PacketColumns& packets, const std::vector<Alert>& alerts)
    {
        for (u32 i = 0; i < alerts.size(); ++i) {
            if (alerts[i] == Alert::None)
                continue;
            ++(alerts[i] == Alert::Alarm ? m_found.alarmPackets : m_found.warningPackets);
            const u64 offset = packets.origin + packets.offsets[i];
            const u64 last = (offset + packets.lengths[i] - 1) / m_found.markBytes;
            for (u64 at = offset / m_found.markBytes; at <= last; ++at)
                mark(m_found, at, {alerts[i], PacketNumber{packets.firstPacket + i}});
        }
    }

    const LimitCheck& m_check;
    const QueryScope& m_scope;
    Violations& m_found;
    std::map<u32, Element> m_elements;
};

void decodeFrom(u64 first, Decoder& decoder, const QueryScope& scope, Survey& survey)
{
    const StreamIndex& index = *scope.index;
    if (first >= index.packets)
        return;
    DecodeOptions options = scope.options;
    options.consumer = &survey;
    // The host judges, so a GPU would only add its copying.
    options.backend = options.backend == Backend::Auto ? Backend::Threads : options.backend;
    if (first != 0 || !index.complete) {
        const StreamRow start = StreamBrowser(scope.index).rowOfPacket(PacketNumber{first}).value();
        options.range = {start.packet, start.offset, ByteOffset{index.packetsEnd}};
    } else if (scope.onProgress) {
        options.onProgress = [&](const std::shared_ptr<const StreamIndex>& done) {
            scope.onProgress(static_cast<double>(done->packetsEnd) / static_cast<double>(index.packetsEnd));
        };
    }
    if (decoder.decode(index.plan, index.stream, options).cancelled)
        throw QueryStopped();
}

void addTimes(std::vector<Element>& elements, const QueryScope& scope, const Clock& clock)
{
    std::vector<PacketNumber> packets;
    for (const Element& element : elements)
        packets.insert(packets.end(), {element.first.packet, element.last.packet});
    std::ranges::sort(packets);
    packets.erase(std::unique(packets.begin(), packets.end()), packets.end());
    const auto times = valuesIn(scope.index, clock.ticks(), packets, scope.options.stop);
    for (Element& element : elements) {
        for (Violations::Moment* moment : {&element.first, &element.last}) {
            if (const auto& ticks = times[std::ranges::lower_bound(packets, moment->packet) - packets.begin()])
                moment->ticks = static_cast<i64>(std::get<i128>(*ticks));
        }
    }
}

} // namespace

Violations findViolations(Decoder& decoder, const QueryScope& scope, const Clock* clock, const Violations* earlier)
{
    const StreamIndex& index = *scope.index;
    const LimitCheck check(*index.plan);
    Violations found{scope.index, check.nodes().size()};
    if (check.nodes().empty())
        return found;
    found.markBytes = std::bit_ceil(divideUp(index.stream->size(), Violations::kMostMarks));
    if (earlier != nullptr) {
        found.warningPackets = earlier->warningPackets;
        found.alarmPackets = earlier->alarmPackets;
        found.elements = earlier->elements;
        for (u64 at = 0; at < earlier->marks.size(); ++at)
            mark(found, at * earlier->markBytes / found.markBytes, earlier->marks[at]);
    }
    Survey survey(check, scope, found);
    decodeFrom(earlier != nullptr ? earlier->index->packets : 0, decoder, scope, survey);

    const FieldFinder finder(*index.layout);
    std::map<std::string, std::size_t> places;
    for (Element& element : found.elements) {
        places.emplace(element.path, places.size());
        element.first.ticks = element.last.ticks = std::nullopt;
    }
    for (const auto& [number, element] : survey.elements()) {
        const NodeId node = check.nodes()[number];
        const auto [place, isNew] = places.try_emplace(spellPathInCase(*index.layout, node, finder), places.size());
        if (isNew)
            found.elements.push_back({node, place->first});
        join(found.elements[place->second], element);
    }
    std::sort(found.elements.begin(), found.elements.end(), [](const Element& a, const Element& b) {
        return std::tuple(a.alarms, a.warnings, b.node) > std::tuple(b.alarms, b.warnings, a.node);
    });
    if (clock != nullptr)
        addTimes(found.elements, scope, *clock);
    return found;
}

} // namespace unspool
