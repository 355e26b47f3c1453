#include "decoder/values/Conversion.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <tuple>

namespace unspool {
namespace {

const Meaning& meaningOf(const Node& node)
{
    static const Meaning none;
    return node.member != nullptr && node.member->meaning ? *node.member->meaning : none;
}

NumberType typeOf(const Node& node)
{
    return node.member != nullptr ? node.member->format.type : NumberType::Unsigned;
}

template <class Number, class... Base>
bool parse(std::string_view text, Number& value, Base... base)
{
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    return error == std::errc() && end == text.data() + text.size();
}

std::optional<RawNumber> numberSpeltBy(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" +")));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    const bool isHex = text.starts_with("0x") || text.starts_with("0X");
    if (u64 natural = 0; parse(text.substr(isHex ? 2 : 0), natural, isHex ? 16 : 10))
        return RawNumber{NumberType::Unsigned, 64, static_cast<i64>(natural)};
    if (i64 integer = 0; parse(text, integer))
        return RawNumber{NumberType::Signed, 64, integer};
    if (double real = 0; parse(text, real))
        return RawNumber{NumberType::Float, 64, sameBits<i64>(real)};
    return std::nullopt;
}

bool sameLetters(std::string_view a, std::string_view b)
{
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [&](char x, char y) { return lower(x) == lower(y); });
}

void markVariables(const Expression& expression, std::vector<bool>& isNamed)
{
    if (expression.op == Op::Variable)
        isNamed[expression.value] = true;
    for (const Expression& operand : expression.operands)
        markVariables(operand, isNamed);
}

} // namespace

Conversion::Conversion(const Layout& layout, const Node& node, std::shared_ptr<const Labels> labels)
    : m_meaning(meaningOf(node)), m_type(typeOf(node)),
      m_needsContext(node.calibration != kNone), m_format{m_meaning.unit, std::move(labels), m_meaning.epoch}
{
    const bool isOfIntegers = !isReal(m_type) && !isSpelt();
    m_format.precision = isOfIntegers ? Precision::ofInteger() : Precision::ofStoredReal();
    if (m_meaning.calibration) {
        const Expression& formula = m_needsContext ? layout.expressions[node.calibration] : *m_meaning.calibration;
        m_calibration.emplace(formula, isOfIntegers);
        m_format.precision = m_calibration->precision();
        m_result = Result::Real;
        if (m_meaning.keepsNanoseconds)
            m_exactSeconds.emplace(formula, m_type);
    }
    if (m_meaning.epoch)
        m_result = Result::Time;
    if (const auto& words = m_meaning.truthWords) {
        m_truthWords = Labels::numbering({words->first, words->second});
        m_result = Result::Truth;
    }
}

Value Conversion::ofNumber(u32 bits, i64 raw, const Context& context) const
{
    return mayBeMissing() && isMissing(bits, raw) ? Value() : convert({m_type, bits, raw}, context);
}

bool Conversion::isMissing(u32 bits, i64 raw) const
{
    const auto holdsRaw = [&](const ValueRange& range) { return range.first <= raw && raw <= range.last; };
    const auto equalsRaw = [&](double missing) {
        const double real = realValue(m_type, raw, bits);
        return real == missing || (std::isnan(real) && std::isnan(missing));
    };
    return std::ranges::any_of(m_meaning.missing, holdsRaw) || std::ranges::any_of(m_meaning.missingReals, equalsRaw);
}

Value Conversion::ofText(const Node& node, std::string_view bytes, const Context& context) const
{
    Value value = textValue(node, bytes);
    const auto* text = std::get_if<std::string>(&value);
    if (!isSpelt() || text == nullptr)
        return value;
    if (m_truthWords)
        return !text->empty() && *text != "0" && !sameLetters(*text, *m_truthWords->find(0));
    const std::optional<RawNumber> number = numberSpeltBy(*text);
    return number ? convert(*number, context) : value;
}

Value Conversion::convert(RawNumber raw, const Context& context) const
{
    if (labels()) {
        if (auto label = isReal(raw.type) ? m_format.labelOf(raw.real()) : labels()->textOf(raw.value))
            return std::move(*label);
    }
    if (m_result == Result::Raw)
        return typedRawValue(raw.type, raw.bits, raw.value);
    if (m_exactSeconds) {
        if (const std::optional<Time> time = m_exactSeconds->timeAfter(*m_format.epoch, raw, context))
            return *time;
    } else if (m_result == Result::Time) {
        if (const auto time = m_format.timeOf(m_calibration ? m_calibration->precisely(raw, context) : raw.real()))
            return *time;
    }
    const double real = m_calibration ? (*m_calibration)(raw, context) : raw.real();
    return m_result == Result::Truth ? Value(real != 0) : Value(real);
}

std::optional<Scaling> Conversion::onlyScaling() const
{
    return m_result == Result::Real && !labels() && !mayBeMissing() ? m_calibration->scaling() : std::nullopt;
}

std::string_view Conversion::unit(bool raw) const
{
    return m_format.epoch || (raw && m_result != Result::Raw) ? std::string_view() : m_format.unit;
}

std::string Conversion::shownText(const Value& value) const
{
    if (const bool* truth = std::get_if<bool>(&value); truth != nullptr && m_truthWords)
        return *m_truthWords->find(i64{*truth});
    const double* real = std::get_if<double>(&value);
    return real != nullptr ? m_format.number(*real) : exactText(value);
}

long double Conversion::asJudgedBy(const ExpectedRange& range, const Quantity& quantity) const
{
    if (const float* single = std::get_if<float>(&quantity))
        return withSameDigits(*single);
    return std::visit([](auto number) { return static_cast<long double>(number); },
                      range.ofRawValue ? quantity : m_format.clean(quantity));
}

std::optional<ExpectedRange::Level> Conversion::brokenRange(const Value& raw, const Value& engineering) const
{
    std::optional<ExpectedRange::Level> gravest;
    for (const ExpectedRange& range : m_meaning.ranges) {
        // A label hides the number, which is the raw one unless it is calibrated.
        const bool isLabel = std::holds_alternative<std::string>(engineering) && !m_calibration;
        const std::optional<Quantity> x = quantityOf(range.ofRawValue || isLabel ? raw : engineering);
        if (!x || std::holds_alternative<std::monostate>(engineering))
            continue;
        if (const long double judged = asJudgedBy(range, *x);
            (judged >= range.low && judged <= range.high) == range.inverted)
            gravest = std::max(gravest.value_or(range.level), range.level);
    }
    return gravest;
}

Conversions::Conversions(const Layout& layout)
{
    const std::shared_ptr<const Schema>& schema = layout.schema;
    std::vector<std::shared_ptr<const Labels>> enums(schema->enums.size());
    const auto labelsOf = [&](u32 enumeration) {
        if (enumeration != kNone && !enums[enumeration]) {
            enums[enumeration] = std::make_shared<const Labels>(
                std::shared_ptr<const std::vector<EnumItem>>(schema, &schema->enums[enumeration].items),
                schema->enums[enumeration].isFlags);
        }
        return enumeration != kNone ? enums[enumeration] : nullptr;
    };

    std::map<std::tuple<const Meaning*, NumberType, ExpressionId>, const Conversion*> known;
    std::vector<bool> isNamed(layout.variables.size());
    m_byNode.reserve(layout.nodes.size());
    for (const Node& node : layout.nodes) {
        const Meaning& meaning = meaningOf(node);
        const Conversion*& conversion = known[{&meaning, typeOf(node), node.calibration}];
        if (conversion == nullptr)
            conversion = &m_distinct.emplace_back(layout, node, labelsOf(meaning.enumeration));
        m_byNode.push_back(conversion);
        if (conversion->needsContext()) {
            m_needContext = true;
            markVariables(conversion->calibration()->formula(), isNamed);
        }
    }
    for (const Node& node : layout.nodes)
        m_isInContext.push_back(node.variable != kNone && isNamed[node.variable]);
}

} // namespace unspool
