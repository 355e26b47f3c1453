#include "app/cli/Inputs.h"
#include "app/cli/Terminal.h"
#include "decoder/base/Plural.h"
#include "decoder/generate/Generator.h"
#include "decoder/platform/Console.h"
#include "decoder/platform/OutputFile.h"

namespace unspool::cli {
namespace {

double damageRate(const Arguments& arguments)
{
    if (!arguments.has("damage"))
        return 0;
    const QString text = arguments.text("damage");
    bool isNumber = false;
    const double rate = text.endsWith('%') ? text.chopped(1).toDouble(&isNumber) / 100 : text.toDouble(&isNumber);
    if (isNumber && rate >= 0 && rate <= 1)
        return rate;
    throw UsageError{Cli::tr("--damage takes a share from 0 to 1, such as 0.001 or 0.1%, not '%1'.").arg(text)};
}

ExitStatus run(const Arguments& arguments)
{
    arguments.require("size");
    arguments.require("output");
    GenerateOptions options;
    options.size = arguments.size("size", 0);
    options.seed = arguments.number("seed", 0, ~u64{0}, options.seed);
    options.noise = arguments.has("noise");
    options.damage = damageRate(arguments);
    options.threads = threadCount(arguments);
    const std::shared_ptr<const Layout> layout = readSchema(arguments, arguments.operand(0)).layout;

    const InterruptWatcher interrupt;
    options.stop = interrupt.token();
    OutputFile output(arguments.path(arguments.text("output")), layout->schema->files);
    if (output.isTerminal())
        throw UsageError{Cli::tr("A stream is not text. Write it to a file or a pipe, not to the terminal.")};
    ProgressLine progress;
    u64 written = 0;
    const Generated generated = generateStream(*layout, options, [&](std::span<const u8> bytes) {
        output.write(bytes);
        written += bytes.size();
        progress.showBytes(written, options.size);
    });
    if (options.stop.stop_requested())
        throw Cancelled();
    if (generated.packets == 0 && options.size != 0)
        throw Error(Message(UNSPOOL_TEXT("Cli", "No packet of this schema fits in %1. Choose a larger --size."),
                            countOfBytes(options.size)));
    output.commit();
    return ExitStatus::Done;
}

} // namespace

Command generateCommand()
{
    const Options own{
        {{"size"}, "SIZE", Cli::tr("How much to write, such as 4G; it ends with a whole packet. Required.")},
        {{"o", "output"}, "PATH", Cli::tr("The file to write, or - for standard output. Required.")},
        {{"seed"}, "N", Cli::tr("The same seed gives the same stream.")},
        {{"noise"}, {}, Cli::tr("Uniformly random values, in place of counters and signals.")},
        {{"damage"}, "RATE", Cli::tr("The share of packets to damage, such as 0.001.")},
        threadsOption()};
    return {.name = "generate",
            .operands = {"SCHEMA"},
            .summary = Cli::tr("Writes a valid stream for a schema."),
            .options = own + readerOptions(),
            .examples = {"radar.xml --size 100M -o radar.bin", "radar.xml --size 4G --noise --damage 0.001 -o bad.bin"},
            .run = run};
}

} // namespace unspool::cli
