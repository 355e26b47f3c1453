#pragma once

// Builds the tree of a native schema:
//
//     Tag message("structure", where, structures.add("Engine Data"));
//     message.add(Tag("element", where, members.add("2nd")).set("type", "u12").set("scale", 0.25).set("unit", unit));
//     schema.add(std::move(message));

#include "decoder/schema/xml/XmlElement.h"

#include <concepts>
#include <unordered_map>

namespace unspool {

/// The shortest text that reads as the same double.
std::string realText(double number);

/// Attributes are printed in the order in which they are set, and have the tag's location.
struct Tag : XmlElement {
    /// Gets the attribute `name`, unless that is empty.
    Tag(std::string tagName, Location where, std::string_view name = {});

    /// Takes UTF-8, an integer, a double or a bool. An empty text sets nothing. Set each attribute once.
    template <class Value>
    Tag& set(const char* name, const Value& value) &
    {
        if constexpr (std::same_as<Value, bool>)
            setText(name, value ? "true" : "false");
        else if constexpr (std::integral<Value>)
            setText(name, std::to_string(value));
        else if constexpr (std::floating_point<Value>)
            setText(name, realText(static_cast<double>(value)));
        else
            setText(name, std::string(value));
        return *this;
    }
    template <class Value>
    Tag&& set(const char* name, const Value& value) &&
    {
        return std::move(set(name, value));
    }

    Tag& add(XmlElement child) &;
    Tag&& add(XmlElement child) && { return std::move(add(std::move(child))); }

    /// An XML comment, which `import` prints above the tag.
    Tag& comment(std::string words) &;
    Tag&& comment(std::string words) && { return std::move(comment(std::move(words))); }

private:
    void setText(const char* name, std::string value);
};

/// An enum's <item>, whose label may be any text.
Tag enumItem(Location where, std::string_view values, std::string_view label);

/// The names of one scope: a structure's members, all structures, or all enums.
class Names {
public:
    enum class Of : u8 { Members, Structures };

    explicit Names(Of what = Of::Members) : m_what(what) {}

    /// The name for what a definition spells so. Each run of characters that no name has becomes `_`, or goes at the
    /// ends. `_` goes before a digit, and after a word of the language; a name that is taken gets `_2`, `_3` and so on.
    /// So add the definition's names before any of your own.
    std::string add(std::string_view spelling);

private:
    Of m_what;
    std::unordered_map<std::string, u32> m_lastSuffixes;
};

} // namespace unspool
