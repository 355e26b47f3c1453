#include "decoder/expression/RealExpression.h"

#include "decoder/base/Message.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace unspool {
namespace {

struct Typed {
    Expression tree;
    bool isReal = false;
    i64 source = realSource(NumberType::Signed, 64); ///< Of an integer, for ToReal.

    Expression real() && { return isReal ? std::move(tree) : Expression::unary(Op::ToReal, std::move(tree), source); }
};

/// `op` of two doubles; nothing where only integers have it.
std::optional<Typed> ofReals(Op op, Expression a, Expression b)
{
    const auto of = [&](Op realOp, bool isSwapped = false) {
        return Typed{Expression::binary(realOp, std::move(isSwapped ? b : a), std::move(isSwapped ? a : b)),
                     !hasTrait(realOp, Operator::GivesTruth)};
    };
    switch (op) {
        // clang-format off
    case Op::Add: return of(Op::RealAdd);
    case Op::Subtract: return of(Op::RealSubtract);
    case Op::Multiply: return of(Op::RealMultiply);
    case Op::Divide: return of(Op::RealDivide);
    case Op::Modulo: return of(Op::RealModulo);
    case Op::Equal: return of(Op::RealEqual);
    case Op::NotEqual: return Typed{Expression::unary(Op::Not, of(Op::RealEqual).tree)};
    case Op::Less: return of(Op::RealLess);
    case Op::LessEqual: return of(Op::RealLessEqual);
    case Op::Greater: return of(Op::RealLess, true);
    case Op::GreaterEqual: return of(Op::RealLessEqual, true);
    case Op::RealPower:
    case Op::RealAtan2: return of(op);
    default: return std::nullopt;
        // clang-format on
    }
}

[[noreturn]] void refuseReal(Op op)
{
    throw Error(Message(UNSPOOL_TEXT("Expression", "'%1' needs an integer here, not a real number."),
                        op == Op::Select ? "?" : operatorOf(op).spelling));
}

/// A Select or a Pick: its results are all reals if one is.
Typed choiceOf(Op op, std::vector<Typed> operands)
{
    const auto isResult = [&](std::size_t i) {
        return i != 0 && (op == Op::Select || i % 2 == 0 || i + 1 == operands.size());
    };
    Typed choice{{op}};
    for (std::size_t i = 0; i < operands.size(); ++i) {
        if (operands[i].isReal && !isResult(i))
            refuseReal(op);
        choice.isReal |= operands[i].isReal;
    }
    for (std::size_t i = 0; i < operands.size(); ++i) {
        choice.tree.operands.push_back(choice.isReal && isResult(i) ? std::move(operands[i]).real()
                                                                    : std::move(operands[i].tree));
    }
    return choice;
}

Typed typed(Expression expression)
{
    const Op op = expression.op;
    if (op == Op::RealConstant)
        return {Expression::constant(expression.value), true};
    if (op == Op::Scaled)
        return {std::move(expression.operands[0]), true};
    if (op == Op::ToReal && isReal(static_cast<NumberType>(expression.value >> 8)))
        return {std::move(expression), true};
    if (op == Op::ToReal)
        return {std::move(expression.operands[0]), false, expression.value};
    if (expression.isLeaf())
        return {std::move(expression)};

    std::vector<Typed> operands;
    for (Expression& operand : expression.operands)
        operands.push_back(typed(std::move(operand)));
    if (op == Op::Select || op == Op::Pick)
        return choiceOf(op, std::move(operands));
    if (op != Op::Divide && !hasTrait(op, Operator::TakesReals) &&
        std::none_of(operands.begin(), operands.end(), [](const Typed& each) { return each.isReal; })) {
        for (std::size_t i = 0; i < operands.size(); ++i)
            expression.operands[i] = std::move(operands[i].tree);
        return {std::move(expression)};
    }

    Expression first = std::move(operands[0]).real();
    if (op == Op::RealFunction)
        return {Expression::unary(op, std::move(first), expression.value), true};
    if (op == Op::Negate)
        return {Expression::binary(Op::RealMultiply, std::move(first), Expression::real(-1)), true};
    std::optional<Typed> result;
    if (operands.size() == 2)
        result = ofReals(op, std::move(first), std::move(operands[1]).real());
    if (!result)
        refuseReal(op);
    return std::move(*result);
}

} // namespace

Expression typedAsReal(Expression expression)
{
    return typed(std::move(expression)).real();
}

std::string_view findInexactFunction(const Expression& expression)
{
    for (const RealFunction& each : kRealFunctions) {
        if (!each.isExact && each.op == expression.op &&
            (each.op != Op::RealFunction || valueOf(each.function) == expression.value))
            return each.name;
    }
    for (const Expression& operand : expression.operands) {
        if (const std::string_view name = findInexactFunction(operand); !name.empty())
            return name;
    }
    return {};
}

} // namespace unspool
