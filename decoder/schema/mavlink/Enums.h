#pragma once

#include "decoder/schema/foreign/Tag.h"

#include <deque>

namespace unspool {
class Reporter;
}

namespace unspool::mavlink {

/// As a dialect spells it: decimal, `0x`, `0b` or `2**N`, perhaps with a minus.
std::optional<i64> integerIn(std::string_view text);

/// A tag's text on one line. Empty for null.
std::string textOf(const XmlElement* xml);

/// The enums of all of a dialect's files, each of which may add entries to another's.
class Enums {
public:
    explicit Enums(Reporter& reporter) : m_reporter(reporter) {}

    /// The tag outlives this.
    void add(const XmlElement& xml);
    /// Its name in the schema. Empty if there is no such enum.
    std::string use(std::string_view name, bool asFlags);
    std::optional<i64> valueOf(std::string_view enumName, std::string_view entry) const;

    /// Adds those that are used.
    void addTo(Tag& schema) const;
    Names& names() { return m_names; }

private:
    struct Enumeration {
        const XmlElement* first = nullptr;
        std::string name;
        std::vector<std::pair<i64, const XmlElement*>> entries = {};
        std::unordered_map<std::string_view, i64> values = {};
        i64 highest = 0;
        bool isFlags = false;
        bool isUsed = false;
    };

    Reporter& m_reporter;
    Names m_names;
    std::deque<Enumeration> m_enums;
    std::unordered_map<std::string_view, Enumeration*> m_byName;
};

} // namespace unspool::mavlink
