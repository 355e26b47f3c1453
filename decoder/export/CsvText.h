#pragma once

#include "decoder/export/ExportRequest.h"
#include "decoder/export/TextBuffer.h"
#include "decoder/tables/TablePlan.h"

namespace unspool {

/// Spells a table as RFC 4180 text. Immutable, so any thread may use it.
class CsvText {
public:
    CsvText(const TablePlan& plan, const CsvOptions& options);

    std::string header() const;
    void appendRows(TextBuffer& out, const TableChunk& chunk) const;
    /// What a reader gets for one cell, less the apostrophe that guards a formula.
    std::string cellText(const TableChunk& chunk, u32 row, u32 column) const;

private:
    enum class Style : u8 { Integer, List, Label, Text, Other };

    struct Cells {
        Style style;
        const Column* column;
        u32 bytes;
        bool isSigned;
        bool isMixed;
        u8 base;
        std::vector<std::string> labels; ///< The dictionary as cells.
    };

    void appendCell(TextBuffer& out, const Cells& cells, const ColumnChunk& chunk, u32 row) const;
    void appendOther(TextBuffer& out, const Cells& cells, const ColumnChunk& chunk, u32 index, bool inList) const;
    void appendList(TextBuffer& out, const Cells& cells, const ColumnChunk& chunk, u32 level, u32 entry) const;
    void appendItem(TextBuffer& out, const Cells& cells, const ColumnChunk& chunk, u32 index) const;

    std::vector<Cells> m_cells;
    char m_separator;
    bool m_decimalComma;
};

} // namespace unspool
