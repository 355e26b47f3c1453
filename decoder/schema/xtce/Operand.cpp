#include "decoder/schema/xtce/Operand.h"

#include "decoder/schema/xtce/Calibration.h"
#include "decoder/schema/xtce/Expressions.h"
#include "decoder/schema/xtce/Meanings.h"

#include <QScopedValueRollback>

namespace unspool::xtce {
namespace {

std::optional<Exact> truthIn(const DataType& type, std::string_view literal)
{
    const auto [zero, one] = type.truthWords();
    if (literal == zero || literal == one)
        return literal == zero ? 0 : 1;
    const std::string word = keyword(literal);
    return word == "false" ? std::optional<Exact>(0) : word == "true" ? std::optional<Exact>(1) : std::nullopt;
}

/// Turns a raw value into what the type makes of it.
void interpret(Lowering& lowering, Operand& operand, bool calibrate)
{
    DataType& type = *operand.parameter.type;
    if (type.family != Type::Family::Number) {
        operand.form = Operand::Form::Text;
        return;
    }
    if (type.kind == DataType::Kind::Enumerated)
        enumerationOf(lowering, type);
    const QScopedValueRollback<const Parameter*> user(lowering.user, &operand.parameter);
    std::optional<Expression> calibration;
    if (calibrate && operand.read.presence != Scope::Presence::Never)
        calibration = calibrationOf(lowering, {&operand.parameter, operand.value});
    operand.isCalibrated = calibrate && hasCalibration(type);
    if (operand.isCalibrated || isReal(type.format.type)) {
        operand.form = Operand::Form::Real;
        operand.value = calibration ? *calibration : toReal(operand.value, type.format.type, type.bits);
    }
}

} // namespace

Expression Operand::ifRead(Expression whenRead, Expression otherwise) const
{
    if (read.presence != Scope::Presence::Maybe)
        return std::move(read.presence == Scope::Presence::Always ? whenRead : otherwise);
    return Expression::select(Expression::unary(Op::WasRead, parameterValue(parameter.key)), std::move(whenRead),
                              std::move(otherwise));
}

Exact Operand::numberFor(const Lowering& lowering, const Element& where, std::string_view literal) const
{
    const DataType& type = *parameter.type;
    if (type.kind == DataType::Kind::Boolean && (usesLabels || !parseNumber(literal))) {
        if (const std::optional<Exact> truth = truthIn(type, literal))
            return *truth;
    }
    if (type.enumeration != kNone && (usesLabels || !parseNumber(literal))) {
        for (const EnumItem& item : lowering.schema.enums[type.enumeration].items) {
            if (item.name == literal)
                return isSigned(type.format.type) || isReal(type.format.type)
                           ? Exact(item.values.first)
                           : Exact(static_cast<u64>(item.values.first));
        }
    }
    if (!parseNumber(literal)) {
        throw Refusal(
            where, Message(UNSPOOL_TEXT("Xtce", "'%1' is not a value of '%2'."), literal, parameter.element->name()));
    }
    return numberIn(where, literal);
}

Expression Operand::real(const Lowering& lowering, const Element& where) const
{
    if (form == Form::Text)
        throw Refusal(where, Message(UNSPOOL_TEXT("Xtce", "'%1' is not a number."), parameter.element->name()));
    const DataType& type = *parameter.type;
    const bool needsInitial = initial && read.presence != Scope::Presence::Always;
    return ifRead(form == Form::Real ? value : toReal(value, type.format.type, type.bits),
                  Expression::real(needsInitial ? static_cast<double>(numberFor(lowering, where, *initial)) : NAN));
}

Operand operandOf(Lowering& lowering, const Element& reference, const Subject& subject)
{
    if (const auto instance = reference.attribute("instance"); instance && integerIn(reference, *instance) != 0)
        refuseValue(reference, "instance", *instance);
    Operand operand;
    operand.parameter = lowering.parameterNamed(reference);
    const Parameter& parameter = operand.parameter;
    const DataType& type = *parameter.type;
    const std::string_view name = parameter.element->name();
    if (type.family == Type::Family::None)
        throw Refusal(reference, Message(UNSPOOL_TEXT("Xtce", "'%1' is not a single value."), name));
    operand.usesLabels = reference.flag("useCalibratedValue", true);
    if (type.shortfall && (operand.usesLabels || type.bits != 0))
        throw Refusal(*type.shortfall);

    if (type.spellsNumber && operand.usesLabels) {
        throw Refusal(
            reference,
            Message(UNSPOOL_TEXT("Xtce", "Using the number that the text of '%1' spells is not supported."), name));
    }

    ++lowering.references;
    if (subject.parameter != nullptr && subject.parameter->key == parameter.key) {
        operand.read.presence = Scope::Presence::Always;
        operand.value = subject.raw;
        interpret(lowering, operand, false);
        return operand;
    }
    lowering.namedParameters.insert_or_assign(parameter.key, parameter);
    operand.read = lowering.scope.find(parameter.key);
    operand.value = parameterValue(parameter.key);
    interpret(lowering, operand, operand.usesLabels);
    lowering.spend(reference, nodeCount(operand.value));

    // An initial value is an engineering value, so it says nothing about the raw value under a calibrator.
    if (operand.usesLabels || !hasCalibration(type)) {
        operand.initial = parameter.element->attribute("initialValue");
        if (!operand.initial)
            operand.initial = type.definition.attribute("initialValue");
    }
    if (operand.read.presence != Scope::Presence::Never)
        return operand;
    ++lowering.unreadReferences;
    if (!operand.initial) {
        lowering.warn(
            reference.location,
            Message(UNSPOOL_TEXT(
                        "Xtce",
                        "'%1' has no value here: it does not come earlier in the packet, and has no initial value."),
                    name));
    }
    return operand;
}

} // namespace unspool::xtce
