#include "app/cli/Carriers.h"
#include "app/cli/Inputs.h"
#include "app/cli/Terminal.h"
#include "app/common/Language.h"
#include "decoder/guess/Guess.h"
#include "decoder/platform/Console.h"
#include "decoder/platform/Module.h"
#include "decoder/platform/OutputFile.h"

#include <QFileInfo>

namespace unspool::cli {
namespace {

std::vector<std::string> libraryOf(const Arguments& arguments)
{
    std::vector<std::string> library;
    for (const QString& path : arguments.texts("library")) {
        if (!QFileInfo::exists(path))
            throw Failure{Cli::tr("There is no schema or folder %1.").arg(path)};
        if (!QFileInfo(path).isDir())
            readSchema(arguments, arguments.path(path));
        library.push_back(arguments.path(path));
    }
    if (!arguments.has("no-library"))
        library.push_back(examplesFolder());
    return library;
}

QString reportOf(const std::vector<SchemaGuess>& ranked)
{
    constexpr std::size_t kMostListed = 5;
    const auto titleOf = [](const SchemaGuess& guess) {
        const QString name = guess.path.empty() ? Cli::tr("A new schema") : QString::fromStdString(guess.path);
        return guess.chain.empty() ? name : Cli::tr("%1, through %2").arg(name, textOf(guess.chain).c_str());
    };
    QString report = titleOf(ranked.front()) + '\n';
    for (const Message& finding : ranked.front().evidence)
        report += "  " + inUserLanguage(finding) + '\n';
    if (ranked.size() > 1)
        report += '\n' + Cli::tr("These fit too:") + '\n';
    for (std::size_t i = 1; i < lesser(ranked.size(), kMostListed); ++i)
        report += "  " + titleOf(ranked[i]) + '\n';
    return report;
}

ExitStatus run(const Arguments& arguments)
{
    GuessOptions options;
    options.library = libraryOf(arguments);
    options.via = givenChain(arguments);
    options.threads = threadCount(arguments);
    options.translate = installedTranslation;
    std::vector<std::string> inputs = arguments.operandsFrom(0);
    const Recording recording(inputs);
    const InterruptWatcher interrupt;
    options.stop = interrupt.token();
    const Guesses guesses = guessSchema(recording, options);
    if (options.stop.stop_requested())
        throw Cancelled();
    if (guesses.ranked.empty())
        throw Error(guesses.whyNone);

    if (arguments.has("output")) {
        for (const SchemaGuess& guess : guesses.ranked)
            inputs.push_back(guess.path);
        const std::string text = schemaTextOf(guesses.ranked.front());
        OutputFile output(arguments.path(arguments.text("output")), inputs);
        output.write(text);
        output.commit();
    }
    if (arguments.text("output") == "-")
        tell(reportOf(guesses.ranked).trimmed());
    else
        print(reportOf(guesses.ranked));
    return ExitStatus::Done;
}

} // namespace

Command guessCommand()
{
    return {.name = "guess",
            .operands = {"STREAM"},
            .summary = Cli::tr("Works out a schema from a recording, and prints its evidence."),
            .options = {{{"o", "output"}, "PATH", Cli::tr("The schema to write, or - for standard output.")},
                        {{"library"}, "PATH", Cli::tr("A schema, or a folder of them, to try as well. Repeatable.")},
                        {{"no-library"}, {}, Cli::tr("Does not try the example schemas.")},
                        viaOption(),
                        threadsOption()},
            .examples = {"radar.bin -o guessed.xml", "pass.bin --no-library -o guessed.xml"},
            .run = run};
}

} // namespace unspool::cli
