#pragma once

#include "decoder/query/Term.h"
#include "widgets/model/PacketStore.h"

#include <QHash>

#include <deque>

namespace unspool {

/// The texts of the packet list's term columns. Each is worked out in the background when it is first asked for.
class TermValues : public QObject {
    Q_OBJECT

public:
    explicit TermValues(const PacketStore& store);
    void setRunner(Runner runner) { m_run = std::move(runner); }

    /// With its unit, or as a label. Empty where the packet has no value; nothing until arrived() has brought it.
    std::optional<QString> text(const QString& term, const StreamRow& packet);
    /// Why the term has no values under this schema, if that is so.
    QString error(const QString& term) { return column(term).error; }
    bool isBusy() const { return m_isBusy; }

signals:
    void arrived();

private:
    struct Column {
        std::optional<Term> term;
        QString error;
        QHash<u64, std::optional<QString>> texts; ///< By packet. Nothing for one that is asked for.
    };

    Column& column(const QString& term);
    void startNext();

    const PacketStore& m_store;
    Runner m_run;
    QHash<QString, Column> m_columns;
    std::deque<std::pair<QString, StreamRow>> m_wanted; ///< The latest first.
    bool m_isBusy = false;
    u64 m_snapshot = 0; ///< Counts the snapshots that voided all values.
};

} // namespace unspool
