#include "widgets/plots/Scale.h"

#include <QFontMetrics>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace unspool {
namespace {

/// Just within what QCustomPlot accepts.
constexpr double kLargest = 1e249;
constexpr double kSmallest = 1e-270;
/// Up to here a double holds every integer.
constexpr double kLargestExact = 0x1p53;

QString labelOf(const Scale& scale, double value)
{
    const std::optional<std::string> label = scale.format.labelOf(value);
    return QString::fromStdString(label.value_or(""));
}

QString timeOf(const Scale& scale, double value)
{
    const std::optional<Time> time = scale.format.timeOf(value);
    return time ? QString::fromStdString(isoText(*time)) : QString();
}

QString valueText(const Scale& scale, double value)
{
    const QLocale locale;
    if (std::isinf(value))
        return QString::fromStdString(toText(value));
    if (const QString time = timeOf(scale, value); !time.isEmpty())
        return time;
    if (!scale.isInteger) {
        const Precision& precision = scale.format.precision;
        const bool isSingle = !precision.decimals && std::abs(value) < 1e38 && static_cast<float>(value) == value;
        return locale.toString(isSingle ? withSameDigits(static_cast<float>(value)) : precision.clean(value), 'g',
                               digitsFor(value));
    }
    if (std::abs(value) >= kLargestExact)
        return "≈" + locale.toString(value, 'g', 15);
    const QString number = locale.toString(static_cast<qint64>(value));
    const QString label = labelOf(scale, value);
    return label.isEmpty() ? number : QString("%1 (%2)").arg(label, number);
}

double roundStep(const Scale& scale, double least)
{
    if (scale.format.epoch && least > 10) {
        for (const double seconds : {15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 10800, 21600, 43200}) {
            if (seconds >= least)
                return seconds;
        }
        return 86400 * std::ceil(least / 86400);
    }
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double step = power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    return scale.isInteger ? std::max(step, 1.0) : step;
}

QString tickText(const Scale& scale, double value, double step)
{
    if (const QString time = timeOf(scale, value); !time.isEmpty())
        return time.section('T', 1).remove('Z').remove(step >= 1 ? ".000" : "") + '\n' + time.section('T', 0, 0);
    const int last = static_cast<int>(std::floor(std::log10(step) + 1e-9));
    if (value == 0 || (std::abs(value) < 1e13 && last >= -6))
        return QLocale().toString(value == 0 ? 0 : value, 'f', last >= -6 ? std::max(0, -last) : 0);
    const int first = static_cast<int>(std::floor(std::log10(std::abs(value))));
    return QLocale().toString(value, 'e', std::clamp(first - last, 0, 16));
}

} // namespace

Scale Scale::of(const Term& term)
{
    return {QString::fromStdString(term.text), term.format.epoch ? "UTC" : QString::fromStdString(term.format.unit),
            term.isInteger, term.format};
}

QString Scale::title() const
{
    return unit.isEmpty() ? name : QString("%1 [%2]").arg(name, unit);
}

QString Scale::text(const Extent& values) const
{
    QString result = valueText(*this, values.low);
    if (const QString high = valueText(*this, values.high); values.high > values.low && high != result)
        result += " … " + high;
    return unit.isEmpty() || format.epoch ? result : result + ' ' + unit;
}

QMap<double, QString> Scale::ticks(const Extent& range, int pixels, const QFontMetrics& metrics,
                                   Qt::Orientation orientation) const
{
    const double perPixel = (range.high - range.low) / std::max(pixels, 1);
    const auto room = [&](const QString& text) {
        const QSize size = metrics.size(0, text);
        return perPixel * (orientation == Qt::Horizontal ? size.width() + 2 * metrics.height() : size.height());
    };
    QMap<double, QString> named;
    for (std::size_t i = 0; format.labels && i < format.labels->ranges().size(); ++i) {
        const auto value = static_cast<double>(format.labels->ranges()[i].values.first);
        if (value >= range.low && value <= range.high)
            named.insert(value, metrics.elidedText(labelOf(*this, value), Qt::ElideRight, 10 * metrics.height()));
    }
    double step = roundStep(*this, perPixel * std::clamp(pixels / 5, metrics.height(), 2 * metrics.height()));
    for (int round = 0; round < 2; ++round) {
        const double widest = std::max(room(tickText(*this, range.low, step)), room(tickText(*this, range.high, step)));
        step = std::max(step, roundStep(*this, widest));
    }

    QMap<double, QString> result;
    const auto addIfFree = [&](double value, const QString& text) {
        const bool crowded = std::any_of(result.keyValueBegin(), result.keyValueEnd(), [&](const auto& tick) {
            return std::abs(tick.first - value) < 0.49 * (room(text) + room(tick.second));
        });
        if (!crowded)
            result.insert(value, text);
    };
    for (auto it = named.begin(); it != named.end(); ++it)
        addIfFree(it.key(), it.value());
    const Time start = format.epoch.value_or(Epoch()).start;
    const double origin = -(static_cast<double>(start.seconds) + start.nanoseconds / 1e9);
    const double first = std::ceil((range.low - origin) / step);
    for (int i = 0; i < pixels && origin + (first + i) * step <= range.high; ++i) {
        const double value = origin + (first + i) * step;
        addIfFree(value, tickText(*this, value, step));
    }
    return result;
}

Extent Scale::around(const Extent& values, double margin) const
{
    if (values.empty())
        return {-1, 1};
    const Extent range{std::clamp(values.low, -kLargest, kLargest), std::clamp(values.high, -kLargest, kLargest)};
    const double spread = range.high - range.low;
    double pad = std::max(spread * margin, isInteger ? 0.5 : 0);
    if (spread == 0)
        pad = isInteger || range.low == 0 || format.epoch ? 1.5 : std::abs(range.low) / 10;
    pad = std::max(pad, (leastSpan(range) - spread) / 2);
    return {range.low - pad, range.high + pad};
}

double Scale::leastSpan(const Extent& range) const
{
    // Times lie far from 0 and close together, so they go on until a pixel is about one step of a double.
    const double share = format.epoch ? 1e-13 : 1e-12;
    return std::max({isInteger ? 2 : kSmallest, std::abs(range.low) * share, std::abs(range.high) * share});
}

} // namespace unspool
