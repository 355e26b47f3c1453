#pragma once

#include "decoder/export/ExportRequest.h"
#include "decoder/export/TextBuffer.h"
#include "decoder/tables/TablePlan.h"

#include <unordered_map>

namespace unspool {

/// Spells a table as RFC 4180 text. Immutable, so any thread may use it.
class CsvText {
public:
    /// The names of each set of labels, spelt as cells.
    using LabelCells = std::unordered_map<const ColumnLabels*, Texts>;

    /// It borrows the plan, and `labelCells`, to which it adds what that lacks.
    CsvText(const TablePlan& plan, const CsvOptions& options, LabelCells& labelCells);

    std::string header() const;
    void appendRows(TextBuffer& out, const TableChunk& chunk) const;
    /// What a reader gets for one cell, less the apostrophe that guards a formula.
    std::string cellText(const TableChunk& chunk, u32 row, u32 column) const;

private:
    enum class Style : u8 { Integer, List, Label, Text, Other };

    /// How one column's cells are written.
    struct Spelling {
        Style style;
        const Column* column;
        u32 bytes;
        bool isSigned;
        bool isMixed;
        u8 base;
        const Texts* labels; ///< As cells. Null unless they are shown.
    };

    void appendCell(TextBuffer& out, const Spelling& spelling, const ColumnChunk& chunk, u32 row) const;
    void appendOther(TextBuffer& out, const Spelling& spelling, const ColumnChunk& chunk, u32 index, bool inList) const;
    void appendList(TextBuffer& out, const Spelling& spelling, const ColumnChunk& chunk, u32 level, u32 entry) const;
    void appendItem(TextBuffer& out, const Spelling& spelling, const ColumnChunk& chunk, u32 index) const;

    std::vector<Spelling> m_spellings;
    char m_separator;
    bool m_decimalComma;
};

} // namespace unspool
