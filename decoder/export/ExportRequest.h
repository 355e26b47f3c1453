#pragma once

#include "decoder/base/Time.h"
#include "decoder/tables/NamedTerm.h"
#include "decoder/tables/PacketChoice.h"
#include "decoder/tables/RowChoice.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace unspool {

struct CsvOptions {
    bool semicolon = false;    ///< Between cells, in place of the comma.
    bool decimalComma = false; ///< Implies `semicolon`.
    bool encodings = false;    ///< Integers in the schema's hex and bin encodings.
};

/// What to export, and where. Options that the format has no use for are ignored.
struct ExportRequest {
    enum class Split : u8 { None, ByKind, ByValue };

    std::string format; ///< See exportFormats().
    /// A file or a folder: see ExportOutline::isFolder. `-` is standard output.
    std::string path = "-";
    /// Never overwritten or removed, under whatever name: the schema's files. The stream is added by itself.
    std::vector<std::string> protectedFiles;

    /// Structures' names, or paths to some of their uses. Only packets that hold one of them are exported.
    std::vector<std::string> structures;
    /// Paths as findField() reads them; one that names a structure means all its elements. They join the table of each
    /// structure. Without structures they make one table, of the packets that hold any of them.
    std::vector<std::string> fields;
    /// Computed columns, which every table has after its elements.
    std::vector<NamedTerm> terms;

    /// A packet must be in `packets`, unless that is null, and in one of `spans`, unless there are none.
    std::shared_ptr<const PacketSet> packets;
    std::vector<PacketSpan> spans;
    /// With `rows.each`, lines and rows are that structure's occurrences in those packets, and `structures` count as
    /// fields.
    RowChoice rows;
    /// The filter that gave `packets`. Only exportArguments() reads it.
    std::string filter;

    /// Where the source has no clock, it gives one. Unless it is empty it implies `timestamps`.
    TimeSetting time;
    /// Lines and rows have their packet's `time` also where no carrier gives one.
    bool timestamps = false;

    bool raw = false; ///< Raw values in place of engineering values.
    /// One table with a row for each packet, where there would be several. Standard output and pipes imply it.
    bool oneTable = false;
    CsvOptions csv;

    /// For the packets' own bytes: a folder with a file for each kind, or for each value of `splitField`, which
    /// may be `@channel`.
    Split split = Split::None;
    std::string splitField;
};

/// Reads "7,100..199,5000..". Throws Error.
std::vector<PacketSpan> parsePacketSpans(std::string_view text);
std::string spellPacketSpans(const std::vector<PacketSpan>& spans);

/// What follows `unspool-cli export SCHEMA STREAM` to do the same, not yet quoted for a shell. `packets` without a
/// `filter` is spelt as spans.
std::vector<std::string> exportArguments(const ExportRequest& request);

} // namespace unspool
