#include "decoder/schema/xtce/MathOperation.h"

#include "decoder/schema/xtce/Comparison.h"

#include <algorithm>

namespace unspool::xtce {
namespace {

constexpr std::size_t kMaxNodes = 20'000;
constexpr std::size_t kMaxDepth = 128;
constexpr int kLargestFactorial = 170;

template <class Value, std::size_t Count>
std::optional<Value> lookUp(const std::pair<std::string_view, Value> (&table)[Count], std::string_view name)
{
    const auto* found = std::find_if(table, table + Count, [&](const auto& row) { return row.first == name; });
    return found == table + Count ? std::nullopt : std::optional(found->second);
}

Expression toInteger(Expression x)
{
    return Expression::unary(Op::RealToInteger, std::move(x));
}

Expression isTrue(Expression x)
{
    return compareReals(Op::NotEqual, std::move(x), Expression::real(0));
}

Expression factorial(const Expression& x)
{
    std::vector<Choice> table;
    long double product = 1;
    for (int n = 0; n <= kLargestFactorial; product *= ++n)
        table.push_back({withReal(Op::RealEqual, x, n), Expression::real(static_cast<double>(product))});
    return firstMatch(table, Expression::real(NAN));
}

std::optional<Expression> ofOne(std::string_view name, const Expression& x)
{
    using enum MathFunction;
    constexpr std::pair<std::string_view, MathFunction> kFunctions[] = {
        {"abs", Abs},   {"ln", Ln},       {"log", Log10},   {"e^x", Exp},    {"sin", Sin},   {"cos", Cos},
        {"tan", Tan},   {"asin", Asin},   {"acos", Acos},   {"atan", Atan},  {"sinh", Sinh}, {"cosh", Cosh},
        {"tanh", Tanh}, {"asinh", Asinh}, {"acosh", Acosh}, {"atanh", Atanh}};
    if (const std::optional<MathFunction> function = lookUp(kFunctions, name))
        return Expression::unary(Op::RealFunction, x, valueOf(*function));
    if (name == "1/x")
        return Expression::binary(Op::RealDivide, Expression::real(1), x);
    if (name == "x!")
        return factorial(x);
    if (name == "int")
        return Expression::binary(Op::RealSubtract, x, withReal(Op::RealModulo, x, 1));
    if (name == "!")
        return toReal(withReal(Op::RealEqual, x, 0));
    if (name == "~")
        return toReal(Expression::unary(Op::Invert, toInteger(x)));
    return std::nullopt;
}

std::optional<Expression> ofTwo(std::string_view name, const Expression& a, const Expression& b)
{
    constexpr std::pair<std::string_view, Op> kReal[] = {{"+", Op::RealAdd},      {"-", Op::RealSubtract},
                                                         {"*", Op::RealMultiply}, {"/", Op::RealDivide},
                                                         {"%", Op::RealModulo},   {"^", Op::RealPower}};
    constexpr std::pair<std::string_view, Op> kBitwise[] = {
        {"<<", Op::ShiftLeft}, {">>", Op::ShiftRight}, {"&", Op::BitAnd}, {"|", Op::BitOr}, {"xor", Op::BitXor}};
    if (const std::optional<Op> op = lookUp(kReal, name))
        return Expression::binary(*op, a, b);
    if (const std::optional<Op> op = lookUp(kBitwise, name))
        return toReal(Expression::binary(*op, toInteger(a), toInteger(b)));
    if (const std::optional<Op> op = comparisonNamed(name))
        return toReal(compareReals(*op, a, b));
    if (name == "y^x" || name == "atan2")
        return Expression::binary(name == "y^x" ? Op::RealPower : Op::RealAtan2, b, a);
    if (name == "&&" || name == "||")
        return toReal(Expression::binary(name == "&&" ? Op::And : Op::Or, isTrue(a), isTrue(b)));
    if (name == "min" || name == "max")
        return Expression::select(compareReals(name == "min" ? Op::Less : Op::Greater, a, b), a, b);
    return std::nullopt;
}

void operate(const Element& step, std::vector<Expression>& stack)
{
    const std::string& name = step.text;
    const auto pop = [&] {
        if (stack.empty())
            throw Refusal(step, Message(UNSPOOL_TEXT("Xtce", "The operator '%1' has too few operands."), name));
        Expression top = std::move(stack.back());
        stack.pop_back();
        return top;
    };
    const Expression b = pop();
    if (name == "drop")
        return;
    if (name == "dup") {
        stack.insert(stack.end(), {b, b});
    } else if (std::optional<Expression> single = ofOne(name, b)) {
        stack.push_back(std::move(*single));
    } else if (name == "swap") {
        stack.insert(stack.end(), {b, pop()});
    } else if (name == "over") {
        const Expression a = pop();
        stack.insert(stack.end(), {a, b, a});
    } else if (std::optional<Expression> pair = ofTwo(name, pop(), b)) {
        stack.push_back(std::move(*pair));
    } else {
        throw Refusal(step, Message(UNSPOOL_TEXT("Xtce", "The operator '%1' is not supported."), name));
    }
}

} // namespace

Expression mathOperation(Lowering& lowering, const Element& calibrator, const Subject& subject, const Expression& x)
{
    std::vector<Expression> stack;
    for (const Element& step : calibrator.children) {
        if (step.tag == "ThisParameterOperand")
            stack.push_back(x);
        else if (step.tag == "ValueOperand")
            stack.push_back(Expression::real(static_cast<double>(numberIn(step, step.text))));
        else if (step.tag == "ParameterInstanceRefOperand")
            stack.push_back(operandOf(lowering, step, subject).real(lowering, step));
        else if (step.tag == "Operator")
            operate(step, stack);
        else
            refuseTag(step);
        if (stack.empty())
            continue;
        foldConstants(stack.back());
        const std::size_t nodes = nodeCount(stack.back());
        if (nodes > kMaxNodes || depthOf(stack.back()) > kMaxDepth)
            throw Refusal(calibrator, Message(UNSPOOL_TEXT("Xtce", "This calculation is too long.")));
        lowering.spend(step, nodes);
    }
    if (stack.size() != 1)
        throw Refusal(calibrator,
                      Message(UNSPOOL_TEXT("Xtce", "This calculation leaves %1 values, not one."), stack.size()));
    return std::move(stack[0]);
}

} // namespace unspool::xtce
