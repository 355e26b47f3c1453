#include "decoder/query/language/TextTests.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/Labels.h"
#include "decoder/query/Term.h"
#include "decoder/query/language/Fields.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/Unicode.h"
#include "decoder/values/UtcTime.h"

#include <algorithm>
#include <charconv>
#include <chrono>

namespace unspool::query {
namespace {

/// With every digit down to microseconds, so that times compare as their texts do.
std::optional<std::string> fullTime(std::string text)
{
    constexpr std::string_view kShape = "0000-00-00T00:00:00.000000";
    if (text.ends_with('Z'))
        text.pop_back();
    if (text.size() > 10 && text[10] == ' ')
        text[10] = 'T';
    if (text.size() != 10 && text.size() != 16 && (text.size() < 19 || text.size() > kShape.size()))
        return std::nullopt;
    text += kShape.substr(text.size());
    const auto fits = [](char c, char shape) { return shape == '0' ? c >= '0' && c <= '9' : c == shape; };
    return std::equal(text.begin(), text.end(), kShape.begin(), fits) ? std::optional(text) : std::nullopt;
}

/// The same in UTC, for a time that may end in an offset such as +02:00. Nothing for a day that does not exist.
std::optional<std::string> fullUtcTime(const std::string& text)
{
    const std::size_t sign = text.find_first_of("+-", 16);
    const std::string zone = sign != std::string::npos ? text.substr(sign + 1) : "00:00";
    const std::optional<std::string> local = fullTime(text.substr(0, sign));
    if (!local || zone.size() != 5 || !fullTime("0000-00-00T" + zone))
        return std::nullopt;
    const auto minutesOf = [](const std::string& clock) { return std::stoi(clock) * 60 + std::stoi(clock.substr(3)); };
    const std::chrono::year_month_day day =
        std::chrono::year(std::stoi(*local)) / std::stoi(local->substr(5)) / std::stoi(local->substr(8));
    const int ahead = sign != std::string::npos && text[sign] == '-' ? -minutesOf(zone) : minutesOf(zone);
    const double minutes = 1440.0 * static_cast<double>(std::chrono::sys_days(day).time_since_epoch().count()) +
                           minutesOf(local->substr(11)) - ahead;
    const std::optional<std::string> minute = utcTime(0, 60 * minutes, false);
    return day.ok() && minute ? std::optional(minute->substr(0, 16) + local->substr(16)) : std::nullopt;
}

Fragment comparedWithTime(const Plan& plan, const FieldPart& part, u8 relation, const std::string& text)
{
    const std::optional<std::string> wanted = fullUtcTime(text);
    if (!wanted)
        throw Error(Message(UNSPOOL_TEXT("Filter", "Write a time as \"2024-05-17T08:30:00.25Z\", or a part of that.")));
    const Meaning& meaning = part.meaning();
    const Cut cut = cutBy(ValueType::Real, [&](i128 key) {
        const double seconds = fromOrderedKey(static_cast<u64>(key));
        const std::optional<std::string> time = utcTime(*meaning.epoch, seconds, meaning.countsLeapSeconds);
        return time ? orderOf(fullTime(*time)->compare(*wanted), 0) : orderOf(seconds, 0.0);
    });
    return comparedAt(converted(engineeringValueOf(plan, part), ValueType::Real), relation, cut);
}

std::string bytesOfHex(std::string digits)
{
    std::erase(digits, ' ');
    std::string bytes;
    for (std::size_t i = digits.starts_with("0x") ? 2 : 0; i < digits.size(); i += 2) {
        u8 byte = 0;
        const char* const end = digits.data() + std::min(i + 2, digits.size());
        if (std::from_chars(digits.data() + i, end, byte, 16).ptr != digits.data() + i + 2)
            throw Error(Message(UNSPOOL_TEXT("Filter", "Bytes compare with pairs of hex digits, such as \"1acf\".")));
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

std::optional<Fragment> equalsText(const Plan& plan, const FieldPart& part, const std::string& text)
{
    if (part.node->shape == Node::Shape::Bytes)
        return truthOf(holdsBytes(plan, part, bytesOfHex(text)));
    if (part.isText() && part.node->member->charset == Charset::Utf8 &&
        text.find("\xEF\xBF\xBD") != std::string::npos) {
        Fragment shows = holdsBytes(plan, part, text);
        shows.steps.back().command.verb = Verb::TextShows;
        return truthOf(std::move(shows));
    }
    if (part.isText()) {
        Fragment any = within(occurrencesOf(plan, part), {});
        for (const std::string& bytes : spellingsOf(text, part.node->member->charset))
            any = joined(Verb::Either, std::move(any), truthOf(holdsBytes(plan, part, bytes)));
        return any;
    }
    const Meaning& meaning = part.meaning();
    if (!part.isNumber())
        return std::nullopt;
    if (meaning.epoch)
        return comparedWithTime(plan, part, Same, text);
    if (const auto& words = meaning.truthWords; words && (text == words->first || text == words->second))
        return within(engineeringValueOf(plan, part), {Range{}}, text == words->second);
    if (meaning.enumeration == kNone)
        return std::nullopt;

    const std::vector<EnumItem>& items = plan.layout->schema->enums[meaning.enumeration].items;
    if (std::none_of(items.begin(), items.end(), [&](const EnumItem& item) { return item.name == text; }))
        return std::nullopt;
    std::vector<Range> ranges;
    for (const LabelledRange& each : labelledRanges(items)) {
        if (items[each.item].name == text)
            ranges.push_back({each.values.first, each.values.last});
    }
    const Fragment raw = rawValueOf(plan, part);
    if (raw.type != ValueType::Real)
        return within(raw.type == ValueType::Wide ? rawBitsOf(plan, part) : raw, std::move(ranges));
    const Fragment whole = Fragment(raw).then({.verb = Verb::Unary, .op = Op::RealToInteger});
    return joined(Verb::Both, within(whole, std::move(ranges)), compared(whole, Same, raw));
}

bool isEquality(u8 relation)
{
    return relation == Same || relation == kDiffers;
}

[[noreturn]] void throwUnordered()
{
    throw Error(Message(UNSPOOL_TEXT("Filter", "Texts and labels compare only with ==, != and in.")));
}

Message noSuchLabel(const Plan& plan, const std::vector<FieldPart>& parts, const std::string& text)
{
    Suggestion suggestion(text);
    bool hasLabels = false;
    for (const FieldPart& part : parts) {
        const Meaning& meaning = part.meaning();
        hasLabels = hasLabels || meaning.enumeration != kNone || meaning.truthWords;
        if (meaning.enumeration == kNone)
            continue;
        for (const EnumItem& item : plan.layout->schema->enums[meaning.enumeration].items)
            suggestion.consider(item.name);
    }
    return hasLabels ? suggestion.after(Message(UNSPOOL_TEXT("Filter", "The field has no label '%1'."), text))
                     : Message(UNSPOOL_TEXT("Filter", "The field is neither a text nor an enum."));
}

} // namespace

Fragment testKind(const Plan& plan, u8 relation, const std::vector<const Syntax*>& texts, const NumberSet& numbers)
{
    if (!isEquality(relation))
        throwUnordered();
    NumberSet wanted = numbers;
    const std::vector<std::string>& kinds = plan.layout->kinds;
    for (const Syntax* text : texts) {
        const i128 kind = std::find(kinds.begin(), kinds.end(), text->words[0]) - kinds.begin();
        wanted.emplace_back(kind, kind);
        if (static_cast<u64>(kind) < kinds.size())
            continue;
        Suggestion suggestion(text->words[0]);
        for (const std::string& known : kinds)
            suggestion.consider(known);
        throw QueryError(suggestion.after(Message(UNSPOOL_TEXT("Filter", "There is no kind '%1'."), text->words[0])),
                         text->begin, text->end);
    }
    return isAmong(ownWord(plan, "kind"), wanted, relation == kDiffers);
}

Alternatives testField(const Plan& plan, const std::vector<NodeId>& nodes, u8 relation,
                       const std::vector<const Syntax*>& texts, const NumberSet& numbers)
{
    const std::vector<FieldPart> parts = partsOf(plan, nodes);
    std::vector<bool> known(texts.size(), parts.empty());
    Alternatives all;
    for (const FieldPart& part : parts) {
        const bool isTime = part.isNumber() && part.meaning().epoch;
        if (!isEquality(relation) && !isTime)
            throwUnordered();
        const Fragment occurs = occurrencesOf(plan, part);
        Fragment any =
            part.isNumber() && !numbers.empty() ? isAmong(engineeringValueOf(plan, part), numbers) : within(occurs, {});
        for (std::size_t i = 0; i < texts.size(); ++i) {
            const Syntax& text = *texts[i];
            try {
                const std::optional<Fragment> test = isEquality(relation)
                                                         ? equalsText(plan, part, text.words[0])
                                                         : comparedWithTime(plan, part, relation, text.words[0]);
                known[i] = known[i] || test;
                any = test ? joined(Verb::Either, std::move(any), *test) : std::move(any);
            } catch (const Error& error) {
                throw QueryError(error.message(), text.begin, text.end);
            }
        }
        all.push_back(relation == kDiffers ? joined(Verb::Both, isPresent(occurs), negation(std::move(any))) : any);
    }
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (!known[i])
            throw QueryError(noSuchLabel(plan, parts, texts[i]->words[0]), texts[i]->begin, texts[i]->end);
    }
    return all.empty() ? Alternatives{isPresent(neverPresent(plan))} : all;
}

} // namespace unspool::query
