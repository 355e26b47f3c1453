#include "decoder/export/modules/ModuleFormats.h"

#include "decoder/export/modules/ModuleEntry.h"
#include "decoder/export/modules/parquet/ParquetCosts.h"
#include "decoder/platform/Module.h"
#include "decoder/tables/SliceBudget.h"
#include "decoder/tables/TablePlan.h"

#include <filesystem>

namespace unspool {
namespace {

struct WriterModule {
    const char* name;
    SourceText missing; ///< %1 is the module's path.
};

constexpr WriterModule kParquet{
    "parquet", UNSPOOL_TEXT("Export", "Parquet export needs the module %1, which is missing. Install or unpack the "
                                      "unspool-parquet package of this version. In a checkout, './run build' gets "
                                      "Apache Arrow with pip and builds the module.")};
constexpr WriterModule kHdf5{
    "hdf5", UNSPOOL_TEXT("Export", "HDF5 export needs the module %1, which is missing. Install Unspool again. In a "
                                   "checkout, './run build' installs libhdf5-dev and builds the module.")};

template <const WriterModule& Module>
Message whyUnavailable()
{
    const std::string path = modulePath(Module.name);
    std::error_code unknown;
    return std::filesystem::exists(path, unknown) ? Message() : Message(Module.missing, path);
}

template <const WriterModule& Module>
std::unique_ptr<TableWriter> makeWriter(const TableTarget& target)
{
    if (const Message reason = whyUnavailable<Module>(); !reason.empty())
        throw Error(reason);
    void* const make = moduleFunction(modulePath(Module.name), "unspoolMakeWriter");
    return std::unique_ptr<TableWriter>(reinterpret_cast<decltype(unspoolMakeWriter)*>(make)(target));
}

/// Each table gathers the rows of a part, and each thread writes one.
FixedMemory parquetMemory(const TablePlans& tables)
{
    u64 mostFileBytes = 0;
    for (const TablePlan& table : tables.tables)
        mostFileBytes = std::max(mostFileBytes, parquet_costs::openFileBytes(table.table));
    return {(TableChunk::kColumnBytes + parquet_costs::kLeastPartBytes) * tables.allColumns(), mostFileBytes};
}

/// Each data set has a place in the file and a block of a few rows.
FixedMemory hdf5Memory(const TablePlans& tables)
{
    constexpr u64 kColumnBytes = 800;
    return {kColumnBytes * tables.allColumns(), 0};
}

} // namespace

ExportFormat parquetFormat()
{
    // Arrow spends microseconds on each column of each chunk, however few rows that has.
    return {"parquet",
            "Parquet",
            "parquet",
            ExportFormat::Shape::TablesInParts,
            makeWriter<kParquet>,
            whyUnavailable<kParquet>,
            2 * kMiB,
            parquetMemory};
}

ExportFormat hdf5Format()
{
    return {"hdf5", "HDF5",    "h5", ExportFormat::Shape::TablesInOneFile, makeWriter<kHdf5>, whyUnavailable<kHdf5>,
            kMiB,   hdf5Memory};
}

} // namespace unspool
