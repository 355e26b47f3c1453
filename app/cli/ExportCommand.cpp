#include "app/cli/Terminal.h"
#include "app/cli/Troubles.h"
#include "app/cli/Where.h"
#include "app/common/Language.h"
#include "decoder/export/Export.h"
#include "decoder/export/ExportFormat.h"
#include "decoder/platform/Console.h"
#include "decoder/platform/OutputPaths.h"

namespace unspool::cli {
namespace {

using Shape = ExportFormat::Shape;

QStringList formatNames()
{
    QStringList names;
    for (const ExportFormat& format : exportFormats())
        names.append(format.name);
    return names;
}

void refuseUnless(bool applies, const Arguments& arguments, const QStringList& options, const ExportFormat& format)
{
    for (const QString& option : options) {
        if (!applies && arguments.has(option))
            throw UsageError{Cli::tr("--%1 does not apply to --format %2.").arg(option, QString(format.name))};
    }
}

/// What the request cannot have is the command line's fault.
template <class Call>
auto asUsage(const Call& call)
try {
    return call();
} catch (const Error& error) {
    throw UsageError{inUserLanguage(error.message())};
}

ExportRequest requestOf(const Arguments& arguments)
{
    arguments.require("format");
    const ExportFormat& format = exportFormats()[Arguments::choice("format", arguments.text("format"), formatNames())];
    refuseUnless(format.shape == Shape::TextTables, arguments, {"encodings", "semicolon", "decimal-comma"}, format);
    refuseUnless(format.shape == Shape::Packets, arguments, {"split"}, format);
    refuseUnless(format.hasTables(), arguments, {"one-table"}, format);
    refuseUnless(format.shape != Shape::Packets, arguments, {"timestamps", "term"}, format);

    ExportRequest request;
    request.format = format.name;
    if (arguments.has("output"))
        request.path = arguments.path(arguments.text("output"));
    if (request.path == "-" && format.needsFile())
        throw UsageError{Cli::tr("--format %1 needs -o with a path.").arg(format.name)};
    if (request.path == "-" && arguments.has("split"))
        throw UsageError{Cli::tr("--split needs -o with a folder.")};

    for (const QString& structure : arguments.texts("structure"))
        request.structures.push_back(structure.toStdString());
    for (const QString& field : arguments.texts("field"))
        request.fields.push_back(field.toStdString());
    for (const QString& term : arguments.texts("term"))
        request.terms.push_back(NamedTerm::parse(term.toStdString()));
    if (arguments.has("packets"))
        request.spans = asUsage([&] { return parsePacketSpans(arguments.texts("packets").join(',').toStdString()); });
    request.time = timeSetting(arguments);
    request.timestamps = arguments.has("timestamps");
    request.raw = arguments.has("raw");
    request.oneTable = arguments.has("one-table");
    request.csv = {arguments.has("semicolon"), arguments.has("decimal-comma"), arguments.has("encodings")};
    if (arguments.has("split")) {
        request.splitField = arguments.text("split").toStdString();
        request.split = request.splitField == "kind" ? ExportRequest::Split::ByKind : ExportRequest::Split::ByValue;
    }
    return request;
}

/// Whoever names the output like a file expects one.
void explainFolder(const ExportOutline& outline, const ExportRequest& request)
{
    if (outline.isFolder && outline.tables > 1 &&
        QString::fromStdString(request.path)
            .endsWith('.' + QString(exportFormat(request.format).extension), Qt::CaseInsensitive)) {
        tell(Cli::tr("%1 is a folder, with a file for each table. Add --one-table to get a single table.")
                 .arg(QString::fromStdString(request.path)));
    }
}

void tellResult(const ExportResult& result, const ExportRequest& request, Backend wanted)
{
    for (const Message& warning : result.warnings)
        tell(inUserLanguage(warning));
    if (result.isFolder) {
        tell(Cli::tr("Files written into the folder %1: %2.")
                 .arg(QString::fromStdString(request.path), countText(result.files)));
    }
    if (wanted == Backend::Auto && (request.path != "-" || canShowProgress())) {
        tell(Cli::tr("Packets exported: %1. Backend: %2.")
                 .arg(countText(result.packets), backendName(result.decode.backend)));
    }
}

ExitStatus run(const Arguments& arguments)
{
    ExportRequest request = requestOf(arguments);
    DecodeOptions options = decodeOptions(arguments);
    const Inputs inputs(arguments);
    const Where where(arguments, inputs);
    for (const NamedTerm& term : request.terms) {
        compileOption("term", QString::fromStdString(term.text),
                      [&](const std::string& text) { return compileTerm(where.source(), text, request.raw); });
    }
    request.rows.each = where.source().each;
    const ExportOutline outline = asUsage([&] { return outlineExport(where.source(), request); });

    const InterruptWatcher interrupt;
    options.stop = interrupt.token();
    const bool showsProgress = !isTerminalOutput(request.path);
    Decoder decoder;
    ExportSource source{inputs.plan, inputs.stream, nullptr};
    if (where.filter()) {
        const DecodeResult decoded = inputs.decode(decoder, options);
        QueryEngine engine(decoder);
        request.packets = where.run(engine, decoded, options);
        if (request.rows.each) {
            request.rows = {where.count(engine, decoded, options), request.packets};
            request.packets = request.rows.each->packetsOf(*request.rows.members);
        }
        source.index = decoded.index;
    }

    ExportResult result;
    {
        ProgressLine progress(showsProgress);
        const u64 size = inputs.stream->size();
        result = runExport(decoder, source, request, options, [&](const ExportProgress& done) {
            progress.showBytes(static_cast<u64>(done.share * static_cast<double>(size)), size);
        });
    }
    if (result.decode.cancelled)
        throw Cancelled();
    where.tellOfMixing([&](const MixedItems&) { return exportFormat(request.format).shape != Shape::Packets; });
    explainFolder(outline, request);
    tellResult(result, request, options.backend);
    return Troubles(source.index ? source.index : result.decode.index).conclude(arguments);
}

} // namespace

Command exportCommand()
{
    const Options own{
        {{"format"},
         "FORMAT",
         Cli::tr("csv, jsonl, raw (the packets' own bytes), parquet or hdf5. Required."),
         formatNames()},
        {{"o", "output"},
         "PATH",
         Cli::tr("The file to write, or the folder for several tables. Default: standard output.")},
        {{"structure"}, "NAME", Cli::tr("Only this structure, with a row for each occurrence. Repeatable.")},
        {{"field"}, "PATH", Cli::tr("Only this element, or this one beside each structure. Repeatable.")},
        {{"term"}, "NAME=TERM", Cli::tr("A computed column, such as 'step=delta(@time)'. Repeatable.")},
        whereOption(),
        eachOption(),
        {{"packets"}, "LIST", Cli::tr("Only these packets, counted from 0, such as 7,100..199,5000..")},
        {{"raw"}, {}, Cli::tr("Write raw values in place of labels and scaled values.")},
        {{"timestamps"}, {}, Cli::tr("Add each packet's time. --time implies this, as does a carrier with times.")},
        {{"one-table"}, {}, Cli::tr("One table with a row for each packet, in place of several.")},
        {{"encodings"}, {}, Cli::tr("CSV: write integers in the schema's hex and bin encodings.")},
        {{"semicolon"}, {}, Cli::tr("CSV: put semicolons between the cells.")},
        {{"decimal-comma"}, {}, Cli::tr("CSV: write 1,5 for 1.5, with semicolons between the cells.")},
        {{"split"},
         "BY",
         Cli::tr("Raw: a file for each value of this element or of @channel, or with 'kind' for each kind."),
         {"kind", "@channel"}}};
    return {.name = "export",
            .operands = {"SCHEMA", "STREAM"},
            .summary = Cli::tr("Writes the values of packets as tables or JSON Lines, or their own bytes."),
            .options = own + timeOptions() + decodingOptions() + readerOptions(),
            .examples = {"radar.xml radar.bin --format csv -o tables",
                         "radar.xml radar.bin --format csv --structure TrackHeader --field header.seconds -o track.csv",
                         "radar.xml radar.bin --format jsonl --raw | head",
                         "radar.xml radar.bin --format raw --split header.channel -o channels"},
            .run = run};
}

} // namespace unspool::cli
