#include "decoder/tables/ValueForm.h"

#include "decoder/core/Columns.h"
#include "decoder/values/Conversion.h"

#include <algorithm>
#include <bit>

namespace unspool {
namespace {

ColumnType integerType(u32 bytes, bool withSign)
{
    return static_cast<ColumnType>(valueOf(withSign ? ColumnType::I8 : ColumnType::U8) + std::countr_zero(bytes));
}

ColumnType rawType(NumberType type, u32 bits)
{
    if (type == NumberType::Bool)
        return ColumnType::Bool;
    if (isReal(type))
        return type == NumberType::Float && bits <= 32 ? ColumnType::F32 : ColumnType::F64;
    return integerType(columnBytesFor(type, bits), isSigned(type));
}

} // namespace

ValueForm::ValueForm(const Plan& plan, NodeId element, const ValueOptions& options)
{
    using Result = Conversion::Result;
    const Layout& layout = *plan.layout;
    const Node& node = layout.nodes[element];
    const Member& member = *node.member;
    const Conversion& conversion = plan.conversions->of(element);
    const Result result = conversion.result();
    const bool hasLabels = conversion.labels() != nullptr;
    unit = conversion.unit(options.raw);

    if (node.shape != Node::Shape::Number) {
        const bool isSpelt = node.shape == Node::Shape::String && conversion.isSpelt() && !options.raw;
        const bool isTruth = isSpelt && result == Result::Truth;
        type = node.shape == Node::Shape::Bytes ? ColumnType::Bytes : isTruth ? ColumnType::Bool : ColumnType::Text;
        isMixed = isSpelt && !isTruth;
        return;
    }

    const Expression& width = layout.expressions[node.bits];
    bits = width.isConstant() && width.value >= 1 && width.value <= 64 ? static_cast<u8>(width.value) : 0;
    type = rawType(member.format.type, bits != 0 ? bits : 64);
    const bool mayBeMissing = conversion.mayBeMissing() && !options.raw;
    mayLackValue = mayBeMissing || node.mayBeBlank();
    if (options.raw || (result == Result::Raw && (!hasLabels || isInteger(type)))) {
        isCopied =
            !mayBeMissing && (!isReal(member.format.type) || (member.format.type == NumberType::Float && bits >= 32));
        if (isInteger(type)) {
            base = member.encoding == Encoding::Hex ? 16 : member.encoding == Encoding::Bin ? 2 : 10;
            labels = conversion.labels();
            showsLabels = hasLabels && !options.raw;
        }
        return;
    }
    isMixed = hasLabels || (result == Result::Time && options.timesAsText);
    type = isMixed                   ? ColumnType::Text
           : result == Result::Truth ? ColumnType::Bool
           : result == Result::Time  ? (conversion.keepsNanoseconds() ? ColumnType::NanoTime : ColumnType::Time)
                                     : ColumnType::F64;
}

bool ValueForm::absorb(const ValueForm& other)
{
    if (isMixed != other.isMixed || labels != other.labels || unit != other.unit)
        return false;
    if (type != other.type) {
        if (!isInteger(type) || !isInteger(other.type))
            return false;
        const bool withSign = isSigned(type) || isSigned(other.type);
        const auto needed = [&](ColumnType each) { return bytesOf(each) * (withSign && !isSigned(each) ? 2 : 1); };
        const u32 bytes = std::max(needed(type), needed(other.type));
        if (bytes > sizeof(u64))
            return false;
        type = integerType(bytes, withSign);
    }
    mayLackValue |= other.mayLackValue;
    base = base == other.base ? base : 10;
    bits = bits == other.bits ? bits : 0;
    return true;
}

} // namespace unspool
