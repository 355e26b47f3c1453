#include "decoder/schema/convert/FormulaText.h"

#include "decoder/expression/RealExpression.h"
#include "decoder/schema/foreign/Tag.h"

#include <algorithm>

namespace unspool::convert {
namespace {

constexpr int kOfChoice = -1;
constexpr int kTightest = 9;

struct Text {
    std::string words;
    int precedence = kTightest;
    bool isReal = false; ///< As the native language would type it.

    std::string within(int around) const { return precedence < around ? '(' + words + ')' : words; }
};

Text infix(const Text& a, Op op, const Text& b)
{
    const Operator& sign = operatorOf(op);
    // Comparisons do not chain, and brackets around bits help the reader.
    const int left = hasTrait(op, Operator::Compares) ? operatorOf(Op::Add).precedence : sign.precedence;
    return {a.within(left) + ' ' + std::string(sign.word.empty() ? sign.spelling : sign.word) + ' ' +
                b.within(std::max(left, sign.precedence + 1)),
            sign.precedence, (a.isReal || b.isReal) && !hasTrait(op, Operator::GivesTruth)};
}

Text realConstant(double number)
{
    if (!std::isfinite(number))
        return {std::isnan(number) ? "(0.0 / 0.0)" : number > 0 ? "(1.0 / 0.0)" : "(-1.0 / 0.0)", kTightest, true};
    const std::string digits = realText(number);
    return {digits + (digits.find_first_of(".e") == std::string::npos ? ".0" : ""), kTightest, true};
}

std::string quoted(std::string_view text)
{
    if (std::any_of(text.begin(), text.end(), [](char c) { return c < ' ' || c > '~' || c == '\'' || c == '\\'; }))
        throw Unsayable{Message(UNSPOOL_TEXT("Convert", "a comparison with bytes that are not plain text"))};
    return '\'' + std::string(text) + '\'';
}

class Speller {
public:
    Speller(const LeafNamer& name, bool takesReals) : m_name(name), m_takesReals(takesReals) {}

    /// `isReal` says what a constant's bits are.
    Text spell(const Expression& expression, bool isReal) const
    {
        const Op op = expression.op;
        const std::vector<Expression>& operands = expression.operands;
        const Operator& sign = operatorOf(op);
        if (op == Op::Constant)
            return isReal ? realConstant(sameBits<double>(expression.value)) : Text{std::to_string(expression.value)};
        if (op == Op::Variable || op == Op::Self)
            return {m_name(expression, false)};
        if (op == Op::WasRead)
            return {m_name(operands[0], true)};
        if (op == Op::TextIs)
            return {m_name(operands[0], false) + " == " + quoted(expression.text), kComparisonPrecedence};
        if (op == Op::Select) {
            const Text yes = spell(operands[1], isReal);
            const Text no = spell(operands[2], isReal);
            return {spell(operands[0], false).within(0) + " ? " + yes.within(0) + " : " + no.words, kOfChoice,
                    yes.isReal || no.isReal};
        }
        if (op == Op::Bounded) {
            const std::string a = spell(operands[0], false).within(kTightest);
            return {a + " >= 0 and " + a + " < " + spell(operands[1], false).within(kTightest) + " ? " + a + " : " +
                        std::to_string(-kFarOutside),
                    kOfChoice};
        }
        if (op == Op::ToReal || hasTrait(op, Operator::TakesReals))
            return spellReal(expression);
        if (sign.notation == Operator::Notation::Infix && m_takesReals && op == Op::Divide)
            throw Unsayable{Message(UNSPOOL_TEXT("Convert", "an operation of this formula"))};
        if (sign.notation == Operator::Notation::Infix)
            return infix(spell(operands[0], false), op, spell(operands[1], false));
        if (sign.notation == Operator::Notation::Prefix)
            return {std::string(sign.spelling) + spell(operands[0], false).within(kTightest)};
        if (sign.notation != Operator::Notation::Function)
            throw Unsayable{Message(UNSPOOL_TEXT("Convert", "an operation of this formula"))};
        std::string arguments;
        for (std::size_t i = 0; i < operands.size(); ++i) {
            const bool isResult = op == Op::Pick && i != 0 && (i % 2 == 0 || i + 1 == operands.size());
            arguments += (i == 0 ? "" : ", ") + spell(operands[i], isReal && isResult).words;
        }
        return {std::string(sign.spelling) + '(' + arguments + ')'};
    }

private:
    Text spellReal(const Expression& expression) const
    {
        constexpr std::pair<Op, Op> kInfixes[] = {{Op::RealAdd, Op::Add},           {Op::RealSubtract, Op::Subtract},
                                                  {Op::RealMultiply, Op::Multiply}, {Op::RealDivide, Op::Divide},
                                                  {Op::RealModulo, Op::Modulo},     {Op::RealEqual, Op::Equal},
                                                  {Op::RealLess, Op::Less},         {Op::RealLessEqual, Op::LessEqual}};
        if (!m_takesReals)
            throw Unsayable{
                Message(UNSPOOL_TEXT("Convert", "a condition or a size that is worked out in real numbers"))};
        const Op op = expression.op;
        Text first = spell(expression.operands[0], op != Op::ToReal);
        // The language takes the result of an integer operation as signed.
        if (expression.isRealSelf() || (op == Op::ToReal && (expression.operands[0].isLeaf() ||
                                                             expression.value == realSource(NumberType::Signed, 64))))
            return first;
        for (const auto& [real, plain] : kInfixes) {
            if (op != real)
                continue;
            const Text second = spell(expression.operands[1], true);
            // Two integers would stay integers, and might wrap.
            if (!first.isReal && !second.isReal)
                first = infix(realConstant(1), Op::Multiply, first);
            return infix(first, plain, second);
        }
        for (const RealFunction& function : kRealFunctions) {
            if (function.op != op || (op == Op::RealFunction && valueOf(function.function) != expression.value))
                continue;
            const std::string second = op == Op::RealFunction ? "" : ", " + spell(expression.operands[1], true).words;
            return {std::string(function.name) + '(' + first.words + second + ')', kTightest, true};
        }
        throw Unsayable{Message(UNSPOOL_TEXT("Convert", "an operation of this formula"))};
    }

    const LeafNamer& m_name;
    bool m_takesReals;
};

} // namespace

std::string integerText(const Expression& expression, const LeafNamer& name)
{
    return Speller(name, false).spell(expression, false).words;
}

std::string realExpressionText(const Expression& expression, const LeafNamer& name)
{
    return Speller(name, true).spell(expression, true).words;
}

std::optional<Expression> inBytes(const Expression& bits)
{
    if (bits.isConstant())
        return bits.value % 8 == 0 ? std::optional(Expression::constant(bits.value / 8)) : std::nullopt;
    Expression bytes = bits;
    std::vector<Expression>& operands = bytes.operands;
    if (bits.op == Op::Multiply) {
        for (std::size_t i = 0; i < 2; ++i) {
            if (const std::optional<Expression> part = inBytes(operands[i])) {
                operands[i] = *part;
                return part->isConstant() && part->value == 1 ? operands[1 - i] : bytes;
            }
        }
    }
    if (bits.op != Op::Add && bits.op != Op::Subtract && bits.op != Op::Select && bits.op != Op::Min &&
        bits.op != Op::Max)
        return std::nullopt;
    for (std::size_t i = bits.op == Op::Select ? 1 : 0; i < operands.size(); ++i) {
        std::optional<Expression> part = inBytes(operands[i]);
        if (!part)
            return std::nullopt;
        operands[i] = std::move(*part);
    }
    return bytes;
}

} // namespace unspool::convert
