#include "decoder/schema/table/Sheet.h"

#include "decoder/schema/Limits.h"

#include <QString>

#include <csv.h>

#include <memory>

namespace unspool::table {
namespace {

constexpr u64 kMostCells = 16 * kMostElements;

/// Collects what libcsv reports. That knows no places, so it is fed byte by byte.
struct Collector {
    Sheet sheet;
    Row row;
    Location start;
    bool isInCell = false;
    u64 cells = 0;

    static void endCell(void* bytes, std::size_t size, void* data)
    {
        auto& self = *static_cast<Collector*>(data);
        const QString text = QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        self.row.push_back({text.trimmed().toStdString(), self.start});
        self.isInCell = false;
        ++self.cells;
    }

    static void endRow(int /*lineEnd*/, void* data)
    {
        auto& self = *static_cast<Collector*>(data);
        while (!self.row.empty() && self.row.back().text.empty())
            self.row.pop_back();
        if (!self.row.empty())
            self.sheet.rows.push_back(std::exchange(self.row, {}));
    }
};

} // namespace

Sheet readSheet(std::string_view text, char separator, u32 file)
{
    csv_parser parser{};
    csv_init(&parser, 0);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> cleanUp(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, 64 * kKiB);
    Collector collector;
    Location here{1, 1, file};
    for (const char& c : text) {
        if (!collector.isInCell)
            collector.start = here;
        collector.isInCell |= c != ' ' && c != '\n';
        if (csv_parse(&parser, &c, 1, Collector::endCell, Collector::endRow, &collector) != 1)
            throw std::bad_alloc();
        if (collector.cells > kMostCells || collector.sheet.rows.size() > kMostElements)
            throw Error(Message(UNSPOOL_TEXT("Table", "A table is limited to 1,000,000 rows and 16,000,000 cells.")));
        if (c == '\n')
            here = {here.line + 1, 1, file};
        else if ((c & 0xC0) != 0x80)
            ++here.column;
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, Collector::endCell, Collector::endRow, &collector) != 0)
        collector.sheet.openQuote = collector.start;
    return std::move(collector.sheet);
}

} // namespace unspool::table
