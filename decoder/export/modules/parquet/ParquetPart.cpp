#include "decoder/export/modules/parquet/ParquetPart.h"

#include "decoder/export/modules/parquet/ArrowTable.h"

#include <arrow/chunked_array.h>
#include <arrow/util/config.h>
#include <parquet/arrow/writer.h>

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

    void check(const arrow::Status& status) const
    {
        if (m_error != 0)
            throw std::runtime_error(std::generic_category().message(m_error));
        if (status.IsOutOfMemory())
            throw std::bad_alloc();
        if (!status.ok())
            throw std::runtime_error(status.message());
    }

private:
    std::string m_path;
    std::FILE* m_file = nullptr;
    i64 m_position = 0;
    int m_error = 0;
};

/// Parquet widens integers to 32 bits or more. Deltas pack them to the bits in use, several times faster than a
/// dictionary or a compressor does, and leave little to compress.
std::shared_ptr<parquet::WriterProperties> propertiesFor(const Table& table)
{
    parquet::WriterProperties::Builder builder;
    builder.compression(parquet::Compression::SNAPPY)->disable_dictionary()->write_batch_size(8 * kKiB);
    builder.data_pagesize(kPageBytes)->disable_write_page_index();
#if ARROW_VERSION_MAJOR >= 19
    builder.set_size_statistics_level(parquet::SizeStatisticsLevel::None);
#endif
    for (const Column& column : table.columns) {
        std::string path = column.name;
        for (u32 level = 0; level < column.depth; ++level)
            path += ".list.element";
        const bool isInteger =
            (column.type >= ColumnType::U8 && column.type <= ColumnType::I64) || column.type == ColumnType::Time;
        if (column.showsLabels || column.type == ColumnType::Text)
            builder.enable_dictionary(path);
        else if (isInteger)
            builder.encoding(path, parquet::Encoding::DELTA_BINARY_PACKED)
                ->compression(path, parquet::Compression::UNCOMPRESSED);
    }
    return builder.build();
}

} // namespace

struct ParquetPart::State {
    std::stop_token stop;
    std::vector<ArrowColumn> columns;
    std::shared_ptr<PartSink> sink;
    std::unique_ptr<parquet::arrow::FileWriter> writer;

    void writeGroup(TableChunks::const_iterator first, TableChunks::const_iterator end) const
    {
        sink->check(writer->NewRowGroup());
        for (std::size_t column = 0; column < columns.size() && !stop.stop_requested(); ++column) {
            arrow::ArrayVector arrays;
            for (auto chunk = first; chunk != end; ++chunk)
                arrays.push_back(columns[column].arrayOf((*chunk)->columns[column]));
            sink->check(writer->WriteColumnChunk(std::make_shared<arrow::ChunkedArray>(std::move(arrays))));
        }
    }
};

ParquetPart::ParquetPart(const TableTarget& target, u32 table, std::string path) : m_state(std::make_unique<State>())
{
    const Table& described = target.tables[table];
    m_state->stop = target.stop;
    for (const Column& column : described.columns)
        m_state->columns.emplace_back(column);
    m_state->sink = std::make_shared<PartSink>(std::move(path));
    auto opened = parquet::arrow::FileWriter::Open(
        *arrowSchemaOf(target, described), arrow::default_memory_pool(), m_state->sink, propertiesFor(described),
        parquet::ArrowWriterProperties::Builder().store_schema()->enable_compliant_nested_types()->build());
    m_state->sink->check(opened.status());
    m_state->writer = std::move(*opened);
}

ParquetPart::~ParquetPart()
{
    m_state->sink->abandon();
}

void ParquetPart::write(const TableChunks& chunks)
{
    for (auto first = chunks.begin(); first != chunks.end() && !m_state->stop.stop_requested();) {
        auto end = first;
        for (u64 rows = 0; end != chunks.end() && rows < kGroupRows; ++end)
            rows += (*end)->rows;
        m_state->writeGroup(first, end);
        first = end;
    }
    m_state->sink->rest();
    m_state->sink->check({});
}

void ParquetPart::close()
{
    if (m_state->stop.stop_requested())
        return;
    const arrow::Status status = m_state->writer->Close();
    m_state->sink->rest();
    m_state->sink->check(status);
}

} // namespace unspool
