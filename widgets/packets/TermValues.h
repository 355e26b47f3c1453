#pragma once

#include "decoder/query/Term.h"
#include "widgets/model/PacketStore.h"

#include <QHash>

namespace unspool {

/// The texts of the packet list's term columns. Each packet is worked out when it is first shown.
class TermValues {
public:
    explicit TermValues(const PacketStore& store) : m_store(store) {}

    /// With its unit, or as a label. Empty where the packet has no value.
    QString text(const QString& term, PacketNumber packet) const;
    /// Why the term has no values under this schema, if that is so.
    QString error(const QString& term) const { return entry(term).error; }

private:
    struct Entry {
        std::optional<Term> term;
        QString error;
        QHash<u64, QString> texts;
    };

    Entry& entry(const QString& term) const;

    const PacketStore& m_store;
    mutable std::weak_ptr<const StreamIndex> m_index;
    mutable QHash<QString, Entry> m_entries;
};

} // namespace unspool
