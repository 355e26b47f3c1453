// A consumer may move any child out of its parent, so each structure has an owner of its own.

#include "decoder/python/ArrowExport.h"

#include <array>
#include <bit>

namespace unspool::python {
namespace {

/// In the order of ColumnType.
constexpr std::array kFormats{"b", "C", "S", "I", "L", "c", "s", "i", "l", "f", "g", "tsu:UTC", "tsn:UTC", "u", "z"};
static_assert(kFormats.size() == valueOf(ColumnType::Bytes) + 1);

/// Owns the children and the dictionary of a structure.
template <class Node>
struct Family {
    Family() = default;
    Family(const Family&) = delete;
    Family& operator=(const Family&) = delete;
    ~Family()
    {
        for (Node& node : children)
            release(node);
        release(dictionary);
    }

    static void release(Node& node)
    {
        if (node.release != nullptr)
            node.release(&node);
    }

    std::vector<Node> children;
    std::vector<Node*> pointers;
    Node dictionary{};
};

struct SchemaOwner : Family<ArrowSchema> {
    std::string name;
    std::string metadata;
};

struct ArrayOwner : Family<ArrowArray> {
    std::shared_ptr<const void> memory;
    std::vector<const void*> buffers;
};

template <class Node, class Owner>
Node adopt(Node node, std::unique_ptr<Owner> owner)
{
    for (Node& child : owner->children)
        owner->pointers.push_back(&child);
    node.childCount = std::ssize(owner->children);
    node.children = owner->pointers.data();
    node.dictionary = owner->dictionary.release != nullptr ? &owner->dictionary : nullptr;
    node.owner = owner.release();
    node.release = [](Node* self) {
        delete static_cast<Owner*>(self->owner);
        self->release = nullptr;
    };
    return node;
}

/// The count of the pairs that have a text, and then each key and text after its length.
std::string metadataOf(std::initializer_list<std::pair<std::string_view, std::string_view>> pairs)
{
    const auto number = [](std::size_t value) {
        const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<i32>(value));
        return std::string(bytes.begin(), bytes.end());
    };
    std::string bytes;
    std::size_t count = 0;
    for (const auto& [key, text] : pairs) {
        if (text.empty())
            continue;
        bytes.append(number(key.size())).append(key).append(number(text.size())).append(text);
        ++count;
    }
    return count == 0 ? bytes : number(count) + bytes;
}

ArrowSchema schemaOf(const char* format, bool nullable, std::unique_ptr<SchemaOwner> owner)
{
    const ArrowSchema schema{format, owner->name.c_str(), owner->metadata.empty() ? nullptr : owner->metadata.data(),
                             nullable ? kArrowNullable : 0};
    return adopt(schema, std::move(owner));
}

ArrowSchema fieldOf(const Column& column, u32 level)
{
    auto owner = std::make_unique<SchemaOwner>();
    owner->name = level == 0 ? column.name : "element";
    if (level == 0)
        owner->metadata = metadataOf({{"units", column.unit}, {"description", column.description}});
    const char* format = kFormats[valueOf(column.type)];
    if (level < column.depth) {
        format = "+l";
        owner->children.push_back(fieldOf(column, level + 1));
    } else if (column.showsLabels) {
        format = "i";
        owner->dictionary = schemaOf("u", false, std::make_unique<SchemaOwner>());
    }
    return schemaOf(format, column.nullable, std::move(owner));
}

/// Some consumers read even an empty buffer's address.
template <class Items>
const void* addressOf(const Items& items)
{
    static constexpr u64 kNothing = 0;
    return items.empty() ? static_cast<const void*>(&kNothing) : items.data();
}

i64 countAbsent(const Validity& validity, u64 entries)
{
    i64 count = 0;
    for (u64 byte = 0; byte < validity.size() && 8 * byte < entries; ++byte)
        count += std::popcount(~u32{validity[byte]} & ((1U << std::min<u64>(entries - 8 * byte, 8)) - 1));
    return count;
}

/// The owner has the buffers that follow the validity.
ArrowArray arrayOf(u64 length, const Validity& validity, std::unique_ptr<ArrayOwner> owner)
{
    owner->buffers.insert(owner->buffers.begin(), validity.empty() ? nullptr : validity.data());
    const ArrowArray array{static_cast<i64>(length), countAbsent(validity, length), 0, std::ssize(owner->buffers), 0,
                           owner->buffers.data()};
    return adopt(array, std::move(owner));
}

ArrowArray dictionaryOf(const std::shared_ptr<const Texts>& texts)
{
    auto owner = std::make_unique<ArrayOwner>();
    owner->memory = texts;
    owner->buffers = {addressOf(texts->offsets), addressOf(texts->letters)};
    return arrayOf(texts->size(), {}, std::move(owner));
}

ArrowArray valuesOf(const Column& column, const std::shared_ptr<const ColumnChunk>& chunk, u32 level)
{
    auto owner = std::make_unique<ArrayOwner>();
    owner->memory = chunk;
    if (level < column.depth) {
        const ColumnChunk::Lists& lists = chunk->lists[level];
        owner->buffers = {addressOf(lists.offsets)};
        owner->children.push_back(valuesOf(column, chunk, level + 1));
        return arrayOf(lists.offsets.size() - 1, lists.validity, std::move(owner));
    }
    if (column.showsLabels) {
        owner->buffers = {addressOf(chunk->codes)};
        owner->dictionary = dictionaryOf(chunk->dictionary(column));
    } else if (bytesOf(column.type) == 0) {
        owner->buffers = {addressOf(chunk->offsets), addressOf(chunk->data)};
    } else {
        owner->buffers = {addressOf(chunk->data)};
    }
    return arrayOf(chunk->count, chunk->validity, std::move(owner));
}

} // namespace

ArrowSchema arrowSchemaOf(const Table& table)
{
    auto owner = std::make_unique<SchemaOwner>();
    owner->metadata = metadataOf({{"table", table.name}, {"description", table.description}});
    for (const Column& column : table.columns)
        owner->children.push_back(fieldOf(column, 0));
    return schemaOf("+s", false, std::move(owner));
}

ArrowArray arrowBatchOf(const Table& table, const std::shared_ptr<const TableChunk>& chunk)
{
    auto owner = std::make_unique<ArrayOwner>();
    for (std::size_t i = 0; i < table.columns.size(); ++i)
        owner->children.push_back(valuesOf(table.columns[i], {chunk, &chunk->columns[i]}, 0));
    return arrayOf(chunk->rows, {}, std::move(owner));
}

} // namespace unspool::python
