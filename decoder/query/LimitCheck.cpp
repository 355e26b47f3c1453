#include "decoder/query/LimitCheck.h"

#include "decoder/columns/Batch.h"
#include "decoder/columns/BatchReader.h"
#include "decoder/columns/RowRules.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/language/Limits.h"

#include <algorithm>

namespace unspool {
namespace {

u32 packetOf(const Batch& batch, u32 run, u32 row)
{
    for (; !batch.plan->runs[run].total; run = batch.plan->runs[run].owner)
        row = batch.runs[run].owners[row];
    return row;
}

/// Otherwise its column is all that it takes.
bool needsWholePacket(const Conversion& conversion)
{
    return conversion.needsContext() || conversion.isSpelt();
}

} // namespace

/// Judges the values of one element.
class LimitCheck::Element {
public:
    Element(const LimitCheck& check, const Plan& plan, u32 number, const Sink& sink)
        : m_number(number), m_node(plan.layout->nodes[check.m_nodes[number]]), m_type(m_node.member->format.type),
          m_conversion(plan.conversions->of(check.m_nodes[number])), m_judge(check.m_judges.at(&m_conversion)),
          m_sink(sink)
    {
        std::call_once(m_judge.once, [this] { findBounds(); });
    }

    /// `packet()` is asked only for a value that is out of limits.
    template <class Packet>
    void takeNumber(u32 bits, i64 raw, const Context& context, Packet packet) const
    {
        if (m_conversion.mayBeMissing() && m_conversion.isMissing(bits, raw))
            return;
        const Number stored = isReal(m_type)
                                  ? Number{realValue(m_type, raw, bits),
                                           m_type == NumberType::Float && bits <= 32 ? Judge::Single : Judge::Double}
                              : isSigned(m_type) ? Number{static_cast<long double>(raw)}
                                                 : Number{static_cast<long double>(static_cast<u64>(raw))};
        const auto& calibration = m_conversion.calibration();
        Number value = calibration ? Number{(*calibration)({m_type, bits, raw}, context), Judge::Double} : stored;
        if (m_conversion.truthWords())
            value = {value.value != 0 ? 1.0L : 0.0L};
        if (const Alert alert = alertOf(&stored, value); alert != Alert::None)
            m_sink(m_number, packet(), alert, value.quantity());
    }

    void takeText(std::string_view bytes, const Context& context, u32 packet) const
    {
        const std::optional<Quantity> spelt = quantityOf(m_conversion.ofText(m_node, bytes, context));
        if (!spelt)
            return;
        const i128* const integer = std::get_if<i128>(&*spelt);
        const Number value =
            integer != nullptr ? Number{static_cast<long double>(*integer)} : Number{toDouble(*spelt), Judge::Double};
        if (const Alert alert = alertOf(nullptr, value); alert != Alert::None)
            m_sink(m_number, packet, alert, *spelt);
    }

private:
    struct Number {
        long double value = 0;
        Judge::Sort sort = Judge::Integer;

        Quantity quantity() const
        {
            if (sort == Judge::Integer)
                return value < 0 ? i128{static_cast<i64>(value)} : i128{static_cast<u64>(value)};
            return sort == Judge::Single ? Quantity(static_cast<float>(value)) : Quantity(static_cast<double>(value));
        }
    };

    Alert alertOf(const Number* raw, const Number& engineering) const
    {
        Alert alert = Alert::None;
        for (const Judge::Bounds& each : m_judge.bounds) {
            const Number* const x = each.range.ofRawValue ? raw : &engineering;
            if (x != nullptr &&
                (x->value >= each.low[x->sort] && x->value <= each.high[x->sort]) == each.range.inverted)
                alert = std::max(alert, isWarning(each.range.level) ? Alert::Warning : Alert::Alarm);
        }
        return alert;
    }

    void findBounds()
    {
        const bool hasReals = isReal(m_type) || m_conversion.calibration() || m_conversion.isSpelt();
        for (const ExpectedRange& range : m_conversion.ranges()) {
            Judge::Bounds bounds{range, {range.low}, {range.high}};
            for (const Judge::Sort sort : {Judge::Single, Judge::Double}) {
                if (sort == Judge::Single ? m_type != NumberType::Float : !hasReals)
                    continue;
                const query::Cut cut = query::cutOf(m_conversion, range, query::ValueType::Real, sort == Judge::Single);
                bounds.low[sort] = query::fromOrderedKey(static_cast<u64>(cut.firstSame));
                bounds.high[sort] = query::fromOrderedKey(static_cast<u64>(cut.firstAbove - 1));
            }
            m_judge.bounds.push_back(bounds);
        }
    }

    const u32 m_number;
    const Node& m_node;
    const NumberType m_type;
    const Conversion& m_conversion;
    Judge& m_judge;
    const Sink& m_sink;
};

/// Goes through whole packets, for the elements that need it.
class LimitCheck::Reader : public ValueVisitor {
public:
    Reader(const LimitCheck& check, const Plan& plan, const Sink& sink) : m_check(check), m_plan(plan), m_sink(sink) {}

    void read(const Batch& batch)
    {
        BatchReader reader(batch);
        for (m_packet = 0; m_packet < reader.packetCount(); ++m_packet) {
            m_context.clear();
            reader.visit(m_packet, *this);
        }
    }

    void beginStructure(NodeId /*node*/, u32 /*position*/) override {}
    void endStructure(NodeId /*node*/) override {}
    void beginArray(NodeId /*node*/, u32 /*position*/) override {}
    void endArray(NodeId /*node*/) override {}

    void number(NodeId node, u32 /*position*/, u32 bits, i64 raw) override
    {
        if (isWanted(node))
            elementOf(node).takeNumber(bits, raw, m_context, [this] { return m_packet; });
        if (m_plan.conversions->isInContext(node))
            m_context.remember(m_plan.layout->nodes[node], raw);
    }

    void numbers(NodeId node, u32 position, u32 bits, ValueSpan values) override
    {
        for (u32 i = 0; i < values.count && (isWanted(node) || m_plan.conversions->isInContext(node)); ++i)
            number(node, position, bits, values[i]);
    }

    void text(NodeId node, u32 /*position*/, std::string_view bytes) override
    {
        if (isWanted(node))
            elementOf(node).takeText(bytes, m_context, m_packet);
        if (m_plan.conversions->isInContext(node))
            m_context.remember(m_plan.layout->nodes[node], bytes);
    }

private:
    bool isWanted(NodeId node) const
    {
        const Conversion& conversion = m_plan.conversions->of(node);
        return needsWholePacket(conversion) && !conversion.ranges().empty();
    }

    Element elementOf(NodeId node) const
    {
        const std::vector<NodeId>& nodes = m_check.m_nodes;
        return {m_check, m_plan, static_cast<u32>(std::ranges::lower_bound(nodes, node) - nodes.begin()), m_sink};
    }

    const LimitCheck& m_check;
    const Plan& m_plan;
    const Sink& m_sink;
    Context m_context;
    u32 m_packet = 0;
};

LimitCheck::LimitCheck(const Plan& plan)
{
    for (NodeId id = 0; id < plan.layout->nodes.size(); ++id) {
        const Node::Shape shape = plan.layout->nodes[id].shape;
        if ((shape != Node::Shape::Number && shape != Node::Shape::String) || plan.places[id].value.run == kNone)
            continue;
        const Conversion& conversion = plan.conversions->of(id);
        if (!conversion.ranges().empty() && (shape == Node::Shape::Number || conversion.isSpelt())) {
            m_nodes.push_back(id);
            m_judges.try_emplace(&conversion);
        }
    }
}

void LimitCheck::check(const Batch& batch, const Sink& sink) const
{
    const Plan& plan = *batch.plan;
    const Context none;
    bool readsPackets = false;
    for (u32 number = 0; number < m_nodes.size(); ++number) {
        const Place& place = plan.places[m_nodes[number]];
        const RunColumns& columns = batch.runs[place.value.run];
        if (columns.rows == 0)
            continue;
        if (needsWholePacket(plan.conversions->of(m_nodes[number]))) {
            readsPackets = true;
            continue;
        }
        const Element element(*this, plan, number, sink);
        const ValueSpan values = batch.valuesOf(m_nodes[number]);
        for (u32 row = 0; row < columns.rows; ++row) {
            if (!rowReaches(columns, row, place.value.ordinal))
                continue;
            const auto packet = [&] { return packetOf(batch, place.value.run, row); };
            if (place.field != kNone) {
                element.takeNumber(plan.fields[place.field].bits, values[row], none, packet);
                continue;
            }
            const u32 bits = columns.itemBits != nullptr ? columns.itemBits[row] : columns.uniformBits;
            for (u32 item = columns.itemOffsets[row]; item < columns.itemOffsets[row + 1]; ++item)
                element.takeNumber(bits, values[item], none, packet);
        }
    }
    if (readsPackets)
        Reader(*this, plan, sink).read(batch);
}

} // namespace unspool
