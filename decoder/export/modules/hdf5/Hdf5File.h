#pragma once

#include "decoder/export/TableWriter.h"
#include "decoder/export/modules/hdf5/Hdf5Layout.h"

#include <span>

namespace unspool {

/// All calls into libhdf5, one at a time. Any thread may use it. Every function throws std::runtime_error.
class Hdf5File {
public:
    explicit Hdf5File(const TableTarget& target);
    Hdf5File(const Hdf5File&) = delete;
    Hdf5File& operator=(const Hdf5File&) = delete;
    ~Hdf5File();

    /// Writes a whole chunk at the address that the library gives it, beside other threads. `count` of its entries are
    /// in use, from `first` on. All chunks of a series have one size.
    void writeChunk(const Series& series, u64 first, u32 count, std::span<const u8> chunk);
    void writeTexts(const Series& series, u64 first, const std::vector<const char*>& texts);
    /// Makes a table's group.
    void beginTable(const Table& table);
    /// Once all of a data set is written: gives it its name in that group, after those before it.
    void addToTable(const Series& series, const Column& column);
    void close();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace unspool
