#include "app/plots/PlotJson.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace unspool {
namespace {

/// In the order of PlotSetup::Style.
constexpr std::array kStyles{"trace",   "waveform", "waterfall", "waterfall-min",
                             "scatter", "polar",    "spectrum",  "spectrogram"};
constexpr std::array<std::pair<const char*, QString PlotSetup::Plot::*>, 4> kTerms{
    {{"key", &PlotSetup::Plot::key},
     {"x", &PlotSetup::Plot::x},
     {"shade", &PlotSetup::Plot::shade},
     {"quadrature", &PlotSetup::Plot::quadrature}}};
constexpr std::array<std::pair<const char*, std::optional<Extent> PlotZoom::*>, 3> kRanges{
    {{"x", &PlotZoom::x}, {"y", &PlotZoom::y}, {"colors", &PlotZoom::colors}}};

/// The first where it is none of them.
template <class Enum, size_t Count>
Enum named(const std::array<const char*, Count>& names, const QJsonValue& name)
{
    return static_cast<Enum>((std::find(names.begin(), names.end(), name.toString()) - names.begin()) % Count);
}

QJsonObject settingsOf(const PlotSetup::Plot& plot)
{
    QJsonObject json{{"equal_axes", plot.equalAxes},
                     {"iq", plot.method.isInterleaved},
                     {"length", static_cast<int>(plot.method.length)},
                     {"window", SpectrumMethod::kWindowNames.at(valueOf(plot.method.window))},
                     {"rate", plot.rate},
                     {"decibels", plot.decibels}};
    for (const auto& [key, term] : kTerms)
        json[key] = plot.*term;
    return json;
}

/// With only the settings that differ from their defaults.
QJsonObject toJson(const PlotSetup::Plot& plot)
{
    QJsonObject json = settingsOf(plot);
    const QJsonObject defaults = settingsOf({});
    for (const QString& key : defaults.keys()) {
        if (json.value(key) == defaults[key])
            json.remove(key);
    }
    json["terms"] = QJsonArray::fromStringList(plot.terms);
    json["style"] = kStyles.at(valueOf(plot.style));
    return json;
}

PlotSetup::Plot plotFrom(const QJsonObject& json)
{
    PlotSetup::Plot plot{.style = named<PlotSetup::Style>(kStyles, json["style"])};
    for (const QJsonValue term : json["terms"].toArray())
        plot.terms << term.toString();
    plot.terms.removeAll(QString());
    for (const auto& [key, term] : kTerms)
        plot.*term = json[key].toString();
    plot.equalAxes = json["equal_axes"].toBool();
    plot.method.isInterleaved = json["iq"].toBool();
    if (SpectrumMethod::isLength(json["length"].toInt()))
        plot.method.length = json["length"].toInt();
    plot.method.window = named<SpectrumMethod::Window>(SpectrumMethod::kWindowNames, json["window"]);
    if (const double rate = json["rate"].toDouble(); rate > 1e-200 && rate < 1e200)
        plot.rate = rate;
    plot.decibels = json["decibels"].toBool(true);
    return plot;
}

} // namespace

QJsonObject toJson(const PlotSetup& setup)
{
    QJsonArray plots;
    for (const PlotSetup::Plot& plot : setup.plots)
        plots << toJson(plot);
    QJsonObject json{{"raw", setup.raw}, {"joined", setup.joined}, {"stack", plots}};
    if (!setup.x.isEmpty())
        json["x"] = setup.x == "packet" ? "" : setup.x;
    return json;
}

PlotSetup plotSetupFrom(const QJsonObject& json)
{
    PlotSetup setup{
        {}, json["x"] == "" ? "packet" : json["x"].toString(), json["raw"].toBool(), json["joined"].toBool(true)};
    for (const QJsonValue stored : json["stack"].toArray()) {
        PlotSetup::Plot plot = plotFrom(stored.toObject());
        if (plot.takesOneTerm()) {
            for (const QString& term : std::exchange(plot.terms, {}))
                setup.plots.emplace_back(plot).terms = {term};
        } else if (!plot.terms.isEmpty()) {
            setup.plots.push_back(plot);
        }
    }
    return setup;
}

QJsonObject toJson(const PlotZooms& zooms)
{
    QJsonArray plots;
    bool isZoomed = false;
    for (const PlotZoom& zoom : zooms.plots) {
        QJsonObject ranges;
        for (const auto& [key, member] : kRanges) {
            if (const std::optional<Extent>& range = zoom.*member)
                ranges[key] = QJsonArray{range->low, range->high};
        }
        isZoomed = isZoomed || !ranges.isEmpty();
        plots << ranges;
    }
    return isZoomed ? QJsonObject{{"x", zooms.x}, {"stack", plots}} : QJsonObject();
}

PlotZooms plotZoomsFrom(const QJsonObject& json)
{
    PlotZooms zooms{json["x"].toString()};
    for (const QJsonValue stored : json["stack"].toArray()) {
        PlotZoom& zoom = zooms.plots.emplace_back();
        for (const auto& [key, member] : kRanges) {
            const Extent range{stored[key][0].toDouble(), stored[key][1].toDouble()};
            if (range.low < range.high && range.low > -1e249 && range.high < 1e249)
                zoom.*member = range;
        }
    }
    return zooms;
}

} // namespace unspool
