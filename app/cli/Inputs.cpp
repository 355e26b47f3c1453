#include "app/cli/Inputs.h"

#include "app/cli/Terminal.h"
#include "app/common/Language.h"

#include <QFileInfo>

namespace unspool::cli {
namespace {

constexpr u64 kWarningsShown = 5;
constexpr u64 kLongestPacket = 64 * kMiB;

XtceOptions readXtceOptions(const Arguments& arguments)
{
    XtceOptions options;
    options.root = arguments.text("root").toStdString();
    options.prefix = arguments.size("prefix", 0, kLongestPacket);
    for (const QString& file : arguments.texts("with"))
        options.with.push_back(arguments.path(file));
    if (!arguments.has("framing"))
        return options;

    const QString framing = arguments.text("framing");
    if (!framing.isEmpty() && framing.front().isDigit()) {
        options.framing = XtceOptions::Framing::Fixed;
        options.fixedLength = arguments.size("framing", 1, kLongestPacket);
    } else if (Arguments::choice("framing", framing, {"ccsds", "layout", "BYTES"}) == 1) {
        options.framing = XtceOptions::Framing::Layout;
    }
    return options;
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

/// Looking into a pipe would take its bytes away.
bool isFile(const std::string& path)
{
    return path != "-" && QFileInfo(QString::fromStdString(path)).isFile();
}

} // namespace

Options xtceOptions()
{
    return {{{"root"}, "CONTAINER", Cli::tr("XTCE: the container that every packet starts with.")},
            {{"prefix"}, "BYTES", Cli::tr("XTCE: bytes to skip before each packet.")},
            {{"framing"},
             "HOW",
             Cli::tr("XTCE: ccsds (default), layout, or a fixed number of bytes."),
             {"ccsds", "layout"}},
            {{"with"}, "FILE", Cli::tr("XTCE: another file that the schema refers to. Repeatable.")}};
}

Option threadsOption()
{
    return {{"threads"}, "N", Cli::tr("How many CPU threads to use. Default: one for each core.")};
}

Options resourceOptions()
{
    return {threadsOption(),
            {{"memory"}, "SIZE", Cli::tr("Host memory to work in. Default: a share of what is free.")},
            {{"gpu-memory"}, "SIZE", Cli::tr("The same on the GPU.")}};
}

Options decodingOptions()
{
    return Options{
               {{"backend"}, "NAME", Cli::tr("auto (default), cuda, threads, single or dictionary."), backendNames()}} +
           resourceOptions() +
           Options{{{"strict"}, {}, Cli::tr("Exit with status 3 if there are marked packets or gaps.")}};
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
    options.threads = threadCount(arguments);
    options.memory = arguments.size("memory", 1);
    options.gpuMemory = arguments.size("gpu-memory", 1);
    return options;
}

LoadedSchema readSchema(const Arguments& arguments, const std::string& path, Warnings warnings)
{
    const XtceOptions options = readXtceOptions(arguments);
    LoadedSchema schema = loadSchema(path, options);
    u64 warningCount = 0;
    for (const Diagnostic& diagnostic : schema.diagnostics) {
        if (diagnostic.severity == Severity::Error || warnings == Warnings::All || ++warningCount <= kWarningsShown)
            tell(diagnosticLine(diagnostic));
    }
    if (warningCount > kWarningsShown)
        tell(Cli::tr("'unspool-cli check' shows all %1 warnings.").arg(countText(warningCount)));
    if (!schema.layout)
        throw Failure{};
    if (schema.language != Schema::Language::Xtce && options != XtceOptions{})
        throw UsageError{Cli::tr("--root, --prefix, --framing and --with apply to XTCE schemas only.")};
    return schema;
}

Inputs::Inputs(const Arguments& arguments)
{
    const std::string first = arguments.operand(0);
    const std::string second = arguments.operand(1);
    if (isFile(first) && isFile(second) && !looksLikeSchema(first) && looksLikeSchema(second)) {
        throw Failure{Cli::tr("The schema and the stream seem to be swapped. Name the schema, %1, first.")
                          .arg(QString::fromStdString(second))};
    }
    layout = readSchema(arguments, first).layout;
    plan = compilePlan(layout);
    stream = Stream::open(second);
}

DecodeResult Inputs::decode(Decoder& decoder, DecodeOptions options, bool showProgress) const
{
    ProgressLine progress(showProgress);
    if (progress.isShown()) {
        options.onProgress = [&](const std::shared_ptr<const StreamIndex>& index) {
            progress.showBytes(index->bytesDone, stream->size());
        };
    }
    DecodeResult result = decoder.decode(plan, stream, options);
    if (result.cancelled)
        throw Cancelled();
    return result;
}

} // namespace unspool::cli
