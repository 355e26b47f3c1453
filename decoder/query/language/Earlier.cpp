#include "decoder/query/language/Earlier.h"

#include "decoder/query/History.h"

#include <algorithm>

namespace unspool::query {
namespace {

using Source = ColumnSpec::Source;

/// Without a cache, each call doubles the work of those inside it.
constexpr u32 kMostNestedCalls = 6;

u32 nestingOf(const Syntax& syntax)
{
    u32 inner = 0;
    for (const Syntax& operand : syntax.operands)
        inner = std::max(inner, nestingOf(operand));
    return inner + (isCallOf(syntax, "prev") || isCallOf(syntax, "delta") ? 1 : 0);
}

} // namespace

bool isCallOf(const Syntax& syntax, std::string_view function)
{
    return syntax.form == Syntax::Form::Call && syntax.words[0] == function;
}

std::optional<Fragment> loadOfOne(const Plan& plan, const Alternatives& values)
{
    const auto isList = [](const Fragment& value) { return value.hasCompany || !value.levels().empty(); };
    if (std::any_of(values.begin(), values.end(), isList))
        return std::nullopt;
    const SpecPointer plain = values.size() == 1 ? values[0].column() : nullptr;
    const bool serves = plain && plain->type == values[0].type && plain->bytes != 0;
    Fragment one = Fragment::load(serves ? plain : derived(plan, Reduction::Each, values));
    one.isSingle = std::all_of(values.begin(), values.end(), [](const Fragment& each) { return each.isSingle; });
    return one;
}

Earlier::Earlier(const QuerySource& source, const Syntax& call, const std::function<Compiled(const Syntax&)>& compile)
    : m_source(source), m_call(call)
{
    if (call.operands.empty() || call.operands.size() > 2) {
        throw QueryError(Message(UNSPOOL_TEXT("Filter", "%1() takes a value, and perhaps a key."), call.words[0]),
                         call.begin, call.end);
    }
    if (nestingOf(call) > kMostNestedCalls) {
        throw QueryError(Message(UNSPOOL_TEXT("Expression", "This is nested more than %1 deep, which is the limit."),
                                 kMostNestedCalls),
                         call.begin, call.end);
    }
    if (call.operands.size() == 2)
        m_key = oneOf(compile(call.operands[1]).values, call.operands[1]);
}

Fragment Earlier::oneOf(const Alternatives& values, const Syntax& operand) const
{
    if (const std::optional<Fragment> one = loadOfOne(*m_source.plan, values))
        return *one;
    throw QueryError(Message(UNSPOOL_TEXT("Filter", "%1() needs one value in a packet, and this has several. Take an "
                                                    "item, or its min(), max(), sum() or count()."),
                             m_call.words[0]),
                     operand.begin, operand.end);
}

Fragment Earlier::of(const Alternatives& values, bool subtracts) const
{
    const Plan& plan = *m_source.plan;
    const Fragment now = oneOf(values, m_call.operands[0]);
    const ColumnSpec& input = *now.column();
    ColumnSpec spec{.source = subtracts ? Source::Difference : Source::Previous,
                    .type = input.type,
                    .bytes = input.bytes,
                    .isSigned = input.isSigned || subtracts,
                    .programs = {link(plan, now)}};
    if (subtracts && input.type != ValueType::Real) {
        spec.bytes = std::min(2 * input.bytes, 16U);
        spec.type = spec.bytes == 16 ? ValueType::Wide : ValueType::Integer;
    }
    if (m_key) {
        const Program key = link(plan, *m_key);
        const SpecPointer order =
            seal(plan, {.source = Source::Order, .bytes = 4, .alwaysPresent = true, .programs = {key}});
        spec.programs.insert(spec.programs.end(), {key, link(plan, Fragment::load(order))});
    }
    spec.history = std::make_shared<History>(m_source, spec);
    Fragment result = Fragment::load(seal(plan, std::move(spec)));
    result.isSingle = now.isSingle && !subtracts;
    return result;
}

} // namespace unspool::query
