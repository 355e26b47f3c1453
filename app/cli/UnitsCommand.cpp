#include "app/cli/Carriers.h"
#include "app/cli/Inputs.h"
#include "app/cli/Terminal.h"
#include "app/common/Language.h"
#include "decoder/export/JsonValue.h"
#include "decoder/export/TextBuffer.h"
#include "decoder/platform/OrderedPipeline.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/source/Carrier.h"

#include <charconv>

namespace unspool::cli {
namespace {

constexpr u64 kListedLosses = 10;

void appendNumber(TextBuffer& text, std::integral auto number)
{
    char digits[24];
    text += std::string_view(digits, std::to_chars(digits, std::end(digits), number).ptr);
}

/// The lines of the units from `first` up to `end`. Each channel's lines begin with its entry of `openings`.
void appendUnits(TextBuffer& text, const Stream& stream, const std::vector<std::string>& openings, u64 first, u64 end)
{
    const Provenance& provenance = *stream.provenance();
    const PlaceList& places = provenance.places;
    u64 place = places.placeAt(provenance.units.beginOf(first));
    for (u64 unit = first; unit < end; ++unit) {
        const UnitMark mark = provenance.units.marks[unit];
        const u64 begin = provenance.units.beginOf(unit);
        const u64 length = mark.kind() != UnitKind::Empty ? mark.end() - begin : 0;
        // A unit without bytes shares its offset with the next one, and has the earlier place.
        while (place + 1 < places.count && places.places[place + 1].offset() <= begin &&
               (mark.end() != begin || places.places[place].offset() < begin))
            ++place;
        text += openings[mark.channel()];
        appendNumber(text, places.places[place].fileOffsetOf(begin));
        appendNumber(text += R"(,"length":)", length);
        if (provenance.times != nullptr && provenance.times[unit] != kNoTime)
            appendNumber(text += R"(,"time_ns":)", provenance.times[unit]);
        appendJsonHex(text += R"(,"bytes":)", {reinterpret_cast<const char*>(stream.data() + begin), length});
        text += "}\n";
    }
}

void printUnits(const Stream& stream, const DecodeOptions& options)
{
    constexpr u64 kSliceBytes = 128 * kKiB;
    std::vector<std::string> openings;
    for (const Channel& channel : stream.provenance()->channels) {
        appendJsonString(openings.emplace_back(R"({"channel":)"), channel.name);
        openings.back() += R"(,"offset":)";
    }
    const UnitList units = stream.units();
    const u64 slices = stream.size() / kSliceBytes + 1;
    const auto firstOf = [&](u64 slice) {
        return slice == 0 ? 0 : slice == slices ? units.count : units.unitAt(slice * kSliceBytes);
    };
    OutputFile output("-", pathsOf(stream));
    std::vector<TextBuffer> texts(2 * u64{options.threadCount()});
    runInOrder(
        slices, options.threadCount(), texts.size(),
        [&](u64 slice, u32) {
            TextBuffer& text = texts[slice % texts.size()];
            text.clear();
            appendUnits(text, stream, openings, firstOf(slice), firstOf(slice + 1));
            stream.release(slice * kSliceBytes, kSliceBytes);
        },
        [&](u64 slice) {
            output.write(texts[slice % texts.size()].text());
            return true;
        });
    output.commit();
}

QString channelsText(const Provenance& provenance)
{
    QList<QStringList> rows{{Cli::tr("Channel"), Cli::tr("Units"), Cli::tr("Bytes"), Cli::tr("Lost")}};
    for (const Channel& channel : provenance.channels) {
        rows.append({QString::fromStdString(channel.name), countText(channel.units), countText(channel.bytes),
                     countText(channel.losses)});
    }
    return table(rows, 1);
}

QString carriersHelp()
{
    QList<QStringList> rows;
    for (const Carrier* carrier : carriers()) {
        rows.append({carrier->name, inUserLanguage(Message(carrier->title))});
        for (const CarrierKey& key : carrier->keys) {
            const char* const values[] = {"", "N", "HEX", key.words, "TEXT"};
            const QString value = values[valueOf(key.kind)];
            rows.append(
                {QString("  ") + key.name + (value.isEmpty() ? "" : "=") + value, inUserLanguage(Message(key.help))});
        }
    }
    return Cli::tr("Carriers, as in --via NAME:KEY=VALUE,KEY:") + '\n' + table(rows);
}

ExitStatus run(const Arguments& arguments)
{
    const DecodeOptions options = decodeOptions(arguments);
    if (options.backend == Backend::Cuda)
        Decoder().tryGpu(options, [](Gpu&) {});
    const std::shared_ptr<const Stream> stream = openStreams(arguments, 0, givenChain(arguments), nullptr);
    const Provenance* const provenance = stream->provenance();
    if (provenance == nullptr || !provenance->file)
        throw Failure{
            Cli::tr("No carrier gives units here. Name one with --via; 'unspool-cli units --help' lists them.")};
    if (arguments.has("json"))
        printUnits(*stream, options);
    else
        print(channelsText(*provenance) + carriersText(*stream, kListedLosses));
    return tellLosses(*stream) && arguments.has("strict") ? ExitStatus::Damaged : ExitStatus::Done;
}

} // namespace

Command unitsCommand()
{
    const Options own{{{"json"}, {}, Cli::tr("Print a line of JSON for each unit, with its bytes.")}};
    return {.name = "units",
            .operands = {"STREAM"},
            .summary = Cli::tr("Unwraps a capture, frames or a log, and prints its channels and losses."),
            .options = own + decodingOptions() + Options{viaOption()},
            .examples = {"radar.bin --via length:bytes=1"},
            .run = run,
            .appendix = carriersHelp};
}

} // namespace unspool::cli
