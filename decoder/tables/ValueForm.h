#pragma once

#include "decoder/schema/Layout.h"
#include "decoder/tables/Table.h"

namespace unspool {

struct ValueOptions {
    bool raw = false;
    bool timesAsText = false;
};

/// How an element's values stand in a column.
struct ValueForm {
    ValueForm(const Layout& layout, NodeId element, const ValueOptions& options);

    /// Widens this to hold the values of another too. False, and no change, where one column cannot hold both.
    bool absorb(const ValueForm& other);
    void describe(Column& column) const;

    ColumnType type = ColumnType::U64;
    bool isCopied = false; ///< The raw value's low bytes are the column's.
    bool isMixed = false;  ///< Text, of which some spells numbers.
    bool showsLabels = false;
    const Enum* enumeration = nullptr;
    std::string_view unit;
    u8 base = 10;
    u8 bits = 0;
};

constexpr bool isInteger(ColumnType type)
{
    return type >= ColumnType::U8 && type <= ColumnType::I64;
}

constexpr bool isSigned(ColumnType type)
{
    return type >= ColumnType::I8 && type <= ColumnType::I64;
}

} // namespace unspool
