#include "decoder/schema/xtce/Values.h"

#include "decoder/schema/Unicode.h"
#include "decoder/schema/xtce/Amounts.h"
#include "decoder/schema/xtce/Calibration.h"
#include "decoder/schema/xtce/ErrorDetection.h"
#include "decoder/schema/xtce/Expressions.h"
#include "decoder/schema/xtce/Literals.h"
#include "decoder/schema/xtce/Meanings.h"

#include <QScopedValueRollback>

namespace unspool::xtce {
namespace {

using Kind = DataType::Kind;

constexpr std::size_t kLongestTerminator = 4;

Member elementFor(const Parameter& parameter)
{
    Member member;
    member.name = parameter.element->name();
    member.typeName = parameter.type->definition.own().name();
    member.location = parameter.element->location;
    member.description = descriptionOf(*parameter.element);
    if (member.description.empty())
        member.description = descriptionOf(parameter.type->definition.own());
    return member;
}

Encoding notationOf(const DataType& type)
{
    const Element* toString = type.definition.child("ToString");
    const Element* format = toString != nullptr ? toString->child("NumberFormat") : nullptr;
    const std::string base = format != nullptr ? keyword(format->attribute("numberBase").value_or("")) : "";
    return base == "hexadecimal" ? Encoding::Hex : base == "binary" ? Encoding::Bin : Encoding::Dec;
}

std::string terminatorOf(const Element* element, Charset charset)
{
    std::string bytes = element != nullptr ? hexBytesIn(*element, element->text) : "";
    if (bytes.empty())
        bytes += '\0';
    // One byte stands for the code unit of that value.
    if (bytes.size() == 1)
        return codeUnitBytes(charset) == 1 ? bytes : spellingsOf(toUtf8(bytes, Charset::Latin1), charset).front();
    if (bytes.size() > kLongestTerminator)
        refuseValue(*element, "value", element->text);
    return bytes;
}

/// Yamcs's way to say that a string's own end is its buffer's.
bool endsItsBuffer(const Element& variable)
{
    const Element* dynamic = variable.child("DynamicValue");
    const Element* reference = dynamic != nullptr ? dynamic->child("ParameterInstanceRef") : nullptr;
    if (reference != nullptr)
        return reference->attribute("parameterRef") == "_yamcs_ignore";
    return variable.child("DiscreteLookupList") == nullptr && variable.child("FixedValue") == nullptr;
}

/// The text after a count of its bytes.
Member withLeadingSize(Lowering& lowering, Member text, const DataType::LeadingSize& leading)
{
    const std::string key = text.parameter + "//";
    Member tag = hiddenNumber("LeadingSize of " + text.name, key, leading.bits, leading.location);
    tag.format = leading.format;
    text.size = Formula{parameterValue(key), tag.name};
    text.terminator.clear();
    return groupOf(lowering, text, {std::move(tag), text});
}

LoweredMember bufferOf(Lowering& lowering, const DataType& type, Member member)
{
    const Element* size = type.sizeElement();
    std::optional<Formula> bits;
    member.charset = type.charset;
    if (type.bits != 0) {
        bits = constantFormula(type.bits);
    } else if (size != nullptr || !type.leadingSize) {
        const Element& form = size != nullptr ? *size : type.encoding.own().requiredChild("SizeInBits");
        const Element* fixed = form.child("Fixed");
        const bool canEndItself = type.leadingSize || type.encoding.own().tag == "StringDataEncoding";
        if (fixed != nullptr || !canEndItself || !endsItsBuffer(form))
            bits = amountIn(lowering, fixed != nullptr ? *fixed : form);
        member.terminator = terminatorOf(form.child("TerminationChar"), type.charset);
    }
    if (type.leadingSize)
        member = withLeadingSize(lowering, std::move(member), *type.leadingSize);
    if (!bits)
        return {std::move(member), std::nullopt};
    setSize(member, *bits);
    return {std::move(member), fixedValueOf(*bits)};
}

LoweredMember aggregateValue(Lowering& lowering, const Parameter& parameter, FixedBits position)
{
    const Inherited& type = parameter.type->definition;
    const Lowering::Nesting nesting(lowering, type.own());
    const Element* list = type.child("MemberList");
    Structure structure{std::string(type.own().name()), descriptionOf(type.own()), type.own().location, {}};
    LoweredMember whole{elementFor(parameter), 0};
    for (const Element& member : (list != nullptr ? *list : type.own().requiredChild("MemberList")).children) {
        LoweredMember lowered = lowerValue(lowering, lowering.memberOf(parameter, member), sum(position, whole.bits));
        whole.bits = sum(whole.bits, lowered.bits);
        structure.members.push_back(std::move(lowered.member));
    }
    whole.member.type = lowering.structureOf(std::move(structure)).type;
    return whole;
}

LoweredMember arrayValue(Lowering& lowering, const Parameter& parameter, const Element* dimensions)
{
    const Inherited& type = parameter.type->definition;
    const Lowering::Nesting nesting(lowering, type.own());
    if (dimensions == nullptr)
        dimensions = type.child("DimensionList");
    std::vector<Formula> counts =
        dimensionsIn(lowering, dimensions != nullptr ? *dimensions : type.own().requiredChild("DimensionList"));

    const Scope::Mark mark = lowering.scope.mark();
    const QScopedValueRollback inRepetition(lowering.inRepetition, true);
    Parameter item = parameter;
    item.type = &lowering.typeNamed(type.own(), type.own().requiredAttribute("arrayTypeRef"));
    LoweredMember lowered = lowerValue(lowering, item, std::nullopt);
    lowering.scope.restore(mark);
    lowered.member.parameter.clear();
    for (; !counts.empty(); counts.pop_back())
        lowered = arrayOf(lowering, std::move(lowered), std::move(counts.back()));
    return lowered;
}

} // namespace

LoweredMember singleValue(Lowering& lowering, const Parameter& parameter)
{
    const DataType& type = *parameter.type;
    const Element& definition = type.definition.own();
    if (type.encoding.elements.empty())
        throw Refusal(definition, Message(UNSPOOL_TEXT("Xtce", "The type '%1' has no encoding."), definition.name()));
    if (type.shortfall) {
        lowering.warn(type.shortfall->location,
                      Message(UNSPOOL_TEXT("Xtce", "%1 Values of '%2' are shown as the stream holds them."),
                              type.shortfall->message, definition.name()));
    } else if (type.family != Type::Family::Number && !type.spellsNumber && hasCalibration(type)) {
        lowering.warn(type.encoding.own().location,
                      Message(UNSPOOL_TEXT("Xtce", "'%1' holds no number, so its calibrator is not applied."),
                              definition.name()));
    }

    LoweredMember lowered{elementFor(parameter), type.bits};
    lowered.member.type.family = type.family;
    lowered.member.parameter = parameter.key;
    if (type.family == Type::Family::Number || type.spellsNumber)
        lowered.member.meaning = meaningOf(lowering, parameter);
    if (type.family != Type::Family::Number)
        return bufferOf(lowering, type, std::move(lowered.member));
    lowered.member.format = type.format;
    lowered.member.bits = constantFormula(type.bits);
    lowered.member.encoding = notationOf(type);
    return lowered;
}

LoweredMember lowerValue(Lowering& lowering, const Parameter& parameter, FixedBits position, const Element* dimensions)
{
    const QScopedValueRollback user(lowering.user, &parameter);
    lowering.spend(*parameter.element, Lowering::kCostOfMember);
    if (parameter.type->kind != Kind::Array && dimensions != nullptr)
        throw Refusal(*dimensions, Message(UNSPOOL_TEXT("Xtce", "'%1' is not an array."), parameter.element->name()));
    if (parameter.type->kind == Kind::Array)
        return arrayValue(lowering, parameter, dimensions);
    if (parameter.type->kind == Kind::Aggregate)
        return aggregateValue(lowering, parameter, position);
    LoweredMember lowered = singleValue(lowering, parameter);
    addChecks(lowering, parameter, position, lowered);
    lowering.scope.add(parameter.key, position);
    return lowered;
}

LoweredMember arrayOf(Lowering& lowering, LoweredMember item, Formula count)
{
    Member array = item.member.isArray() ? groupOf(lowering, item.member, {item.member}) : std::move(item.member);
    array.bareItems = array.inlined;
    array.inlined = false;
    constexpr i64 kLimit = i64{1} << 30;
    const FixedBits items = fixedValueOf(count);
    const bool isFixed = items && item.bits && *items >= 0 && *items < kLimit && *item.bits >= 0 && *item.bits < kLimit;
    array.count = std::move(count);
    return {std::move(array), isFixed ? FixedBits(*items * *item.bits) : std::nullopt};
}

Member groupOf(Lowering& lowering, const Member& namesake, std::vector<Member> members)
{
    Member group = lowering.structureOf({namesake.name, {}, namesake.location, std::move(members)});
    group.name = namesake.name;
    group.description = namesake.description;
    group.inlined = true;
    return group;
}

Member unlistedGroupOf(Lowering& lowering, const Member& namesake, std::vector<Member> members)
{
    Member group = groupOf(lowering, namesake, std::move(members));
    lowering.schema.structures[group.type.structure].name.clear();
    return group;
}

} // namespace unspool::xtce
