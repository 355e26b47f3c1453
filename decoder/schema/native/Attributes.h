#pragma once

#include "decoder/schema/Schema.h"
#include "decoder/schema/xml/XmlElement.h"

#include <initializer_list>
#include <optional>
#include <string_view>
#include <unordered_map>

namespace unspool {

class Reporter;

using Words = std::initializer_list<std::string_view>;

/// What a schema declares at its top level, which any tag may name.
struct Declarations {
    const Schema& schema;
    std::unordered_map<std::string, u32> structures;
    std::unordered_map<std::string, u32> enums;
    std::unordered_map<std::string, i64> items; ///< By `Enum.Item`.
};

/// Turns one tag's attributes into values. Each getter reports a bad value, and then gives nothing.
class Attributes {
public:
    /// Reports the attributes that are not `known`, and those of `required` that are missing. Any tag takes a
    /// description.
    Attributes(const XmlElement& xml, Words known, Words required, const Declarations& declarations,
               Reporter& reporter);

    bool has(std::string_view name) const { return find(name) != nullptr; }
    /// Of the attribute, or of the tag where it is missing.
    Location location(std::string_view name) const;
    void error(std::string_view name, Message message) const;

    /// Without the spaces around it; empty where it is missing.
    std::string text(std::string_view name) const { return std::string(trimmed(exactText(name))); }
    std::string_view exactText(std::string_view name) const;

    /// The attribute `name`, checked to be a name of the language.
    std::string name(bool mayStartWithDigit = false) const;
    /// An index into `words`.
    std::optional<std::size_t> keyword(std::string_view name, Words words) const;
    std::optional<bool> isLittleEndian() const;
    std::optional<Formula> formula(std::string_view name) const;
    /// As parseRealExpression() gives it.
    std::optional<Formula> realFormula(std::string_view name) const;
    /// The formulas between its commas, of which the first may be `*`, which gives none.
    std::vector<std::optional<Formula>> formulas(std::string_view name) const;
    /// `true` or `false`.
    bool flag(std::string_view name, bool otherwise = false) const;
    std::optional<double> real(std::string_view name) const;
    /// A literal or `Enum.Item`.
    std::optional<i64> integer(std::string_view name) const;
    std::optional<i64> integer(std::string_view name, i64 least, i64 most) const;
    /// A list like `1, 4..7, Mode.Track`.
    /// Where `texts` is given it may hold texts in quotes too. They are noted there, and long ones are numbered from
    /// `*nextLongText` on.
    std::vector<ValueRange> ranges(std::string_view name, std::vector<CaseText>* texts = nullptr,
                                   i64* nextLongText = nullptr) const;
    /// What stands between its commas; nothing where it is missing.
    std::vector<std::string_view> list(std::string_view name) const;

    /// Reports the tag's children that are not `known`.
    void allowChildren(Words known) const;

    static std::string_view trimmed(std::string_view text);

private:
    const XmlAttribute* find(std::string_view name) const;
    std::optional<Formula> formulaIn(std::string_view name, std::string_view text, bool isReal) const;
    std::optional<i64> integerIn(std::string_view name, std::string_view text) const;
    std::optional<i64> itemNamed(std::string_view name, const std::string& item) const;

    const XmlElement& m_xml;
    const Declarations& m_declarations;
    Reporter& m_reporter;
};

/// Shortens what a message quotes from a schema.
std::string abridged(std::string_view text);

} // namespace unspool
