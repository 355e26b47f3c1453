#pragma once

#include "widgets/schema/Grammar.h"

namespace unspool {

/// What may stand at the cursor in a schema's text.
struct SchemaCompletion {
    struct Proposal {
        QString text;
        QString help;
        /// What taking it writes before and after the cursor, beyond its text.
        QString before;
        QString after;
    };

    /// The characters that a proposal replaces.
    qsizetype begin = 0;
    qsizetype end = 0;
    /// Whether a proposal is all of an attribute's value, or else only a part of a tag or an expression.
    bool isWholeValue = false;
    /// Whether the list is worth showing before a word has begun.
    bool isDue = false;
    QList<Proposal> proposals;
};

/// The text need not be well-formed. `others` are the texts of the schema's other files. Other languages get nothing.
SchemaCompletion completeSchema(const Grammar& grammar, const QString& text, qsizetype cursor,
                                const QStringList& others = {});

} // namespace unspool
