#pragma once

#include "decoder/query/Answers.h"

#include <QCoreApplication>

namespace unspool {

class PacketSet;

/// A term's statistics in words, and the filters that pick out their parts.
class StatisticsReport {
    Q_DECLARE_TR_FUNCTIONS(unspool::StatisticsReport)

public:
    struct Row {
        QString name;
        QString value;
        QString note;
        std::optional<PacketNumber> packet; ///< The row that the note leads to.
        QString condition;                  ///< The filter that the name leads to.
    };

    /// `filter` is the one that they were worked out under. For `@time`, `backward` has the packets in which it steps
    /// back.
    StatisticsReport(Term term, bool raw, QString filter, Statistics statistics,
                     std::shared_ptr<const PacketSet> backward = nullptr);

    const Statistics& statistics() const { return m_statistics; }
    /// Without rounding noise.
    const Statistics& shown() const { return m_shown; }
    /// The figures, and for a counter its steps.
    std::vector<Row> figures() const;
    /// Those that occur first.
    std::vector<Row> labels() const;
    /// Named by its range.
    Row bin(size_t position) const;
    /// In few digits, for an axis.
    QString shortText(const Quantity& value) const;
    /// Empty where it has none.
    QString labelOf(const Quantity& value) const;
    /// All of it, with tabs between the columns.
    QString text() const;

private:
    QString named(const Quantity& value, const QString& number) const;
    QString withUnit(const QString& number) const;
    Row counted(const QString& name, u64 count, const QString& condition) const;
    QString packetText(PacketNumber row) const;
    QString operand() const;
    std::vector<Row> timeFigures() const;

    Term m_term;
    bool m_raw;
    QString m_filter;
    Statistics m_statistics;
    std::shared_ptr<const PacketSet> m_backward;
    Statistics m_shown; ///< The same without rounding noise.
};

} // namespace unspool
