#include "app/cli/Carriers.h"
#include "app/cli/Inputs.h"
#include "app/cli/Terminal.h"
#include "app/cli/Troubles.h"
#include "app/common/Language.h"
#include "decoder/export/JsonValue.h"
#include "decoder/platform/Console.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/search/Distances.h"
#include "decoder/search/PatternSet.h"
#include "decoder/search/Search.h"
#include "decoder/source/JoinedChannels.h"

#include <charconv>

namespace unspool::cli {
namespace {

constexpr u64 kDistancesShown = 10;

std::shared_ptr<const PatternSet> readPatterns(const Arguments& arguments)
{
    PatternList list(arguments.has("any-bit"));
    const std::pair<const char*, Notation> options[] = {
        {"hex", Notation::Hex}, {"bin", Notation::Binary}, {"text", Notation::Text}};
    for (const auto& [option, notation] : options) {
        for (const QString& text : arguments.texts(option)) {
            try {
                list.add(notation, arguments.path(text));
            } catch (const Error& error) {
                throw UsageError{QString("--%1: %2").arg(option, inUserLanguage(error.message()))};
            }
        }
    }
    for (const QString& file : arguments.texts("patterns"))
        list.addFile(arguments.path(file));
    for (const Message& warning : list.warnings())
        tell(inUserLanguage(warning));
    if (list.size() == 0)
        throw UsageError{Cli::tr("Say what to find, with --hex, --bin, --text or --patterns.")};
    return std::make_shared<PatternSet>(std::move(list));
}

/// Writes a line for each match.
class MatchPrinter {
public:
    MatchPrinter(const Arguments& arguments, const PatternList& patterns, const Stream& stream, OutputFile& output)
        : m_patterns(patterns), m_stream(stream), m_output(output), m_json(arguments.has("json")),
          m_anyBit(arguments.has("any-bit"))
    {
    }

    void print(std::span<const Match> matches)
    {
        for (const Match& match : matches) {
            m_text += m_json ? R"({"offset":)" : "";
            char digits[20];
            m_text.append(digits, std::to_chars(digits, std::end(digits), m_stream.fileOffsetOf(match.bit / 8)).ptr);
            m_text += patternText(match.pattern);
            if (m_anyBit)
                (m_text += m_json ? R"(,"bit":)" : "\t") += static_cast<char>('0' + match.bit % 8);
            m_text += m_json ? "}\n" : "\n";
            if (m_text.size() >= 256 * kKiB || &match == &matches.back()) {
                m_output.write(m_text);
                m_text.clear();
            }
        }
    }

private:
    const std::string& patternText(u32 pattern)
    {
        if (std::exchange(m_lastPattern, pattern) == pattern)
            return m_patternText;
        const std::string_view label = m_patterns.label(pattern);
        m_patternText = m_json ? R"(,"pattern":)" : "\t";
        // A text pattern may be any bytes, and JSON only UTF-8.
        if (m_json)
            appendJsonString(m_patternText, QString::fromUtf8(label.data(), std::ssize(label)).toStdString());
        else
            m_patternText += label;
        return m_patternText;
    }

    const PatternList& m_patterns;
    const Stream& m_stream;
    OutputFile& m_output;
    const bool m_json;
    const bool m_anyBit;
    std::string m_text;
    u32 m_lastPattern = kNone;
    std::string m_patternText;
};

QString summaryJson(const Stream& stream, u64 matches, const DistanceTally* tally)
{
    if (tally == nullptr)
        return QString("{\"matches\":%1}\n").arg(matches);
    QStringList items;
    for (const Distance& distance : tally->commonest(kDistancesShown)) {
        items << QString(R"({"bytes":%1,"bits":%2,"count":%3,"first_offset":%4})")
                     .arg(distance.bits / 8)
                     .arg(distance.bits)
                     .arg(distance.count)
                     .arg(stream.fileOffsetOf(distance.firstBit / 8));
    }
    return QString("{\"matches\":%1,\"distances\":[%2]}\n").arg(matches).arg(items.join(','));
}

QString summaryText(const Stream& stream, u64 matches, const DistanceTally* tally)
{
    if (tally == nullptr)
        return QString::number(matches) + '\n';
    QList<QStringList> rows{
        {Cli::tr("Bytes"), Cli::tr("Bits"), Cli::tr("Times"), Cli::tr("Share"), Cli::tr("First at")}};
    for (const Distance& distance : tally->commonest(kDistancesShown)) {
        const double share = 100 * static_cast<double>(distance.count) / static_cast<double>(tally->total());
        rows.append({distance.bits % 8 == 0 ? countText(distance.bits / 8) : "-", countText(distance.bits),
                     countText(distance.count), QString::number(share, 'f', 1) + '%',
                     QString::number(stream.fileOffsetOf(distance.firstBit / 8))});
    }
    const QString count = Cli::tr("Matches: %1").arg(countText(matches)) + '\n';
    return rows.size() == 1 ? count : count + Cli::tr("The commonest distances between them:") + '\n' + table(rows, 0);
}

ExitStatus run(const Arguments& arguments)
{
    DecodeOptions options = decodeOptions(arguments);
    SearchRequest request;
    request.stride = arguments.size("stride", 1, SearchRequest::kLongestStride, 1);
    request.anyBit = arguments.has("any-bit");
    if (request.anyBit && request.stride != 1)
        throw UsageError{Cli::tr("--stride and --any-bit exclude each other.")};
    request.patterns = readPatterns(arguments);
    auto stream = openStreams(arguments, 0, givenChain(arguments).value_or(Chain()), nullptr);
    if (const Chain packed = Recording({stream}).compression(); !arguments.has("via") && !packed.empty())
        tell(Cli::tr("The compressed bytes are searched. To search what is inside, give --via %1")
                 .arg(textOf(packed).c_str()));
    if (stream->provenance() != nullptr && stream->provenance()->isJoined) {
        const auto allowance = std::make_shared<Allowance>(options.memoryLimit() / 4);
        stream = JoinedChannels(stream, allowance, {.threads = options.threadCount()}).bytes();
    }

    const InterruptWatcher interrupt;
    options.stop = interrupt.token();
    OutputFile output("-", pathsOf(*stream));
    MatchPrinter printer(arguments, request.patterns->list(), *stream, output);
    const auto tally = arguments.has("distances") ? std::make_unique<DistanceTally>() : nullptr;
    const bool lists = !tally && !arguments.has("count");
    if (tally)
        request.onMatches = [&](std::span<const Match> matches) { tally->add(matches); };
    else if (lists)
        request.onMatches = [&](std::span<const Match> matches) { printer.print(matches); };

    Decoder decoder;
    SearchResult result;
    {
        ProgressLine progress(!lists || !output.isTerminal());
        request.onProgress = [&](const SearchProgress& now) { progress.showBytes(now.bytesDone, stream->size()); };
        result = search(decoder, stream, request, options);
    }
    if (result.cancelled)
        throw Cancelled();
    if (!lists)
        output.write(
            (arguments.has("json") ? summaryJson : summaryText)(*stream, result.matches, tally.get()).toStdString());
    output.commit();

    tellFallback(result.backend, result.fallback, result.gpuWarning);
    if (options.backend == Backend::Auto && canShowProgress())
        tell(Cli::tr("Matches: %1. Backend: %2.").arg(countText(result.matches), backendName(result.backend)));
    return ExitStatus::Done;
}

} // namespace

Command findCommand()
{
    const Options own{
        {{"hex"}, "DIGITS", Cli::tr("A pattern in hex, where ? is any digit. Repeatable.")},
        {{"bin"}, "BITS", Cli::tr("A pattern of any number of bits, where ? is any bit. Repeatable.")},
        {{"text"}, "TEXT", Cli::tr("A pattern of text, where \\? is any byte. Repeatable.")},
        {{"patterns"}, "FILE", Cli::tr("A pattern on each line: hex, or after bin: or text:. Repeatable.")},
        {{"stride"}, "BYTES", Cli::tr("Look only at the multiples of this offset.")},
        {{"any-bit"}, {}, Cli::tr("Look at every bit, and print each match's bit as well.")},
        {{"count"}, {}, Cli::tr("Print only the number of matches.")},
        {{"distances"}, {}, Cli::tr("Print only that number, and the commonest distances between matches.")},
        {{"json"}, {}, Cli::tr("Print each line as a JSON object.")},
        {{"backend"},
         "NAME",
         Cli::tr("auto (default), cuda, threads or single."),
         {"auto", "cuda", "threads", "single"}}};
    return {.name = "find",
            .operands = {"STREAM"},
            .summary = Cli::tr("Prints where patterns of bytes or bits occur."),
            .options = own + resourceOptions() + Options{viaOption()},
            .examples = {"radar.bin --hex 1ACFFC1D", "radar.bin --hex '47 ?? 1?' --text GPGGA --count",
                         "radar.bin --bin 11101011100100 --any-bit --distances"},
            .run = run};
}

} // namespace unspool::cli
