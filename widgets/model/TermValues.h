#pragma once

#include "decoder/query/Term.h"
#include "widgets/model/PacketStore.h"

#include <QHash>

#include <deque>

namespace unspool {

/// The packet list's times, and the texts of its term columns. Each is worked out in the background when it is first
/// asked for.
class TermValues : public QObject {
    Q_OBJECT

public:
    struct Value {
        QString text;             ///< Or why it could not be worked out.
        std::optional<i64> ticks; ///< Of `@time`.
    };

    explicit TermValues(const PacketStore& store);
    /// Makes a structure's occurrences the rows that terms have values for, or with null the packets.
    void setOccurrences(std::shared_ptr<const StructureRows> each);
    void setRunner(Runner runner) { m_run = std::move(runner); }

    /// With its unit, or as a label. Empty where the packet has no value; nothing until arrived() has brought it.
    std::optional<QString> text(const QString& term, const StreamRow& packet, u64 ordinal = 0);
    /// The same for the packet's time.
    std::optional<Value> timeOf(const StreamRow& packet) { return value("@time", packet); }
    /// Of the stream's first packet with a time. Known once any time has arrived.
    i64 firstTicks() const { return m_firstTicks; }
    /// 3, 6 or 9: enough for all the times that have arrived.
    int timeDecimals() const { return m_timeDecimals; }
    /// Why the term has no values under this schema, if that is so.
    QString error(const QString& term) { return column(term).error; }
    bool isBusy() const { return m_isBusy; }

signals:
    void arrived();

private:
    struct Column {
        std::optional<Term> term;
        QString error;
        QHash<u64, std::optional<Value>> values; ///< By row. Nothing for one that is asked for.
    };

    struct Wanted {
        QString term;
        u64 row = 0;
        u64 bytes = 0;
    };

    std::optional<Value> value(const QString& term, const StreamRow& packet, u64 ordinal = 0);
    void forget();
    Column& column(const QString& term);
    void takeTime(i64 ticks);
    void startNext();

    const PacketStore& m_store;
    Runner m_run;
    QHash<QString, Column> m_columns;
    std::shared_ptr<const StructureRows> m_each;
    std::deque<Wanted> m_wanted; ///< The latest first.
    bool m_isBusy = false;
    u64 m_snapshot = 0; ///< Counts the snapshots that voided all values.
    i64 m_firstTicks = 0;
    int m_timeDecimals = 3;
    std::pair<const void*, const void*> m_source; ///< The clock and the stream that the terms were compiled for.
};

} // namespace unspool
