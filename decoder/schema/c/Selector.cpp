#include "decoder/schema/c/Selector.h"

namespace unspool::c {
namespace {

void collect(const Type& type, const Selector& outer, const Structures& structures, std::vector<Selector>& found,
             u32& budget)
{
    for (const Field& field : type.fields) {
        if (budget == 0)
            return;
        --budget;
        const char* dot = outer.path.empty() || field.name.empty() ? "" : ".";
        Selector inner{outer.path + dot + field.name, &field, outer.offset + field.offset,
                       structures.isBigEndian(type)};
        if (field.counts.empty() && field.type->hasFields())
            collect(*field.type, inner, structures, found, budget);
        else if (field.counts.empty() && field.type->isInteger() && field.bits >= 1 && field.bits <= 64)
            found.push_back(std::move(inner));
    }
}

} // namespace

bool Selector::readsLike(const Selector& other) const
{
    const bool isOneByte = offset % 8 == 0 && field->bits == 8;
    return offset == other.offset && field->bits == other.field->bits &&
           (isOneByte || isBigEndian == other.isBigEndian);
}

bool Selector::canHold(i64 value) const
{
    if (field->bits == 64)
        return true;
    const i64 above = value >> (field->type->kind == Type::Kind::Signed ? field->bits - 1 : field->bits);
    return above == 0 || (above == -1 && field->type->kind == Type::Kind::Signed);
}

Tag Selector::element(const std::string& name) const
{
    return Tag("element", field->location, name)
        .set("type", integerType(*field))
        .set("at", offset)
        .set("endian", isBigEndian ? "big" : "little")
        .set("bit-order", isBigEndian ? "msb" : "lsb")
        .set("hidden", true)
        .set("description", path);
}

std::vector<Selector> selectorsIn(const Type& type, const Structures& structures)
{
    std::vector<Selector> found;
    u32 budget = 10'000;
    collect(type, {}, structures, found, budget);
    return found;
}

} // namespace unspool::c
