#include "app/cli/Arguments.h"
#include "app/cli/Help.h"
#include "app/cli/Terminal.h"
#include "app/common/Language.h"
#include "decoder/platform/Console.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/platform/System.h"
#include "decoder/tier/GeneratedCode.h"

#include <algorithm>

namespace unspool::cli {
namespace {

/// `helpHint` is set to the words that would show the help that fits.
ExitStatus dispatch(std::span<char* const> words, QString& helpHint)
{
    const std::vector<Command> commands{checkCommand(),  decodeCommand(), exportCommand(),   statsCommand(),
                                        latestCommand(), limitsCommand(), dropoutsCommand(), spectrumCommand(),
                                        unitsCommand(),  findCommand(),   guessCommand(),    generateCommand(),
                                        importCommand(), benchCommand()};
    if (words.empty()) {
        tell(programHelp(commands).trimmed());
        return ExitStatus::WrongUsage;
    }
    QString name = words.front();
    if (name == "--version" || name == "-v") {
        print("unspool-cli " UNSPOOL_VERSION "\n");
        return ExitStatus::Done;
    }
    if (name == "--describe") {
        print(programDescription(commands));
        return ExitStatus::Done;
    }
    const bool wantsHelp = name == "--help" || name == "-h" || name == "help";
    if (wantsHelp && words.size() == 1) {
        print(programHelp(commands));
        return ExitStatus::Done;
    }
    if (wantsHelp)
        name = words[1];

    const auto command =
        std::find_if(commands.begin(), commands.end(), [&](const Command& each) { return each.name == name; });
    if (command == commands.end())
        throw UsageError{Cli::tr("'%1' is not a command.").arg(name)};
    helpHint = name + " --help";
    if (!wantsHelp) {
        if (const Arguments arguments(*command, words.subspan(1)); !arguments.has("help"))
            return command->run(arguments);
    }
    print(commandHelp(*command));
    return ExitStatus::Done;
}

ExitStatus fail(const QString& text)
{
    if (!text.isEmpty())
        tell("unspool-cli: " + text);
    return ExitStatus::Failed;
}

ExitStatus run(std::span<char* const> words)
{
    QString helpHint = "--help";
    try {
        return dispatch(words, helpHint);
    } catch (const UsageError& error) {
        fail(error.text + '\n' + Cli::tr("See 'unspool-cli %1'.").arg(helpHint));
        return ExitStatus::WrongUsage;
    } catch (const OutputClosed&) {
        return ExitStatus::Done;
    } catch (const Cancelled&) {
        return fail(Cli::tr("Cancelled."));
    } catch (const Failure& failure) {
        return fail(failure.text);
    } catch (const Error& error) {
        return fail(inUserLanguage(error.message()));
    } catch (const std::bad_alloc&) {
        return fail(Cli::tr("There is not enough memory. Try a lower --memory, or fewer --threads."));
    } catch (const std::exception& error) {
        return fail(QString::fromLocal8Bit(error.what()));
    }
}

} // namespace
} // namespace unspool::cli

int main(int argc, char** argv)
{
    using namespace unspool;
    reserveStandardStreams();
    // Qt would take its own options out of the arguments, so it is shown none.
    int nameOnly = 1;
    const QCoreApplication application(nameOnly, argv);
    installLanguage();
    ignoreWriteSignals();
    const cli::ExitStatus status = cli::run({argv + 1, argv + argc});
    InterruptWatcher::resendCaughtSignal();
    return leaveWithoutCompiler(static_cast<int>(status));
}
