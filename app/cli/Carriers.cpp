#include "app/cli/Carriers.h"

#include "app/cli/Inputs.h"
#include "app/cli/Terminal.h"
#include "app/common/Language.h"
#include "decoder/plan/Plan.h"
#include "decoder/source/Carrier.h"

#include <QJsonObject>

namespace unspool::cli {
namespace {

std::span<const CarrierReport> reportsOf(const Stream& stream)
{
    return stream.provenance() != nullptr ? std::span(stream.provenance()->carriers) : std::span<const CarrierReport>();
}

std::span<const Loss> firstLosses(const CarrierReport& report, u64 count)
{
    return {report.losses.data(), lesser<u64>(report.losses.size(), count)};
}

} // namespace

Option viaOption()
{
    QStringList names{"none"};
    for (const Carrier* carrier : carriers())
        names << carrier->name;
    return {{"via"},
            "CARRIER",
            Cli::tr("What the packets lie in, such as udp:port=8600, or none. Repeatable, outermost first. "
                    "'unspool-cli units --help' lists the carriers."),
            names};
}

std::optional<Chain> givenChain(const Arguments& arguments)
try {
    if (!arguments.has("via"))
        return std::nullopt;
    arguments.require("via");
    return parseChain(arguments.texts("via").join(' ').toStdString());
} catch (const Error& error) {
    throw UsageError{inUserLanguage(error.message())};
}

std::shared_ptr<const Stream> openStreams(const Arguments& arguments, int operand, const std::optional<Chain>& via,
                                          const std::shared_ptr<const Plan>& plan)
{
    const DecodeOptions resources = decodeOptions(arguments);
    Recording recording(arguments.operandsFrom(operand));
    u64 size = 0;
    for (const std::shared_ptr<const Stream>& part : recording.parts())
        size += part->size();

    OpenedRecording opened;
    {
        ProgressLine progress;
        UnwrapOptions options{.threads = resources.threadCount(), .memory = resources.memory};
        options.onProgress = [&](double share) {
            progress.showBytes(static_cast<u64>(share * static_cast<double>(size)), size);
        };
        opened = openRecording(recording, via, plan, options);
    }
    const Recognition& recognition = opened.recognition;
    if (!via && !recognition.chain.empty() && (!plan || plan->layout->schema->via.empty()))
        tell(Cli::tr("Reading through: %1. '--via none' reads the file as it is.")
                 .arg(textOf(recognition.chain).c_str()));
    if (!recognition.warning.empty())
        tell(inUserLanguage(recognition.warning));
    return opened.stream;
}

std::vector<std::string> pathsOf(const Stream& stream)
{
    return stream.provenance() != nullptr ? stream.provenance()->paths : std::vector{stream.path()};
}

QJsonArray carriersJson(const Stream& stream, u64 listed)
{
    QJsonArray array;
    for (const CarrierReport& report : reportsOf(stream)) {
        QJsonObject causes;
        QJsonObject counted;
        for (const CarrierReport::Count& count : report.counts) {
            QJsonValueRef sum = (count.cause->isLoss ? causes : counted)[QLatin1String(count.cause->key)];
            sum = sum.toInteger() + static_cast<qint64>(count.count);
        }
        QJsonArray losses;
        for (const Loss& loss : firstLosses(report, listed)) {
            QJsonObject object{{"cause", loss.cause->key},
                               {"offset", static_cast<qint64>(loss.place.offset)},
                               {"length", static_cast<qint64>(loss.place.length)},
                               {"message", loss.cause->text.text}};
            if (!loss.channel.empty())
                object["channel"] = QString::fromStdString(loss.channel);
            losses.append(object);
        }
        array.append(QJsonObject{{"name", QString::fromStdString(report.name)},
                                 {"units", static_cast<qint64>(report.units)},
                                 {"lost", static_cast<qint64>(report.lost())},
                                 {"causes", causes},
                                 {"counted", counted},
                                 {"losses", losses}});
    }
    return array;
}

QString carriersText(const Stream& stream, u64 listed)
{
    QList<QStringList> rows{{Cli::tr("Carrier"), Cli::tr("Units"), Cli::tr("Lost")}};
    QString lines;
    for (const CarrierReport& report : reportsOf(stream)) {
        const QString name = QString::fromStdString(report.name);
        rows.append({name, countText(report.units), countText(report.lost())});
        for (const CarrierReport::Count& count : report.counts)
            lines += QString("  %1: %2 (%3)\n")
                         .arg(name, inUserLanguage(Message(count.cause->text)), countText(count.count));
    }
    for (const CarrierReport& report : reportsOf(stream)) {
        for (const Loss& loss : firstLosses(report, listed)) {
            const std::string& where = loss.channel.empty() ? report.name : loss.channel;
            lines += "  " +
                     Cli::tr("Offset %1, %2, length %3: %4")
                         .arg(QString::number(loss.place.offset), QString::fromStdString(where),
                              QString::number(loss.place.length), inUserLanguage(Message(loss.cause->text))) +
                     '\n';
        }
    }
    return rows.size() == 1 ? QString() : '\n' + table(rows, 1) + (lines.isEmpty() ? "" : "\n") + lines;
}

bool tellLosses(const Stream& stream)
{
    QStringList counts;
    for (const CarrierReport& report : reportsOf(stream)) {
        if (report.lost() != 0)
            counts << QString("%1 %2").arg(QString::fromStdString(report.name), countText(report.lost()));
    }
    if (!counts.isEmpty())
        tell(Cli::tr("Losses in the carriers: %1.").arg(counts.join(", ")));
    return !counts.isEmpty();
}

} // namespace unspool::cli
