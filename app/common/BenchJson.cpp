#include "app/common/BenchJson.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace unspool {
namespace {

constexpr const char* kFormat = "unspool-bench";
constexpr int kVersion = 1;
constexpr Backend kBackends[] = {Backend::Dictionary, Backend::Single, Backend::Threads, Backend::Cuda, Backend::Auto};

QJsonValue count(u64 number)
{
    return static_cast<qint64>(number);
}

QJsonObject toJson(const Timing& timing)
{
    QJsonArray spans;
    for (const Span& span : timing.spans)
        spans.append(QJsonArray{phaseName(span.phase), span.begin, span.end});
    return {{"seconds", timing.seconds}, {"phases", phasesToJson(timing)}, {"spans", spans}};
}

QJsonObject toJson(const Measurement& measurement)
{
    QJsonArray samples;
    for (const double seconds : measurement.samples)
        samples.append(seconds);
    QJsonObject object = toJson(measurement.median);
    object["samples"] = samples;
    return object;
}

QJsonObject toJson(const Outcome& outcome, QJsonObject object = {})
{
    object["digest"] = digestText(outcome.digest);
    object["packets"] = count(outcome.packets);
    object["marked"] = count(outcome.marked);
    object["gaps"] = count(outcome.gaps);
    object["gap_bytes"] = count(outcome.gapBytes);
    return object;
}

QJsonObject toJson(const BackendResult& result, const Hardware& hardware)
{
    QJsonObject object = toJson(result.outcome, toJson(result.repeat));
    object["bytes"] = count(result.bytes);
    object["threads"] = count(result.threads);
    object["first"] = toJson(result.first);
    object["tier"] = tierName(result.tier);
    object["compile_seconds"] = result.compileSeconds;
    if (!result.tierFailure.empty())
        object["tier_failure"] = QString::fromStdString(result.tierFailure.text());
    if (result.otherOutcome)
        object["other_tier"] = toJson(*result.otherOutcome, toJson(result.otherTier));
    if (result.headOutcome)
        object["head"] = toJson(*result.headOutcome);
    if (result.backend != Backend::Cuda)
        return object;

    object["bytes_framed_on_host"] = count(result.bytesFramedOnHost);
    object["startup_seconds"] = hardware.gpuStartupSeconds;
    object["link_rate"] = hardware.rates.link;
    object["copy_rate"] = hardware.rates.copy;
    object["resident_seconds"] = result.resident.empty() ? QJsonValue() : result.resident.seconds();
    if (!result.resident.empty())
        object["resident"] = toJson(result.resident);
    if (!result.edited.empty())
        object["edited"] = toJson(result.edited);
    return object;
}

QJsonArray toJson(const std::vector<SweepPoint>& sweep)
{
    QJsonArray points;
    for (const SweepPoint& point : sweep) {
        points.append(QJsonObject{{"backend", backendName(point.backend)},
                                  {"bytes", count(point.bytes)},
                                  {"threads", count(point.threads)},
                                  {"seconds", point.seconds}});
    }
    return points;
}

Error damaged(const char* key)
{
    return Error(Message(UNSPOOL_TEXT("BenchJson", "The value of \"%1\" is missing or wrong."), key));
}

double checkedNumber(const QJsonValue& value, const char* key)
{
    if (const double number = value.toDouble(-1); number >= 0 && number < 1e18)
        return number;
    throw damaged(key);
}

double readNumber(const QJsonObject& object, const char* key)
{
    return checkedNumber(object[QLatin1String(key)], key);
}

u64 readCount(const QJsonObject& object, const char* key)
{
    return static_cast<u64>(readNumber(object, key));
}

Timing readTiming(const QJsonObject& object)
{
    Timing timing;
    timing.seconds = readNumber(object, "seconds");
    const QJsonArray spans = object["spans"].toArray();
    for (u8 index = 0; index < kPhaseCount; ++index)
        timing.phases[index] = readNumber(object["phases"].toObject(), phaseName(Phase{index}));
    for (const QJsonValue span : spans) {
        for (u8 index = 0; index < kPhaseCount; ++index) {
            if (span[0].toString() == phaseName(Phase{index}))
                timing.spans.push_back(
                    {Phase{index}, checkedNumber(span[1], "spans"), checkedNumber(span[2], "spans")});
        }
    }
    return timing;
}

Measurement readMeasurement(const QJsonValue& value)
{
    Measurement measurement;
    if (value.isUndefined())
        return measurement;
    measurement.median = readTiming(value.toObject());
    const QJsonArray samples = value["samples"].toArray();
    for (const QJsonValue sample : samples)
        measurement.samples.push_back(checkedNumber(sample, "samples"));
    if (measurement.empty() || !std::is_sorted(measurement.samples.begin(), measurement.samples.end()))
        throw damaged("samples");
    return measurement;
}

Outcome readOutcome(const QJsonObject& object)
{
    bool isHex = false;
    const u64 digest = object["digest"].toString().toULongLong(&isHex, 16);
    if (!isHex)
        throw damaged("digest");
    return {digest, readCount(object, "packets"), readCount(object, "marked"), readCount(object, "gaps"),
            readCount(object, "gap_bytes")};
}

BackendResult readBackend(Backend backend, const QJsonObject& object, Hardware& hardware)
{
    BackendResult result;
    result.backend = backend;
    result.bytes = readCount(object, "bytes");
    result.threads = readCount(object, "threads");
    result.outcome = readOutcome(object);
    if (object.contains("head"))
        result.headOutcome = readOutcome(object["head"].toObject());
    result.first = readTiming(object["first"].toObject());
    result.repeat = readMeasurement(object);
    // Results from before there were tiers lack these.
    if (object.contains("tier")) {
        result.tier = object["tier"] == tierName(Tier::Generated) ? Tier::Generated : Tier::Tables;
        result.compileSeconds = readNumber(object, "compile_seconds");
        result.tierFailure = Message::verbatim(object["tier_failure"].toString().toStdString());
    }
    if (object.contains("other_tier")) {
        result.otherTier = readMeasurement(object["other_tier"]);
        result.otherOutcome = readOutcome(object["other_tier"].toObject());
    }
    if (backend == Backend::Cuda) {
        result.bytesFramedOnHost = readCount(object, "bytes_framed_on_host");
        result.resident = readMeasurement(object["resident"]);
        result.edited = readMeasurement(object["edited"]);
        hardware.gpuStartupSeconds = readNumber(object, "startup_seconds");
        hardware.rates = {readNumber(object, "link_rate"), readNumber(object, "copy_rate")};
    }
    return result;
}

std::vector<SweepPoint> readSweep(const QJsonArray& points)
{
    std::vector<SweepPoint> sweep;
    for (const QJsonValue value : points) {
        const QJsonObject point = value.toObject();
        for (const Backend backend : kBackends) {
            if (point["backend"].toString() == backendName(backend)) {
                sweep.push_back({backend, readCount(point, "bytes"), static_cast<u32>(readCount(point, "threads")),
                                 readNumber(point, "seconds")});
            }
        }
    }
    return sweep;
}

} // namespace

QJsonObject phasesToJson(const Timing& timing)
{
    QJsonObject phases;
    for (u8 index = 0; index < kPhaseCount; ++index)
        phases[QLatin1String(phaseName(Phase{index}))] = timing.phases[index];
    return phases;
}

QString digestText(u64 digest)
{
    return QString::number(digest, 16).rightJustified(16, '0');
}

QByteArray benchToJson(const BenchResult& result)
{
    const Hardware& hardware = result.hardware;
    QJsonObject backends;
    QJsonObject unavailable;
    for (const BackendResult& each : result.backends) {
        const QLatin1String name(backendName(each.backend));
        if (each.ran())
            backends[name] = toJson(each, hardware);
        else
            unavailable[name] = QString::fromStdString(each.unavailable.text());
    }
    const std::optional<bool> identical = result.identical();
    const QJsonObject object{{"format", kFormat},
                             {"version", kVersion},
                             {"schema", QString::fromStdString(result.schema)},
                             {"stream", QString::fromStdString(result.stream)},
                             {"bytes", count(result.bytes)},
                             {"column_bytes", count(result.columnBytes)},
                             {"identical", identical ? *identical : QJsonValue()},
                             {"hardware", QJsonObject{{"processor", QString::fromStdString(hardware.processor)},
                                                      {"cores", count(hardware.cores)},
                                                      {"gpu", QString::fromStdString(hardware.gpu)},
                                                      {"gpu_memory", count(hardware.gpuMemory)}}},
                             {"backends", backends},
                             {"unavailable", unavailable},
                             {"size_sweep", toJson(result.sizeSweep)},
                             {"thread_sweep", toJson(result.threadSweep)}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

BenchResult benchFromJson(const QByteArray& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    if (object["format"].toString() != kFormat)
        throw Error(Message(UNSPOOL_TEXT("BenchJson", "This is not a whole result of \"unspool-cli bench --json\".")));
    if (readCount(object, "version") > kVersion)
        throw Error(Message(UNSPOOL_TEXT("BenchJson", "A later version of Unspool saved this. Update to open it.")));

    BenchResult result;
    result.schema = object["schema"].toString().toStdString();
    result.stream = object["stream"].toString().toStdString();
    result.bytes = readCount(object, "bytes");
    result.columnBytes = readCount(object, "column_bytes");
    const QJsonObject hardware = object["hardware"].toObject();
    result.hardware.processor = hardware["processor"].toString().toStdString();
    result.hardware.cores = readCount(hardware, "cores");
    result.hardware.gpu = hardware["gpu"].toString().toStdString();
    result.hardware.gpuMemory = readCount(hardware, "gpu_memory");
    for (const Backend backend : kBackends) {
        const QLatin1String name(backendName(backend));
        if (const QJsonValue ran = object["backends"][name]; ran.isObject())
            result.backends.push_back(readBackend(backend, ran.toObject(), result.hardware));
        else if (const QString reason = object["unavailable"][name].toString(); !reason.isEmpty())
            result.backends.push_back({.backend = backend, .unavailable = Message::verbatim(reason.toStdString())});
    }
    if (result.backends.empty())
        throw damaged("backends");
    result.sizeSweep = readSweep(object["size_sweep"].toArray());
    result.threadSweep = readSweep(object["thread_sweep"].toArray());
    return result;
}

} // namespace unspool
