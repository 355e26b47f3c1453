#include "decoder/query/language/Maths.h"

#include "decoder/base/Message.h"
#include "decoder/expression/RealExpression.h"
#include "decoder/query/language/Comparisons.h"

#include <algorithm>
#include <numbers>

namespace unspool::query {
namespace {

constexpr ValueType kReal = ValueType::Real;

/// Null for one that schemas do not have.
const RealFunction* schemaFunction(std::string_view name)
{
    const auto isSame = [&](const RealFunction& each) { return each.name == (name == "log" ? "ln" : name); };
    const RealFunction* const found = std::find_if(std::begin(kRealFunctions), std::end(kRealFunctions), isSame);
    return found != std::end(kRealFunctions) ? found : nullptr;
}

Fragment ofInteger(std::string_view name, Fragment value)
{
    if (name != "abs")
        return value;
    // The least value of a field of 64 bits has no opposite in as many.
    const SpecPointer column = value.column();
    const ValueType type = column && column->isSigned && column->bytes >= 8 ? ValueType::Wide : value.type;
    return std::move(converted(std::move(value), type).then({Verb::Magnitude, type}, type));
}

Fragment ofOne(std::string_view name, Fragment value)
{
    if (value.type != kReal && keepsIntegers(name))
        return ofInteger(name, std::move(value));
    const bool staysSingle = value.isSingle && name == "abs";
    value = converted(std::move(value), kReal);
    if (name == "radians" || name == "degrees") {
        const double factor = name == "radians" ? std::numbers::pi / 180 : 180 / std::numbers::pi;
        return arithmetic(Op::Multiply, std::move(value), Fragment::constant(factor));
    }
    if (name == "ceil")
        value = arithmetic(Op::Negate, ofOne("floor", arithmetic(Op::Negate, std::move(value))));
    else if (name == "round")
        value.then({Verb::Round, kReal}, kReal);
    else
        value.then({.verb = Verb::Unary, .op = Op::RealFunction, .low = valueOf(schemaFunction(name)->function)},
                   kReal);
    // A whole number has no -0.
    if (keepsIntegers(name) && name != "abs")
        return arithmetic(Op::Add, std::move(value), Fragment::constant(0.0));
    value.isSingle = staysSingle;
    return value;
}

} // namespace

const std::vector<std::string_view>& mathFunctions()
{
    static const std::vector<std::string_view> kNames = [] {
        std::vector<std::string_view> names{"ceil", "round", "log", "hypot", "radians", "degrees"};
        for (const RealFunction& each : kRealFunctions)
            names.push_back(each.name);
        std::sort(names.begin(), names.end());
        return names;
    }();
    return kNames;
}

bool isMathFunction(std::string_view name)
{
    return std::binary_search(mathFunctions().begin(), mathFunctions().end(), name);
}

bool keepsIntegers(std::string_view name)
{
    return name == "abs" || name == "floor" || name == "ceil" || name == "round";
}

Alternatives mathOf(const Layout& layout, std::string_view name, std::vector<Alternatives> arguments)
{
    const RealFunction* const known = schemaFunction(name);
    if (name != "hypot" && (known == nullptr || known->op == Op::RealFunction)) {
        if (arguments.size() != 1)
            throw Error(Message(UNSPOOL_TEXT("Expression", "%1() takes one value."), name));
        return transformed(arguments[0], [&](const Fragment& value) { return folded(ofOne(name, value)); });
    }
    if (known == nullptr && arguments.size() < 2)
        throw Error(Message(UNSPOOL_TEXT("Expression", "%1() takes two values or more."), name));
    if (known != nullptr && arguments.size() != 2)
        throw Error(Message(UNSPOOL_TEXT("Expression", "%1() takes two values."), name));
    const Command command = known != nullptr ? Command{Verb::Binary, kReal, known->op} : Command{Verb::Hypot, kReal};
    Alternatives result = std::move(arguments[0]);
    for (std::size_t i = 1; i < arguments.size(); ++i) {
        result = combinations(layout, std::move(result), arguments[i], [&](Fragment a, const Fragment& b) {
            return folded(std::move(converted(std::move(a), kReal).push(converted(b, kReal)).then(command, kReal)));
        });
    }
    return result;
}

Fragment wholeOf(std::string_view name, Fragment numerator, i128 denominator)
{
    // Division truncates, so a value is first moved away from 0 by as much as should carry it to the next whole one.
    const i128 most = denominator - 1;
    const i128 ifNegative = name == "floor" ? most : name == "ceil" ? 0 : denominator / 2;
    const i128 ifPositive = name == "floor" ? 0 : name == "ceil" ? most : denominator / 2;
    const Fragment push = selection(compared(numerator, Below, Fragment::constant(i128{0})),
                                    Fragment::constant(-ifNegative), Fragment::constant(ifPositive));
    const Fragment moved = arithmetic(Op::Add, converted(std::move(numerator), ValueType::Wide), push);
    return arithmetic(Op::Divide, moved, Fragment::constant(denominator));
}

} // namespace unspool::query
