#include "app/cli/Carriers.h"
#include "app/cli/Terminal.h"
#include "app/cli/Troubles.h"
#include "app/cli/Where.h"
#include "app/cli/XtceSummary.h"
#include "app/common/BenchJson.h"
#include "app/common/Language.h"
#include "decoder/platform/Console.h"

#include <QJsonDocument>

namespace unspool::cli {
namespace {

constexpr u64 kListedByDefault = 10;

QString kindName(const StreamIndex& index, u64 kind)
{
    return QString::fromStdString(index.layout->kinds[kind]);
}

QJsonObject summaryJson(const DecodeResult& result)
{
    const StreamIndex& index = *result.index;
    QJsonObject kinds;
    for (u64 kind = 0; kind < index.kinds.size(); ++kind) {
        if (index.kinds[kind].packets > 0)
            kinds[kindName(index, kind)] = static_cast<qint64>(index.kinds[kind].packets);
    }
    QJsonObject problems;
    for (u8 problem = 0; problem < kProblemCount; ++problem) {
        if (index.problems[problem] > 0)
            problems[QLatin1String(problemName(Problem{problem}))] = static_cast<qint64>(index.problems[problem]);
    }
    QJsonObject object{{"packets", static_cast<qint64>(index.packets)},
                       {"bytes", static_cast<qint64>(index.stream->size())},
                       {"kinds", kinds},
                       {"marked", static_cast<qint64>(index.marked)},
                       {"problems", problems},
                       {"gaps", static_cast<qint64>(index.gaps)},
                       {"gap_bytes", static_cast<qint64>(index.gapBytes)},
                       {"preamble_bytes", static_cast<qint64>(index.preambleBytes)},
                       {"column_bytes", static_cast<qint64>(result.columnBytes)},
                       {"index_bytes", static_cast<qint64>(index.memoryBytes())},
                       {"backend", backendName(result.backend)},
                       {"threads", static_cast<qint64>(result.threads)},
                       {"tier", tierName(result.tier)},
                       {"compile_seconds", result.compileSeconds},
                       {"bytes_framed_on_host", static_cast<qint64>(result.bytesFramedOnHost)},
                       {"seconds", result.timing.seconds},
                       {"phases", phasesToJson(result.timing)}};
    if (!result.fallback.empty())
        object["fallback"] = QString::fromStdString(result.fallback.text());
    if (!result.tierFailure.empty())
        object["tier_failure"] = QString::fromStdString(result.tierFailure.text());
    return object;
}

QString tierDetail(const DecodeResult& result)
{
    if (result.tier == Tier::Generated)
        return Cli::tr("ready after %1").arg(secondsText(result.compileSeconds));
    return inUserLanguage(result.tierFailure);
}

QString summaryText(const DecodeResult& result, const StructureRows* rows, const PacketSet* matched, bool withDigest,
                    double unwrapSeconds)
{
    const StreamIndex& index = *result.index;
    const Timing& timing = result.timing;
    QStringList problems;
    for (u8 problem = 0; problem < kProblemCount; ++problem) {
        if (index.problems[problem] > 0)
            problems.append(QString("%1 %2").arg(problemName(Problem{problem}), countText(index.problems[problem])));
    }
    QStringList phases;
    for (u8 phase = 0; phase < kPhaseCount; ++phase) {
        if (timing.phases[phase] > 0)
            phases.append(QString("%1 %2").arg(phaseName(Phase{phase}), secondsText(timing.phases[phase])));
    }
    const auto detailed = [](const QString& text, const QString& detail) {
        return detail.isEmpty() ? text : QString("%1 (%2)").arg(text, detail);
    };
    const double rate = timing.seconds > 0 ? static_cast<double>(index.stream->size()) / timing.seconds : 0;

    QList<QStringList> facts{
        {Cli::tr("Stream"), sizeText(index.stream->size())},
        {Cli::tr("Packets"), countText(index.packets)},
        {Cli::tr("Marked"), detailed(countText(index.marked), problems.join(", "))},
        {Cli::tr("Gaps"), detailed(countText(index.gaps), index.gaps > 0 ? sizeText(index.gapBytes) : QString())},
        {Cli::tr("Backend"), detailed(backendName(result.backend),
                                      result.threads > 1 ? Cli::tr("%1 threads").arg(result.threads) : QString())},
        {Cli::tr("Tier"), detailed(tierName(result.tier), tierDetail(result))},
        {Cli::tr("Time"), detailed(secondsText(timing.seconds), rateText(rate))}};
    if (matched != nullptr)
        facts.insert(2, {Cli::tr("Matched"), countText(matched->count())});
    if (rows != nullptr)
        facts.insert(2, {Cli::tr("Rows"), detailed(countText(rows->count()), QString::fromStdString(rows->name()))});
    if (unwrapSeconds > 0)
        facts.append({Cli::tr("Unwrapping"), secondsText(unwrapSeconds)});
    if (!phases.isEmpty())
        facts.append({Cli::tr("Phases"), phases.join(", ")});
    if (result.bytesFramedOnHost > 0) {
        facts.append({Cli::tr("Framing"), Cli::tr("%1 on the CPU, where the GPU could not guess where packets start")
                                              .arg(sizeText(result.bytesFramedOnHost))});
    }
    if (withDigest)
        facts.append({Cli::tr("Digest"), digestText(result.digest)});

    QList<QStringList> kinds{{Cli::tr("Kind"), Cli::tr("Packets"), Cli::tr("Bytes")}};
    for (u64 kind = 0; kind < index.kinds.size(); ++kind) {
        if (const Tally& tally = index.kinds[kind]; tally.packets > 0)
            kinds.append({kindName(index, kind), countText(tally.packets), countText(tally.bytes)});
    }
    return table(facts) + (index.packets > 0 ? '\n' + table(kinds, 1) : QString());
}

ExitStatus run(const Arguments& arguments)
{
    DecodeOptions options = decodeOptions(arguments);
    options.digest = arguments.has("digest");
    const u64 listed =
        arguments.text("list") == "all" ? ~u64{0} : arguments.number("list", 0, 1'000'000'000, kListedByDefault);
    const Inputs inputs(arguments);
    const Where where(arguments, inputs);
    const XtceSummary xtce(*inputs.layout);
    options.consumer = xtce.consumer();

    const InterruptWatcher interrupt;
    options.stop = interrupt.token();
    Decoder decoder;
    const DecodeResult result = inputs.decode(decoder, options);
    QueryEngine engine(decoder);
    const std::shared_ptr<const StructureRows> rows = where.count(engine, result, options);
    const std::shared_ptr<const PacketSet> matched = where.run(engine, result, options);
    where.tellOfMixing();

    Troubles troubles(result.index);
    if (arguments.has("json")) {
        QJsonObject object = summaryJson(result);
        xtce.addTo(object, result);
        object["carriers"] = carriersJson(*inputs.stream, listed);
        if (inputs.unwrapSeconds > 0)
            object["unwrap_seconds"] = inputs.unwrapSeconds;
        object["cut"] = troubles.endsCut();
        if (rows)
            object["rows"] = static_cast<qint64>(rows->count());
        if (matched)
            object["matched"] = static_cast<qint64>(matched->count());
        if (options.digest)
            object["digest"] = digestText(result.digest);
        print(QJsonDocument(object).toJson(QJsonDocument::Compact).chopped(1) + R"(,"troubles":)");
        troubles.printJsonArray(listed, options.stop);
        print("}\n");
    } else {
        print(summaryText(result, rows.get(), matched.get(), options.digest, inputs.unwrapSeconds) + xtce.text(result) +
              carriersText(*inputs.stream, listed));
        if (troubles.count() > 0 && listed > 0)
            print("\n");
        troubles.printLines(listed, options.stop);
        if (troubles.count() > listed)
            print("  " + Cli::tr("--list all shows %1 more.").arg(countText(troubles.count() - listed)) + '\n');
    }
    return troubles.conclude(arguments);
}

} // namespace

Command decodeCommand()
{
    const Options own{
        {{"json"}, {}, Cli::tr("Print one JSON object.")},
        {{"where"}, "FILTER", Cli::tr("Also count the packets for which a filter holds, such as 'header.id == 80'.")},
        eachOption(),
        {{"digest"}, {}, Cli::tr("Add a digest of all columns, which is the same on every backend.")},
        {{"list"}, "N|all", Cli::tr("How many gaps and marked packets to list. Default: %1.").arg(kListedByDefault)}};
    return {.name = "decode",
            .operands = {"SCHEMA", "STREAM"},
            .summary = Cli::tr("Decodes every packet, and prints packets by kind, problems, gaps and timings."),
            .options = own + timeOptions() + decodingOptions() + readerOptions(),
            .examples = {"radar.xml radar.bin", "radar.xml radar.bin --backend cuda --digest --json",
                         "radar.xml radar.bin --where 'temperature > 40.5'",
                         "radar.xml - --strict --list all < radar.bin"},
            .run = run};
}

} // namespace unspool::cli
