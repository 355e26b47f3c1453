#include "app/cli/Inputs.h"

#include "app/cli/Carriers.h"
#include "app/cli/Terminal.h"
#include "app/cli/Troubles.h"
#include "app/common/Language.h"
#include "decoder/query/Clock.h"

namespace unspool::cli {
namespace {

constexpr u64 kWarningsShown = 5;

QStringList wordsOf(const ReaderOption& option)
{
    QStringList words;
    for (const ReaderOption::Word& word : option.words)
        words << word.word;
    return words;
}

std::string sizeOrWord(const Arguments& arguments, const ReaderOption& option)
{
    const QString text = arguments.text(option.name);
    if (!option.words.empty() && (text.isEmpty() || !text.front().isDigit())) {
        if (const std::string word = text.toLower().toStdString(); option.hasWord(word))
            return word;
        throw Arguments::notAmong(option.name, text,
                                  wordsOf(option) << "unit"
                                                  << "BYTES");
    }
    return std::to_string(arguments.size(option.name, option.least, option.most));
}

ReaderOptions givenReaderOptions(const Arguments& arguments)
{
    ReaderOptions options;
    const bool asksForUnits = arguments.text("framing").toLower() == "unit";
    options.unitFraming = asksForUnits || unitsArePackets(givenChain(arguments).value_or(Chain()));
    for (const ReaderOption* option : allReaderOptions()) {
        if (asksForUnits && option->name == std::string_view("framing"))
            continue;
        ReaderOptions::Values values;
        if (option->kind != ReaderOption::Kind::Size) {
            for (const QString& text : arguments.texts(option->name))
                values.push_back(option->kind == ReaderOption::Kind::File ? arguments.path(text) : text.toStdString());
        } else if (arguments.has(option->name)) {
            values.push_back(sizeOrWord(arguments, *option));
        }
        options.set(*option, std::move(values));
    }
    return options;
}

UsageError misapplied(const ReaderOption& option)
{
    QStringList languages;
    for (const SchemaReader* reader : schemaReaders()) {
        if (reader->option(option.name) != nullptr)
            languages << reader->name;
    }
    return {Cli::tr("--%1 applies to %2 schemas only.").arg(option.name, languages.join(", "))};
}

QString diagnosticLine(const Diagnostic& diagnostic)
{
    QString place = QString::fromStdString(diagnostic.file);
    if (diagnostic.line > 0)
        place += QString(":%1:%2").arg(diagnostic.line).arg(diagnostic.column);
    // Editors look for these two words, so they stay English.
    const char* severity = diagnostic.severity == Severity::Error ? ": error: " : ": warning: ";
    return place + severity + inUserLanguage(diagnostic.message);
}

} // namespace

Options readerOptions()
{
    Options options;
    for (const ReaderOption* option : allReaderOptions())
        options.append({{option->name}, option->valueName, inUserLanguage(Message(option->help)), wordsOf(*option)});
    return options << viaOption();
}

Option threadsOption()
{
    return {{"threads"}, "N", Cli::tr("How many CPU threads to use. Default: one for each core.")};
}

Options resourceOptions()
{
    return {threadsOption(),
            {{"memory"}, "SIZE", Cli::tr("Host memory to work in. Default: a share of what is free.")},
            {{"gpu-memory"}, "SIZE", Cli::tr("The same on the GPU.")},
            {{"gpu"}, "N", Cli::tr("Which of several GPUs to use, by its number in nvidia-smi.")}};
}

Options decodingOptions()
{
    return Options{
               {{"backend"}, "NAME", Cli::tr("auto (default), cuda, threads, single or dictionary."), backendNames()},
               {{"tier"},
                "NAME",
                Cli::tr("auto (default); tables; or generated, which waits for the compiler."),
                tierNames()}} +
           resourceOptions() +
           Options{{{"strict"}, {}, Cli::tr("Exit with status 3 if there are marked packets, gaps or losses.")}};
}

Backend backendNamed(const QString& name)
{
    return static_cast<Backend>(Arguments::choice("backend", name, backendNames()));
}

u32 threadCount(const Arguments& arguments)
{
    return arguments.number("threads", 1, 1024);
}

DecodeOptions decodeOptions(const Arguments& arguments)
{
    DecodeOptions options;
    if (arguments.has("backend"))
        options.backend = backendNamed(arguments.text("backend"));
    if (arguments.has("tier"))
        options.tier = static_cast<Tier>(Arguments::choice("tier", arguments.text("tier"), tierNames()));
    options.threads = threadCount(arguments);
    options.memory = arguments.size("memory", 1);
    options.gpuMemory = arguments.size("gpu-memory", 1);
    if (arguments.has("gpu"))
        chooseGpu(arguments.number("gpu", 0, kNone));
    return options;
}

void tellDiagnostics(const std::vector<Diagnostic>& diagnostics, Warnings warnings)
{
    u64 warningCount = 0;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::Error || warnings == Warnings::All || ++warningCount <= kWarningsShown)
            tell(diagnosticLine(diagnostic));
    }
    if (warningCount > kWarningsShown)
        tell(Cli::tr("'unspool-cli check' shows all %1 warnings.").arg(countText(warningCount)));
}

LoadedSchema readSchema(const Arguments& arguments, const std::string& path, Warnings warnings)
{
    ReaderOptions options = givenReaderOptions(arguments);
    LoadedSchema schema = loadSchema(path, options);
    if (schema.layout && !arguments.has("via") && !schema.layout->schema->unitFraming) {
        const Chain own = ownChain(*schema.layout->schema);
        if (unitsArePackets(own)) {
            options.unitFraming = true;
            schema = loadSchema(path, options);
        } else if (own.empty() && warnings == Warnings::All && !schema.layout->errorsWithoutUnits.empty()) {
            // Without a stream, nothing says that there will be units.
            const std::vector<Diagnostic>& errors = schema.layout->errorsWithoutUnits;
            schema.diagnostics.insert(schema.diagnostics.end(), errors.begin(), errors.end());
            schema.layout.reset();
        }
    }
    checkTime(schema);
    tellDiagnostics(schema.diagnostics, warnings);
    if (!schema.layout)
        throw Failure{};
    if (const ReaderOption* foreign = foreignOption(*schema.reader, options))
        throw misapplied(*foreign);
    return schema;
}

Inputs::Inputs(const Arguments& arguments)
{
    const std::string first = arguments.operand(0);
    const std::string second = arguments.operand(1);
    if (second != "-" && areSwapped(first, second)) {
        throw Failure{Cli::tr("The schema and the stream seem to be swapped. Name the schema, %1, first.")
                          .arg(QString::fromStdString(second))};
    }
    layout = readSchema(arguments, first).layout;
    plan = compilePlan(layout);
    QElapsedTimer clock;
    clock.start();
    stream = openStreams(arguments, 1, givenChain(arguments), plan);
    unwrapSeconds = stream->provenance() != nullptr ? static_cast<double>(clock.nsecsElapsed()) / 1e9 : 0;
}

DecodeResult Inputs::decode(Decoder& decoder, DecodeOptions options, bool showProgress) const
{
    std::optional<ProgressLine> progress(std::in_place, showProgress);
    if (progress->isShown()) {
        options.onProgress = [&](const std::shared_ptr<const StreamIndex>& index) {
            progress->showBytes(index->bytesDone, stream->size());
        };
    }
    DecodeResult result = decoder.decode(plan, stream, options);
    if (result.cancelled)
        throw Cancelled();
    progress.reset();
    tellFallback(result.backend, result.fallback, result.gpuWarning);
    return result;
}

} // namespace unspool::cli
