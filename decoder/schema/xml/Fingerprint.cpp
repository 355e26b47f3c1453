#include "decoder/schema/xml/Fingerprint.h"

#include <functional>

namespace unspool {
namespace {

constexpr u64 kEndOfChildren = 1;

u64 hashOf(std::string_view text)
{
    return std::hash<std::string_view>()(text);
}

u64 followedBy(u64 first, u64 second)
{
    const u64 both[] = {first, second};
    return hashOf({reinterpret_cast<const char*>(both), sizeof both});
}

} // namespace

void Fingerprint::add(const XmlElement& element)
{
    if (element.tag == m_remarkTag)
        return;
    addTag(element);
    for (const XmlElement& child : element.children)
        add(child);
    m_value = followedBy(m_value, kEndOfChildren);
}

void Fingerprint::addTag(const XmlElement& element)
{
    u64 sum = followedBy(hashOf(element.tag), hashOf(element.text));
    for (const XmlAttribute& attribute : element.attributes) {
        if (attribute.name != m_remarkAttribute)
            sum += followedBy(hashOf(attribute.name), hashOf(attribute.value));
    }
    m_value = followedBy(m_value, sum);
}

} // namespace unspool
