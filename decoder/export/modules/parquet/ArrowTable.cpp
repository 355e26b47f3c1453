#include "decoder/export/modules/parquet/ArrowTable.h"

#include <arrow/array/array_base.h>
#include <arrow/array/util.h>
#include <arrow/type.h>
#include <arrow/util/key_value_metadata.h>

#include <limits>
#include <stdexcept>

namespace unspool {
namespace {

using Type = std::shared_ptr<arrow::DataType>;
using Buffer = std::shared_ptr<arrow::Buffer>;
using Data = std::shared_ptr<arrow::ArrayData>;

/// Arrow cannot read categories inside lists back from several row groups, so those are plain text.
bool isCategory(const Column& column)
{
    return column.showsLabels && column.depth == 0;
}

Type valueTypeOf(const Column& column)
{
    if (column.showsLabels)
        return isCategory(column) ? arrow::dictionary(arrow::int32(), arrow::utf8()) : arrow::utf8();
    switch (column.type) {
    case ColumnType::Bool:
        return arrow::boolean();
    case ColumnType::U8:
        return arrow::uint8();
    case ColumnType::U16:
        return arrow::uint16();
    case ColumnType::U32:
        return arrow::uint32();
    case ColumnType::U64:
        return arrow::uint64();
    case ColumnType::I8:
        return arrow::int8();
    case ColumnType::I16:
        return arrow::int16();
    case ColumnType::I32:
        return arrow::int32();
    case ColumnType::I64:
        return arrow::int64();
    case ColumnType::F32:
        return arrow::float32();
    case ColumnType::F64:
        return arrow::float64();
    case ColumnType::Time:
        return arrow::timestamp(arrow::TimeUnit::MICRO, "UTC");
    case ColumnType::Text:
        return arrow::utf8();
    case ColumnType::Bytes:
        break;
    }
    return arrow::binary();
}

std::vector<Type> levelTypesOf(const Column& column)
{
    std::vector<Type> types{valueTypeOf(column)};
    for (u32 level = 0; level < column.depth; ++level)
        types.insert(types.begin(), arrow::list(arrow::field("element", types.front(), column.nullable)));
    return types;
}

std::string jsonString(std::string_view text)
{
    std::string json = "\"";
    for (const char letter : text) {
        if (static_cast<u8>(letter) < ' ' || letter == '"' || letter == '\\')
            json += {'\\', 'u', '0', '0', "012345"[letter / 16], "0123456789abcdef"[letter % 16]};
        else
            json += letter;
    }
    return json + '"';
}

/// As [[first, last, "name"], ...].
std::string labelsAsJson(const Column& column)
{
    const auto digits = [&](i64 value) {
        return column.type == ColumnType::U64 ? std::to_string(static_cast<u64>(value)) : std::to_string(value);
    };
    std::string json;
    for (const ColumnLabel& label : column.labels) {
        json += json.empty() ? "[[" : ",[";
        json += digits(label.first) + ',' + digits(label.last) + ',' + jsonString(label.name) + ']';
    }
    return json.empty() ? json : json + ']';
}

template <class Item>
Buffer borrow(const std::vector<Item>& items)
{
    // Arrow reads even an empty buffer's address.
    static constexpr u64 kNothing = 0;
    return items.empty() ? arrow::Buffer::Wrap(&kNothing, 0) : arrow::Buffer::Wrap(items);
}

Data dataOf(const Type& type, std::size_t count, const Validity& validity, std::vector<Buffer> buffers)
{
    buffers.insert(buffers.begin(), validity.empty() ? nullptr : borrow(validity));
    return arrow::ArrayData::Make(type, static_cast<i64>(count), std::move(buffers));
}

template <class TextAt>
Data textsOf(std::size_t count, const Validity& validity, const TextAt& textAt)
{
    std::vector<u32> offsets{0};
    std::string letters;
    for (u32 i = 0; i < count; ++i) {
        if (isPresent(validity, i))
            letters += textAt(i);
        if (letters.size() > u64{std::numeric_limits<i32>::max()})
            throw std::length_error("The labels of one batch take more than 2 GiB");
        offsets.push_back(static_cast<u32>(letters.size()));
    }
    return dataOf(arrow::utf8(), count, validity,
                  {arrow::Buffer::FromVector(std::move(offsets)), arrow::Buffer::FromString(std::move(letters))});
}

Data dictionaryOf(const Column& column, const std::vector<std::string>& unlabelled)
{
    const std::size_t known = column.dictionary.size();
    return textsOf(known + unlabelled.size(), {},
                   [&](u32 i) -> std::string_view { return i < known ? column.dictionary[i] : unlabelled[i - known]; });
}

Buffer bitsOf(const ColumnChunk& chunk)
{
    std::vector<u8> bits(chunk.count / 8 + 1);
    for (u32 i = 0; i < chunk.count; ++i)
        bits[i / 8] |= chunk.data[i] << i % 8;
    return arrow::Buffer::FromVector(std::move(bits));
}

} // namespace

std::shared_ptr<arrow::Schema> arrowSchemaOf(const TableTarget& target, const Table& table)
{
    const auto whole =
        arrow::key_value_metadata({"unspool_version", "schema", "table", "values"},
                                  {"1", target.schemaName, table.name, target.raw ? "raw" : "engineering"});
    if (!table.description.empty())
        whole->Append("description", table.description);
    arrow::FieldVector fields;
    for (const Column& column : table.columns) {
        const auto own = std::make_shared<arrow::KeyValueMetadata>();
        const auto note = [&](const std::string& key, const std::string& value) {
            if (value.empty())
                return;
            own->Append(key, value);
            whole->Append(column.name + ':' + key, value);
        };
        note("units", column.unit);
        note("description", column.description);
        note("labels", labelsAsJson(column));
        fields.push_back(arrow::field(column.name, levelTypesOf(column).front(), column.nullable, own));
    }
    return arrow::schema(std::move(fields), whole);
}

ArrowColumn::ArrowColumn(const Column& column) : m_column(column), m_types(levelTypesOf(column))
{
    if (isCategory(column))
        m_dictionary = arrow::MakeArray(dictionaryOf(column, {}));
}

std::shared_ptr<arrow::Array> ArrowColumn::arrayOf(const ColumnChunk& chunk) const
{
    const Type& type = m_types.back();
    Data data;
    if (isCategory(m_column)) {
        data = dataOf(type, chunk.count, chunk.validity, {borrow(chunk.codes)});
        data->dictionary = chunk.unlabelled.empty() ? m_dictionary->data() : dictionaryOf(m_column, chunk.unlabelled);
    } else if (m_column.showsLabels) {
        data =
            textsOf(chunk.count, chunk.validity, [&](u32 i) -> std::string_view { return chunk.label(m_column, i); });
    } else if (bytesOf(m_column.type) == 0) {
        data = dataOf(type, chunk.count, chunk.validity, {borrow(chunk.offsets), borrow(chunk.data)});
    } else {
        data = dataOf(type, chunk.count, chunk.validity,
                      {m_column.type == ColumnType::Bool ? bitsOf(chunk) : borrow(chunk.data)});
    }
    for (u32 level = m_column.depth; level-- > 0;) {
        const ColumnChunk::Lists& lists = chunk.lists[level];
        Data outer = dataOf(m_types[level], lists.offsets.size() - 1, lists.validity, {borrow(lists.offsets)});
        outer->child_data = {data};
        data = std::move(outer);
    }
    return arrow::MakeArray(data);
}

} // namespace unspool
