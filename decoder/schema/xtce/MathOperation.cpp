#include "decoder/schema/xtce/MathOperation.h"

#include "decoder/schema/xtce/Arithmetic.h"
#include "decoder/schema/xtce/Comparison.h"

#include <algorithm>
#include <cmath>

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

Expression isTrue(const MathValue& x)
{
    return compareReals(Op::NotEqual, realOf(x), Expression::real(0));
}

MathValue truthValue(Expression truth)
{
    return rawInteger(std::move(truth), NumberType::Unsigned, 1);
}

Expression factorial(const Expression& x)
{
    std::vector<Choice> table;
    long double product = 1;
    for (int n = 0; n <= kLargestFactorial; product *= ++n)
        table.push_back({withReal(Op::RealEqual, x, n), Expression::real(static_cast<double>(product))});
    return firstMatch(table, Expression::real(NAN));
}

MathValue power(const MathValue& base, const MathValue& exponent)
{
    return {Expression::binary(Op::RealPower, realOf(base), realOf(exponent))};
}

std::optional<MathValue> ofOne(std::string_view name, const MathValue& x)
{
    using enum MathFunction;
    constexpr std::pair<std::string_view, MathFunction> kFunctions[] = {
        {"ln", Ln},     {"log", Log10}, {"e^x", Exp},     {"sin", Sin},     {"cos", Cos},
        {"tan", Tan},   {"asin", Asin}, {"acos", Acos},   {"atan", Atan},   {"sinh", Sinh},
        {"cosh", Cosh}, {"tanh", Tanh}, {"asinh", Asinh}, {"acosh", Acosh}, {"atanh", Atanh}};
    if (const std::optional<MathFunction> function = lookUp(kFunctions, name))
        return MathValue{Expression::unary(Op::RealFunction, realOf(x), valueOf(*function))};
    if (name == "1/x")
        return MathValue{Expression::binary(Op::RealDivide, Expression::real(1), realOf(x))};
    if (name == "x!")
        return MathValue{factorial(realOf(x))};
    if (name == "abs")
        return absolute(x);
    if (name == "int")
        return integerPart(x);
    if (name == "!")
        return truthValue(withReal(Op::RealEqual, realOf(x), 0));
    if (name == "~")
        return bitwise(Op::BitXor, x, constantValue(-1));
    return std::nullopt;
}

std::optional<MathValue> ofTwo(std::string_view name, const MathValue& a, const MathValue& b)
{
    constexpr std::pair<std::string_view, Op> kArithmetic[] = {
        {"+", Op::Add},    {"-", Op::Subtract}, {"*", Op::Multiply}, {"/", Op::Divide},
        {"%", Op::Modulo}, {"min", Op::Min},    {"max", Op::Max}};
    constexpr std::pair<std::string_view, Op> kBitwise[] = {
        {"<<", Op::ShiftLeft}, {">>", Op::ShiftRight}, {"&", Op::BitAnd}, {"|", Op::BitOr}, {"xor", Op::BitXor}};
    if (const std::optional<Op> op = lookUp(kArithmetic, name))
        return arithmetic(*op, a, b);
    if (const std::optional<Op> op = lookUp(kBitwise, name))
        return bitwise(*op, a, b);
    if (const std::optional<Op> op = comparisonNamed(name))
        return truthValue(compared(*op, a, b));
    if (name == "^")
        return power(a, b);
    if (name == "y^x")
        return power(b, a);
    if (name == "atan2")
        return MathValue{Expression::binary(Op::RealAtan2, realOf(b), realOf(a))};
    if (name == "&&" || name == "||")
        return truthValue(Expression::binary(name == "&&" ? Op::And : Op::Or, isTrue(a), isTrue(b)));
    return std::nullopt;
}

/// A result that is known by now is a constant like any other, so that 2 32 ^ serves as an integer.
void simplify(MathValue& x)
{
    foldConstants(x.rough);
    foldConstants(x.exists);
    if (x.bits)
        foldConstants(*x.bits);
    else if (x.rough.isConstant() && std::abs(sameBits<double>(x.rough.value)) <= 0x1p64 && !x.truncated)
        x = constantValue(sameBits<double>(x.rough.value));
}

bool isTooLong(const MathValue& x)
{
    const auto passes = [](const Expression& e) { return nodeCount(e) > kMaxNodes || depthOf(e) > kMaxDepth; };
    return passes(x.rough) || passes(x.exists) || (x.bits && passes(*x.bits)) ||
           (x.truncated && isTooLong(*x.truncated));
}

bool holdsInteger(const DataType& type)
{
    return type.family == Type::Family::Number && !isReal(type.format.type);
}

MathValue parameterOperand(Lowering& lowering, const Element& step, const Subject& subject)
{
    const Operand operand = operandOf(lowering, step, subject);
    const bool mayBeInitial = operand.initial && operand.read.presence != Scope::Presence::Always;
    const MathValue initial = constantValue(mayBeInitial ? operand.numberFor(lowering, step, *operand.initial) : 0);
    if (operand.form != Operand::Form::Integer || !initial.bits)
        return {operand.real(lowering, step)};
    const DataType& type = *operand.parameter.type;
    MathValue value = rawInteger(operand.ifRead(operand.value, *initial.bits), type.format.type, type.bits);
    if (initial.low < value.low || initial.high > value.high)
        return {operand.real(lowering, step)};
    value.exists = operand.ifRead(Expression::constant(1), Expression::constant(mayBeInitial ? 1 : 0));
    return value;
}

void warnOfDegrees(Lowering& lowering, const Element& step)
{
    constexpr std::string_view kAngular[] = {"sin", "cos", "tan", "asin", "acos", "atan"};
    if (std::find(std::begin(kAngular), std::end(kAngular), step.text) == std::end(kAngular))
        return;
    const Element& document = lowering.catalog.documents()[step.location.file];
    constexpr std::string_view kOldNamespace = "http://www.omg.org/space/xtce";
    if (document.attribute("xmlns") == kOldNamespace || document.attribute("xmlns:xtce") == kOldNamespace) {
        lowering.warn(
            step.location,
            Message(
                UNSPOOL_TEXT(
                    "Xtce",
                    "'%1' is worked out in radians, as from XTCE 1.2 on. This file is XTCE 1.1, which says degrees."),
                step.text));
    }
}

void operate(const Element& step, std::vector<MathValue>& stack)
{
    const std::string& name = step.text;
    const auto pop = [&] {
        if (stack.empty())
            throw Refusal(step, Message(UNSPOOL_TEXT("Xtce", "The operator '%1' has too few operands."), name));
        MathValue top = std::move(stack.back());
        stack.pop_back();
        return top;
    };
    const MathValue b = pop();
    if (name == "drop")
        return;
    if (name == "dup") {
        stack.insert(stack.end(), {b, b});
    } else if (std::optional<MathValue> single = ofOne(name, b)) {
        stack.push_back(std::move(*single));
    } else if (name == "swap") {
        stack.insert(stack.end(), {b, pop()});
    } else if (name == "over") {
        const MathValue a = pop();
        stack.insert(stack.end(), {a, b, a});
    } else if (std::optional<MathValue> pair = ofTwo(name, pop(), b)) {
        stack.push_back(std::move(*pair));
    } else {
        throw Refusal(step, Message(UNSPOOL_TEXT("Xtce", "The operator '%1' is not supported."), name));
    }
}

enum class Integers { KeptExact, Rounded };

/// Nothing where the calculation grows too long.
std::optional<Expression> calculation(Lowering& lowering, const Element& calibrator, const Subject& subject,
                                      const Expression& x, Integers integers)
{
    const DataType& type = *subject.parameter->type;
    std::vector<MathValue> stack;
    for (const Element& step : calibrator.children) {
        if (step.tag == "ThisParameterOperand") {
            stack.push_back(holdsInteger(type) ? rawInteger(subject.raw, type.format.type, type.bits) : MathValue{x});
        } else if (step.tag == "ValueOperand") {
            stack.push_back(constantValue(numberIn(step, step.text)));
        } else if (step.tag == "ParameterInstanceRefOperand") {
            stack.push_back(parameterOperand(lowering, step, subject));
        } else if (step.tag == "Operator") {
            warnOfDegrees(lowering, step);
            operate(step, stack);
        } else {
            refuseTag(step);
        }
        if (stack.empty())
            continue;
        MathValue& top = stack.back();
        if (integers == Integers::Rounded)
            top = {realOf(top)};
        simplify(top);
        if (isTooLong(top))
            return std::nullopt;
        lowering.spend(step,
                       std::max({nodeCount(top.rough), nodeCount(top.exists), top.bits ? nodeCount(*top.bits) : 0}));
    }
    if (stack.size() != 1)
        throw Refusal(calibrator,
                      Message(UNSPOOL_TEXT("Xtce", "This calculation leaves %1 values, not one."), stack.size()));
    return realOf(stack[0]);
}

} // namespace

Expression mathOperation(Lowering& lowering, const Element& calibrator, const Subject& subject, const Expression& x)
{
    if (std::optional<Expression> exact = calculation(lowering, calibrator, subject, x, Integers::KeptExact))
        return std::move(*exact);
    std::optional<Expression> rounded = calculation(lowering, calibrator, subject, x, Integers::Rounded);
    if (!rounded)
        throw Refusal(calibrator, Message(UNSPOOL_TEXT("Xtce", "This calculation is too long.")));
    lowering.warn(calibrator.location,
                  Message(UNSPOOL_TEXT("Xtce", "This calculation is too long to keep its integers exact. Those past "
                                               "2^53 are rounded at each step.")));
    return std::move(*rounded);
}

} // namespace unspool::xtce
