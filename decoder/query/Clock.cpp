#include "decoder/query/Clock.h"

#include "decoder/base/Fraction.h"
#include "decoder/columns/Batch.h"
#include "decoder/expression/TimeExpression.h"
#include "decoder/plan/Compile.h"
#include "decoder/plan/Plan.h"
#include "decoder/platform/Provenance.h"
#include "decoder/query/PacketPlaces.h"
#include "decoder/query/Partition.h"
#include "decoder/query/StepScan.h"
#include "decoder/query/language/PacketWords.h"
#include "decoder/schema/Reporter.h"

#include <algorithm>
#include <limits>

namespace unspool {

using namespace query;

/// Each source of time gives programs for the one column of ticks. Where several give a value, the last one counts.
class Clock::Maker {
public:
    Maker(std::shared_ptr<const Plan> plan, std::shared_ptr<const Stream> stream, const Clock* earlier)
        : m_plan(std::move(plan)), m_stream(std::move(stream)), m_earlier(earlier)
    {
    }

    std::shared_ptr<const Clock> ofCarrier() const
    {
        if (!m_stream || !hasUnitTimes(*m_stream))
            return nullptr;
        const std::optional<Epoch> epoch = m_stream->provenance()->knowsDate ? std::optional(Epoch()) : std::nullopt;
        return make(Origin::Carrier, {propertyOf(*m_plan, GatherPackets::Property::UnitTime, 8)}, epoch);
    }

    /// A clock of the schema's that has no date gives way to a carrier's that has one.
    std::shared_ptr<const Clock> ofSchemaOrCarrier() const
    try {
        const Schema& schema = *m_plan->layout->schema;
        const std::shared_ptr<const Clock> carrier = ofCarrier();
        const std::shared_ptr<const Clock> own = !schema.time.term.empty() ? ofTerm(Origin::Schema, schema.time)
                                                 : schema.language == Schema::Language::Xtce ? ofFirstTimes()
                                                                                             : nullptr;
        return own && (own->hasDate() || !carrier || !carrier->hasDate()) ? own : carrier;
    } catch (const QueryError& error) {
        // Its place is one in the schema's text.
        throw Error(error.message());
    }

    std::shared_ptr<const Clock> ofTerm(Origin origin, const TimeSetting& setting) const
    {
        const Syntax syntax = parseFilter(setting.term);
        QuerySource source(m_plan, m_stream);
        if (origin == Origin::Setting && mentionsTime(syntax))
            source.clock = ofSchemaOrCarrier();
        Exact seconds = compileSeconds(source, syntax);
        if (!std::all_of(seconds.numerators.begin(), seconds.numerators.end(),
                         [](const Fragment& value) { return value.levels().empty(); })) {
            throw QueryError(Message(UNSPOOL_TEXT("Query", "%1 has several values in a packet. Take its min(), max(), "
                                                           "sum() or count()."),
                                     setting.term),
                             syntax.begin, syntax.end);
        }
        std::reverse(seconds.numerators.begin(), seconds.numerators.end());
        const std::optional<Epoch> epoch = setting.epoch.empty() ? seconds.epoch : epochIn(setting.epoch);
        if (!setting.wrap.empty())
            seconds = unwrapped(std::move(seconds), setting.wrap);
        return make(origin, ticksOf(seconds, epoch.value_or(Epoch())), epoch);
    }

private:
    static Epoch epochIn(const std::string& text)
    {
        if (const std::optional<Epoch> epoch = parseEpoch(text))
            return *epoch;
        throw Error(whyNoEpoch(text));
    }

    Exact periodIn(const std::string& text) const
    {
        std::optional<Exact> period;
        try {
            period = compileSeconds(QuerySource(m_plan), parseFilter(text));
        } catch (const QueryError& error) {
            throw Error(Message(UNSPOOL_TEXT("Filter", "In the wrap '%1': %2"), text, error.message()));
        }
        const std::optional<Quantity> constant = period->numerators.front().constantValue();
        if (period->isReal() || !constant || std::get<i128>(*constant) <= 0 ||
            std::get<i128>(*constant) / period->denominator >= kTooManySeconds) {
            throw Error(Message(UNSPOOL_TEXT("Filter", "A wrap is a number of seconds above 0, such as 86400 or "
                                                       "(1 << 32) / 1000, not '%1'."),
                                text));
        }
        return *period;
    }

    Exact unwrapped(Exact counter, const std::string& wrap) const
    {
        Exact period = periodIn(wrap);
        if (!align(counter, period))
            throw Error(Message(UNSPOOL_TEXT("Filter", "The wrap '%1' has too many digits to be kept exact."), wrap));
        const i128 limit = kTooManySeconds * counter.denominator;
        const auto bounded = [&](const Fragment& value) { return absentBeyond(value, limit); };
        const SpecPointer values = derived(*m_plan, Reduction::Each, transformed(counter.numerators, bounded));
        const Fragment& step = period.numerators.front();
        const Fragment wraps = Fragment::load(scanOf(values, std::get<i128>(*step.constantValue())));
        const Fragment elapsed = arithmetic(Op::Multiply, converted(wraps, ValueType::Wide), step);
        return {{arithmetic(Op::Add, Fragment::load(values), elapsed)}, counter.denominator};
    }

    /// XTCE names no time as the packet's, so that is the first that it holds outside arrays. One that follows
    /// directly and is an offset from it, as subseconds do, completes it.
    std::shared_ptr<const Clock> ofFirstTimes() const
    {
        const Plan& plan = *m_plan;
        std::optional<Epoch> first;
        Alternatives byPriority;
        std::size_t chain = 0; // Where the latest time's links start.
        NodeId latest = kNone;
        bool isInEachPacket = false;
        for (NodeId id = plan.layout->packet; id < plan.layout->nodes.size(); ++id) {
            const Conversion& conversion = plan.conversions->of(id);
            const std::optional<Epoch>& epoch = conversion.format().epoch;
            const std::vector<FieldPart> parts = epoch ? partsOf(plan, {id}) : std::vector<FieldPart>();
            if (parts.empty() || !parts[0].isNumber() || parts[0].level != 0 ||
                epoch->countsLeapSeconds != first.value_or(*epoch).countsLeapSeconds)
                continue;
            const bool completes = latest == id - 1 && conversion.needsContext();
            if (isInEachPacket && !completes)
                break;
            chain = completes ? chain : byPriority.size();
            byPriority.insert(byPriority.begin() + static_cast<std::ptrdiff_t>(chain),
                              ticksOf(exactValueOf(plan, parts[0]), *epoch).front());
            first = epoch;
            latest = id;
            isInEachPacket = isInEachPacket || plan.runs[plan.places[id].value.run].total;
        }
        return first ? make(Origin::Schema, {byPriority.rbegin(), byPriority.rend()}, first) : nullptr;
    }

    SpecPointer scanOf(const SpecPointer& values, i128 period) const
    {
        const auto scan = m_scans.emplace_back(std::make_shared<StepScan>(m_plan, m_stream, values, period));
        for (std::size_t i = 0; m_earlier != nullptr && i < m_earlier->m_scans.size(); ++i) {
            if (m_earlier->m_scans[i]->key() == scan->key())
                scan->continueFrom(*m_earlier->m_scans[i]);
        }
        return seal(
            *m_plan,
            {.source = ColumnSpec::Source::Steps, .bytes = 8, .isSigned = true, .alwaysPresent = true, .scan = scan});
    }

    std::shared_ptr<const Clock> make(Origin origin, const Alternatives& ticks, const std::optional<Epoch>& epoch) const
    {
        const Plan& plan = *m_plan;
        const SpecPointer column = derived(plan, Reduction::Each, transformed(ticks, [](const Fragment& value) {
                                               Fragment narrow = absentBeyond(value, std::numeric_limits<i64>::max());
                                               narrow.type = ValueType::Integer;
                                               return narrow;
                                           }));
        const auto columns = std::make_shared<TermColumns>();
        columns->series = {column};
        columns->asReal = derived(plan, Reduction::Each, {converted(Fragment::load(column), ValueType::Real)});
        columns->test = link(plan, isPresent(Fragment::load(column)));

        const auto clock = std::make_shared<Clock>();
        clock->m_origin = origin;
        clock->m_epoch = epoch ? std::optional(Epoch{{}, epoch->countsLeapSeconds}) : std::nullopt;
        clock->m_stream = m_stream;
        clock->m_ticks = {.text = "@time", .plan = m_plan, .isInteger = true, .format = {"ns"}, .columns = columns};
        clock->m_backwardSteps = scanOf(column, 0);
        clock->m_scans = m_scans;
        return clock;
    }

    std::shared_ptr<const Plan> m_plan;
    std::shared_ptr<const Stream> m_stream;
    const Clock* m_earlier;
    mutable std::vector<std::shared_ptr<StepScan>> m_scans; ///< All that it has made.
};

std::shared_ptr<const Clock> Clock::of(const std::shared_ptr<const Plan>& plan,
                                       const std::shared_ptr<const Stream>& stream, const TimeSetting& setting,
                                       const Clock* earlier)
{
    const Maker maker(plan, stream, earlier != nullptr && earlier->m_ticks.plan == plan ? earlier : nullptr);
    return setting.term.empty() ? maker.ofSchemaOrCarrier() : maker.ofTerm(Origin::Setting, setting);
}

std::vector<std::optional<i64>> Clock::ticksIn(const Batch& batch, const std::stop_token& stop) const
{
    std::vector<std::optional<i64>> ticks(batch.packets.count);
    if (ticks.empty())
        return ticks;
    const SpecPointer& column = m_ticks.columns->series.front();
    const Partition partition = Partition::of(batch, *m_stream, {column}, stop);
    const ColumnView& view = partition.viewOf(*column);
    for (u32 i = 0; i < ticks.size(); ++i) {
        if (view.has(i))
            ticks[i] = view.get<i64>(i);
    }
    return ticks;
}

std::optional<i64> Clock::firstTicks(const std::stop_token& stop) const
{
    const std::optional<i128> first = m_backwardSteps->scan->firstValue(stop);
    return first ? std::optional(static_cast<i64>(*first)) : std::nullopt;
}

Time Clock::timeAt(i64 ticks) const
{
    return *m_epoch.value_or(Epoch()).after(ticks / kNanosecondsPerSecond, ticks % kNanosecondsPerSecond);
}

i64 Clock::ticksAt(Time time) const
{
    constexpr i128 kMost = std::numeric_limits<i64>::max();
    return static_cast<i64>(std::clamp(query::ticksAt(time, countsLeapSeconds()), -kMost, kMost));
}

std::string Clock::text(i64 ticks) const
{
    return hasDate() ? isoText(timeAt(ticks)) : secondsText(ticks);
}

std::string secondsText(i128 nanoseconds, std::size_t leastDecimals)
{
    std::string digits = toText(nanoseconds < 0 ? -nanoseconds : nanoseconds);
    digits.insert(0, digits.size() < 10 ? 10 - digits.size() : 0, '0');
    digits.insert(digits.size() - 9, 1, '.');
    digits.erase(std::max(digits.find_last_not_of('0'), digits.find('.') + leastDecimals) + 1);
    return (nanoseconds < 0 ? "-" : "") + digits;
}

Message whyNoTime()
{
    return Message(UNSPOOL_TEXT(
        "Filter", "These packets have no time. Declare one in the schema, with --time or with Use as Time."));
}

std::optional<PacketNumber> packetAtTime(QueryEngine& engine, const QueryScope& scope, const Clock& clock, i64 ticks)
{
    const Term& all = clock.ticks();
    const auto columns = std::make_shared<TermColumns>();
    const Fragment time = Fragment::load(all.columns->series.front());
    columns->test = link(*all.plan, compared(time, Above | Same, Fragment::constant(i128{ticks})));
    QueryScope later = scope;
    later.packets = engine.filter(scope, {.text = all.text, .plan = all.plan, .columns = columns});
    const std::optional<Finding> found =
        later.packets->count() != 0 ? engine.statistics(later, all).min : engine.statistics(scope, all).max;
    return found ? std::optional(found->packet) : std::nullopt;
}

void checkTime(LoadedSchema& schema)
{
    if (!schema.layout || schema.layout->schema->time.term.empty())
        return;
    const std::shared_ptr<const Schema> declared = schema.layout->schema;
    try {
        Clock::of(compilePlan(schema.layout), nullptr);
    } catch (const Error& error) {
        Reporter(declared->files, schema.diagnostics).error(declared->timeLocation, error.message());
        schema.layout = nullptr;
    }
}

} // namespace unspool
