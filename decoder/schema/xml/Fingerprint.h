#pragma once

#include "decoder/schema/xml/XmlElement.h"

#include <string_view>

namespace unspool {

/// A hash of what XML says. Comments, the space between tags and the order of attributes do not count, and nor do the
/// language's remarks. It is taken of the tags rather than the model, so that nothing a reader reads can be left out.
class Fingerprint {
public:
    explicit Fingerprint(std::string_view remarkAttribute, std::string_view remarkTag = {})
        : m_remarkAttribute(remarkAttribute), m_remarkTag(remarkTag)
    {
    }

    /// With all below it.
    void add(const XmlElement& element);
    /// Without its children.
    void addTag(const XmlElement& element);
    u64 value() const { return m_value; }

private:
    std::string_view m_remarkAttribute;
    std::string_view m_remarkTag;
    u64 m_value = 0;
};

} // namespace unspool
