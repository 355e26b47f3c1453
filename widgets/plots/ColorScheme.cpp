#include "widgets/plots/ColorScheme.h"

#include <qcustomplot.h>

#include <array>
#include <cmath>

namespace unspool {

QColor seriesColor(size_t series)
{
    // After Okabe and Ito, whose colours stay apart for colour-blind readers, on light and dark alike.
    constexpr std::array<QRgb, 7> kColors{0x2F81E0, 0xE08A00, 0x009E73, 0xCC6FA7, 0x45B5D8, 0xD5501E, 0x8F8F3C};
    if (series < kColors.size())
        return kColors.at(series);
    // Steps of the golden angle keep any number of hues apart.
    return QColor::fromHsl(static_cast<int>(series * 275 / 2 % 360), 170, series % 2 == 0 ? 100 : 150).toRgb();
}

QCPColorGradient gradientOf(const PlotSetup::Plot& plot)
{
    QCPColorGradient result;
    // A lone pixel must show against white and black alike. Among areas, lightness that rises all the way reads in grey
    // and for colour-blind readers.
    if (plot.isScatter())
        result.setColorStops({{0, 0x2F6FE0}, {0.35, 0x12A08F}, {0.7, 0xD9A000}, {1, 0xE0381E}});
    else
        result.setColorStops({{0, 0x3B1A66}, {0.25, 0x3A5BA0}, {0.5, 0x1F968B}, {0.75, 0x6CCB5A}, {1, 0xF9E23A}});
    return result;
}

bool showsDensity(const PlotSetup::Plot& plot)
{
    return plot.isScatter() && !plot.isKeyed() && plot.shade.isEmpty();
}

QMap<double, QString> densityTicks(const Extent& logarithms, int most)
{
    const double decades = std::min(logarithms.high, 19.0) - std::max(logarithms.low, 0.0);
    const int stride = std::max(1, static_cast<int>(std::ceil(decades / std::max(most, 1))));
    QMap<double, QString> ticks;
    for (int power = 0; power < 19; power += stride) {
        for (const int digit : {1, 2, 5}) {
            const double count = digit * std::pow(10, power);
            if (digit == 1 || decades * 4 <= most)
                ticks.insert(std::log10(count), QLocale().toString(count, 'f', 0));
        }
    }
    return ticks;
}

} // namespace unspool
