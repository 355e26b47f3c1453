#include "widgets/statistics/StatisticsReport.h"

#include "decoder/query/Clock.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/ShownStatistics.h"
#include "decoder/query/StructureRows.h"
#include "widgets/common/TimeText.h"
#include "widgets/common/Wording.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <utility>

namespace unspool {
namespace {

QString exact(const Quantity& value)
{
    return QString::fromStdString(toText(value));
}

QString rounded(const Quantity& value, int digits)
{
    return QString::fromStdString(roundedText(value, digits));
}

} // namespace

StatisticsReport::StatisticsReport(Term term, bool raw, QString filter, Statistics statistics,
                                   std::shared_ptr<const PacketSet> backward)
    : m_term(std::move(term)), m_raw(raw), m_filter(std::move(filter)), m_statistics(std::move(statistics)),
      m_backward(std::move(backward)), m_shown(withoutNoise(m_statistics, m_term.format))
{
}

QString StatisticsReport::shortText(const Quantity& value) const
{
    const std::optional<Time> time = m_term.clock ? m_term.format.timeOf(toDouble(value)) : std::nullopt;
    if (!time || !m_shown.min || !m_shown.max)
        return rounded(value, digitsWithin(m_shown, 7));
    const QString text = QString::fromStdString(isoText(*time)).replace('T', ' ');
    const double seconds = toDouble(m_shown.max->value) - toDouble(m_shown.min->value);
    return seconds >= 86'400 ? text.section(':', 0, 1)
                             : text.section(' ', 1)
                                   .left(seconds >= 100   ? 8
                                         : seconds >= 0.1 ? 12
                                                          : 15)
                                   .remove('Z');
}

QString StatisticsReport::labelOf(const Quantity& value) const
{
    const std::optional<std::string> label = m_term.format.labelOf(value);
    return QString::fromStdString(label.value_or(""));
}

QString StatisticsReport::named(const Quantity& value, const QString& number) const
{
    const QString label = labelOf(value);
    return label.isEmpty() ? withUnit(number) : QString("%1 (%2)").arg(label, number);
}

QString StatisticsReport::withUnit(const QString& number) const
{
    if (m_term.clock && m_term.clock->hasDate())
        return number + " UTC";
    return QString::fromStdString(m_term.format.withUnit(number.toStdString()));
}

QString StatisticsReport::packetText(PacketNumber row) const
{
    return countText(valueOf(m_term.each ? m_term.each->placeOf(valueOf(row)).packet : row));
}

/// The term as one side of a comparison.
QString StatisticsReport::operand() const
{
    static const QRegularExpression simple(R"(^(\w+\()?([\w.@]|`[^`]*`)+(?(1)\))$)");
    const QString text = QString::fromStdString(m_term.text);
    return m_raw ? "raw(" + text + ')' : simple.match(text).hasMatch() ? text : '(' + text + ')';
}

std::vector<StatisticsReport::Row> StatisticsReport::timeFigures() const
{
    const auto [earliest, latest] = *m_statistics.ticks;
    const auto moment = [this](const QString& name, i64 ticks, PacketNumber packet) {
        return Row{name, timeWithUnit(*m_term.clock, ticks), tr("in packet %1").arg(packetText(packet)), packet};
    };
    std::vector<Row> rows{{tr("Count"), countText(m_statistics.count)},
                          moment(tr("Earliest"), earliest, m_statistics.min->packet),
                          moment(tr("Latest"), latest, m_statistics.max->packet),
                          {tr("Span"), QString::fromStdString(secondsText(i128{latest} - earliest) + " s")},
                          {tr("Steps back"), countText(m_backward->count())}};
    if (m_backward->count() != 0) {
        rows.back().packet = m_backward->at(0);
        rows.back().note = tr("first in packet %1").arg(packetText(m_backward->at(0)));
        rows.back().condition = "@backward";
    }
    return rows;
}

std::vector<StatisticsReport::Row> StatisticsReport::figures() const
{
    if (m_statistics.ticks && m_backward)
        return timeFigures();
    const Statistics& all = m_shown;
    std::vector<Row> rows{{tr("Count"), countText(all.count)}};
    if (!m_term.isInteger)
        rows.push_back({"NaN", countText(all.nans)});
    if (!all.min || !all.max)
        return rows;
    for (const auto& [name, finding] : {std::pair{tr("Minimum"), *all.min}, std::pair{tr("Maximum"), *all.max}}) {
        rows.push_back({name, named(finding.value, QString::fromStdString(m_term.format.number(finding.value))),
                        tr("in packet %1").arg(packetText(finding.packet)), finding.packet});
    }
    rows.push_back({tr("Sum"), withUnit(rounded(all.sum, 12))});
    rows.push_back({tr("Mean"), withUnit(rounded(all.mean, digitsWithin(all, 12)))});
    rows.push_back({tr("Deviation"), withUnit(rounded(all.deviation, 9))});
    if (all.counter && all.labels.empty()) {
        const auto steps = [this](const QString& name, u64 count, const std::optional<PacketNumber>& first) {
            return Row{name, countText(count), first ? tr("first in packet %1").arg(packetText(*first)) : QString(),
                       first};
        };
        rows.push_back(steps(tr("Counter jumps"), all.counter->jumps, all.counter->firstJump));
        rows.push_back(steps(tr("Counter repeats"), all.counter->repeats, all.counter->firstRepeat));
        rows.push_back({tr("Counter wraps"), countText(all.counter->wraps), tr("modulo 2^%1").arg(m_term.counterBits)});
    }
    return rows;
}

StatisticsReport::Row StatisticsReport::counted(const QString& name, u64 count, const QString& condition) const
{
    const double percent = 100 * static_cast<double>(count) / static_cast<double>(std::max<u64>(m_statistics.count, 1));
    const QString share =
        count > 0 && percent < 0.05 ? "<" + QLocale().toString(0.1) : QLocale().toString(percent, 'f', 1);
    return {name, countText(count), tr("%1%").arg(share), {}, count > 0 ? condition : QString()};
}

std::vector<StatisticsReport::Row> StatisticsReport::labels() const
{
    std::vector<Row> rows;
    const QString term = QString::fromStdString(m_term.text);
    for (const Statistics::LabelCount& label : m_statistics.labels) {
        rows.push_back(counted(QString::fromStdString(label.label), label.count,
                               term + " == " + QString::fromStdString(spellText(label.label))));
    }
    const auto unused =
        std::stable_partition(rows.begin(), rows.end(), [](const Row& row) { return !row.condition.isEmpty(); });
    if (m_statistics.unlabelled > 0) {
        QStringList others;
        for (const Statistics::LabelCount& label : m_statistics.labels) {
            if (label.count > 0)
                others << term + " != " + QString::fromStdString(spellText(label.label));
        }
        // Each comparison would be true of another item of a list.
        const QString condition = m_term.isList ? QString() : others.join(" and ");
        rows.insert(unused, counted(tr("Without a label"), m_statistics.unlabelled, condition));
    }
    return rows;
}

StatisticsReport::Row StatisticsReport::bin(size_t position) const
{
    const Statistics::Bin& bin = m_statistics.histogram.at(position);
    const Statistics::Bin& shown = m_shown.histogram.at(position);
    if (bin.low == bin.high)
        return counted(named(bin.low, shortText(shown.low)), bin.count, operand() + " == " + exact(bin.low));
    // One range, unlike two comparisons, holds for one and the same item of a list.
    Quantity high = bin.high;
    if (position + 1 < m_statistics.histogram.size()) {
        if (float* single = std::get_if<float>(&high))
            *single = std::nextafter(*single, -HUGE_VALF);
        else if (double* real = std::get_if<double>(&high))
            *real = std::nextafter(*real, -HUGE_VAL);
    }
    return counted(withUnit(shortText(shown.low) + " … " + shortText(shown.high)), bin.count,
                   QString("%1 in {%2..%3}").arg(operand(), exact(bin.low), exact(high)));
}

QString StatisticsReport::text() const
{
    const QString term = QString::fromStdString(m_term.text);
    QStringList lines{m_raw ? tr("Raw values of %1").arg(term) : term};
    if (!m_filter.isEmpty())
        lines << tr("Filter") + '\t' + m_filter;
    std::vector<Row> bins;
    for (size_t position = 0; position < m_statistics.histogram.size(); ++position)
        bins.push_back(bin(position));
    for (const std::vector<Row>& rows : {figures(), labels(), bins}) {
        if (!rows.empty())
            lines << QString();
        for (const Row& row : rows)
            lines << QStringList{row.name, row.value, row.note}.join('\t').trimmed();
    }
    return lines.join('\n') + '\n';
}

} // namespace unspool
