#pragma once

#include "decoder/schema/Schema.h"
#include "decoder/schema/xtce/Catalog.h"

#include <memory>
#include <optional>
#include <vector>

namespace unspool::xtce {

/// An element, and after it those that it inherits from. The first that has an attribute or a child gives it.
struct Inherited {
    std::vector<const Element*> elements;

    const Element& own() const { return *elements.front(); }
    std::optional<std::string_view> attribute(std::string_view name) const;
    const Element* child(std::string_view tag) const;
};

/// A ParameterType with its `baseType` resolved, and how its values lie in a packet.
struct DataType {
    enum class Kind : u8 { Number, Enumerated, Boolean, String, Binary, AbsoluteTime, RelativeTime, Aggregate, Array };

    /// The count of bytes that stands before a text or bytes.
    struct LeadingSize {
        u32 bits;
        NumberFormat format;
        Location location;
    };

    Kind kind = Kind::Number;
    Inherited definition;
    Inherited encoding; ///< Empty for a type that no packet can hold.

    /// Number, Bytes or String; without an encoding, what its initial value is.
    Type::Family family = Type::Family::None;
    NumberFormat format;
    u32 bits = 0; ///< Of a number, also of one that is shown as bytes.
    Charset charset = Charset::Utf8;
    bool spellsNumber = false; ///< A string whose engineering value is a number, a label or a truth value.
    std::optional<LeadingSize> leadingSize;
    /// Why its values are shown as plain bytes.
    std::optional<Refusal> shortfall;

    // Filled on first use.
    u32 enumeration = kNone;
    std::shared_ptr<const Meaning> meaning; ///< Only one that names no parameter.

    bool isTime() const { return kind == Kind::AbsoluteTime || kind == Kind::RelativeTime; }
    /// The <SizeInBits> or <Variable> that gives the size of a text or bytes, if any does.
    const Element* sizeElement() const;
    /// The words for 0 and for all else.
    std::pair<std::string, std::string> truthWords() const;
};

/// Throws Refusal.
DataType readDataType(const Catalog& catalog, const Element& element);

} // namespace unspool::xtce
