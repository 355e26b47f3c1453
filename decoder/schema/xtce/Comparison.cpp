#include "decoder/schema/xtce/Comparison.h"

#include "decoder/schema/Unicode.h"

#include <algorithm>

namespace unspool::xtce {
namespace {

using Form = Operand::Form;
using Presence = Scope::Presence;

/// One comparison's place and operator.
struct Site {
    Lowering& lowering;
    const Element& element;
    Op op;

    bool isEquality() const { return op == Op::Equal || op == Op::NotEqual; }
    Expression orItsOpposite(Expression equal) const
    {
        return op == Op::Equal ? std::move(equal) : Expression::unary(Op::Not, std::move(equal));
    }
};

bool needsInitial(const Operand& operand)
{
    return operand.initial && operand.read.presence != Presence::Always;
}

/// The raw values from `low` to `high` that a type can hold. Unsigned ones from 2^63 are negative as raw values.
Ranges rawValues(const DataType& type, Exact low, Exact high)
{
    const bool hasSign = isSigned(type.format.type);
    const Exact size = std::ldexp(Exact{1}, static_cast<int>(type.bits) - (hasSign ? 1 : 0));
    low = std::max(low, hasSign ? -size : 0);
    high = std::min(high, size - 1);
    if (low > high)
        return {};
    if (low < 0x1p63L && high >= 0x1p63L)
        return united({{INT64_MIN, wrapped(high)}, {wrapped(low), INT64_MAX}});
    return {{wrapped(low), wrapped(high)}};
}

/// The raw values that show a label; none if it is no label.
std::optional<Ranges> labelled(const Enum& enumeration, std::string_view label)
{
    std::optional<Ranges> values;
    Ranges earlier;
    for (const EnumItem& item : enumeration.items) {
        if (item.name == label)
            values =
                united(values.value_or(Ranges()), intersected(united({item.values}), complemented(united(earlier))));
        earlier.push_back(item.values);
    }
    return values;
}

Ranges matchingValues(const Site& site, const Operand& operand, std::string_view literal)
{
    const DataType& type = *operand.parameter.type;
    const Exact x = operand.numberFor(site.lowering, site.element, literal);
    constexpr Exact kFar = 0x1p70L;
    if (!site.isEquality()) {
        const Exact low = site.op == Op::Greater        ? std::floor(x) + 1
                          : site.op == Op::GreaterEqual ? std::ceil(x)
                                                        : -kFar;
        const Exact high = site.op == Op::Less ? std::ceil(x) - 1 : site.op == Op::LessEqual ? std::floor(x) : kFar;
        return rawValues(type, low, high);
    }
    Ranges equal = rawValues(type, std::ceil(x), std::floor(x));
    if (operand.usesLabels && type.kind == DataType::Kind::Boolean && x != 0)
        equal = complemented({{0, 0}});
    else if (operand.usesLabels && type.enumeration != kNone)
        equal = labelled(site.lowering.schema.enums[type.enumeration], literal).value_or(equal);
    return intersected(site.op == Op::Equal ? equal : complemented(equal), rawValues(type, -kFar, kFar));
}

Term compareInteger(const Site& site, const Operand& operand, std::string_view literal)
{
    const DataType& type = *operand.parameter.type;
    Ranges values = matchingValues(site, operand, literal);
    constexpr u32 kVersionBits = 3;
    if (site.lowering.versionIsZero && operand.read.position == 0 && type.bits == kVersionBits && !type.format.lsbFirst)
        return {{Expression::constant(contains(values, 0) ? 1 : 0)}};
    bool initiallyHolds = false;
    if (needsInitial(operand)) {
        Operand engineering = operand;
        engineering.usesLabels = true;
        const Exact initial = std::trunc(engineering.numberFor(site.lowering, site.element, *operand.initial));
        const Ranges raw = rawValues(type, initial, initial);
        initiallyHolds = !raw.empty() && contains(values, raw[0].first);
    }
    Term term{{operand.ifRead(isIn(operand.value, values), Expression::constant(initiallyHolds ? 1 : 0))}};
    if (operand.read.presence == Presence::Always && operand.value.op == Op::Parameter) {
        const bool isPlain = type.format.type == NumberType::Unsigned;
        const bool inOrder = isPlain && !type.format.littleEndian && !type.format.reversed && type.format.shuffle == 0;
        term.test = ValueTest{operand.parameter.key, std::string(operand.parameter.element->name()), std::move(values),
                              isPlain ? type.bits : 0, inOrder ? operand.read.position : std::nullopt};
    }
    return term;
}

/// Makes a comparison false where an operand has no value.
Expression ifValued(const Operand& operand, Expression comparison)
{
    return operand.initial ? std::move(comparison) : operand.ifRead(std::move(comparison), Expression::constant(0));
}

Expression compareReal(const Site& site, const Operand& operand, std::string_view literal)
{
    const DataType& type = *operand.parameter.type;
    const Expression value = operand.real(site.lowering, site.element);
    auto x = static_cast<double>(operand.numberFor(site.lowering, site.element, literal));
    if (operand.usesLabels && type.kind == DataType::Kind::Boolean && site.isEquality() && x != 0)
        return ifValued(operand, site.orItsOpposite(compareReals(Op::NotEqual, value, Expression::real(0))));
    const Expression unrounded = compareReals(site.op, value, Expression::real(x));
    // Whoever writes 0.1 for a single means the single that is nearest to it.
    if (!operand.isCalibrated && type.format.type == NumberType::Float && type.bits <= 32 && std::abs(x) < 0x1p127)
        x = static_cast<float>(x);
    return operand.ifRead(compareReals(site.op, operand.value, Expression::real(x)),
                          operand.initial ? unrounded : Expression::constant(0));
}

Expression compareText(const Site& site, const Operand& operand, std::string_view literal)
{
    if (!site.isEquality())
        throw Refusal(site.element,
                      Message(UNSPOOL_TEXT("Xtce", "Texts and bytes can only be compared with == and !=.")));
    const DataType& type = *operand.parameter.type;
    std::vector<std::string> spellings = type.family == Type::Family::Bytes
                                             ? std::vector{hexBytesIn(site.element, literal)}
                                             : spellingsOf(literal, type.charset);
    std::vector<Expression> tests;
    for (std::string& bytes : spellings)
        tests.emplace_back(Expression::unary(Op::TextIs, operand.value)).text = std::move(bytes);
    bool initiallyHolds = false;
    if (needsInitial(operand)) {
        const bool equal = type.family == Type::Family::Bytes
                               ? hexBytesIn(site.element, *operand.initial) == hexBytesIn(site.element, literal)
                               : operand.initial == literal;
        initiallyHolds = equal == (site.op == Op::Equal);
    }
    return operand.ifRead(site.orItsOpposite(joined(Op::Or, std::move(tests), 0)),
                          Expression::constant(initiallyHolds ? 1 : 0));
}

Expression integerOf(const Site& site, const Operand& operand)
{
    const std::string_view initial = needsInitial(operand) ? *operand.initial : "0";
    const Exact x = std::clamp(operand.numberFor(site.lowering, site.element, initial), -0x1p63L, 0x1p64L - 1);
    Expression value = operand.ifRead(operand.value, Expression::constant(wrapped(std::trunc(x))));
    const bool isTruth = operand.usesLabels && operand.parameter.type->kind == DataType::Kind::Boolean;
    return isTruth ? withConstant(Op::NotEqual, std::move(value), 0) : value;
}

Expression compareIntegers(const Site& site, const Operand& left, const Operand& right)
{
    Expression a = integerOf(site, left);
    Expression b = integerOf(site, right);
    const auto isWide = [](const DataType& type) { return !isSigned(type.format.type) && type.bits == 64; };
    const DataType& leftType = *left.parameter.type;
    const DataType& rightType = *right.parameter.type;
    if (!isWide(leftType) && !isWide(rightType))
        return Expression::binary(site.op, std::move(a), std::move(b));
    // Raw values compare as signed, so first compare a 65th bit: 1 from 2^63 on, else 0.
    const auto topOf = [&](const DataType& type, const Expression& x) {
        return isWide(type) ? withConstant(Op::Less, x, 0) : Expression::constant(0);
    };
    const Expression topA = topOf(leftType, a);
    const Expression topB = topOf(rightType, b);
    return Expression::select(Expression::binary(Op::Equal, topA, topB), Expression::binary(site.op, a, b),
                              Expression::binary(site.op, topA, topB));
}

Expression compareOperands(const Site& site, const Operand& left, const Operand& right)
{
    Expression comparison =
        left.form == Form::Integer && right.form == Form::Integer
            ? compareIntegers(site, left, right)
            : compareReals(site.op, left.real(site.lowering, site.element), right.real(site.lowering, site.element));
    return ifValued(left, ifValued(right, std::move(comparison)));
}

Term compareWithLiteral(const Site& site, const Operand& operand, std::string_view literal)
{
    if (operand.form == Form::Integer)
        return compareInteger(site, operand, literal);
    return {{(operand.form == Form::Real ? compareReal : compareText)(site, operand, literal)}};
}

/// Whether the encoding has a raw value for a literal. Other tools cut a literal that is too wide to fit.
bool canEqual(const Site& site, const Operand& operand, std::string_view literal)
{
    const DataType& type = *operand.parameter.type;
    if (operand.form == Form::Integer)
        return !matchingValues({site.lowering, site.element, Op::Equal}, operand, literal).empty();
    return type.family != Type::Family::String || !spellingsOf(literal, type.charset).empty();
}

} // namespace

Term equalityOf(Lowering& lowering, const Element& where, const Operand& operand, std::string_view literal)
{
    Term term = compareWithLiteral({lowering, where, Op::Equal}, operand, literal);
    foldConstants(term.formula.expression);
    return term;
}

std::optional<Op> comparisonNamed(std::string_view name)
{
    constexpr std::pair<std::string_view, Op> kNames[] = {
        {"==", Op::Equal},  {"!=", Op::NotEqual},     {"<", Op::Less},     {"<=", Op::LessEqual},
        {">", Op::Greater}, {">=", Op::GreaterEqual}, {"eq", Op::Equal},   {"neq", Op::NotEqual},
        {"lt", Op::Less},   {"leq", Op::LessEqual},   {"gt", Op::Greater}, {"geq", Op::GreaterEqual}};
    for (const auto& [spelling, op] : kNames) {
        if (spelling == name)
            return op;
    }
    return std::nullopt;
}

Expression compareReals(Op op, Expression a, Expression b)
{
    if (op == Op::Greater || op == Op::GreaterEqual)
        std::swap(a, b);
    const Op real = op == Op::Equal || op == Op::NotEqual ? Op::RealEqual
                    : op == Op::Less || op == Op::Greater ? Op::RealLess
                                                          : Op::RealLessEqual;
    Expression comparison = Expression::binary(real, std::move(a), std::move(b));
    return op == Op::NotEqual ? Expression::unary(Op::Not, std::move(comparison)) : comparison;
}

Term comparisonOf(Lowering& lowering, const Element& element, const Subject& subject)
{
    const bool isCondition = element.tag == "Condition";
    const std::string_view spelling = isCondition ? element.requiredChild("ComparisonOperator").text
                                                  : element.attribute("comparisonOperator").value_or("==");
    const std::optional<Op> op = comparisonNamed(spelling);
    if (!op)
        refuseValue(element, "comparisonOperator", spelling);
    const Site site{lowering, element, *op};
    const Element& reference = isCondition ? element.requiredChild("ParameterInstanceRef") : element;
    const Operand left = operandOf(lowering, reference, subject);

    Term term;
    std::string_view rightSource;
    if (isCondition && &element.children.back() != &reference && element.children.back().tag == reference.tag) {
        const Operand right = operandOf(lowering, element.children.back(), subject);
        term.formula.expression = compareOperands(site, left, right);
        rightSource = right.parameter.element->name();
    } else {
        rightSource = isCondition ? element.requiredChild("Value").text : element.requiredAttribute("value");
        term = compareWithLiteral(site, left, rightSource);
        if (site.isEquality() && !canEqual(site, left, rightSource)) {
            lowering.warn(
                element.location,
                Message(UNSPOOL_TEXT("Xtce", "The encoding of '%1' cannot hold '%2', so the two are never equal."),
                        left.parameter.element->name(), rightSource));
        }
    }
    term.formula.source.assign(left.parameter.element->name())
        .append(" ")
        .append(spelling)
        .append(" ")
        .append(rightSource);
    foldConstants(term.formula.expression);
    lowering.spend(element, nodeCount(term.formula.expression));
    return term;
}

} // namespace unspool::xtce
