#include "decoder/schema/c/Structures.h"

#include "decoder/schema/c/StorageOrder.h"

#include <algorithm>
#include <set>

namespace unspool::c {
namespace {

using Kind = Type::Kind;

const char* orderName(bool isBigEndian)
{
    return isBigEndian ? "big" : "little";
}

/// An anonymous member gets a name that no other has.
std::vector<std::string> memberNamesOf(const Type& type)
{
    Names names;
    std::vector<std::string> all(type.fields.size());
    for (const bool isAnonymous : {false, true}) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (type.fields[i].name.empty() == isAnonymous)
                all[i] = names.add(isAnonymous ? "anonymous" : type.fields[i].name);
        }
    }
    return all;
}

} // namespace

std::string integerType(const Field& field)
{
    return (field.type->kind == Kind::Signed ? 'i' : 'u') + std::to_string(field.bits);
}

Structures::Structures(bool isTargetBigEndian, bool mayBeReordered, Comments comments, Reporter& reporter)
    : m_isTargetBigEndian(isTargetBigEndian), m_mayBeReordered(mayBeReordered), m_comments(std::move(comments)),
      m_reporter(reporter)
{
}

std::string Structures::declare(const Type& type, const std::string& name, bool reachesEnd)
{
    reachesEnd = reachesEnd && type.isFlexible;
    const auto [entry, isNew] =
        m_declared.try_emplace({&type, type.name.empty() && m_depth > 0 ? "" : name, reachesEnd});
    std::string& declared = entry->second;
    if (!isNew)
        return declared;
    declared = m_structureNames.add(name);
    Tag structure("structure", type.location, declared);
    if (isBigEndian(type) != m_isTargetBigEndian)
        structure.set("endian", orderName(isBigEndian(type)));
    structure.set("description", m_comments.at(type.location, false));
    if (m_mayBeReordered && !type.isBigEndian && std::any_of(type.fields.begin(), type.fields.end(), dependsOnOrder)) {
        m_reporter.warning(type.location,
                           Message(UNSPOOL_TEXT("C", "Some structs have a scalar_storage_order, but that of "
                                                     "'%1' is not recorded. It is read in the target's byte order."),
                                   declared));
    }

    if (type.fields.empty() && type.bytes > 1) {
        m_reporter.warning(
            type.location,
            Message(UNSPOOL_TEXT("C", "No member of '%1' is recorded, so its bytes are skipped."), declared));
    }

    const std::vector<std::string> names = memberNamesOf(type);
    const bool isUnion = type.kind == Kind::Union;
    u64 position = 0;
    u64 furthest = 0;
    const auto padTo = [&](u64 bit, Location where) {
        if (bit > position)
            structure.add(Tag("pad", where).set("bits", bit - position));
    };
    ++m_depth;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Field& field = type.fields[i];
        const bool isLast = reachesEnd && (isUnion || i + 1 == names.size());
        if (field.totalBits() == 0 && !(isLast && field.isFlexible() && field.bits != 0) &&
            !(isLast && field.counts.empty() && field.type->isFlexible))
            continue;
        Tag element = elementFor(field, names[i], declared, isLast);
        if (field.keepsTargetOrder && isBigEndian(type) != m_isTargetBigEndian)
            element.set("endian", orderName(m_isTargetBigEndian));
        if (isUnion || field.offset < position) {
            element.set("at", field.offset);
        } else {
            padTo(field.offset, field.location);
            position = field.offset + field.totalBits();
        }
        furthest = std::max(furthest, field.offset + field.totalBits());
        structure.add(std::move(
            element.set("description", m_comments.at(field.location, field.location.line == type.location.line))));
    }
    --m_depth;
    if (!reachesEnd && furthest < 8 * type.bytes)
        padTo(8 * type.bytes, type.location);
    m_structures.push_back(std::move(structure));
    return declared;
}

std::string Structures::declare(const std::string& name, Location where, std::vector<XmlElement> members)
{
    Tag& structure = m_structures.emplace_back("structure", where, m_structureNames.add(name));
    structure.children = std::move(members);
    return std::string(structure.name());
}

Tag Structures::elementFor(const Field& field, const std::string& name, const std::string& owner, bool reachesEnd)
{
    const Type& type = *field.type;
    const std::string typeName = type.name.empty() ? owner + '_' + name : type.name;
    std::span<const u64> counts = field.counts;
    Tag element("element", field.location, name);
    if (type.hasFields()) {
        element.set("type", declare(type, typeName, reachesEnd && counts.empty()));
        if (field.name.empty())
            element.set("inline", true);
    } else if (type.name == "char" && type.enumerators.empty() && !counts.empty()) {
        element.set("type", "string").set("size", counts.back() == 0 ? "remaining()" : std::to_string(counts.back()));
        counts = counts.first(counts.size() - 1);
    } else if (type.kind == Kind::Float) {
        element.set("type", 'f' + std::to_string(field.bits));
    } else if (type.kind == Kind::Bool) {
        element.set("type", "bool").set("bits", field.bits);
    } else if (type.kind == Kind::Pointer) {
        element.set("type", integerType(field)).set("encoding", "hex");
    } else if (type.isInteger()) {
        element.set("type", integerType(field)).set("enum", enumOf(type, typeName));
    } else {
        m_reporter.warning(field.location, Message(UNSPOOL_TEXT("C", "'%1' has the type '%2', which is left as bytes."),
                                                   name, type.name));
        element.set("type", "bytes").set("bits", field.bits);
    }
    std::string dimensions;
    for (const u64 count : counts)
        dimensions += (dimensions.empty() ? "" : ", ") + (count == 0 ? "*" : std::to_string(count));
    return std::move(element.set("count", dimensions));
}

std::string Structures::enumOf(const Type& type, const std::string& name)
{
    const auto [entry, isNew] = m_declaredEnums.try_emplace(&type);
    if (!isNew || type.enumerators.empty())
        return entry->second;
    entry->second = m_enumNames.add(name);
    Tag& enumeration = m_enums.emplace_back("enum", type.location, entry->second);
    std::set<i64> values;
    for (const Enumerator& each : type.enumerators) {
        if (values.insert(each.value).second)
            enumeration.add(enumItem(type.location, std::to_string(each.value), each.name));
    }
    return entry->second;
}

Tag Structures::takeSchema(Location where, const std::string& name)
{
    Tag schema = Tag("schema", where, name).set("endian", orderName(m_isTargetBigEndian));
    for (std::vector<Tag>* tags : {&m_enums, &m_structures}) {
        for (Tag& tag : *tags)
            schema.add(std::move(tag));
    }
    return schema;
}

} // namespace unspool::c
