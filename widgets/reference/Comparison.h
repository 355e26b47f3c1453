#pragma once

#include "decoder/query/Answers.h"

#include <QCoreApplication>
#include <QStringList>

#include <array>

namespace unspool {

/// Figures of the stream beside those of the reference, in words.
class Comparison {
    Q_DECLARE_TR_FUNCTIONS(unspool::Comparison)

public:
    /// The stream's, then the reference's.
    template <class T>
    using Both = std::array<T, 2>;

    struct Section {
        QString title;
        QString error;
        /// Each has a name, both figures and, where they differ, the stream's less the reference's.
        QList<QStringList> rows;
    };

    static Section ofTotals(const Both<const StreamIndex*>& indexes);
    /// Those that either has. Both are of one plan.
    static Section ofKinds(const Both<const StreamIndex*>& indexes);
    static Section ofTerm(const Term& term, const Both<Statistics>& statistics);
};

} // namespace unspool
