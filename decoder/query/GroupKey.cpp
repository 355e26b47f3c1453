#include "decoder/query/GroupKey.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/Clock.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/ValueFilter.h"
#include "decoder/query/language/Compiler.h"
#include "decoder/query/language/Fields.h"
#include "decoder/query/language/NameLookup.h"
#include "decoder/query/language/PacketWords.h"

#include <algorithm>
#include <cstdio>

namespace unspool {
namespace {

using namespace query;

/// None unless it names a field that has texts or bytes, and no numbers.
std::vector<FieldPart> textPartsOf(const Plan& plan, const Syntax& syntax, const StructureRows* each)
{
    std::vector<NodeId> nodes;
    try {
        nodes = NameLookup(*plan.layout, syntax, each).field(syntax).value_or(nodes);
    } catch (const Error& error) {
        throw QueryError(error.message(), syntax.begin, syntax.end);
    }
    std::vector<FieldPart> parts = partsOf(plan, nodes);
    if (std::ranges::any_of(parts, &FieldPart::isNumber))
        return {};
    std::erase_if(parts, [](const FieldPart& part) { return !part.isText(); });
    return parts;
}

/// Whether the value's label stands for no other.
bool hasOwnLabel(const Labels& labels, const std::string& label)
{
    const u32 code = labels.codeNamed(label);
    const auto isOfLabel = [&](const Labels::Range& range) { return range.code == code; };
    const auto range = std::ranges::find_if(labels.ranges(), isOfLabel);
    return std::ranges::count_if(labels.ranges(), isOfLabel) == 1 && range->values.first == range->values.last;
}

/// Whether its values come about in several types, which all become doubles as keys but not in a comparison.
bool mixesTypes(QuerySource source, const Syntax& syntax)
{
    if (mentionsTime(syntax))
        return false;
    source.plan = source.each ? source.each->rowPlan() : source.plan;
    const Alternatives values = compileValues(source, syntax, false).values;
    return commonType(values) == ValueType::Real && std::ranges::any_of(values, [&](const Fragment& value) {
               return value.type != ValueType::Real || value.isSingle != values.front().isSingle;
           });
}

/// In hex where the schema shows the element so; else nothing.
std::optional<std::string> inHex(const Term& term, const Quantity& number)
{
    const i128* const integer = std::get_if<i128>(&number);
    if (integer == nullptr || *integer >> 64 != 0 || term.nodes.empty() ||
        term.plan->layout->nodes[term.nodes.front()].member->encoding != Encoding::Hex)
        return std::nullopt;
    char text[24];
    std::snprintf(text, sizeof text, "0x%llX", static_cast<unsigned long long>(*integer));
    return text;
}

/// A literal has 64 bits at most, so a wider integer is put together from its halves.
std::string literalOf(const Quantity& number)
{
    const i128* const integer = std::get_if<i128>(&number);
    if (integer == nullptr || *integer >> 64 == 0 || *integer == static_cast<i64>(*integer))
        return toText(number);
    return std::to_string(static_cast<i64>(*integer >> 64)) + " * 0x8000000000000000 * 2 + " +
           std::to_string(static_cast<u64>(*integer));
}

} // namespace

GroupKey::GroupKey(QuerySource source, const std::string& text) : m_source(std::move(source))
{
    const Syntax syntax = parseFilter(text);
    const Plan& plan = m_source.each ? *m_source.each->rowPlan() : *m_source.plan;
    const std::vector<FieldPart> parts = textPartsOf(plan, syntax, m_source.each.get());
    m_isNamed = isOwnWord(syntax, "kind") || isOwnWord(syntax, "@channel");
    m_term = compileTerm(m_source, parts.empty() ? text : "0");
    if (parts.empty())
        return;
    auto columns = std::make_shared<TermColumns>();
    for (const FieldPart& part : parts) {
        const Fragment test = holdsBytes(plan, part, {});
        const std::vector<SpecPointer>& bytes = test.steps.back().columns;
        m_texts.push_back({part.nodes.front(), test.steps.front().columns.front(), bytes[0], bytes[1]});
        columns->series.push_back(m_texts.back().presence);
        m_term.isList = m_term.isList || part.level != 0 || part.tag.hasCompany;
    }
    m_term.text = text;
    m_term.columns = std::move(columns);
}

std::string GroupKey::nameOf(const KeyValue& key) const
{
    const auto* const number = std::get_if<Quantity>(&key);
    if (number == nullptr)
        return std::get<std::string>(key);
    if (m_term.clock)
        return m_term.clock->text(static_cast<i64>(std::get<i128>(*number)));
    return m_term.format.labelOf(*number).value_or(inHex(m_term, *number).value_or(m_term.format.number(*number)));
}

std::string GroupKey::conditionFor(const KeyValue& key) const
{
    const std::string operand = operandOfComparison(m_term.text);
    const auto* const number = std::get_if<Quantity>(&key);
    if (number == nullptr || m_term.clock) {
        const bool isText = number == nullptr || m_term.clock->hasDate();
        return operand + " == " + (isText ? spellText(nameOf(key)) : nameOf(key));
    }
    if (std::isnan(toDouble(*number)))
        return operand + " not in {-Infinity..Infinity}";
    const std::optional<std::string> label = m_term.format.labelOf(*number);
    const Syntax syntax = parseFilter(m_term.text);
    if (mixesTypes(m_source, syntax))
        return '(' + m_term.text + ") * 1.0 == " + exportedText(toDouble(*number));
    const bool isField = syntax.form == Syntax::Form::Word || syntax.form == Syntax::Form::Path;
    const bool byLabel = label && isField && hasOwnLabel(*m_term.format.labels, *label);
    return operand + " == " + (byLabel ? spellText(*label) : inHex(m_term, *number).value_or(literalOf(*number)));
}

} // namespace unspool
