#include "app/cli/Inputs.h"
#include "app/cli/Terminal.h"
#include "app/cli/Troubles.h"
#include "decoder/export/JsonLines.h"
#include "decoder/platform/Console.h"
#include "decoder/platform/OutputFile.h"

namespace unspool::cli {
namespace {

ExitStatus run(const Arguments& arguments)
{
    arguments.require("format");
    Arguments::choice("format", arguments.text("format"), {"jsonl"});
    DecodeOptions options = decodeOptions(arguments);
    const Inputs inputs(arguments);
    const std::string path = arguments.has("output") ? arguments.path(arguments.text("output")) : "-";

    const InterruptWatcher interrupt;
    OutputFile output(path, inputs.files());
    JsonLinesExport lines(inputs.layout, arguments.has("raw"), [&](std::string_view text) { output.write(text); });
    options.stop = interrupt.token();
    options.consumer = &lines;
    Decoder decoder;
    const DecodeResult result = inputs.decode(decoder, options, !output.isTerminal());
    output.commit();

    tellFallback(result);
    if (options.backend == Backend::Auto && (path != "-" || canShowProgress())) {
        tell(Cli::tr("Packets exported: %1. Backend: %2.")
                 .arg(countText(result.index->packets), backendName(result.backend)));
    }
    return Troubles(result.index).conclude(arguments);
}

} // namespace

Command exportCommand()
{
    const Options own{{{"format"}, "FORMAT", Cli::tr("jsonl: a line of JSON for each packet. Required.")},
                      {{"o", "output"}, "PATH", Cli::tr("The file to write. Default: standard output.")},
                      {{"raw"}, {}, Cli::tr("Write raw values in place of labels and scaled values.")}};
    return {.name = "export",
            .operands = {"SCHEMA", "STREAM"},
            .summary = Cli::tr("Writes the values of every packet."),
            .options = own + decodingOptions() + xtceOptions(),
            .examples = {"radar.xml radar.bin --format jsonl -o radar.jsonl",
                         "radar.xml radar.bin --format jsonl --raw | head"},
            .run = run};
}

} // namespace unspool::cli
