#include "decoder/query/ValueFilter.h"

#include "decoder/expression/Lexer.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/Clock.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/QueryEngine.h"
#include "decoder/query/StructureRows.h"
#include "decoder/query/language/Spelling.h"
#include "decoder/values/Conversion.h"

#include <algorithm>
#include <cmath>

namespace unspool {
namespace {

using Conditions = std::vector<std::string>;

std::string bracketedAround(const std::string& text, std::initializer_list<std::string_view> looser)
{
    int depth = 0;
    for (const Token& token : tokensOf(text)) {
        depth += token.text == "(" ? 1 : token.text == ")" ? -1 : 0;
        if (depth == 0 && std::any_of(looser.begin(), looser.end(), [&](auto sign) { return token.is(sign); }))
            return '(' + text + ')';
    }
    return text;
}

void addEqualities(Conditions& conditions, const std::string& term, const std::optional<Quantity>& value)
{
    if (!value)
        return;
    if (std::isnan(toDouble(*value))) {
        conditions.push_back(term + " != " + term);
        return;
    }
    conditions.push_back(term + " == " + toText(*value));
    if (std::holds_alternative<float>(*value))
        conditions.push_back(term + " == " + toText(toDouble(*value)));
}

Conditions conditionsOfValue(const std::string& path, const Conversion& conversion, const PacketEntry& field)
{
    const bool isNumber = field.shape == PacketEntry::Shape::Number;
    Conditions conditions;
    if (const auto* bytes = std::get_if<Bytes>(&field.value)) {
        if (bytes->bytes.size() <= ValueFilter::kLongestText)
            conditions.push_back(path + " == \"" + query::hexOf(bytes->bytes) + '"');
    } else if (const auto* text = std::get_if<std::string>(&field.value)) {
        if (text->size() <= ValueFilter::kLongestText && !conversion.format().epoch)
            conditions.push_back(path + " == " + spellText(*text));
    } else if (const auto* truth = std::get_if<bool>(&field.value)) {
        conditions = {path + (*truth ? " == true" : " == false"), path + (*truth ? " != 0" : " == 0")};
    } else if (!isNumber || !conversion.calibration()) {
        // A calibrated value is rounded, and its raw value is exact.
        addEqualities(conditions, path, quantityOf(field.value));
    }
    if (isNumber)
        addEqualities(conditions, "raw(" + path + ')', quantityOf(field.rawValue));
    else if (const auto* text = std::get_if<std::string>(&field.rawValue); text && field.rawValue != field.value)
        conditions.push_back("raw(" + path + ") == " + spellText(*text));
    return conditions;
}

} // namespace

ValueFilter::ValueFilter(std::shared_ptr<const StreamIndex> index, PacketNumber packet,
                         std::shared_ptr<const StructureRows> each)
    : m_index(std::move(index)), m_source(*m_index), m_packet(packet)
{
    m_source.each = std::move(each);
}

std::string ValueFilter::ofField(const PacketEntry& field) const
{
    using Shape = PacketEntry::Shape;
    const u32 site = m_source.each ? m_source.each->siteAround(field.node) : kNone;
    const std::string path = site != kNone ? spellPathFrom(*m_index->layout, m_source.each->sites()[site], field.node)
                                           : spellPathInCase(*m_index->layout, field.node);
    if (field.shape == Shape::Structure)
        return firstThatHolds({"has(" + path + ')'});
    if (field.shape == Shape::Array || field.shape == Shape::Numbers) {
        // Inside another array, count() covers all of that one's items, so it is asked instead of taken from here.
        const std::string counted = ofTerm("count(" + path + ')');
        return counted.empty() ? firstThatHolds({"has(" + path + ')'}) : counted;
    }
    return firstThatHolds(conditionsOfValue(path, m_index->plan->conversions->of(field.node), field));
}

std::string ValueFilter::ofTerm(const std::string& term) const
{
    try {
        const Term compiled = compileTerm(m_source, term);
        const auto value = valuesIn(m_index, compiled, {&m_packet, 1}).front();
        if (!value)
            return ofAbsence(term);
        Conditions conditions;
        if (compiled.clock) {
            const Quantity ticks = valuesIn(m_index, inTicks(compiled), {&m_packet, 1}).front().value();
            const std::string time = compiled.clock->text(static_cast<i64>(std::get<i128>(ticks)));
            conditions.push_back(term + " == " + (compiled.clock->hasDate() ? spellText(time) : time));
        } else if (const auto label = term == "@channel" ? compiled.format.labelOf(*value) : std::nullopt) {
            conditions.push_back(term + " == " + spellText(*label));
        }
        addEqualities(conditions, operandOfComparison(term), value);
        return firstThatHolds(conditions);
    } catch (const Error&) {
        return {};
    }
}

std::string ValueFilter::ofAbsence(const std::string& term) const
{
    const std::string operand = operandOfComparison(term);
    return firstThatHolds({"not has(" + term + ')', "not (" + operand + " == " + operand + ')'});
}

std::string ValueFilter::firstThatHolds(const Conditions& conditions) const
{
    for (const std::string& condition : conditions) {
        try {
            const auto value = valuesIn(m_index, compileFilter(m_source, condition), {&m_packet, 1}).front();
            if (value && toDouble(*value) != 0)
                return condition;
        } catch (const Error&) {
            continue;
        }
    }
    return {};
}

std::string operandOfComparison(const std::string& text)
{
    return bracketedAround(text, {"?", "or", "||", "and", "&&", "not", "in", "==", "!=", "<", "<=", ">", ">="});
}

std::string operandOfAnd(const std::string& text)
{
    return bracketedAround(text, {"?", "or", "||"});
}

std::string operandOfOr(const std::string& text)
{
    return bracketedAround(text, {"?"});
}

} // namespace unspool
