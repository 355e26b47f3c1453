#include "decoder/query/language/PacketWords.h"

#include "decoder/base/Fraction.h"
#include "decoder/base/Suggestion.h"
#include "decoder/expression/Calendar.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/Clock.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/PacketPlaces.h"
#include "decoder/query/StructureRows.h"
#include "decoder/query/language/EachRow.h"
#include "decoder/query/language/Limits.h"

#include <algorithm>

namespace unspool::query {
namespace {

const Clock& clockOf(const QuerySource& source, const Syntax& word)
{
    if (source.clock)
        return *source.clock;
    throw QueryError(whyNoTime(), word.begin, word.end);
}

} // namespace

Fragment ticksOfPacket(const QuerySource& source, const Syntax& word)
{
    return Fragment::load(forRows(source, clockOf(source, word).ticks().columns->series.front()));
}

bool isOwnWord(const Syntax& syntax, std::string_view word)
{
    return syntax.form == Syntax::Form::Word && syntax.words[0] == word;
}

bool mentionsTime(const Syntax& syntax)
{
    return isOwnWord(syntax, "@time") || isOwnWord(syntax, "@backward") ||
           std::any_of(syntax.operands.begin(), syntax.operands.end(), mentionsTime);
}

Fragment wordOf(const QuerySource& source, const Syntax& word)
{
    const std::string& name = word.words[0];
    if (name == "@backward")
        return truthOf(Fragment::load(forRows(source, clockOf(source, word).backwardSteps())));
    if (name == "packet")
        return packetNumberOf(source);
    if (name == "@alarm")
        return alarmOf(*source.plan, source.each ? *source.each->plan() : *source.plan);
    if (name == "@channel") {
        if (!source.stream || !hasChannels(*source.stream))
            throw QueryError(whyNoChannel(), word.begin, word.end);
        return propertyOf(*source.plan, GatherPackets::Property::Channel, 4);
    }
    if (!name.starts_with('@') || std::find(kPacketWords.begin(), kPacketWords.end(), name) != kPacketWords.end())
        return ownWord(*source.plan, name);
    Suggestion suggestion(name);
    for (const std::string_view known : kPacketWords)
        suggestion.consider(known);
    throw QueryError(suggestion.after(Message(UNSPOOL_TEXT("Filter", "There is no word '%1'."), name)), word.begin,
                     word.end);
}

Exact secondsOfPacket(const QuerySource& source, const Syntax& word)
{
    const Clock& clock = clockOf(source, word);
    Fragment nanoseconds = ticksOfPacket(source, word);
    if (clock.countsLeapSeconds()) {
        Fragment leaps = nanoseconds;
        std::vector<Range>& ranges = leaps.then({Verb::Rank}).steps.back().ranges;
        for (const i64 leap : leapSeconds()) {
            const i128 lastBefore = ticksAt({leap - 1, Time::kSecond - 1}, true);
            ranges.push_back({lastBefore, lastBefore});
        }
        leaps = arithmetic(Op::Multiply, std::move(leaps), Fragment::constant(i128{kNanosecondsPerSecond}));
        nanoseconds = arithmetic(Op::Subtract, std::move(nanoseconds), std::move(leaps));
    }
    return {{nanoseconds}, kNanosecondsPerSecond, clock.hasDate() ? std::optional(Epoch()) : std::nullopt};
}

Fragment testTime(const QuerySource& source, const Syntax& word, u8 relation, const Syntax& text)
{
    const Clock& clock = clockOf(source, word);
    return compared(ticksOfPacket(source, word), relation,
                    Fragment::constant(ticksAt(timeIn(text), clock.countsLeapSeconds())));
}

Fragment testChannel(const QuerySource& source, const Syntax& word, bool opposite,
                     const std::vector<const Syntax*>& texts, const NumberSet& numbers)
{
    const Fragment channel = wordOf(source, word);
    const std::shared_ptr<const Labels> names = channelNames(*source.stream);
    NumberSet wanted = numbers;
    for (const Syntax* text : texts) {
        const u32 code = names->codeNamed(text->words[0]);
        for (const Labels::Range& range : names->ranges()) {
            if (range.code == code)
                wanted.emplace_back(i128{range.values.first}, i128{range.values.last});
        }
    }
    return isAmong(channel, wanted, opposite);
}

Alternatives dateOf(const Layout& layout, const Alternatives& year, const Alternatives& month, const Alternatives& day)
{
    if (std::max({commonType(year), commonType(month), commonType(day)}) == ValueType::Real)
        throw Error(Message(UNSPOOL_TEXT("Filter", "date() needs integers. For a scaled field, use raw().")));
    const auto number = [](i64 value) { return Fragment::constant(i128{value}); };
    const Alternatives months = combinations(layout, year, month, [&](Fragment y, const Fragment& m) {
        return arithmetic(Op::Add, arithmetic(Op::Multiply, std::move(y), number(12)), m);
    });
    return combinations(layout, months, day, [&](const Fragment& m, const Fragment& d) {
        return secondsAtDate(m, d, number,
                             [](Op op, Fragment a, Fragment b) { return arithmetic(op, std::move(a), std::move(b)); });
    });
}

} // namespace unspool::query
