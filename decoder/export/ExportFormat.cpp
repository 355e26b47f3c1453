#include "decoder/export/ExportFormat.h"

#include "decoder/export/modules/ModuleFormats.h"

namespace unspool {

const std::vector<ExportFormat>& exportFormats()
{
    using Shape = ExportFormat::Shape;
    static const std::vector<ExportFormat> formats{
        {"csv", "CSV", "csv", Shape::TextTables},
        {"jsonl", "JSON Lines", "jsonl", Shape::Lines},
        {"raw", "Raw", "bin", Shape::Packets},
        parquetFormat(),
        hdf5Format(),
    };
    return formats;
}

const ExportFormat& exportFormat(std::string_view name)
{
    for (const ExportFormat& format : exportFormats()) {
        if (name == format.name)
            return format;
    }
    throw Error(Message(UNSPOOL_TEXT("Export", "There is no export format '%1'."), name));
}

} // namespace unspool
