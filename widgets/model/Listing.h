#pragma once

#include "widgets/model/Presentation.h"
#include "widgets/model/RowList.h"
#include "widgets/model/ViewFilter.h"

namespace unspool {

/// Which rows the packet list has, and in what order: under the filter, of one kind, sorted.
class Listing : public QObject {
    Q_OBJECT

public:
    struct Question {
        QString filter;
        QString kind;
        Presentation::Sort sort;
        QString structure;
        bool operator==(const Question&) const = default;
    };

    Listing(const PacketStore& store, const ViewFilter& filter, const Presentation& presentation);

    /// The kind whose table is shown; empty for all.
    const QString& kindName() const { return m_kindName; }
    void setKindName(const QString& name);
    std::optional<u32> kind() const;

    /// They are good until changed(), or the store's next change. The last answer stays while a new sort or filter is
    /// being worked out, but never past its index.
    std::unique_ptr<RowList> rows() const;
    /// What rows() answer.
    const Question& shown() const { return m_shown; }
    /// While there are no rows for want of an answer.
    bool isPending() const { return m_pending; }
    /// Those that rows() are of, or null.
    const std::shared_ptr<const StructureRows>& occurrences() const { return m_occurrences; }
    bool isSorted() const { return m_order != nullptr; }

    /// For whoever answers asked().
    Question question() const
    {
        return {m_filter.text(), m_kindName, m_presentation.choices().sort, m_filter.structure()};
    }
    bool needsAnswer() const;
    /// `packets` are the filter's rows that are of the kind, and null for all. `order` is null for the stream's.
    void setAnswer(std::shared_ptr<const PacketSet> packets, std::shared_ptr<const PacketOrder> order);

signals:
    void changed();
    /// What was asked before is void, whether or not this needsAnswer().
    void asked();

private:
    void review(bool rowsStay);

    const PacketStore& m_store;
    const ViewFilter& m_filter;
    const Presentation& m_presentation;
    QString m_kindName;
    Question m_shown;
    bool m_pending = false;
    std::shared_ptr<const StructureRows> m_occurrences;
    std::shared_ptr<const PacketSet> m_packets;
    std::shared_ptr<const PacketOrder> m_order;
};

} // namespace unspool
