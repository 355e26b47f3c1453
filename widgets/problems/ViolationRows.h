#pragma once

#include "decoder/query/Violations.h"

#include <QCoreApplication>

namespace unspool {

/// What went out of limits, in words.
class ViolationRows {
    Q_DECLARE_TR_FUNCTIONS(unspool::ViolationRows)

public:
    struct Row {
        QString text;
        QString toolTip;
        PacketNumber packet{}; ///< Where it leads.
        // Of its element.
        NodeId node = kNone;
        QString path;
        Location location;
        u64 count = 0;
        bool isAlarm = false;
    };

    ViolationRows() = default;
    /// Null for none. `worded` has the schema's newest line numbers.
    ViolationRows(std::shared_ptr<const Violations> violations, std::shared_ptr<const StreamIndex> worded)
        : m_violations(std::move(violations)), m_worded(std::move(worded))
    {
    }

    const std::shared_ptr<const Violations>& found() const { return m_violations; }

    /// Of the elements.
    int count() const { return m_violations ? static_cast<int>(m_violations->elements.size()) : 0; }
    Row heading(int element) const;
    /// Its first and last violation, and its extremes.
    std::vector<Row> details(int element) const;
    int detailCount(int element) const { return m_violations->elements.at(element).min ? 4 : 2; }
    /// Rich text, with links to the values of `@alarm`. Empty where the schema has no limits.
    QString summary() const;

private:
    const Format& formatOf(const Violations::Element& element) const;

    std::shared_ptr<const Violations> m_violations;
    std::shared_ptr<const StreamIndex> m_worded;
};

} // namespace unspool
