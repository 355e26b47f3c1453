#include "decoder/schema/c/DebugInfo.h"

#include "decoder/schema/Limits.h"

#include <algorithm>
#include <set>

namespace unspool::c {
namespace {

constexpr std::size_t kLongestName = 1024;

bool isStruct(int tag)
{
    return tag == DW_TAG_structure_type || tag == DW_TAG_class_type || tag == DW_TAG_union_type;
}

/// Units import the macros of their headers from shared tables, which are listed here and read once each.
struct MacroTables {
    std::map<std::string_view, std::string_view> macros;
    std::set<Dwarf_Word> seen;
    std::vector<Dwarf_Word> waiting;

    static int take(Dwarf_Macro* macro, void* self)
    {
        MacroTables& tables = *static_cast<MacroTables*>(self);
        unsigned operation = 0;
        dwarf_macro_opcode(macro, &operation);
        const char* text = nullptr;
        Dwarf_Word offset = 0;
        if (operation == DW_MACRO_import) {
            if (dwarf_macro_param1(macro, &offset) == 0 && tables.seen.insert(offset).second)
                tables.waiting.push_back(offset);
        } else if ((operation == DW_MACRO_define || operation == DW_MACRO_define_strp) &&
                   dwarf_macro_param2(macro, nullptr, &text) == 0 && text != nullptr) {
            const std::string_view definition = text;
            if (const std::size_t space = definition.find(' '); space != std::string_view::npos)
                tables.macros.emplace(definition.substr(0, space), definition.substr(space + 1));
        }
        return DWARF_CB_OK;
    }
};

} // namespace

DebugInfo::DebugInfo(std::string objectBytes, const FileNumbers& fileNumbers)
    : m_object(std::move(objectBytes)), m_types(m_object.isBigEndian(), m_object.addressBytes(), fileNumbers)
{
    // libdw reads neither the addresses nor the file names of such a target.
    const bool isNarrow = m_object.addressBytes() < 4;
    m_isLocated = fileNumbers && !isNarrow;
    Dwarf_CU* unit = nullptr;
    DwarfEntry top;
    while (dwarf_get_units(m_object.dwarf(), unit, &unit, nullptr, nullptr, &top.die, nullptr) == 0) {
        if (isNarrow && top.has(DW_AT_low_pc))
            throw Error(
                Message(UNSPOOL_TEXT("C", "Code with 16-bit addresses cannot be read. Open a header of types alone.")));
        Dwarf_Attribute attribute;
        const char* text = dwarf_formstring(dwarf_attr(&top.die, DW_AT_producer, &attribute));
        const std::string_view producer = text != nullptr ? text : "";
        m_isGnuC |= producer.starts_with("GNU C") && !producer.starts_with("GNU C++");
        m_units.push_back(top);
        index(top, {}, 0);
    }
}

void DebugInfo::index(const DwarfEntry& scope, const std::string& prefix, u32 depth)
{
    if (depth > kMostNesting || prefix.size() > kLongestName)
        return;
    scope.forEachChild([&](const DwarfEntry& entry) {
        const int tag = entry.tag();
        const auto fullName = [&](const DwarfEntry& of) {
            return prefix + std::string(of.name().substr(0, kLongestName));
        };
        const bool isCopy = m_isGnuC && isStruct(tag) && !entry.hasChildren() && entry.number(DW_AT_byte_size) > 1U;
        m_mentionsStorageOrder |= isCopy || entry.has(DW_AT_endianity);
        if (tag == DW_TAG_enumeration_type) {
            const std::string own = entry.has(DW_AT_enum_class) ? fullName(entry) + "::" : prefix;
            entry.forEachChild([&](const DwarfEntry& each) {
                if (const std::optional<u64> value = each.number(DW_AT_const_value))
                    m_enumerators.emplace(own + std::string(each.name().substr(0, kLongestName)),
                                          static_cast<i64>(*value));
            });
        } else if (tag == DW_TAG_namespace || isStruct(tag)) {
            index(entry, m_isGnuC || entry.name().empty() ? prefix : fullName(entry) + "::", depth + 1);
        }
        if ((tag != DW_TAG_typedef && !isStruct(tag)) || entry.name().empty())
            return;
        const std::optional<DwarfEntry> type = TypeReader::peeled(entry);
        if (const std::optional<u64> bytes =
                type && isStruct(type->tag()) ? type->number(DW_AT_byte_size) : std::nullopt) {
            Named& named = m_structs.try_emplace(fullName(entry), Named{entry, *bytes}).first->second;
            named.isAmbiguous |= named.bytes != *bytes;
        }
        if (m_structs.size() + m_enumerators.size() > kMostElements)
            throw Error(Message(UNSPOOL_TEXT("C", "Types are limited to %1 members and constants."), kMostElements));
    });
}

std::vector<std::string> DebugInfo::structNames() const
{
    std::map<const void*, std::string> byType;
    for (const auto& [name, named] : m_structs) {
        if (m_isLocated ? m_types.locationOf(named.entry).line == 0
                        : name.starts_with("__") || name.starts_with("std::"))
            continue;
        std::string& chosen = byType[TypeReader::peeled(named.entry).value_or(named.entry).die.addr];
        if (chosen.empty() || named.entry.tag() == DW_TAG_typedef)
            chosen = name;
    }
    std::vector<std::string> names;
    names.reserve(byType.size());
    for (auto& entry : byType)
        names.push_back(std::move(entry.second));
    std::sort(names.begin(), names.end());
    return names;
}

NamedType DebugInfo::structNamed(std::string_view name)
{
    for (const std::string_view keyword : {"struct ", "union "}) {
        if (name.starts_with(keyword))
            name.remove_prefix(keyword.size());
    }
    const auto found = m_structs.find(name);
    if (found == m_structs.end())
        return {};
    const int tag = found->second.entry.tag();
    const char* keyword = tag == DW_TAG_typedef ? "" : tag == DW_TAG_union_type ? "union " : "struct ";
    return {found->first, keyword + found->first, &m_types.read(found->second.entry)};
}

bool DebugInfo::isAmbiguous(std::string_view name) const
{
    const auto found = m_structs.find(name);
    return found != m_structs.end() && found->second.isAmbiguous;
}

std::map<std::string_view, std::string_view> DebugInfo::macros()
{
    MacroTables tables;
    for (const DwarfEntry& unit : m_units)
        dwarf_getmacros(&unit.die, MacroTables::take, &tables, DWARF_GETMACROS_START);
    for (std::size_t i = 0; i < tables.waiting.size(); ++i)
        dwarf_getmacros_off(m_object.dwarf(), tables.waiting[i], MacroTables::take, &tables, DWARF_GETMACROS_START);
    return std::move(tables.macros);
}

} // namespace unspool::c
