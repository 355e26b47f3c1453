#pragma once

#include "decoder/query/Answers.h"
#include "decoder/query/TermLimits.h"

#include <QMap>
#include <QString>

class QFontMetrics;

namespace unspool {

/// What the numbers along an axis mean, and how they are written.
struct Scale {
    QString name;
    QString unit;
    bool isInteger = false;
    Format format; ///< Its unit is not used.
    std::vector<TermLimit> limits;

    static Scale of(const Term& term);

    /// The name and the unit.
    QString title() const;
    /// A value, or a range of them, with its unit or labels.
    QString text(const Extent& values) const;
    /// Round values in a range that is `pixels` long, few enough for their texts to stay apart.
    QMap<double, QString> ticks(const Extent& range, int pixels, const QFontMetrics& metrics,
                                Qt::Orientation orientation) const;
    /// A range that holds values with a `margin` of their spread on both sides, and that an axis can show even if they
    /// are all the same, enormous or missing.
    Extent around(const Extent& values, double margin) const;
    /// How far an axis can be zoomed in near a range.
    double leastSpan(const Extent& range) const;
};

} // namespace unspool
