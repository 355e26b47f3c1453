#include "app/plots/PlotJson.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace unspool {
namespace {

/// In the order of PlotSetup::Style.
constexpr std::array kStyles{"trace", "waveform", "waterfall", "waterfall-min"};

} // namespace

QJsonObject toJson(const PlotSetup& setup)
{
    QJsonArray plots;
    for (const PlotSetup::Plot& plot : setup.plots)
        plots << QJsonObject{{"terms", QJsonArray::fromStringList(plot.terms)},
                             {"style", kStyles.at(valueOf(plot.style))}};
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
        PlotSetup::Plot plot;
        for (const QJsonValue term : stored["terms"].toArray())
            plot.terms << term.toString();
        plot.terms.removeAll(QString());
        if (const auto* style = std::find(kStyles.begin(), kStyles.end(), stored["style"].toString());
            style != kStyles.end())
            plot.style = static_cast<PlotSetup::Style>(style - kStyles.begin());
        if (plot.isWaterfall()) {
            for (const QString& term : std::as_const(plot.terms))
                setup.plots.push_back({{term}, plot.style});
        } else if (!plot.terms.isEmpty()) {
            setup.plots.push_back(plot);
        }
    }
    return setup;
}

} // namespace unspool
