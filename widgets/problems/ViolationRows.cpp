#include "widgets/problems/ViolationRows.h"

#include "decoder/plan/Plan.h"
#include "widgets/common/TimeText.h"
#include "widgets/common/Wording.h"

#include <algorithm>

namespace unspool {

const Format& ViolationRows::formatOf(const Violations::Element& element) const
{
    return m_violations->index->plan->conversions->of(element.node).format();
}

ViolationRows::Row ViolationRows::heading(int element) const
{
    const Violations::Element& found = m_violations->elements.at(element);
    const Member& member = *m_worded->layout->nodes[found.node].member;
    const Format& format = formatOf(found);
    std::string values = "NaN";
    if (found.min && found.max) {
        const bool differ = found.min->value != found.max->value;
        values =
            format.withUnit((differ ? format.number(found.min->value) + " … " : "") + format.number(found.max->value));
    }
    const QString path = QString::fromStdString(found.path);
    const QString name = path.section('.', -1);
    const auto& all = m_violations->elements;
    const bool isShared = std::any_of(all.begin(), all.end(), [&, end = '.' + name.toStdString()](const auto& other) {
        return &other != &found && other.path.ends_with(end);
    });
    // A narrow panel cuts the end off, so the extremes come early.
    const QString extremes = QString::fromStdString(values);
    return {tr("%1: %2, out of limits").arg(isShared ? path : name, extremes),
            tr("%1 is out of limits: %2").arg(path, extremes) + '\n' +
                tr("Alarms: %1. Warnings: %2.").arg(countText(found.alarms), countText(found.warnings)),
            found.first.packet,
            found.node,
            path,
            member.location,
            found.alarms + found.warnings,
            found.alarms != 0};
}

std::vector<ViolationRows::Row> ViolationRows::details(int element) const
{
    const Violations::Element& found = m_violations->elements.at(element);
    std::vector<Row> rows(detailCount(element), heading(element));
    const auto fill = [](Row& row, const QString& pattern, const QString& value, PacketNumber packet) {
        const QString number = countText(valueOf(packet));
        row.text = row.toolTip =
            pattern.arg(value.isEmpty() ? tr("packet %1").arg(number) : tr("%1, packet %2").arg(value, number));
        row.packet = packet;
    };
    const auto timeOf = [this](const Violations::Moment& moment) {
        return moment.ticks ? timeWithUnit(*m_violations->index->clock, *moment.ticks) : QString();
    };
    fill(rows[0], tr("First: %1"), timeOf(found.first), found.first.packet);
    fill(rows[1], tr("Last: %1"), timeOf(found.last), found.last.packet);
    if (found.min && found.max) {
        const Format& format = formatOf(found);
        fill(rows[2], tr("Lowest: %1"), QString::fromStdString(format.text(found.min->value)), found.min->packet);
        fill(rows[3], tr("Highest: %1"), QString::fromStdString(format.text(found.max->value)), found.max->packet);
    }
    return rows;
}

QString ViolationRows::summary() const
{
    if (!m_violations || m_violations->limitedElements == 0)
        return {};
    if (count() == 0)
        return tr("All values are within their limits.").toHtmlEscaped();
    const auto link = [](Alert alert, u64 packets) {
        return packets == 0 ? countText(0) : QString("<a href='%1'>%2</a>").arg(valueOf(alert)).arg(countText(packets));
    };
    return tr("Packets in alarm: %1 of %2. With only warnings: %3.")
        .toHtmlEscaped()
        .arg(link(Alert::Alarm, m_violations->alarmPackets), countText(m_violations->index->packets),
             link(Alert::Warning, m_violations->warningPackets));
}

} // namespace unspool
