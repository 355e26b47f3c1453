#include "decoder/expression/Expression.h"

#include <algorithm>
#include <utility>

namespace unspool {

Expression Expression::unary(Op op, Expression a, i64 value)
{
    Expression result{op, value, {}, {}};
    result.operands.push_back(std::move(a));
    return result;
}

Expression Expression::binary(Op op, Expression a, Expression b)
{
    Expression result = unary(op, std::move(a));
    result.operands.push_back(std::move(b));
    return result;
}

Expression Expression::select(Expression test, Expression yes, Expression no)
{
    Expression result = binary(Op::Select, std::move(test), std::move(yes));
    result.operands.push_back(std::move(no));
    return result;
}

i64 evaluate(const Expression& expression, const std::function<i64(const Expression&)>& leaf)
{
    const auto operand = [&](std::size_t i) { return evaluate(expression.operands[i], leaf); };
    const std::size_t count = expression.operands.size();
    if (expression.isConstant())
        return expression.value;
    if (expression.op < Op::Select)
        return leaf(expression);
    const i64 first = operand(0);
    if (expression.op == Op::Select)
        return operand(first != 0 ? 1 : 2);
    if (expression.op == Op::Pick) {
        for (std::size_t key = 1; key + 1 < count; key += 2) {
            if (operand(key) == first)
                return operand(key + 1);
        }
        return operand(count - 1);
    }
    return apply(expression.op, first, count == 2 ? operand(1) : expression.value);
}

void foldConstants(Expression& expression)
{
    if (expression.op < Op::Select)
        return;
    std::vector<Expression>& operands = expression.operands;
    for (Expression& operand : operands)
        foldConstants(operand);
    if (std::all_of(operands.begin(), operands.end(), [](const Expression& e) { return e.isConstant(); })) {
        expression = Expression::constant(evaluate(expression, {}));
    } else if (expression.op == Op::Select && operands[0].isConstant()) {
        Expression chosen = std::move(operands[operands[0].value != 0 ? 1 : 2]);
        expression = std::move(chosen);
    }
}

} // namespace unspool
