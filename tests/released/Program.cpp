// A program written against 0.2.0's library. It uses all of that interface, and runs in the folder 0.2.0.

#include <unspool/Unspool.h>

#include <cmath>
#include <iostream>
#include <sstream>

using namespace unspool::api;

namespace {

int failures = 0;

void expect(const std::string& found, const std::string& wanted)
{
    if (found != wanted) {
        std::cerr << "Wanted: " << wanted << "\nFound:  " << found << '\n';
        ++failures;
    }
}

void describe(const Column& column, std::ostream& out)
{
    out << column.name() << '[' << column.unit() << ']' << static_cast<int>(column.type()) << ':';
    for (std::size_t level = 0; level < column.depth(); ++level) {
        for (const std::uint32_t offset : column.offsets(level))
            out << " @" << offset;
        out << (column.isArrayPresent(0, level) ? " present" : " absent");
    }
    for (std::size_t i = 0; i < column.size(); ++i) {
        if (!column.isPresent(i))
            out << " -";
        else if (column.type() == Type::Text || column.name() == "State")
            out << ' ' << column.text(i);
        else if (column.type() == Type::Time)
            out << ' ' << column.values<std::int64_t>()[i];
        else
            out << ' ' << column.number(i);
    }
}

std::string columnOf(const Schema& schema, const std::string& stream, const Request& request, const std::string& name)
{
    std::ostringstream out;
    const Summary summary = decode(schema, stream, request, [&](const Rows& rows) {
        out << rows.table() << ' ' << rows.size() << 'x' << rows.columns().size() << " from " << rows.packets()[0]
            << ' ';
        describe(rows.column(name), out);
    });
    out << " of " << summary.packets << ' ' << summary.marked << ' ' << summary.gaps << ' ' << summary.gapBytes;
    return out.str();
}

} // namespace

int main()
{
    const Schema mission("mission.xml", {.root = "Header", .framing = XtceOptions::Framing::Ccsds, .prefix = 2});
    expect(std::to_string(mission.warnings().size()), "0");
    const Request health{.structures = {"Health"}, .threads = 2, .memory = 1 << 28};
    expect(columnOf(mission, "mission.bin", health, "Heat"),
           "Health 4x9 from 0 Heat[K]10: 222.5 263.75 200 200.5 of 6 3 0 0");
    expect(columnOf(mission, "mission.bin", health, "State"), "Health 4x9 from 0 State[]1: ON 7 OFF - of 6 3 0 0");
    expect(
        columnOf(mission, "mission.bin", health, "Clock"),
        "Health 4x9 from 0 Clock[]11: 1515964782500000 1515964784000000 1515964786500000 315964800500000 of 6 3 0 0");
    expect(columnOf(mission, "mission.bin", {.fields = {"Heat"}, .raw = true}, "Heat"),
           "Header 4x3 from 0 Heat[]1: 90 255 0 2 of 6 3 0 0");

    const Schema features("features.xml");
    expect(
        columnOf(features, "features.bin", {.structures = {"Lists"}}, "samples"),
        "Lists 5x6 from 3 samples[]6: @0 @1 @3 @5 @6 @8 present -401 -379 -437 -401 -446 -379 -388 -433 of 10 0 1 20");
    expect(columnOf(features, "features.bin", {.structures = {"Numbers"}, .fields = {"size"}}, "ones"),
           "Numbers 3x14 from 0 ones[]5: 74 - - of 10 0 1 20");
    try {
        expect(columnOf(features, "features.bin", {.fields = {"nothing"}}, ""), "an Error");
    } catch (const Error& error) {
        expect(std::string(error.what()).find("nothing") != std::string::npos ? "named" : error.what(), "named");
    }
    return failures == 0 ? 0 : 1;
}
