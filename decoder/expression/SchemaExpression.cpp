#include "decoder/expression/SchemaExpression.h"

#include "decoder/base/Suggestion.h"
#include "decoder/expression/Parser.h"
#include "decoder/expression/RealExpression.h"

#include <algorithm>
#include <bit>
#include <span>

namespace unspool {
namespace {

using Form = Syntax::Form;

/// How a chain such as `a or b or c or d`, or the values of min() and max(), become pairs.
enum class Pairing : u8 { FromTheLeft, InHalves };

const RealFunction* realFunctionOf(const Syntax& call)
{
    const auto* const found = std::find_if(std::begin(kRealFunctions), std::end(kRealFunctions),
                                           [&](const RealFunction& each) { return each.name == call.words[0]; });
    return found != std::end(kRealFunctions) ? found : nullptr;
}

/// Op::Constant for a leaf.
Op operationOf(const Syntax& syntax)
{
    if (syntax.form != Form::Call)
        return syntax.op;
    if (const Operator* const function = findOperator(Operator::Notation::Function, syntax.words[0])) {
        checkArguments(syntax, function->op);
        return function->op;
    }
    if (const RealFunction* const function = realFunctionOf(syntax)) {
        if (function->op == Op::RealFunction)
            checkArguments(syntax, function->op);
        else if (syntax.operands.size() != 2)
            throw Error(Message(UNSPOOL_TEXT("Expression", "%1() takes two values."), function->name));
        return function->op;
    }
    Suggestion suggestion(syntax.words[0]);
    for (const Operator& each : operators::kAll) {
        if (each.notation == Operator::Notation::Function)
            suggestion.consider(each.spelling);
    }
    throw Error(suggestion.after(Message(UNSPOOL_TEXT("Expression", "There is no function '%1'."), syntax.words[0])));
}

/// At least that of the tree that lowered() gives.
u64 heightOf(const Syntax& syntax, Pairing pairing)
{
    const bool isChain = hasTrait(operationOf(syntax), Operator::Associative);
    const u64 count = syntax.operands.size();
    u64 height = 1;
    for (u64 i = 0; i < count; ++i) {
        const u64 pairsAbove = pairing == Pairing::InHalves ? std::bit_width(count - 1) : count - std::max<u64>(i, 1);
        height = std::max(height, heightOf(syntax.operands[i], pairing) + (isChain ? pairsAbove : 1));
    }
    return height;
}

Expression paired(Op op, std::span<Expression> operands, Pairing pairing)
{
    if (operands.size() == 1)
        return std::move(operands[0]);
    const std::size_t left = pairing == Pairing::InHalves ? operands.size() / 2 : operands.size() - 1;
    return Expression::binary(op, paired(op, operands.first(left), pairing),
                              paired(op, operands.subspan(left), pairing));
}

void refuseReals(const Syntax& syntax)
{
    const Op op = operationOf(syntax);
    if (std::holds_alternative<double>(syntax.number))
        throw Error(Message(UNSPOOL_TEXT("Expression", "An index is an integer.")));
    if (op == Op::Scaled || hasTrait(op, Operator::TakesReals)) {
        throw Error(Message(UNSPOOL_TEXT("Expression", "%1() gives a real number, and an integer is needed here."),
                            syntax.words[0]));
    }
    for (const Syntax& operand : syntax.operands)
        refuseReals(operand);
}

Expression lowered(const Syntax& syntax, Pairing pairing)
{
    if (const double* const real = std::get_if<double>(&syntax.number))
        return {Op::RealConstant, sameBits<i64>(*real)};
    if (syntax.form == Form::Text)
        return {Op::Text, 0, syntax.words[0], {}};
    if (syntax.form == Form::Number) {
        const auto value = static_cast<i64>(std::get<i128>(syntax.number));
        return {Op::Constant, value, syntax.words.empty() ? "" : syntax.words[0], {}};
    }
    if (syntax.form == Form::Word || syntax.form == Form::Path) {
        std::string name;
        for (const std::string& word : syntax.words)
            name.append(name.empty() ? "" : ".").append(word);
        if (name == "true" || name == "false")
            return Expression::constant(name == "true" ? 1 : 0);
        if (name == "@id" || name == "@extended")
            return {name == "@id" ? Op::UnitId : Op::UnitIsExtended};
        Expression path{Op::Name, 0, std::move(name), {}};
        for (const Syntax& index : syntax.operands) {
            refuseReals(index);
            path.operands.push_back(lowered(index, pairing));
        }
        return path;
    }
    Expression tree{operationOf(syntax)};
    if (tree.op == Op::RealFunction)
        tree.value = valueOf(realFunctionOf(syntax)->function);
    tree.operands.reserve(syntax.operands.size());
    for (const Syntax& operand : syntax.operands)
        tree.operands.push_back(lowered(operand, pairing));
    if (hasTrait(tree.op, Operator::Associative))
        return paired(tree.op, tree.operands, pairing);
    if ((tree.op == Op::WasRead || tree.op == Op::Scaled) &&
        (tree.operands[0].op != Op::Name || (tree.op == Op::WasRead && !tree.operands[0].operands.empty())))
        throw Error(Message(UNSPOOL_TEXT("Expression", "%1() takes the name of an element."), syntax.words[0]));
    return tree;
}

ParsedExpression parse(std::string_view text, Dialect dialect)
{
    try {
        const Syntax syntax = parseSyntax(text, dialect);
        if (dialect == Dialect::Schema)
            refuseReals(syntax);
        // Pairs from the left run fastest, as they need no register. Halves keep a long chain's tree low.
        const bool isLow = heightOf(syntax, Pairing::FromTheLeft) <= limitsOf(Dialect::Schema).height;
        if (!isLow)
            checkHeight(syntax, heightOf(syntax, Pairing::InHalves), Dialect::Schema);
        return {lowered(syntax, isLow ? Pairing::FromTheLeft : Pairing::InHalves), {}};
    } catch (const Error& error) {
        return {std::nullopt, error.message()};
    }
}

} // namespace

ParsedExpression parseExpression(std::string_view text)
{
    return parse(text, Dialect::Schema);
}

ParsedExpression parseRealExpression(std::string_view text)
{
    return parse(text, Dialect::RealSchema);
}

} // namespace unspool
