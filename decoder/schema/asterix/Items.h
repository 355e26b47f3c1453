#pragma once

#include "decoder/schema/asterix/Contents.h"
#include "decoder/schema/asterix/FieldSpecification.h"

#include <functional>
#include <map>

namespace unspool::asterix {

/// An item, or the record around the items.
struct Place {
    std::string typeName;    ///< What its structure or enum is named after, such as I048_040.
    std::string path = {};   ///< As the definition names it, with `/` after each step.
    std::string access = {}; ///< As an expression in the record names it, with `.` after each step.
    std::string name = {};
    std::string description = {};
    Location where = {};
};

/// An earlier number that something depends on.
struct Selector {
    std::string expression;
    i64 bits = 0;
};

/// Translates the items of one category. A function that is not said to report throws Refusal.
class Items {
public:
    /// `expansion` defines the category's Reserved Expansion Field, or is null.
    Items(const Json* expansion, Declarations& declarations, Reporter& reporter);

    /// The members for a `NonSpare` that has a presence bit. None, and a warning, where it cannot be read.
    Members optionalItem(const Json& item, const Place& outer, Names& names);
    /// The members for an `Explicit` item, which `expansion` fills unless that is null.
    Members explicitItem(const Json* expansion, const Place& place, Names& names);
    /// The number at an `ItemPath`, for an expression in `user`.
    Selector selector(const Json& path, const Place& user) const;
    /// Declares a structure, and returns its name.
    std::string declare(const Place& place, Members members);
    /// Declares a structure, and returns an element of it.
    Tag structure(const Place& place, Members members);

private:
    using Translate = std::function<Members(const Json& choice, const Place& place, Names& names)>;

    Members item(const Json& json, const Place& outer, Names& names);
    Members rule(const Json& json, const Place& place, Names& names, const Translate& translate);
    Members variation(const Json& json, const Place& place, Names& names);
    Members element(const Json& json, const Place& place, Names& names);
    Members group(std::span<const Json> items, const Place& place, Names& names);
    Members extended(const Json& json, const Place& place);
    Members repetitive(const Json& json, const Place& place, Names& names);
    Members compound(const Json& items, std::size_t fixedOctets, const Place& place);

    const Json* m_expansion;
    Declarations& m_declarations;
    Reporter& m_reporter;
    std::map<std::string, Selector> m_numbers; ///< By Place::path; each expression is a Place::access.
    std::vector<std::string> m_order;          ///< Its keys as they came, to forget those of an item that fails.
};

/// The most items of a record or a compound item. A field reference number has 8 bits.
constexpr std::size_t kMostSlots = 255;

/// The items of a list, if they are within that limit.
std::span<const Json> slotsOf(const Json& list);

} // namespace unspool::asterix
