#include "app/plots/RangeFilter.h"

#include "decoder/query/StructureRows.h"
#include "decoder/query/language/Compiler.h"

#include <algorithm>
#include <cmath>

namespace unspool {
namespace {

QString numberText(double value, double grain)
{
    if (grain >= 1 && std::abs(value) < 1e18)
        return QString::number(static_cast<qint64>(value));
    const int digits = static_cast<int>(std::floor(std::log10(std::max(std::abs(value), grain) / grain))) + 2;
    return QString::number(value, 'g', std::min(digits, 17));
}

QString rangeTest(const Term& term, const QString& low, const QString& high, bool raw)
{
    const Syntax::Form form = query::parseFilter(term.text).form;
    const bool isLoose = form == Syntax::Form::Operation || form == Syntax::Form::In;
    return QString(raw       ? "raw(%1) in {%2..%3}"
                   : isLoose ? "(%1) in {%2..%3}"
                             : "%1 in {%2..%3}")
        .arg(QString::fromStdString(term.text), low, high);
}

QString conditionFor(const std::optional<Term>& term, const Extent& range, double pixels, bool raw)
{
    const double grain =
        !term || term->isInteger ? 1 : std::pow(10, std::floor(std::log10((range.high - range.low) / pixels)));
    const double low = std::ceil(range.low / grain) * grain + 0.0;
    const double high = std::max(low, std::floor(range.high / grain) * grain);
    if (!term)
        return QString("packet in {%1..%2}").arg(numberText(std::max(low, 0.0), 1), numberText(std::max(high, 0.0), 1));
    // To the microsecond, as the axis has it.
    const std::optional<Time> from = term->clock ? term->format.timeOf(low) : std::nullopt;
    const std::optional<Time> to = term->clock ? term->format.timeOf(high) : std::nullopt;
    if (from && to)
        return QString::fromStdString("@time >= \"" + isoText(*from) + "\" and @time <= \"" + isoText(*to) + '"');
    return rangeTest(*term, numberText(low, grain), numberText(high, grain), raw);
}

} // namespace

QString filterForSight(const PlotQuestion& question, const Projection& sight, bool isZoomedUp, bool raw)
{
    Extent across = sight.x;
    // The filter language has no word for a row's number, so the rows go by their packets.
    if (const StructureRows* each = question.each.get(); !question.x && each != nullptr && each->count() != 0) {
        const auto packetOf = [each](double row) {
            const double last = static_cast<double>(each->count() - 1);
            return static_cast<double>(valueOf(each->placeOf(static_cast<u64>(std::clamp(row, 0.0, last))).packet));
        };
        across = {packetOf(std::ceil(across.low)), packetOf(across.high)};
    }
    const QString alongX = conditionFor(question.x, across, sight.area.width(), raw);
    const bool boundsY = question.plot.isScatter() || (isZoomedUp && !question.plot.isGrid());
    const bool isOfItems = question.x && question.x->isList;
    QStringList tests;
    for (const std::optional<Term>& term : question.series) {
        if (!term || !(boundsY || isOfItems))
            continue;
        const QString both = alongX + " and " +
                             (boundsY ? conditionFor(term, sight.y, sight.area.height(), raw)
                                      : rangeTest(*term, "-Infinity", "Infinity", raw));
        // Outside count(), each test could be met by another item.
        tests << (isOfItems ? "count(" + both + ") > 0" : both);
    }
    return tests.size() > 1 ? '(' + tests.join(" or ") + ')' : tests.value(0, alongX);
}

} // namespace unspool
