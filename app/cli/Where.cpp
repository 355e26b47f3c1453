#include "app/cli/Where.h"

#include "app/cli/Terminal.h"
#include "app/common/Language.h"
#include "decoder/query/Clock.h"
#include "decoder/tables/TableSelection.h"

namespace unspool::cli {
namespace {

constexpr qint64 kProgressMilliseconds = 200;

/// The text on one line, and carets under a stretch of it on the next.
QString marked(std::string text, std::size_t begin, std::size_t end)
{
    for (char& letter : text)
        letter = letter == '\n' || letter == '\r' || letter == '\t' ? ' ' : letter;
    const auto columnAt = [&](std::size_t byte) { return columnsOf(QString::fromStdString(text.substr(0, byte))); };
    const qsizetype indent = columnAt(begin);
    const qsizetype width = std::max<qsizetype>(columnAt(end) - indent, 1);
    return "  " + QString::fromStdString(text) + "\n  " + QString(indent, ' ') + QString(width, '^');
}

UsageError faultIn(const QString& option, const std::string& text, const QueryError& error)
{
    return {
        QString("--%1: %2\n%3").arg(option, inUserLanguage(error.message()), marked(text, error.begin(), error.end()))};
}

/// Null without --time.
std::shared_ptr<const Clock> clockOf(const TimeSetting& setting, const Inputs& inputs)
try {
    return setting.term.empty() ? nullptr : Clock::of(inputs.plan, inputs.stream, setting);
} catch (const QueryError& error) {
    throw faultIn("time", setting.term, error);
} catch (const Error& error) {
    throw UsageError{inUserLanguage(error.message())};
}

std::shared_ptr<const StructureRows> eachOf(const QString& name, const Inputs& inputs)
try {
    return occurrencesNamed(inputs.plan, name.toStdString());
} catch (const Error& error) {
    throw UsageError{"--each: " + inUserLanguage(error.message())};
}

} // namespace

Options timeOptions()
{
    return {{{"time"}, "TERM", Cli::tr("Each packet's time in seconds, such as 'days * 86400 + ms / 1000'.")},
            {{"epoch"},
             "EPOCH",
             Cli::tr("Where --time counts from: UNIX, GPS, TAI, J2000 or a date."),
             {"UNIX", "GPS", "TAI", "J2000"}},
            {{"wrap"}, "SECONDS", Cli::tr("After how many seconds --time starts again.")}};
}

TimeSetting timeSetting(const Arguments& arguments)
{
    const auto textOf = [&](const char* option) {
        if (arguments.has(option)) {
            arguments.require("time");
            arguments.require(option);
        }
        return arguments.text(option).toStdString();
    };
    return {textOf("time"), textOf("epoch"), textOf("wrap")};
}

Option whereOption()
{
    return {{"where"}, "FILTER", Cli::tr("Only the packets for which a filter holds, such as 'header.id == 80'.")};
}

Option eachOption()
{
    return {{"each"}, "STRUCTURE", Cli::tr("Take the occurrences of a structure one at a time, in place of packets.")};
}

Term compileOption(const QString& option, const QString& text, const std::function<Term(const std::string&)>& compile)
{
    const std::string bytes = text.toStdString();
    try {
        return compile(bytes);
    } catch (const QueryError& error) {
        throw faultIn(option, bytes, error);
    }
}

void runQuery(QueryScope scope, const QString& doing, const std::function<void(const QueryScope&)>& query,
              bool showProgress)
{
    ProgressLine progress(showProgress);
    QElapsedTimer clock;
    clock.start();
    if (progress.isShown()) {
        scope.onProgress = [&](double share) {
            if (!clock.hasExpired(kProgressMilliseconds))
                return;
            clock.restart();
            progress.show(Cli::tr("%1: %2%").arg(doing).arg(static_cast<int>(100 * share)));
        };
    }
    try {
        query(scope);
    } catch (const QueryStopped&) {
        throw Cancelled();
    }
}

Where::Where(const Arguments& arguments, const Inputs& inputs)
    : m_source(inputs.plan, inputs.stream, clockOf(timeSetting(arguments), inputs))
{
    if (arguments.texts("where").size() > 1)
        throw UsageError{Cli::tr("--where is given more than once. Join the filters with 'and' or 'or'.")};
    if (arguments.has("each") && arguments.texts("each").size() > 1)
        throw UsageError{Cli::tr("--each is given more than once. The rows are those of one structure.")};
    if (arguments.has("each"))
        m_source.each = eachOf(arguments.text("each"), inputs);
    if (arguments.has("where")) {
        m_filter = compileOption("where", arguments.text("where"),
                                 [&](const std::string& text) { return compileFilter(m_source, text); });
    }
}

std::shared_ptr<const Clock> Where::clock() const
{
    return m_source.clock ? m_source.clock : Clock::of(m_source.plan, m_source.stream);
}

std::shared_ptr<const PacketSet> Where::run(QueryEngine& engine, const DecodeResult& decoded,
                                            const DecodeOptions& options, bool showProgress) const
{
    std::shared_ptr<const PacketSet> packets;
    if (m_filter) {
        const auto query = [&](const QueryScope& scope) { packets = engine.filter(scope, *m_filter); };
        runQuery(scopeOf(decoded, options), Cli::tr("Filtering"), query, showProgress);
    }
    return packets;
}

std::shared_ptr<const StructureRows> Where::count(QueryEngine& engine, const DecodeResult& decoded,
                                                  const DecodeOptions& options) const
{
    std::shared_ptr<const StructureRows> counted;
    if (m_source.each) {
        const auto query = [&](const QueryScope& scope) { counted = engine.count(scope, m_source.each); };
        runQuery(scopeOf(decoded, options), Cli::tr("Counting"), query);
    }
    return counted;
}

void Where::tellOfMixing(const std::function<bool(const MixedItems&)>& showsItems) const
{
    const std::optional<MixedItems> mixed = m_filter ? itemsMixedBy(*m_filter) : std::nullopt;
    if (mixed && (mixed->tests > 1 || (showsItems && showsItems(*mixed)))) {
        tell(Cli::tr("The filter takes whole packets, each with every %1 in it. To take one at a time, add --each %1.")
                 .arg(QString::fromStdString(mixed->structure)));
    }
}

QueryScope scopeOf(const DecodeResult& decoded, DecodeOptions options)
{
    options.consumer = nullptr;
    options.digest = false;
    if (!decoded.fallback.empty())
        options.backend = decoded.backend;
    return {decoded.index, nullptr, std::move(options)};
}

} // namespace unspool::cli
