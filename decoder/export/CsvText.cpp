#include "decoder/export/CsvText.h"

#include "decoder/export/CsvCell.h"
#include "decoder/export/JsonValue.h"

namespace unspool {
namespace {

constexpr std::size_t kCellsAtOnce = 64;

void appendEncoded(TextBuffer& out, i64 value, bool withSign, u32 base, u32 bits)
{
    const bool isNegative = withSign && value < 0;
    const u64 size = isNegative ? 0 - static_cast<u64>(value) : static_cast<u64>(value);
    const u32 digitBits = base == 16 ? 4 : 1;
    if (isNegative)
        out += '-';
    out += base == 16 ? "0x" : "0b";
    for (u32 digit = divideUp(std::max({bits, static_cast<u32>(std::bit_width(size)), 1U}), digitBits); digit-- != 0;)
        out += "0123456789ABCDEF"[size >> digit * digitBits & (base - 1)];
}

[[gnu::always_inline]] inline char* writeInteger(char* out, const u8* data, ColumnType type, u32 index)
{
    const auto as = [&](auto item) { return static_cast<i64>(reinterpret_cast<const decltype(item)*>(data)[index]); };
    switch (type) {
    case ColumnType::U8:
        return writeShortDigits(out, u64{kFourDigits[data[index]]} << 32);
    case ColumnType::U16:
        return writeDigits(out, static_cast<u64>(as(u16{})));
    case ColumnType::U32:
        return writeDigits(out, static_cast<u64>(as(u32{})));
    case ColumnType::U64:
        return writeDigits(out, static_cast<u64>(as(u64{})));
    case ColumnType::I8:
        return writeDigits(out, as(std::int8_t{}));
    case ColumnType::I16:
        return writeDigits(out, as(std::int16_t{}));
    case ColumnType::I32:
        return writeDigits(out, as(i32{}));
    default:
        return writeDigits(out, as(i64{}));
    }
}

/// For a value that is no one item of its enum.
bool namesFlags(const Column& column, const ColumnChunk& chunk, u32 index)
{
    return chunk.label(column, index).find('|') != std::string_view::npos;
}

} // namespace

CsvText::CsvText(const TablePlan& plan, const CsvOptions& options, LabelCells& labelCells)
    : m_separator(options.semicolon || options.decimalComma ? ';' : ','), m_decimalComma(options.decimalComma)
{
    for (std::size_t i = 0; i < plan.columns.size(); ++i) {
        const Column& column = plan.table.columns[i];
        const u8 base = options.encodings ? column.base : 10;
        const Style style = column.depth != 0                      ? Style::List
                            : column.showsLabels                   ? Style::Label
                            : column.type == ColumnType::Text      ? Style::Text
                            : isInteger(column.type) && base == 10 ? Style::Integer
                                                                   : Style::Other;
        Texts* const labels = column.showsLabels ? &labelCells[column.labels.get()] : nullptr;
        while (labels != nullptr && labels->size() < column.labels->names.size()) {
            // A packet without problems has an empty cell, and no empty text.
            const std::string_view name = column.labels->names[labels->size()];
            labels->append(name.empty() && plan.columns[i].role != ColumnPlan::Role::Element ? "" : csvCell(name));
        }
        m_spellings.push_back(
            {style, &column, bytesOf(column.type), isSigned(column.type), plan.columns[i].isMixed, base, labels});
    }
}

std::string CsvText::header() const
{
    TextBuffer line;
    for (const Spelling& spelling : m_spellings) {
        if (line.size() != 0)
            line += m_separator;
        appendCsvCell(line, spelling.column->name);
    }
    return std::string((line += "\r\n").text());
}

void CsvText::appendRows(TextBuffer& out, const TableChunk& chunk) const
{
    // Most cells are integers that are never absent. They are written from these, without a look at the chunk.
    struct Integers {
        const u8* data;
        ColumnType type;
    };
    const std::size_t count = m_spellings.size();
    std::vector<Integers> integers(count, {nullptr, ColumnType::Text});
    for (std::size_t i = 0; i < count; ++i) {
        if (m_spellings[i].style == Style::Integer && chunk.columns[i].validity.empty())
            integers[i] = {chunk.columns[i].data.data(), m_spellings[i].column->type};
    }
    const Integers* const quick = integers.data();
    const char separator = m_separator;
    for (u32 row = 0; row < chunk.rows; ++row) {
        for (std::size_t i = 0; i < count;) {
            const std::size_t end = std::min(count, i + kCellsAtOnce);
            char* next = out.room(kCellsAtOnce * kNumberRoom);
            for (; i < end && quick[i].data != nullptr; ++i) {
                next = writeInteger(next, quick[i].data, quick[i].type, row);
                *next++ = separator;
            }
            out.endAt(next);
            if (i < end) {
                appendCell(out, m_spellings[i], chunk.columns[i], row);
                out += separator;
                ++i;
            }
        }
        out.dropLast();
        out += "\r\n";
    }
}

std::string CsvText::cellText(const TableChunk& chunk, u32 row, u32 column) const
{
    TextBuffer cell;
    appendCell(cell, m_spellings[column], chunk.columns[column], row);
    return textOfCsvCell(cell.text());
}

void CsvText::appendCell(TextBuffer& out, const Spelling& spelling, const ColumnChunk& chunk, u32 row) const
{
    if (!isPresent(spelling.style == Style::List ? chunk.lists[0].validity : chunk.validity, row))
        return;
    if (spelling.style == Style::List) {
        appendList(out += '"', spelling, chunk, 0, row);
        out += '"';
    } else if (spelling.style == Style::Label && chunk.codes[row] < spelling.labels->size()) {
        out += (*spelling.labels)[chunk.codes[row]];
    } else if (spelling.style == Style::Label && namesFlags(*spelling.column, chunk, row)) {
        appendCsvCell(out, chunk.label(*spelling.column, row));
    } else if (spelling.style != Style::Text) {
        appendOther(out, spelling, chunk, row, false);
    } else if (const std::string_view text = chunk.text(row); spelling.isMixed && m_decimalComma && isNumeral(text)) {
        for (const char letter : text)
            out += letter == '.' ? ',' : letter;
    } else {
        appendCsvCell(out, text);
    }
}

/// Numbers and bytes. In a list, what is no JSON number has quotes, which the cell doubles.
void CsvText::appendOther(TextBuffer& out, const Spelling& spelling, const ColumnChunk& chunk, u32 index,
                          bool inList) const
{
    const auto appendReal = [&](auto value) {
        const std::string_view quote("\"\"", inList && !std::isfinite(value) ? 2 : 0);
        char* const begin = (out += quote).room(kNumberRoom);
        char* const end = writeReal(begin, value);
        if (m_decimalComma && !inList)
            std::replace(begin, end, '.', ',');
        out.endAt(end);
        out += quote;
    };
    const ColumnType type = spelling.column->type;
    const std::string_view quote("\"\"", inList ? 2 : 0);
    if (type == ColumnType::F64) {
        appendReal(chunk.values<double>()[index]);
    } else if (type == ColumnType::F32) {
        appendReal(chunk.values<float>()[index]);
    } else if (type == ColumnType::Bool) {
        out += bitAt(chunk.data, index) ? "true" : "false";
    } else if (type == ColumnType::Bytes) {
        appendHex(out += quote, chunk.text(index));
        out += !inList && chunk.text(index).empty() ? "\"\"" : quote;
    } else if (spelling.base != 10) {
        const i64 value = loadValue(chunk.data.data(), spelling.bytes, spelling.isSigned, index);
        appendEncoded(out += quote, value, spelling.isSigned, spelling.base, spelling.column->bits);
        out += quote;
    } else {
        out.endAt(writeInteger(out.room(kNumberRoom), chunk.data.data(), type, index));
    }
}

void CsvText::appendList(TextBuffer& out, const Spelling& spelling, const ColumnChunk& chunk, u32 level,
                         u32 entry) const
{
    const u32 begin = chunk.lists[level].offsets[entry];
    const u32 end = chunk.lists[level].offsets[entry + 1];
    const bool holdsValues = level + 1 == chunk.lists.size();
    const Validity& validity = holdsValues ? chunk.validity : chunk.lists[level + 1].validity;
    out += '[';
    if (holdsValues && validity.empty() && isInteger(spelling.column->type) && !spelling.column->showsLabels &&
        spelling.base == 10) {
        appendIntegers(out, chunk.data.data() + u64{begin} * spelling.bytes, end - begin, spelling.bytes,
                       spelling.isSigned);
    } else {
        for (u32 i = begin; i < end; ++i) {
            if (i != begin)
                out += ',';
            if (!isPresent(validity, i))
                out += "null";
            else if (holdsValues)
                appendItem(out, spelling, chunk, i);
            else
                appendList(out, spelling, chunk, level + 1, i);
        }
    }
    out += ']';
}

void CsvText::appendItem(TextBuffer& out, const Spelling& spelling, const ColumnChunk& chunk, u32 index) const
{
    const bool isLabel = spelling.column->showsLabels &&
                         (chunk.codes[index] < spelling.labels->size() || namesFlags(*spelling.column, chunk, index));
    if (!isLabel && spelling.column->type != ColumnType::Text)
        return appendOther(out, spelling, chunk, index, true);
    const std::string_view text = isLabel ? chunk.label(*spelling.column, index) : chunk.text(index);
    std::string json;
    appendJsonString(json, text);
    appendWithDoubledQuotes(out, json);
}

} // namespace unspool
