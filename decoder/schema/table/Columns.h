#pragma once

// Finds a table's header, and what each of its columns means.

#include "decoder/schema/table/Sheet.h"

#include <map>
#include <span>

namespace unspool::table {

enum class Role : u8 {
    Name,
    Type,
    BitLength,
    ByteLength,
    BitOffset,
    ByteOffset,
    ByteOrder,
    Count,
    Unit,
    Description,
    Scale,
    Offset,
    Formula,
    States,
    Min,
    Max,
    None,
    // Titles that leave something open. findColumns() settles them.
    SomeLength,
    SomeOffset,
};

/// What `--column` calls the roles, up to Role::None.
std::vector<std::string> roleWords();

/// One `--column ROLE=TITLE`.
struct GivenColumn {
    Role role = Role::None;
    std::string title;
};

struct Fault {
    Location location;
    Message message;
};

/// Throws Error for what is no such choice.
GivenColumn parseColumn(std::string_view choice);

/// In lower case, and with only letters and digits.
std::string keyOf(std::string_view words);

struct Header {
    char separator = ',';
    std::size_t row = 0; ///< Among Sheet::rows.
};

/// By the start of a text, in UTF-8. Nothing where it does not look like a packet table.
std::optional<Header> findHeader(std::string_view text, std::span<const GivenColumn> given);

class Columns {
public:
    Columns(const Row& titles, std::span<const Row> rows, std::span<const GivenColumn> given,
            std::vector<Fault>& faults);

    bool has(Role role) const { return m_columns.contains(role); }
    /// An empty one, at the row's start, where there is none.
    Cell cell(const Row& row, Role role) const;

private:
    void settleLength(const Cell& title, std::span<const Row> rows, std::vector<Fault>& faults);
    void settleOffset(const Cell& title, std::vector<Fault>& faults);

    std::map<Role, std::size_t> m_columns;
};

} // namespace unspool::table
