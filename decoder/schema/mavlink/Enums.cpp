#include "decoder/schema/mavlink/Enums.h"

#include "decoder/schema/Reporter.h"

#include <algorithm>
#include <charconv>

namespace unspool::mavlink {

std::optional<i64> integerIn(std::string_view text)
{
    text = withoutXmlSpace(text);
    const auto takes = [&](std::string_view prefix) {
        const bool isThere = text.starts_with(prefix);
        text.remove_prefix(isThere ? prefix.size() : 0);
        return isThere;
    };
    const bool isNegative = takes("-");
    const bool isPower = takes("2**");
    const int base = takes("0x") || takes("0X") ? 16 : takes("0b") || takes("0B") ? 2 : 10;
    u64 value = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, value, base) != std::from_chars_result{end, {}} || (isPower && value > 63))
        return std::nullopt;
    value = isPower ? u64{1} << value : value;
    return static_cast<i64>(isNegative ? 0 - value : value);
}

std::string textOf(const XmlElement* xml)
{
    if (xml == nullptr)
        return {};
    std::string line = xml->text;
    const auto isSpace = [](char c) { return static_cast<u8>(c) <= ' '; };
    std::replace_if(line.begin(), line.end(), isSpace, ' ');
    line.erase(std::unique(line.begin(), line.end(), [](char a, char b) { return a == ' ' && b == ' '; }), line.end());
    return line;
}

void Enums::add(const XmlElement& xml)
{
    const std::string_view name = withoutXmlSpace(xml.name());
    Enumeration*& enumeration = m_byName[name];
    if (enumeration == nullptr)
        enumeration = &m_enums.emplace_back(Enumeration{&xml, m_names.add(name)});
    enumeration->isFlags |= xml.flag("bitmask", false);
    for (const XmlElement& entry : xml.children) {
        if (entry.tag != "entry")
            continue;
        const std::optional<std::string_view> stated = entry.attribute("value");
        const std::optional<i64> value =
            stated ? integerIn(*stated) : static_cast<i64>(static_cast<u64>(enumeration->highest) + 1);
        if (!value || withoutXmlSpace(entry.name()).empty()) {
            m_reporter.warning(
                entry.location,
                Message(UNSPOOL_TEXT("Mavlink",
                                     "An entry needs a name, and a whole number as its value. This one is left out.")));
            continue;
        }
        enumeration->highest = std::max(enumeration->highest, *value);
        enumeration->entries.emplace_back(*value, &entry);
        enumeration->values.try_emplace(entry.name(), *value);
    }
}

std::string Enums::use(std::string_view name, bool asFlags)
{
    const auto found = m_byName.find(name);
    if (found == m_byName.end())
        return {};
    found->second->isUsed = true;
    found->second->isFlags |= asFlags;
    return found->second->name;
}

std::optional<i64> Enums::valueOf(std::string_view enumName, std::string_view entry) const
{
    const auto enumeration = m_byName.find(enumName);
    if (enumeration == m_byName.end())
        return std::nullopt;
    const auto found = enumeration->second->values.find(entry);
    return found == enumeration->second->values.end() ? std::nullopt : std::optional(found->second);
}

void Enums::addTo(Tag& schema) const
{
    for (const Enumeration& enumeration : m_enums) {
        if (!enumeration.isUsed)
            continue;
        Tag tag("enum", enumeration.first->location, enumeration.name);
        tag.set("flags", enumeration.isFlags ? "true" : "")
            .set("description", textOf(enumeration.first->child("description")));
        for (const auto& [value, entry] : enumeration.entries) {
            tag.add(enumItem(entry->location, std::to_string(value), withoutXmlSpace(entry->name()))
                        .set("description", textOf(entry->child("description"))));
        }
        schema.add(std::move(tag));
    }
}

} // namespace unspool::mavlink
