#include "app/cli/Carriers.h"
#include "app/cli/Inputs.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/schema/convert/Convert.h"

namespace unspool::cli {
namespace {

ExitStatus run(const Arguments& arguments)
{
    arguments.require("output");
    const LoadedSchema loaded = readSchema(arguments, arguments.operand(0), Warnings::All);
    if (!canConvert(loaded))
        throw Failure{
            Cli::tr("%1 is a schema of Unspool's already.").arg(QString::fromStdString(arguments.operand(0)))};
    const std::optional<Chain> via = givenChain(arguments);
    const ConvertedSchema converted = convertToNative(loaded, via ? std::optional(textOf(*via)) : std::nullopt);
    tellDiagnostics(converted.diagnostics, Warnings::All);
    if (!converted.text)
        throw Failure{};
    OutputFile output(arguments.path(arguments.text("output")), loaded.layout->schema->files);
    output.write(*converted.text);
    output.commit();
    return ExitStatus::Done;
}

} // namespace

Command importCommand()
{
    const Options own{{{"o", "output"}, "PATH", Cli::tr("The file to write, or - for standard output. Required.")}};
    return {.name = "import",
            .operands = {"DEFINITION"},
            .summary = Cli::tr("Converts a definition in another language to a schema that needs no options."),
            .options = own + readerOptions(),
            .examples = {"car.dbc -o car.xml",
                         "power.csv --with science.csv --case 100=power --case 101=science -o mission.xml"},
            .run = run};
}

} // namespace unspool::cli
