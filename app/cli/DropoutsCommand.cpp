#include "app/cli/JsonObject.h"
#include "app/cli/Terminal.h"
#include "app/cli/Troubles.h"
#include "app/cli/Where.h"
#include "decoder/platform/Console.h"
#include "decoder/query/Clock.h"
#include "decoder/query/Continuity.h"

namespace unspool::cli {
namespace {

constexpr u64 kListedAsText = 200;
constexpr u64 kListedAsJson = 100'000;

QString inSeconds(u64 ticks)
{
    return ticks != 0 ? QString::fromStdString(unspool::secondsText(i128{ticks})) + " s" : QString();
}

QString textOf(const ContinuityRequest& request, const std::vector<Continuity>& all)
{
    const Clock* const clock = request.source.clock.get();
    const auto row = [&](QStringList cells, const QStringList& ofTime, const QStringList& ofCounter) {
        return cells << (clock != nullptr ? ofTime : QStringList()) << (request.counter ? ofCounter : QStringList());
    };
    const QString title = QString::fromStdString(request.key.text);
    QList<QStringList> keys{row({title, Cli::tr("Packets")},
                                {Cli::tr("Rate"), Cli::tr("Usual step"), Cli::tr("Dropouts")},
                                {Cli::tr("Jumps"), Cli::tr("Missing")})};
    std::multimap<PacketNumber, QStringList> breaks;
    u64 breakCount = 0;
    for (const Continuity& each : all) {
        const QString name = QString::fromStdString(request.key.format.text(each.key));
        const QString rate = each.rate() ? QString::fromStdString(roughText(*each.rate())) + "/s" : "";
        const QString step =
            each.usualStep != 0
                ? QString::fromStdString(roughText(static_cast<double>(each.usualStep) / Time::kSecond)) + " s"
                : "";
        keys << row({name, countText(each.packets)}, {rate, step, countText(each.dropouts)},
                    {countText(each.jumps), countText(each.skipped)});
        for (const Continuity::Break& at : each.breaks) {
            const QString time = at.ticks ? QString::fromStdString(clock->text(*at.ticks)) : QString();
            const QStringList jump{QString("%1 -> %2").arg(at.from).arg(at.to), countText(at.skipped)};
            breaks.emplace(at.packet, row({name, QString::number(valueOf(at.packet))}, {time, inSeconds(at.dropout)},
                                          at.isJump ? jump : QStringList{"", ""}));
        }
        breakCount += each.breakCount;
    }
    QList<QStringList> rows{row({title, Cli::tr("Packet")}, {Cli::tr("Time"), Cli::tr("Dropout")},
                                {Cli::tr("Counter"), Cli::tr("Missing")})};
    for (const auto& [packet, cells] : breaks)
        rows << cells;
    QString text = table(keys, 1) + (breaks.empty() ? QString() : '\n' + table(rows, 1));
    if (breakCount > breaks.size())
        text += '\n' + table({{Cli::tr("Not listed: %1. Raise --limit.").arg(countText(breakCount - breaks.size()))}});
    return text;
}

std::string jsonOf(const Continuity::Break& at, const Clock* clock)
{
    JsonObject object;
    object.addCount("packet", valueOf(at.packet));
    if (at.ticks)
        object.addTime("time", *clock, *at.ticks);
    if (at.dropout != 0)
        object.addJson("dropout", unspool::secondsText(i128{at.dropout}));
    if (at.isJump)
        object.addCount("from", at.from).addCount("to", at.to).addCount("missing", at.skipped);
    return object.json();
}

QString jsonOf(const ContinuityRequest& request, const std::vector<Continuity>& all)
{
    std::string keys;
    for (const Continuity& each : all) {
        JsonObject object;
        if (const std::optional<std::string> label = request.key.format.labelOf(each.key))
            object.addText("key", *label);
        else
            object.addValue("key", each.key);
        object.addCount("packets", each.packets).addCount("first_packet", valueOf(each.firstPacket));
        if (each.rate())
            object.addValue("rate", *each.rate());
        if (each.usualStep != 0)
            object.addJson("usual_step", unspool::secondsText(i128{each.usualStep}));
        if (request.source.clock)
            object.addCount("dropouts", each.dropouts);
        if (request.counter)
            object.addCount("jumps", each.jumps).addCount("missing", each.skipped);
        std::string breaks;
        for (const Continuity::Break& at : each.breaks)
            breaks += (breaks.empty() ? "" : ",") + jsonOf(at, request.source.clock.get());
        object.addJson("breaks", '[' + breaks + ']').addCount("unlisted", each.breakCount - each.breaks.size());
        keys += (keys.empty() ? "" : ",") + object.json();
    }
    return QString::fromStdString(
        JsonObject().addText("by", request.key.text).addJson("keys", '[' + keys + ']').json() + '\n');
}

ExitStatus run(const Arguments& arguments)
{
    const u64 limit = arguments.number("limit", 1, kNone, arguments.has("json") ? kListedAsJson : kListedAsText);
    DecodeOptions options = decodeOptions(arguments);
    const Inputs inputs(arguments);
    const Where where(arguments, inputs);
    ContinuityRequest request(where.source());
    for (const auto& [option, set] :
         {std::pair("by", &ContinuityRequest::setKey), {"counter", &ContinuityRequest::setCounter}}) {
        if (arguments.texts(option).size() > 1)
            throw UsageError{Cli::tr("--%1 is given more than once.").arg(option)};
        if (arguments.has(option)) {
            compileOption(option, arguments.text(option), [&, setter = set](const std::string& text) {
                (request.*setter)(text);
                return request.key;
            });
        }
    }

    const InterruptWatcher interrupt;
    options.stop = interrupt.token();
    Decoder decoder;
    const DecodeResult result = inputs.decode(decoder, options);

    QueryEngine engine(decoder);
    QueryScope scope = scopeOf(result, options);
    scope.packets = where.run(engine, result, options);
    std::vector<Continuity> all;
    runQuery(scope, Cli::tr("Looking for dropouts"),
             [&](const QueryScope& watched) { all = continuityOf(engine, watched, request, limit); });
    print(arguments.has("json") ? jsonOf(request, all) : textOf(request, all));
    if (!request.source.clock)
        tell(Cli::tr("These packets have no time, so rates and dropouts are not known. Declare one with --time."));
    return Troubles(result.index).conclude(arguments);
}

} // namespace

Command dropoutsCommand()
{
    const Options own{
        {{"by"}, "TERM", Cli::tr("What tells the sources apart. Default: the APID, else the kind, else the channel.")},
        {{"counter"},
         "TERM",
         Cli::tr("A counter that goes up by 1 in each source. Default: an APID's sequence count.")},
        whereOption(),
        {{"limit"}, "N", Cli::tr("How many dropouts and jumps to list, shared among the sources.")},
        {{"json"}, {}, Cli::tr("Print one JSON object.")}};
    return {
        .name = "dropouts",
        .operands = {"SCHEMA", "STREAM"},
        .summary = Cli::tr("Lists each source's rate, its dropouts and the jumps of its counter."),
        .options = own + timeOptions() + decodingOptions() + readerOptions(),
        .examples = {"radar.xml radar.bin", "radar.xml radar.bin --by header.channel --counter header.counter --json"},
        .run = run};
}

} // namespace unspool::cli
