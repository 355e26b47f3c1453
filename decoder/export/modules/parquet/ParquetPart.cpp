#include "decoder/export/modules/parquet/ParquetPart.h"

#include "decoder/export/modules/parquet/ArrowTable.h"
#include "decoder/export/modules/parquet/ColumnFeeder.h"

#include <arrow/io/interfaces.h>
#include <arrow/ipc/writer.h>
#include <arrow/util/base64.h>
#include <arrow/util/config.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/schema.h>
#include <parquet/column_writer.h>
#include <parquet/file_writer.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

namespace unspool {
namespace {

/// A row group ends with the chunk that brings it to this many rows.
constexpr u64 kGroupRows = 128 * kKiB;
/// A page is copied several times, which is cheap while it stays in a core's cache.
constexpr u64 kPageBytes = 128 * kKiB;

/// Appends to a file that it opens when needed, and keeps the system's reason for a failure, which Arrow would reword.
class PartSink : public arrow::io::OutputStream {
public:
    explicit PartSink(std::string path) : m_path(std::move(path)) {}
    ~PartSink() override { rest(); }

    using OutputStream::Write;
    arrow::Status Write(const void* data, i64 bytes) override
    {
        if (m_error == 0 && m_file == nullptr && (m_file = std::fopen(m_path.c_str(), "ab")) == nullptr)
            m_error = errno;
        if (m_error == 0 && bytes != 0 && std::fwrite(data, bytes, 1, m_file) != 1)
            m_error = errno;
        m_position += bytes;
        return m_error == 0 ? arrow::Status::OK() : arrow::Status::IOError("The file cannot be written");
    }
    arrow::Result<i64> Tell() const override { return m_position; }
    arrow::Status Close() override { return arrow::Status::OK(); }
    bool closed() const override { return false; }

    /// Closes the file until the next write.
    void rest()
    {
        if (m_file != nullptr && std::fclose(std::exchange(m_file, nullptr)) != 0 && m_error == 0)
            m_error = errno;
    }
    /// Refuses all that is still to come, such as the footer that Arrow's destructor writes.
    void abandon() { m_error = ECANCELED; }

    /// Runs calls into the library, and then closes the file until the next write.
    template <class Calls>
    void during(const Calls& calls)
    {
        try {
            calls();
        } catch (const parquet::ParquetStatusException& error) {
            if (error.status().IsOutOfMemory())
                throw std::bad_alloc();
            if (m_error == 0)
                throw;
        }
        rest();
        if (m_error != 0)
            throw std::runtime_error(std::generic_category().message(m_error));
    }

private:
    std::string m_path;
    std::FILE* m_file = nullptr;
    i64 m_position = 0;
    int m_error = 0;
};

/// Parquet widens integers to 32 bits or more. Deltas pack them to the bits in use, several times faster than a
/// dictionary or a compressor does, and leave little to compress.
std::shared_ptr<parquet::WriterProperties> propertiesFor(const Table& table, arrow::MemoryPool* pool)
{
    parquet::WriterProperties::Builder builder;
    builder.encoding(parquet::Encoding::DELTA_BINARY_PACKED)->disable_dictionary()->write_batch_size(8 * kKiB);
    builder.compression(parquet::Compression::UNCOMPRESSED)->memory_pool(pool);
    builder.data_pagesize(kPageBytes)->disable_write_page_index();
#if ARROW_VERSION_MAJOR >= 19
    builder.set_size_statistics_level(parquet::SizeStatisticsLevel::None);
#endif
    for (const Column& column : table.columns) {
        if (!column.showsLabels && (isInteger(column.type) || isTime(column.type)))
            continue;
        std::string path = column.name;
        for (u32 level = 0; level < column.depth; ++level)
            path += ".list.element";
        builder.encoding(path, parquet::Encoding::PLAIN)->compression(path, parquet::Compression::SNAPPY);
        if (column.showsLabels || column.type == ColumnType::Text)
            builder.enable_dictionary(path);
    }
    return builder.build();
}

/// Arrow's readers take categories and the fields' metadata from its own form of the schema, under this key.
std::shared_ptr<arrow::KeyValueMetadata> metadataOf(const arrow::Schema& schema)
{
    PARQUET_ASSIGN_OR_THROW(const auto serialized, arrow::ipc::SerializeSchema(schema));
    std::shared_ptr<arrow::KeyValueMetadata> metadata = schema.metadata()->Copy();
    metadata->Append("ARROW:schema", arrow::util::base64_encode(std::string_view(*serialized)));
    return metadata;
}

} // namespace

struct ParquetPart::State {
    const TableTarget& target;
    const Table& table;
    std::string path;
    arrow::MemoryPool* pool;
    std::shared_ptr<PartSink> sink = std::make_shared<PartSink>(path);
    std::shared_ptr<parquet::ArrowWriterProperties> conversion =
        parquet::ArrowWriterProperties::Builder().enable_compliant_nested_types()->build();
    std::unique_ptr<parquet::ParquetFileWriter> writer = nullptr;

    void open()
    {
        const auto schema = arrowSchemaOf(target, table);
        const auto properties = propertiesFor(table, pool);
        std::shared_ptr<parquet::SchemaDescriptor> stored;
        PARQUET_THROW_NOT_OK(parquet::arrow::ToParquetSchema(schema.get(), *properties, *conversion, &stored));
        const auto root = std::static_pointer_cast<parquet::schema::GroupNode>(stored->schema_root());
        stored.reset();
        writer = parquet::ParquetFileWriter::Open(sink, root, properties, metadataOf(*schema));
    }

    void writeGroup(TableChunks::const_iterator first, TableChunks::const_iterator end) const
    {
        parquet::ArrowWriteContext context(pool, conversion.get());
        ColumnFeeder feeder(context);
        parquet::RowGroupWriter& group = *writer->AppendRowGroup();
        for (std::size_t column = 0; column < table.columns.size() && !target.stop.stop_requested(); ++column) {
            parquet::ColumnWriter& encoder = *group.NextColumn();
            for (auto chunk = first; chunk != end; ++chunk)
                feeder.feed(table.columns[column], (*chunk)->columns[column], encoder);
            encoder.Close();
        }
    }
};

/// Arrow's own allocator is the faster, but holds on to each buffer that a long row has outgrown.
ParquetPart::ParquetPart(const TableTarget& target, u32 table, std::string path, bool hasLongRows)
    : m_state(new State{target, *target.tables[table], std::move(path),
                        hasLongRows ? arrow::system_memory_pool() : arrow::default_memory_pool()})
{
    m_state->sink->during([&] { m_state->open(); });
}

ParquetPart::~ParquetPart()
{
    m_state->sink->abandon();
}

void ParquetPart::write(const TableChunks& chunks)
{
    m_state->sink->during([&] {
        for (auto first = chunks.begin(); first != chunks.end() && !m_state->target.stop.stop_requested();) {
            auto end = first;
            for (u64 rows = 0; end != chunks.end() && rows < kGroupRows; ++end)
                rows += (*end)->rows;
            m_state->writeGroup(first, end);
            first = end;
        }
    });
}

void ParquetPart::close()
{
    if (m_state->target.stop.stop_requested())
        return;
    m_state->sink->during([&] { m_state->writer->Close(); });
    m_state->target.fileIsComplete(m_state->path);
}

} // namespace unspool
