#include "decoder/query/language/TextTests.h"

#include "decoder/base/Suggestion.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/Term.h"
#include "decoder/query/language/Calibration.h"
#include "decoder/query/language/Exact.h"
#include "decoder/query/language/Fields.h"
#include "decoder/schema/Unicode.h"

#include <algorithm>
#include <charconv>

namespace unspool::query {
namespace {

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

std::optional<Fragment> equalsText(const Plan& plan, const FieldPart& part, const Syntax& quoted)
{
    const std::string& text = quoted.words[0];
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
    if (!part.isNumber())
        return std::nullopt;
    if (part.conversion->format().epoch)
        return comparedWithTime(plan, part, Same, timeIn(quoted));
    if (const Labels* const labels = part.conversion->labels().get(); labels != nullptr && labels->areFlags()) {
        const std::optional<i64> flags = labels->flagsNamed(text);
        return flags ? std::optional(within(rawBitsOf(plan, part), {{*flags, *flags}})) : std::nullopt;
    }
    const Labels* const words = part.conversion->truthWords().get();
    const u32 truth = words != nullptr ? words->codeNamed(text) : kNone;
    if (truth == kNone)
        return std::nullopt;
    return within(engineeringValueOf(plan, part), {Range{}}, text == *words->find(1));
}

/// `isWanted` goes by the labels' codes.
Fragment hasLabel(const Plan& plan, const FieldPart& part, const std::vector<bool>& isWanted)
{
    std::vector<Range> ranges;
    for (const Labels::Range& each : part.conversion->labels()->ranges()) {
        if (isWanted[each.code])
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

Message noSuchLabel(const std::vector<FieldPart>& parts, const std::string& text)
{
    Suggestion suggestion(text);
    bool hasLabels = false;
    for (const FieldPart& part : parts) {
        const Labels* const labels = part.conversion->labels().get();
        hasLabels = hasLabels || labels != nullptr || part.conversion->truthWords();
        for (u32 code = 0; labels != nullptr && code < labels->nameCount(); ++code)
            suggestion.consider(labels->name(code));
    }
    return hasLabels ? suggestion.after(Message(UNSPOOL_TEXT("Filter", "The field has no label '%1'."), text))
                     : Message(UNSPOOL_TEXT("Filter", "The field is neither a text nor an enum."));
}

} // namespace

void requireEquality(u8 relation)
{
    if (!isEquality(relation))
        throw Error(Message(UNSPOOL_TEXT("Filter", "Texts and labels compare only with ==, != and in.")));
}

Fragment testKind(const Plan& plan, u8 relation, const std::vector<const Syntax*>& texts, const NumberSet& numbers)
{
    requireEquality(relation);
    NumberSet wanted = numbers;
    const std::vector<std::string>& kinds = plan.layout->kinds;
    const std::shared_ptr<const Labels> names = Labels::numbering(kinds);
    for (const Syntax* text : texts) {
        const u32 kind = names->codeNamed(text->words[0]);
        wanted.emplace_back(i128{kind}, i128{kind});
        if (kind != kNone)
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
        const bool isTime = part.isNumber() && part.conversion->format().epoch;
        if (!isTime)
            requireEquality(relation);
        const bool mayBeMissing = part.isNumber() && part.conversion->mayBeMissing();
        const Fragment occurs = mayBeMissing ? rawValueOf(plan, part) : occurrencesOf(plan, part);
        Fragment any =
            part.isNumber() && !numbers.empty() ? isAmong(engineeringValueOf(plan, part), numbers) : within(occurs, {});
        const Labels* const labels = part.isNumber() ? part.conversion->labels().get() : nullptr;
        std::vector<bool> isWanted; // Empty until a text is a label.
        for (std::size_t i = 0; i < texts.size(); ++i) {
            const Syntax& text = *texts[i];
            if (const u32 code = labels != nullptr ? labels->codeNamed(text.words[0]) : kNone; code != kNone) {
                isWanted.resize(labels->nameCount());
                isWanted[code] = known[i] = true;
                continue;
            }
            try {
                const std::optional<Fragment> test = isEquality(relation)
                                                         ? equalsText(plan, part, text)
                                                         : comparedWithTime(plan, part, relation, timeIn(text));
                known[i] = known[i] || test;
                any = test ? joined(Verb::Either, std::move(any), *test) : std::move(any);
            } catch (const Error& error) {
                throw QueryError(error.message(), text.begin, text.end);
            }
        }
        if (!isWanted.empty())
            any = joined(Verb::Either, std::move(any), hasLabel(plan, part, isWanted));
        if (mayBeMissing)
            any = joined(Verb::Both, std::move(any), isPresent(occurs));
        all.push_back(relation == kDiffers ? joined(Verb::Both, isPresent(occurs), negation(std::move(any))) : any);
    }
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (!known[i])
            throw QueryError(noSuchLabel(parts, texts[i]->words[0]), texts[i]->begin, texts[i]->end);
    }
    return all.empty() ? Alternatives{isPresent(neverPresent(plan))} : all;
}

} // namespace unspool::query
