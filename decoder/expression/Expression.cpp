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

void foldConstants(Expression& expression)
{
    if (expression.isLeaf())
        return;
    std::vector<Expression>& operands = expression.operands;
    for (Expression& operand : operands)
        foldConstants(operand);
    if (std::all_of(operands.begin(), operands.end(), [](const Expression& e) { return e.isConstant(); })) {
        expression = Expression::constant(evaluate(expression));
    } else if (expression.op == Op::Select && operands[0].isConstant()) {
        Expression chosen = std::move(operands[operands[0].value != 0 ? 1 : 2]);
        expression = std::move(chosen);
    }
}

} // namespace unspool
