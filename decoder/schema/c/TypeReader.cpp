#include "decoder/schema/c/TypeReader.h"

#include "decoder/schema/Limits.h"

#include <algorithm>

namespace unspool::c {
namespace {

using Kind = Type::Kind;

constexpr u32 kLongestChain = 256;
constexpr std::size_t kLongestName = 1024;

std::string nameOf(std::string_view name)
{
    return std::string(name.substr(0, kLongestName));
}

Kind kindOfBase(const DwarfEntry& entry, u64 bytes)
{
    if (bytes == 0 || bytes > 8)
        return Kind::Other;
    switch (entry.number(DW_AT_encoding).value_or(0)) {
    case DW_ATE_signed:
    case DW_ATE_signed_char:
        return Kind::Signed;
    case DW_ATE_unsigned:
    case DW_ATE_unsigned_char:
    case DW_ATE_UTF:
        return Kind::Unsigned;
    case DW_ATE_boolean:
        return Kind::Bool;
    case DW_ATE_float:
        return (bytes == 2 && entry.name() != "__bf16") || bytes == 4 || bytes == 8 ? Kind::Float : Kind::Other;
    default:
        return Kind::Other;
    }
}

u64 countOf(const DwarfEntry& subrange)
{
    const unsigned bound = subrange.has(DW_AT_count) ? DW_AT_count : DW_AT_upper_bound;
    if (!subrange.has(bound))
        return 0;
    const std::optional<u64> number = subrange.number(bound);
    DwarfEntry::require(number.has_value());
    const u64 count = *number + (bound == DW_AT_upper_bound ? 1 : 0);
    // Some compilers write -1, in the target's width, where there is no bound.
    return count == ~u64{0} || count == u64{1} << 32 ? 0 : count;
}

u64 byteOffsetOf(const DwarfEntry& member)
{
    Dwarf_Attribute attribute;
    if (dwarf_attr(&member.die, DW_AT_data_member_location, &attribute) == nullptr)
        return 0;
    if (const std::optional<u64> bytes = member.number(DW_AT_data_member_location))
        return *bytes;
    Dwarf_Op* operations = nullptr;
    std::size_t count = 0;
    if (dwarf_getlocation(&attribute, &operations, &count) != 0 || count != 1 || operations->atom != DW_OP_plus_uconst)
        throw Error(Message(UNSPOOL_TEXT("C", "A member or a virtual base class has no fixed offset.")));
    return operations->number;
}

/// For a copy of a struct. gcc gives its numbers the new order, but leaves its arrays in the old one.
void forgetOrder(Type& copy)
{
    copy.isBigEndian.reset();
    for (const Field& field : copy.fields) {
        if (!field.counts.empty() && field.bits > 8 && !field.type->hasFields()) {
            throw Error(Message(UNSPOOL_TEXT("C", "A typedef's scalar_storage_order does not reach the array '%1'. Put "
                                                  "it on the struct itself."),
                                field.name));
        }
    }
}

} // namespace

TypeReader::TypeReader(bool isTargetBigEndian, u8 addressBytes, FileNumbers fileNumbers)
    : m_isTargetBigEndian(isTargetBigEndian), m_addressBytes(addressBytes), m_fileNumbers(std::move(fileNumbers))
{
}

std::optional<DwarfEntry> TypeReader::peeled(std::optional<DwarfEntry> entry, std::string_view* alias)
{
    for (u32 steps = 0; entry; ++steps) {
        DwarfEntry::require(steps < kLongestChain);
        const int tag = entry->tag();
        if (tag == DW_TAG_typedef && alias != nullptr)
            *alias = entry->name();
        if (tag == DW_TAG_typedef || tag == DW_TAG_const_type || tag == DW_TAG_volatile_type ||
            tag == DW_TAG_atomic_type || tag == DW_TAG_restrict_type)
            entry = entry->reference(DW_AT_type);
        else if (entry->has(DW_AT_signature))
            entry = entry->reference(DW_AT_signature);
        else
            break;
    }
    return entry;
}

Location TypeReader::locationOf(const DwarfEntry& entry) const
{
    const char* path = m_fileNumbers ? dwarf_decl_file(&entry.die) : nullptr;
    const std::optional<u32> file = path != nullptr ? m_fileNumbers(path) : std::nullopt;
    if (!file)
        return {};
    return {static_cast<u32>(entry.number(DW_AT_decl_line).value_or(0)),
            static_cast<u32>(entry.number(DW_AT_decl_column).value_or(1)), *file};
}

Type& TypeReader::read(DwarfEntry entry, u32 depth)
{
    std::string_view alias;
    const std::optional<DwarfEntry> bare = peeled(entry, &alias);
    DwarfEntry::require(bare.has_value());
    entry = *bare;
    if (const auto known = m_types.find(entry.die.addr); known != m_types.end())
        return known->second;
    if (depth > kMostNesting)
        throw Error(Message(UNSPOOL_TEXT("C", "Structs are limited to %1 levels."), kMostNesting));

    Type type;
    type.name = nameOf(entry.name().empty() ? alias : entry.name());
    type.location = locationOf(entry);
    std::optional<u64> bytes = entry.number(DW_AT_byte_size);
    const int tag = entry.tag();
    if (tag == DW_TAG_pointer_type || tag == DW_TAG_reference_type) {
        bytes = bytes.value_or(m_addressBytes);
        type.kind = Kind::Pointer;
    }
    if (!bytes)
        throw Error(Message(UNSPOOL_TEXT("C", "The debugging information does not give the size of '%1'."), type.name));
    if (*bytes > kMostPacketBytes)
        throw Error(
            Message(UNSPOOL_TEXT("C", "'%1' has more than 64 MiB, which is the limit for a packet."), type.name));
    type.bytes = *bytes;
    if (const u64 order = entry.number(DW_AT_endianity).value_or(DW_END_default); order != DW_END_default)
        type.isBigEndian = order == DW_END_big;

    if (tag == DW_TAG_base_type) {
        type.kind = kindOfBase(entry, type.bytes);
    } else if (tag == DW_TAG_enumeration_type && type.bytes <= 8) {
        readEnum(entry, type, depth);
    } else if (tag == DW_TAG_structure_type || tag == DW_TAG_class_type || tag == DW_TAG_union_type) {
        type.kind = tag == DW_TAG_union_type ? Kind::Union : Kind::Struct;
        const DwarfEntry original = originalOf(entry);
        readFields(original, type, depth);
        if (original.die.addr != entry.die.addr)
            forgetOrder(type);
    }
    if ((m_parts += type.fields.size() + type.enumerators.size()) > kMostElements)
        throw Error(Message(UNSPOOL_TEXT("C", "Types are limited to %1 members and constants."), kMostElements));
    return m_types.emplace(entry.die.addr, std::move(type)).first->second;
}

void TypeReader::readEnum(const DwarfEntry& entry, Type& type, u32 depth)
{
    entry.forEachChild([&](const DwarfEntry& child) {
        if (const std::optional<u64> value = child.number(DW_AT_const_value))
            type.enumerators.push_back({nameOf(child.name()), static_cast<i64>(*value)});
    });
    const std::optional<DwarfEntry> base = entry.reference(DW_AT_type);
    const bool isSigned = base ? read(*base, depth + 1).kind == Kind::Signed
                               : std::any_of(type.enumerators.begin(), type.enumerators.end(),
                                             [](const Enumerator& each) { return each.value < 0; });
    type.kind = isSigned ? Kind::Signed : Kind::Unsigned;
}

/// A typedef that gives a struct a `scalar_storage_order` makes a copy of it, for which gcc lists no members.
DwarfEntry TypeReader::originalOf(const DwarfEntry& entry)
{
    const auto placeOf = [](const DwarfEntry& each) {
        return std::array{each.number(DW_AT_decl_file).value_or(0), each.number(DW_AT_decl_line).value_or(0),
                          each.number(DW_AT_decl_column).value_or(0)};
    };
    DwarfEntry unit;
    if (entry.hasChildren() || dwarf_diecu(&entry.die, &unit.die, nullptr, nullptr) == nullptr)
        return entry;
    const auto [originals, isNew] = m_originals.try_emplace(unit.die.addr);
    auto& byPlace = originals->second;
    if (isNew) {
        unit.forEachChild([&](const DwarfEntry& each) {
            if (each.hasChildren() && (each.tag() == DW_TAG_structure_type || each.tag() == DW_TAG_union_type))
                byPlace.emplace(placeOf(each), each);
        });
    }
    const auto found = byPlace.find(placeOf(entry));
    const bool isCopy = found != byPlace.end() && found->second.name() == entry.name() &&
                        found->second.number(DW_AT_byte_size) == entry.number(DW_AT_byte_size);
    return isCopy ? found->second : entry;
}

void TypeReader::readFields(const DwarfEntry& entry, Type& type, u32 depth)
{
    entry.forEachChild([&](const DwarfEntry& child) {
        const bool isStatic = child.has(DW_AT_declaration) || child.has(DW_AT_external);
        if ((child.tag() != DW_TAG_member && child.tag() != DW_TAG_inheritance) || isStatic)
            return;
        Field field = readField(child, depth);
        if (field.name.empty() && !field.type->hasFields())
            return;
        DwarfEntry::require(field.offset <= 8 * type.bytes && field.totalBits() <= 8 * type.bytes - field.offset);
        if (!field.type->hasFields() && field.type->isBigEndian)
            type.isBigEndian = field.type->isBigEndian;
        const bool isFlexible = field.isFlexible() || (field.counts.empty() && field.type->isFlexible);
        type.isFlexible = isFlexible || (type.isFlexible && type.kind == Kind::Union);
        type.fields.push_back(std::move(field));
    });
}

Field TypeReader::readField(const DwarfEntry& entry, u32 depth)
{
    Field field{.name = nameOf(entry.name()), .location = locationOf(entry)};
    std::optional<DwarfEntry> item = entry.reference(DW_AT_type);
    for (std::optional<DwarfEntry> array; (array = peeled(item)) && array->tag() == DW_TAG_array_type;) {
        const std::size_t before = field.counts.size();
        array->forEachChild([&](const DwarfEntry& subrange) {
            field.counts.push_back(countOf(subrange));
            field.isUnbounded |= !subrange.has(DW_AT_count) && !subrange.has(DW_AT_upper_bound);
        });
        DwarfEntry::require(field.counts.size() > before && field.counts.size() < kLongestChain);
        field.keepsTargetOrder |= array->has(DW_AT_GNU_vector);
        item = array->reference(DW_AT_type);
    }
    DwarfEntry::require(item.has_value());
    field.type = &read(*item, depth + 1);
    field.keepsTargetOrder |= field.type->kind == Kind::Pointer;
    field.bits = entry.number(DW_AT_bit_size).value_or(8 * field.type->bytes);
    field.offset = entry.number(DW_AT_data_bit_offset).value_or(8 * byteOffsetOf(entry));
    // Before DWARF 4, a bit field is placed from the most significant bit of its storage unit, perhaps backwards.
    if (const std::optional<u64> fromTop = entry.number(DW_AT_bit_offset)) {
        const u64 unitBits = 8 * entry.number(DW_AT_byte_size).value_or(field.type->bytes);
        field.offset += m_isTargetBigEndian ? *fromTop : unitBits - *fromTop - field.bits;
    }
    return field;
}

} // namespace unspool::c
