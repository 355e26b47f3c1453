#include "widgets/common/TimeText.h"

#include "decoder/query/Clock.h"

namespace unspool {

QString timeText(const Clock& clock, i64 ticks, int leastDecimals)
{
    if (!clock.hasDate())
        return QString::fromStdString(secondsText(ticks, leastDecimals));
    const QString text = QString::fromStdString(clock.text(ticks)).replace('T', ' ').chopped(1);
    return text.leftJustified(text.indexOf('.') + 1 + leastDecimals, '0');
}

QString timeWithUnit(const Clock& clock, i64 ticks)
{
    return timeText(clock, ticks) + (clock.hasDate() ? " UTC" : " s");
}

} // namespace unspool
