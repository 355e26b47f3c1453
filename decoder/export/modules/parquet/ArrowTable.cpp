#include "decoder/export/modules/parquet/ArrowTable.h"

#include "decoder/export/modules/parquet/ParquetCosts.h"

#include <arrow/array/array_base.h>
#include <arrow/array/util.h>
#include <arrow/type.h>
#include <arrow/util/key_value_metadata.h>

#include <map>
#include <tuple>

namespace unspool {
namespace {

using Type = std::shared_ptr<arrow::DataType>;
using Buffer = std::shared_ptr<arrow::Buffer>;

Type valueTypeOf(const Column& column)
{
    static const Type category = arrow::dictionary(arrow::int32(), arrow::utf8());
    if (column.showsLabels)
        return category;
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
    case ColumnType::NanoTime:
        return arrow::timestamp(arrow::TimeUnit::NANO, "UTC");
    case ColumnType::Text:
        return arrow::utf8();
    case ColumnType::Bytes:
        break;
    }
    return arrow::binary();
}

Type fieldTypeOf(const Column& column)
{
    // Arrow cannot read categories inside lists back from several row groups, so those are declared as plain text.
    Type type = column.showsLabels && column.depth != 0 ? arrow::utf8() : valueTypeOf(column);
    for (u32 level = 0; level < column.depth; ++level)
        type = arrow::list(arrow::field("element", type, column.nullable));
    return type;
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
    for (const ColumnLabels::Item& label : column.labels->items) {
        json += json.empty() ? "[[" : ",[";
        json +=
            digits(label.first) + ',' + digits(label.last) + ',' + jsonString(column.labels->names[label.code]) + ']';
    }
    return json.empty() ? json : json + ']';
}

template <class Items>
Buffer borrow(const Items& items)
{
    // Arrow reads even an empty buffer's address.
    static constexpr u64 kNothing = 0;
    return items.empty() ? arrow::Buffer::Wrap(&kNothing, 0) : arrow::Buffer::Wrap(items.data(), items.size());
}

/// Borrows as well, but keeps the texts alive.
std::shared_ptr<arrow::ArrayData> dataOf(const std::shared_ptr<const Texts>& texts)
{
    const auto held = std::make_shared<std::pair<std::shared_ptr<const Texts>, Buffer>>(texts, borrow(texts->letters));
    return arrow::ArrayData::Make(arrow::utf8(), texts->size(),
                                  {nullptr, borrow(texts->offsets), Buffer(held, held->second.get())});
}

} // namespace

std::shared_ptr<arrow::Schema> arrowSchemaOf(const TableTarget& target, const Table& table)
{
    constexpr u64 kLongNoteBytes = 256;
    const auto whole =
        arrow::key_value_metadata({"unspool_version", "schema", "table", "values"},
                                  {"1", target.schemaName, table.name, target.raw ? "raw" : "engineering"});
    if (!table.description.empty())
        whole->Append("description", std::string(table.description));

    const bool sharesNotes = parquet_costs::sharesNotes(table);
    // By the key, the note's address, and whether labels' values are spelt without a sign.
    std::map<std::tuple<std::string, const void*, bool>, const Column*> firstWithNote;
    arrow::FieldVector fields;
    for (const Column& column : table.columns) {
        std::shared_ptr<arrow::KeyValueMetadata> own;
        const auto note = [&](std::string key, const void* source, const auto& spell) {
            const auto identity = std::tuple(key, source, key == "labels" && column.type == ColumnType::U64);
            const auto first = firstWithNote.find(identity);
            const std::string text = first != firstWithNote.end() ? first->second->name : std::string(spell());
            if (first != firstWithNote.end())
                key += "_as";
            else if (sharesNotes && text.size() >= kLongNoteBytes)
                firstWithNote.emplace(identity, &column);
            if (text.empty())
                return;
            own = own ? own : std::make_shared<arrow::KeyValueMetadata>();
            own->Append(key, text);
            whole->Append(column.name + ':' + key, text);
        };
        note("units", column.unit.data(), [&] { return column.unit; });
        note("description", column.description.data(), [&] { return column.description; });
        if (column.labels)
            note("labels", column.labels.get(), [&] { return labelsAsJson(column); });
        fields.push_back(arrow::field(column.name, fieldTypeOf(column), column.nullable, own));
    }
    return arrow::schema(std::move(fields), whole);
}

std::shared_ptr<arrow::Array> arrowValuesOf(const Column& column, const ColumnChunk& chunk)
{
    arrow::BufferVector buffers{chunk.validity.empty() ? nullptr : borrow(chunk.validity)};
    if (bytesOf(column.type) == 0)
        buffers.push_back(borrow(chunk.offsets));
    buffers.push_back(column.showsLabels ? borrow(chunk.codes) : borrow(chunk.data));
    const auto data = arrow::ArrayData::Make(valueTypeOf(column), chunk.count, std::move(buffers));
    if (column.showsLabels)
        data->dictionary = dataOf(chunk.dictionary(column));
    return arrow::MakeArray(data);
}

} // namespace unspool
