#include "app/cli/JsonObject.h"
#include "app/cli/Terminal.h"
#include "app/cli/Troubles.h"
#include "app/cli/Where.h"
#include "decoder/plan/Plan.h"
#include "decoder/platform/Console.h"
#include "decoder/query/Violations.h"

namespace unspool::cli {
namespace {

const Format& formatOf(const Violations& found, const Violations::Element& element)
{
    return found.index->plan->conversions->of(element.node).format();
}

QString textOf(const Violations& found, const Clock* clock, const PacketSet* matched)
{
    const QString packets = countText(found.index->packets);
    const QString facts =
        table({{Cli::tr("Packets"),
                matched != nullptr ? Cli::tr("%1 of %2").arg(countText(matched->count()), packets) : packets},
               {Cli::tr("In alarm"), countText(found.alarmPackets)},
               {Cli::tr("With only warnings"), countText(found.warningPackets)},
               {Cli::tr("Elements with limits"), countText(found.limitedElements)}});
    QList<QStringList> rows{{Cli::tr("Element"), Cli::tr("Alarms"), Cli::tr("Warnings"), Cli::tr("Minimum"),
                             Cli::tr("Maximum"), Cli::tr("First packet"), Cli::tr("Last packet")}};
    if (clock != nullptr)
        rows[0] << Cli::tr("First time") << Cli::tr("Last time");
    for (const Violations::Element& element : found.elements) {
        QStringList row{QString::fromStdString(element.path), countText(element.alarms), countText(element.warnings)};
        for (const std::optional<Finding>& extreme : {element.min, element.max})
            row << QString::fromStdString(extreme ? formatOf(found, element).text(extreme->value) : "NaN");
        row << QString::number(valueOf(element.first.packet)) << QString::number(valueOf(element.last.packet));
        for (const std::optional<i64>& ticks : {element.first.ticks, element.last.ticks}) {
            if (clock != nullptr)
                row << QString::fromStdString(ticks ? clock->text(*ticks) : "");
        }
        rows.append(row);
    }
    return found.elements.empty() ? facts : facts + '\n' + table(rows, 1);
}

QString jsonOf(const Violations& found, const Clock* clock, const PacketSet* matched)
{
    std::string list;
    for (const Violations::Element& element : found.elements) {
        JsonObject entry;
        entry.addText("element", element.path).addText("unit", formatOf(found, element).unit);
        entry.addCount("alarms", element.alarms).addCount("warnings", element.warnings);
        entry.addFinding("min", element.min).addFinding("max", element.max);
        for (const auto& [name, moment] : {std::pair("first", element.first), std::pair("last", element.last)}) {
            entry.addPacket(name + std::string("_packet"), moment.packet);
            if (moment.ticks)
                entry.addTime(name + std::string("_time"), *clock, *moment.ticks);
        }
        list += (list.empty() ? "" : ",") + entry.json();
    }
    JsonObject object;
    object.addCount("packets", found.index->packets);
    if (matched != nullptr)
        object.addCount("matched", matched->count());
    object.addCount("alarm_packets", found.alarmPackets).addCount("warning_packets", found.warningPackets);
    object.addCount("limited_elements", found.limitedElements).addJson("violations", '[' + list + ']');
    return QString::fromStdString(object.json() + '\n');
}

ExitStatus run(const Arguments& arguments)
{
    DecodeOptions options = decodeOptions(arguments);
    const Inputs inputs(arguments);
    const Where where(arguments, inputs);
    const auto clock = where.clock();

    const InterruptWatcher interrupt;
    options.stop = interrupt.token();
    Decoder decoder;
    const DecodeResult result = inputs.decode(decoder, options);
    QueryEngine engine(decoder);
    QueryScope scope = scopeOf(result, options);
    scope.packets = where.run(engine, result, options);
    engine.forget();
    Violations found;
    runQuery(scope, Cli::tr("Checking limits"),
             [&](const QueryScope& watched) { found = findViolations(decoder, watched, clock.get()); });
    print((arguments.has("json") ? jsonOf : textOf)(found, clock.get(), scope.packets.get()));
    return Troubles(result.index).conclude(arguments);
}

} // namespace

Command limitsCommand()
{
    const Options own{whereOption(), {{"json"}, {}, Cli::tr("Print one JSON object.")}};
    return {.name = "limits",
            .operands = {"SCHEMA", "STREAM"},
            .summary = Cli::tr("Lists the elements whose values went out of the schema's limits."),
            .options = own + timeOptions() + decodingOptions() + readerOptions(),
            .examples = {"radar.xml radar.bin", "radar.xml radar.bin --where 'packet >= 1000' --json"},
            .run = run};
}

} // namespace unspool::cli
