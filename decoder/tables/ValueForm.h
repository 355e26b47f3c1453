#pragma once

#include "decoder/plan/Plan.h"
#include "decoder/tables/Table.h"
#include "decoder/values/Labels.h"

namespace unspool {

struct ValueOptions {
    bool raw = false;
    bool timesAsText = false;
};

/// How an element's values stand in a column.
struct ValueForm {
    ValueForm(const Plan& plan, NodeId element, const ValueOptions& options);

    /// Widens this to hold the values of another too. False, and no change, where one column cannot hold both.
    bool absorb(const ValueForm& other);

    ColumnType type = ColumnType::U64;
    bool isCopied = false;     ///< The raw value's low bytes are the column's.
    bool isMixed = false;      ///< Text, of which some spells numbers.
    bool mayLackValue = false; ///< Where the element occurs: it may be blank, or stand for "not available".
    bool showsLabels = false;
    std::shared_ptr<const Labels> labels;
    std::string_view unit;
    u8 base = 10;
    u8 bits = 0;
};

} // namespace unspool
