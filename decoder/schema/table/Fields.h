#pragma once

#include "decoder/schema/foreign/Tag.h"
#include "decoder/schema/table/Columns.h"

namespace unspool {
class Reporter;
}

namespace unspool::table {

/// One row of a table.
struct Field {
    Tag tag;                   ///< An <element> or a <pad>, without its place.
    std::string spelling;      ///< Of its name.
    std::optional<u64> offset; ///< In bits from the packet's start, where the table gives it.
    u64 bits = 0;              ///< Of all its items, or of one where their number varies.
    enum class Extent : u8 { Fixed, Counted, ToEnd } extent = Extent::Fixed;
};

/// The enums of all tables.
struct Enums {
    std::vector<XmlElement> tags;
    Names names;
    std::map<std::string, std::string> namesByText;
};

/// What makes the table useless goes to `faults`. What costs only a field's meaning is a warning.
std::vector<Field> readFields(std::span<const Row> rows, const Columns& columns, Enums& enums,
                              std::vector<Fault>& faults, Reporter& reporter);

} // namespace unspool::table
