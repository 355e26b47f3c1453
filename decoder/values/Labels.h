#pragma once

#include "decoder/schema/Schema.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace unspool {

/// An enum's labels, ready to be looked up by value or by name in logarithmic time. A label's *code* is its place among
/// the distinct names. Values are raw ones, so unsigned ones from 2^63 on are negative.
class Labels {
public:
    struct Range {
        ValueRange values;
        u32 code = 0;
    };

    explicit Labels(std::shared_ptr<const std::vector<EnumItem>> items, bool areFlags = false);
    /// For the values 0, 1, 2 and so on.
    static std::shared_ptr<const Labels> numbering(const std::vector<std::string>& names);

    /// Whether they give the same values the same names.
    bool operator==(const Labels& other) const;

    /// As the schema lists them. Where they overlap, the first has the value.
    const std::vector<EnumItem>& items() const { return *m_items; }
    /// Disjoint and ascending.
    const std::vector<Range>& ranges() const { return m_ranges; }

    /// Of the distinct names, which are in the schema's order.
    u32 nameCount() const { return static_cast<u32>(m_names.size()); }
    const std::string& name(u32 code) const { return *m_names[code]; }

    /// kNone for a value without a label.
    u32 codeOf(i64 value) const;
    /// kNone for a name that no item has.
    u32 codeNamed(std::string_view name) const;
    /// Null for a value without a label.
    const std::string* find(i64 value) const;

    /// Whether the items are masks. Then the functions above know only the values that are exactly one item.
    bool areFlags() const { return m_areFlags; }
    /// A value's label. For flags that is the names of those that are set, and any other bits in hex, joined by `|`.
    /// Nothing where no item applies.
    std::optional<std::string> textOf(i64 value) const;
    /// The value of flags' names and hex numbers that are joined by `|`, in any order.
    std::optional<i64> flagsNamed(std::string_view text) const;

private:
    /// Returns each item's code.
    std::vector<u32> numberNames();
    void findRanges(const std::vector<u32>& codes);

    std::shared_ptr<const std::vector<EnumItem>> m_items;
    std::vector<const std::string*> m_names;
    std::vector<u32> m_codesByName;
    std::vector<Range> m_ranges;
    std::vector<u64> m_masks; ///< Of flags, by code.
    bool m_areFlags = false;
};

} // namespace unspool
