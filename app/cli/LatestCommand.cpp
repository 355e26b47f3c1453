#include "app/cli/Terminal.h"
#include "app/cli/Troubles.h"
#include "app/cli/Where.h"
#include "decoder/export/JsonValue.h"
#include "decoder/platform/Console.h"
#include "decoder/query/Clock.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/LatestValues.h"

#include <QRegularExpression>

namespace unspool::cli {
namespace {

constexpr u32 kShownItems = 4;
constexpr qsizetype kShownCharacters = 40;
constexpr std::size_t kShownKinds = 2;

struct Report {
    QString json() const;
    QString text() const;
    /// One, or up to `most` items of an array.
    std::vector<Value> valuesOf(const LatestValue& latest, u32 most) const;
    QString valueText(const LatestValue& latest) const;

    const Census& census;
    const Parameters& parameters;
    std::vector<bool> isListed;
    bool raw = false;
    std::optional<PacketNumber> packet;
    std::vector<std::optional<LatestValue>> values;
};

bool isArray(const LatestValue& latest)
{
    return latest.tree.at(latest.entry).shape == EntryShape::Numbers;
}

std::vector<Value> Report::valuesOf(const LatestValue& latest, u32 most) const
{
    std::vector<Value> items;
    const PacketTree& tree = latest.tree;
    for (u32 i = 0; i < (isArray(latest) ? std::min(tree.at(latest.entry).count, most) : 1); ++i) {
        const PacketEntry read = tree.read(isArray(latest) ? tree.child(latest.entry, i) : latest.entry, kNone);
        items.push_back(raw ? read.rawValue : read.value);
    }
    return items;
}

QString Report::json() const
{
    const StreamIndex& index = *census.index();
    const auto numberOf = [](PacketNumber number) { return std::to_string(valueOf(number)); };
    std::string json = "{\"packet\":" + (packet ? numberOf(*packet) : "null") + ",\"parameters\":[";
    const auto separate = [&json] { json += json.back() == '[' ? "" : ","; };
    for (u32 i = 0; i < values.size(); ++i) {
        if (!isListed[i])
            continue;
        separate();
        appendJsonString(json += "{\"name\":", parameters.all()[i].name);
        json += ",\"count\":" + std::to_string(countOf(census, parameters.all()[i])) + ",\"kinds\":[";
        for (const u32 kind : parameters.kinds(i, index)) {
            separate();
            appendJsonString(json, index.layout->kinds[kind]);
        }
        json += ']';
        if (const std::optional<LatestValue>& latest = values[i]) {
            json += ",\"packet\":" + numberOf(latest->sighting.packet);
            json += latest->age ? ",\"age\":" + unspool::secondsText(*latest->age) : "";
            json += isArray(*latest) ? ",\"value\":[" : ",\"value\":";
            for (const Value& item : valuesOf(*latest, kNone)) {
                if (isArray(*latest))
                    separate();
                appendJsonValue(json, item);
            }
            json += isArray(*latest) ? "]" : "";
        }
        json += '}';
    }
    return QString::fromStdString(json + "]}\n");
}

QString Report::valueText(const LatestValue& latest) const
{
    static const QRegularExpression controls("\\p{Cc}");
    const Occurrence& member = latest.tree.at(latest.entry);
    const Conversion& conversion = census.index()->plan->conversions->of(member.node);
    QStringList items;
    bool hasNumber = false;
    for (const Value& item : valuesOf(latest, kShownItems)) {
        const QString text = QString::fromStdString(raw ? exactText(item) : conversion.shownText(item));
        items << (std::holds_alternative<std::monostate>(item) ? Cli::tr("n/a")
                  : text.size() > kShownCharacters             ? text.left(kShownCharacters) + "…"
                                                               : text);
        hasNumber = hasNumber || quantityOf(item);
    }
    if (isArray(latest) && member.count > kShownItems)
        items << "…";
    const QString text = items.join(", ").replace(controls, " ");
    const QString unit = QString::fromStdString(std::string(conversion.unit(raw)));
    return (isArray(latest) ? '[' + text + ']' : text) + (hasNumber && !unit.isEmpty() ? ' ' + unit : QString());
}

QString Report::text() const
{
    const StreamIndex& index = *census.index();
    QList<QStringList> rows{{Cli::tr("Parameter"), Cli::tr("Kinds"), Cli::tr("Value"), Cli::tr("Packet"),
                             Cli::tr("Age"), Cli::tr("Count")}};
    for (u32 i = 0; i < values.size(); ++i) {
        if (!isListed[i])
            continue;
        const std::vector<u32> kinds = parameters.kinds(i, index);
        QStringList names;
        for (std::size_t k = 0; k < std::min(kinds.size(), kShownKinds); ++k)
            names << QString::fromStdString(index.layout->kinds[kinds[k]]);
        const std::optional<LatestValue>& latest = values[i];
        rows.append({QString::fromStdString(parameters.all()[i].name),
                     kinds.size() > kShownKinds ? names.front() + " +" + countText(kinds.size() - 1) : names.join(", "),
                     latest ? valueText(*latest) : "-",
                     latest ? QString::number(valueOf(latest->sighting.packet)) : "-",
                     latest && latest->age ? QString::fromStdString(unspool::secondsText(*latest->age) + " s") : "-",
                     countText(countOf(census, parameters.all()[i]))});
    }
    const QString title = packet ? Cli::tr("At packet %1:").arg(valueOf(*packet)) : Cli::tr("There is no such packet.");
    return title + '\n' + (rows.size() > 1 ? table(rows) : Cli::tr("No parameter was found.") + '\n');
}

/// Holds for the packets up to --at.
std::optional<Term> untilTime(const Arguments& arguments, const QuerySource& source)
{
    if (!arguments.has("at"))
        return std::nullopt;
    static const QRegularExpression seconds(R"(^-?\d+(\.\d+)?$)");
    const QString time = arguments.text("at").trimmed();
    const QString operand = seconds.match(time).hasMatch() ? time : spellText(time.toStdString()).c_str();
    return compileOption("at", "@time <= " + operand,
                         [&](const std::string& text) { return compileFilter(source, text); });
}

ExitStatus run(const Arguments& arguments)
{
    const u64 lastAllowed = arguments.number("packet", 0, u64{1} << 62, ~u64{0});
    DecodeOptions options = decodeOptions(arguments);
    const Inputs inputs(arguments);
    const Where where(arguments, inputs);
    const std::optional<Term> until = untilTime(arguments, where.source());
    const auto clock = where.clock();

    const InterruptWatcher interrupt;
    options.stop = interrupt.token();
    Decoder decoder;
    const DecodeResult result = inputs.decode(decoder, options);
    if (arguments.has("packet") && lastAllowed >= result.index->packets) {
        throw Failure{Cli::tr("There is no packet %1. Packets count from 0, and the stream has %2.")
                          .arg(lastAllowed)
                          .arg(result.index->packets)};
    }

    QueryEngine engine(decoder);
    QueryScope scope = scopeOf(result, options);
    scope.packets = where.run(engine, result, options);
    runQuery(scope, Cli::tr("Finding the latest values"), [&](const QueryScope& watched) {
        const auto allowed = until ? engine.filter(watched, *until) : watched.packets;
        const u64 end = arguments.has("packet") ? lastAllowed + 1 : result.index->packets;
        const u64 count = allowed ? allowed->countBefore(PacketNumber{end}) : end;
        const Census census(watched);
        const Parameters parameters(inputs.layout);
        Report report{census, parameters, parameters.find(arguments.texts("search").join(' ').toStdString()),
                      arguments.has("raw")};
        report.values.resize(parameters.all().size());
        if (count != 0) {
            report.packet = allowed ? allowed->at(count - 1) : PacketNumber{count - 1};
            report.values = latestValues(census, parameters, *report.packet, clock.get(), options);
        }
        print(arguments.has("json") ? report.json() : report.text());
    });
    return Troubles(result.index).conclude(arguments);
}

} // namespace

Command latestCommand()
{
    const Options own{
        {{"search"}, "WORDS", Cli::tr("Only the parameters that have these words in their names or descriptions.")},
        {{"packet"}, "N", Cli::tr("At this packet, counted from 0. Default: the last.")},
        {{"at"}, "TIME", Cli::tr("At the last packet up to this time, in ISO 8601 or in seconds.")},
        {{"where"}, "FILTER", Cli::tr("At the last packet for which a filter holds.")},
        {{"raw"}, {}, Cli::tr("Print raw values in place of engineering values.")},
        {{"json"}, {}, Cli::tr("Print one JSON object.")}};
    return {.name = "latest",
            .operands = {"SCHEMA", "STREAM"},
            .summary = Cli::tr("Prints each parameter's latest value and its age, at a packet or a time."),
            .options = own + timeOptions() + decodingOptions() + readerOptions(),
            .examples = {"radar.xml radar.bin --search temp --packet 100"},
            .run = run};
}

} // namespace unspool::cli
