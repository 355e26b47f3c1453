#pragma once

#include "decoder/export/TableWriter.h"

namespace unspool {

using TableChunks = std::vector<std::shared_ptr<const TableChunk>>;

/// One Parquet file. It is open only during a call, so there may be any number. One thread uses it at a time. Every
/// function throws std::exception, after which the file is of no use.
class ParquetPart {
public:
    /// `path` is an empty file.
    ParquetPart(const TableTarget& target, u32 table, std::string path, bool hasLongRows);
    ParquetPart(const ParquetPart&) = delete;
    ParquetPart& operator=(const ParquetPart&) = delete;
    ~ParquetPart();

    /// Adds one or more row groups. After a stop it leaves them unfinished.
    void write(const TableChunks& chunks);
    void close();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace unspool
