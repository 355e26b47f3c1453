#include "decoder/export/CsvText.h"

#include "decoder/export/JsonValue.h"

namespace unspool {
namespace {

constexpr std::size_t kCellsAtOnce = 64;

/// Digits with a sign, a point and an exponent as JSON has them: nothing that a spreadsheet would compute.
bool isNumeral(std::string_view text)
{
    const auto skip = [&](std::string_view letters) {
        const bool isThere = !text.empty() && letters.find(text.front()) != std::string_view::npos;
        text.remove_prefix(isThere ? 1 : 0);
        return isThere;
    };
    const auto digits = [&] {
        const std::size_t count = std::min(text.size(), text.find_first_not_of("0123456789"));
        text.remove_prefix(count);
        return count != 0;
    };
    skip("-");
    if (!digits() || (skip(".") && !digits()))
        return false;
    if (!skip("e"))
        return text.empty();
    skip("+-");
    return digits() && text.empty();
}

/// Spreadsheets look past blanks and control characters, and some take the full-width signs for the plain ones.
bool startsFormula(std::string_view text)
{
    if (text.starts_with('\t') || text.starts_with('\r') || text.starts_with('\n'))
        return true;
    const auto first =
        std::find_if(text.begin(), text.end(), [](char letter) { return static_cast<u8>(letter) > ' '; });
    const std::string_view rest(first, text.end());
    constexpr std::string_view kSigns[] = {"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
    return std::any_of(std::begin(kSigns), std::end(kSigns), [&](auto sign) { return rest.starts_with(sign); }) &&
           !isNumeral(text);
}

void appendWithDoubledQuotes(TextBuffer& out, std::string_view text)
{
    for (std::size_t quote = text.find('"'); quote != std::string_view::npos; quote = text.find('"')) {
        (out += text.substr(0, quote + 1)) += '"';
        text.remove_prefix(quote + 1);
    }
    out += text;
}

/// An empty text has quotes, which tells it from an absent one.
void appendText(TextBuffer& out, std::string_view text)
{
    const bool isGuarded = startsFormula(text);
    const auto needsQuotes = [](char c) { return c == '"' || c == ',' || c == ';' || static_cast<u8>(c) < ' '; };
    if (!isGuarded && !text.empty() && text.front() != ' ' && text.back() != ' ' &&
        std::none_of(text.begin(), text.end(), needsQuotes)) {
        out += text;
        return;
    }
    appendWithDoubledQuotes(out += isGuarded ? "\"'" : "\"", text);
    out += '"';
}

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

} // namespace

CsvText::CsvText(const TablePlan& plan, const CsvOptions& options)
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
        Cells cells{style, &column, bytesOf(column.type), isSigned(column.type), plan.columns[i].isMixed, base, {}};
        TextBuffer cell;
        for (const std::string& label : column.dictionary) {
            cell.clear();
            if (!label.empty() || plan.columns[i].role == ColumnPlan::Role::Element)
                appendText(cell, label);
            cells.labels.emplace_back(cell.text());
        }
        m_cells.push_back(std::move(cells));
    }
}

std::string CsvText::header() const
{
    TextBuffer line;
    for (const Cells& cells : m_cells) {
        if (line.size() != 0)
            line += m_separator;
        appendText(line, cells.column->name);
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
    const std::size_t count = m_cells.size();
    std::vector<Integers> integers(count, {nullptr, ColumnType::Text});
    for (std::size_t i = 0; i < count; ++i) {
        if (m_cells[i].style == Style::Integer && chunk.columns[i].validity.empty())
            integers[i] = {chunk.columns[i].data.data(), m_cells[i].column->type};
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
                appendCell(out, m_cells[i], chunk.columns[i], row);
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
    appendCell(cell, m_cells[column], chunk.columns[column], row);
    std::string_view text = cell.text();
    if (!text.starts_with('"'))
        return std::string(text);
    text = text.substr(1, text.size() - 2);
    if (text.starts_with('\'') && startsFormula(text.substr(1)))
        text.remove_prefix(1);
    std::string plain;
    for (std::size_t i = 0; i < text.size(); i += text[i] == '"' ? 2 : 1)
        plain += text[i];
    return plain;
}

void CsvText::appendCell(TextBuffer& out, const Cells& cells, const ColumnChunk& chunk, u32 row) const
{
    if (!isPresent(cells.style == Style::List ? chunk.lists[0].validity : chunk.validity, row))
        return;
    if (cells.style == Style::List) {
        appendList(out += '"', cells, chunk, 0, row);
        out += '"';
    } else if (cells.style == Style::Label && chunk.codes[row] < cells.labels.size()) {
        out += cells.labels[chunk.codes[row]];
    } else if (cells.style != Style::Text) {
        appendOther(out, cells, chunk, row, false);
    } else if (const std::string_view text = chunk.text(row); cells.isMixed && m_decimalComma && isNumeral(text)) {
        for (const char letter : text)
            out += letter == '.' ? ',' : letter;
    } else {
        appendText(out, text);
    }
}

/// Numbers and bytes. In a list, what is no JSON number has quotes, which the cell doubles.
void CsvText::appendOther(TextBuffer& out, const Cells& cells, const ColumnChunk& chunk, u32 index, bool inList) const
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
    const ColumnType type = cells.column->type;
    const std::string_view quote("\"\"", inList ? 2 : 0);
    if (type == ColumnType::F64) {
        appendReal(chunk.values<double>()[index]);
    } else if (type == ColumnType::F32) {
        appendReal(chunk.values<float>()[index]);
    } else if (type == ColumnType::Bool) {
        out += chunk.data[index] != 0 ? "true" : "false";
    } else if (type == ColumnType::Bytes) {
        appendHex(out += quote, chunk.text(index));
        out += !inList && chunk.text(index).empty() ? "\"\"" : quote;
    } else if (cells.base != 10) {
        const i64 value = loadValue(chunk.data.data(), cells.bytes, cells.isSigned, index);
        appendEncoded(out += quote, value, cells.isSigned, cells.base, cells.column->bits);
        out += quote;
    } else {
        out.endAt(writeInteger(out.room(kNumberRoom), chunk.data.data(), type, index));
    }
}

void CsvText::appendList(TextBuffer& out, const Cells& cells, const ColumnChunk& chunk, u32 level, u32 entry) const
{
    const u32 begin = chunk.lists[level].offsets[entry];
    const u32 end = chunk.lists[level].offsets[entry + 1];
    const bool holdsValues = level + 1 == chunk.lists.size();
    const Validity& validity = holdsValues ? chunk.validity : chunk.lists[level + 1].validity;
    out += '[';
    if (holdsValues && validity.empty() && isInteger(cells.column->type) && !cells.column->showsLabels &&
        cells.base == 10) {
        appendIntegers(out, chunk.data.data() + u64{begin} * cells.bytes, end - begin, cells.bytes, cells.isSigned);
    } else {
        for (u32 i = begin; i < end; ++i) {
            if (i != begin)
                out += ',';
            if (!isPresent(validity, i))
                out += "null";
            else if (holdsValues)
                appendItem(out, cells, chunk, i);
            else
                appendList(out, cells, chunk, level + 1, i);
        }
    }
    out += ']';
}

void CsvText::appendItem(TextBuffer& out, const Cells& cells, const ColumnChunk& chunk, u32 index) const
{
    const bool isLabel = cells.column->showsLabels && chunk.codes[index] < cells.labels.size();
    if (!isLabel && cells.column->type != ColumnType::Text)
        return appendOther(out, cells, chunk, index, true);
    const std::string_view text = isLabel ? chunk.label(*cells.column, index) : chunk.text(index);
    std::string json;
    appendJsonString(json, text);
    appendWithDoubledQuotes(out, json);
}

} // namespace unspool
